//! One's own name, devices and data, and what others may know of them.

mod deletion;
mod devices;
mod export;
mod profiles;

use crate::support::*;

const ME: &str = "/v1/players/me";
const PASSWORD: &str = "correct horse";

fn set_username(player: &Client, username: &str) {
    player.post("/v1/players/me/account", json!({"username": username, "password": PASSWORD})).ok();
}

fn signed_in(server: &Server, credentials: &Value) -> Client {
    server.stranger().signed_in(text(&credentials["id"]), text(&credentials["token"]))
}

fn rename(player: &Client, name: &str) -> Reply {
    player.send("PATCH", ME, json!({ "name": name }).to_string().as_bytes())
}

#[track_caller]
fn listed(reader: &Client, path: &str) -> Vec<Value> {
    items(&reader.get(path).ok()["items"]).to_vec()
}

/// A game in play, in which `guest` has seat 1.
fn duel(host: &Client, guest: &Client, ruleset: &str, more: Value) -> Game {
    let mut game = Game::create(host, new_game(ruleset, "me open", more));
    guest.post(&game.path("/join"), json!({"invite": game.invite(1)})).ok();
    game.seats[1] = guest.clone();
    game
}

fn resign(game: &Game, seat: usize) {
    game.seats[seat].post(&game.path("/resign"), json!({})).ok();
}

/// Gives its path.
fn new_tournament(organiser: &Client) -> String {
    let plan = json!({"name": "Open", "ruleset": "jungle", "format": "swiss", "rounds": 2});
    format!("/v1/tournaments/{}", text(&organiser.post("/v1/tournaments", plan).created()["id"]))
}

/// Gives the entrant's id.
fn enter(event: &str, organiser: &Client, player: &Client) -> String {
    let entry = json!({"kind": "me", "invite": organiser.get(event).ok()["invite"]});
    text(&player.post(&format!("{event}/entrants"), entry).created()["id"]).into()
}

/// Gives its path, and its pupils, signed in.
fn new_class(server: &Server, teacher: &Client, roster: &str) -> (String, Vec<Client>) {
    let class = teacher.post("/v1/classes", json!({"name": "7B"})).created();
    let path = format!("/v1/classes/{}", text(&class["id"]));
    let uploader = teacher.with("content-type", "text/csv");
    uploader.send("POST", &format!("{path}/roster"), roster.as_bytes()).ok();
    let sign_in = |card: &Value| {
        let session = server.stranger().post("/v1/sessions", json!({"code": card["code"]}));
        signed_in(server, &session.created())
    };
    let pupils = listed(teacher, &format!("{path}/cards")).iter().map(sign_in).collect();
    (path, pupils)
}

/// A pupil's latest game.
fn game_of(class: &str, pupil: &Client) -> Game {
    let id = text(&listed(pupil, &format!("{class}/work")).last().unwrap()["game"]).into();
    Game { id, seats: vec![pupil.clone(); 2], created: Value::Null }
}
