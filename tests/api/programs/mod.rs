//! Programs as players: offline in the arena, and with accounts of their own.

mod accounts;
#[cfg(unix)]
mod arena;
mod duplicate;
mod entering;
mod league;
mod pupils;
mod results;
mod unattended;

use self::league::{League, sit_down};
use crate::support::*;

fn signed_in(server: &Server, credentials: &Value) -> Client {
    server.stranger().signed_in(text(&credentials["id"]), text(&credentials["token"]))
}

fn program_of(server: &Server, owner: &Client, name: &str) -> Client {
    signed_in(server, &owner.post("/v1/programs", json!({ "name": name })).created())
}

/// A game in which `program` has taken seat 1.
fn game_against(host: &Client, program: &Client) -> Game {
    let mut request = new_game("knight-race", "me", json!({}));
    request["seats"] = json!([{"kind": "me"}, {"kind": "invited", "player": program.id}]);
    let mut game = Game::create(host, request);
    game.seats[1] = program.clone();
    program.post(&game.path("/join"), json!({})).ok();
    game
}

struct Course {
    id: String,
    teacher: Client,
    /// Signed in, in the order of the roster.
    pupils: Vec<Client>,
}

impl Course {
    fn new(server: &Server, roster: &str) -> Self {
        let teacher = server.player("Teacher");
        let id = text(&teacher.post("/v1/classes", json!({"name": "CS1"})).created()["id"]).into();
        let mut course = Self { id, teacher, pupils: Vec::new() };
        let uploader = course.teacher.with("content-type", "text/csv");
        uploader.send("POST", &course.path("/roster"), roster.as_bytes()).ok();
        for card in items(&course.teacher.get(&course.path("/cards")).ok()["items"]) {
            let session = server.stranger().post("/v1/sessions", json!({"code": card["code"]}));
            course.pupils.push(signed_in(server, &session.created()));
        }
        course
    }

    fn path(&self, rest: &str) -> String {
        format!("/v1/classes/{}{rest}", self.id)
    }
}
