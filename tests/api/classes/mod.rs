//! Classes, from the roster to the review.

mod analyses;
mod callers;
mod consent;
mod damage;
mod embargo;
mod left_to_bots;
mod lessons;
mod puzzles;
mod reviews;
mod rosters;
mod size;
mod themes;
mod truthfulness;

use crate::support::*;

#[derive(Clone)]
struct Class {
    id: String,
    teacher: Client,
    stranger: Client,
}

impl Class {
    fn new(server: &Server, roster: &str) -> Self {
        let teacher = server.player("Teacher");
        let id = text(&teacher.post("/v1/classes", json!({"name": "7B"})).created()["id"]).into();
        let class = Self { id, teacher, stranger: server.stranger() };
        if !roster.is_empty() {
            class.upload("", roster.as_bytes()).ok();
        }
        class
    }

    fn path(&self, rest: &str) -> String {
        format!("/v1/classes/{}{rest}", self.id)
    }

    fn upload(&self, query: &str, file: &[u8]) -> Reply {
        self.teacher.with("content-type", "text/csv").send(
            "POST",
            &self.path(&format!("/roster{query}")),
            file,
        )
    }

    #[track_caller]
    fn list(&self, rest: &str) -> Vec<Value> {
        items(&self.teacher.get(&self.path(rest)).ok()["items"]).to_vec()
    }

    fn post(&self, rest: &str, body: Value) -> Reply {
        self.teacher.post(&self.path(rest), body)
    }

    fn sign_in(&self, code: &str) -> Reply {
        self.stranger.post("/v1/sessions", json!({ "code": code }))
    }

    /// Every pupil, signed in, in the order of the roster.
    fn pupils(&self) -> Vec<Client> {
        let sessions =
            self.list("/cards").into_iter().map(|card| self.sign_in(text(&card["code"])).created());
        sessions.map(|it| self.stranger.signed_in(text(&it["id"]), text(&it["token"]))).collect()
    }

    #[track_caller]
    fn assign(&self, kind: &str, ruleset: &str, more: Value) -> String {
        let mut request = json!({"kind": kind, "ruleset": ruleset});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        text(&self.post("/assignments", request).created()["id"]).into()
    }

    /// A pupil's latest game, with them as its only client.
    fn game_of(&self, pupil: &Client) -> Game {
        let work = pupil.get(&self.path("/work")).ok();
        let id = text(&items(&work["items"]).last().unwrap()["game"]).to_owned();
        let created = pupil.get(&format!("/v1/games/{id}")).ok();
        Game { id, seats: vec![pupil.clone(); 2], created }
    }

    /// In an exercise from `wheel_at`, the pupil swaps back to the start, and resigns.
    fn blunder(&self, pupil: &Client) -> Game {
        let game = self.game_of(pupil);
        game.play(0, json!({"type": "roll"})).ok();
        game.play(0, swap()).ok();
        // The bot may have won already.
        pupil.post(&game.path("/resign"), json!({}));
        game
    }

    /// From a game that `blunder` played. It gives the puzzle's id.
    fn set_puzzle(&self, game: &Game) -> String {
        let set = || self.post("/puzzles", json!({"game": game.id, "seq": BLUNDER}));
        wait_until(|| set().status != 202);
        text(&set().created()["id"]).into()
    }
}

/// The entry with the mistake of `Class::blunder`.
const BLUNDER: u64 = 2;

/// An exercise whose first roll lands on a wheel. From cell 10 on, advancing then wins.
fn wheel_at(cell: u64, pupils: &[&Client]) -> Value {
    let wheels: Vec<_> = (cell + 1..=cell + 6).collect();
    let options =
        json!({"length": 20, "tiles": {"wheel": wheels}, "setup": {"positions": [cell, 0]}});
    json!({"options": options, "seed": SEED, "pupils": Vec::from_iter(pupils.iter().map(|it| &it.id))})
}

fn swap() -> Value {
    json!({"type": "swap", "with": 1})
}

fn short_race() -> Value {
    json!({"options": {"length": 20}})
}

fn resign(game: &Game) -> Value {
    game.seats[0].post(&game.path("/resign"), json!({})).ok()
}

fn column(list: &[Value], field: &str) -> Value {
    list.iter().map(|item| item[field].clone()).collect()
}
