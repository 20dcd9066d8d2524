//! Tournaments, from entry to audit.

mod archives;
mod audit;
mod consent;
mod damage;
mod day;
mod entry_lists;
mod field;
mod formats;
mod organisers;
mod results;
mod rulings;
mod signed;
mod stream;
mod teams;
mod timetable;

use std::collections::HashMap;

use crate::support::*;

struct Event {
    id: String,
    organiser: Client,
    /// The people, by entrant.
    players: HashMap<String, Client>,
}

impl Event {
    /// A Swiss of short races, unless `more` says otherwise.
    fn new(server: &Server, more: Value) -> Self {
        let mut plan = json!({"name": "Open", "ruleset": "knight-race", "format": "swiss", "options": {"length": 20}});
        plan.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let organiser = server.player("Organiser");
        let id = text(&organiser.post("/v1/tournaments", plan).created()["id"]).into();
        Self { id, organiser, players: HashMap::new() }
    }

    fn path(&self, rest: &str) -> String {
        format!("/v1/tournaments/{}{rest}", self.id)
    }

    #[track_caller]
    fn get(&self, rest: &str) -> Value {
        self.organiser.get(&self.path(rest)).ok()
    }

    fn post(&self, rest: &str, body: Value) -> Reply {
        self.organiser.post(&self.path(rest), body)
    }

    fn enter(&mut self, player: Client) -> String {
        let entry = json!({"kind": "me", "invite": self.get("")["invite"]});
        let id = text(&player.post(&self.path("/entrants"), entry).created()["id"]).to_owned();
        self.players.insert(id.clone(), player);
        id
    }

    fn enter_people(&mut self, server: &Server, count: usize) -> Vec<String> {
        (0..count).map(|nth| self.enter(server.player(&format!("Player {nth}")))).collect()
    }

    fn patch(&self, rest: &str, body: Value) -> Reply {
        self.organiser.send("PATCH", &self.path(rest), body.to_string().as_bytes())
    }

    /// Has the entrant join a game, which starts when all have.
    fn join(&self, entrant: &Value, game: &Value) -> Reply {
        self.players[text(entrant)].post(&format!("/v1/games/{}/join", text(game)), json!({}))
    }

    fn rule(&self, game: &str, ruling: Value) -> Reply {
        self.post(
            "/rulings",
            json!({"game": game, "ruling": ruling, "reason": "Their Wi-Fi dropped"}),
        )
    }

    /// The entries of the log whose act is of this type.
    fn logged(&self, kind: &str) -> Vec<Value> {
        let log = self.get("/log?limit=1000")["items"].take();
        items(&log).iter().filter(|entry| entry["act"]["type"] == kind).cloned().collect()
    }

    #[track_caller]
    fn assert_archive_is_sound(&self) {
        let report = verify(self.archive(), &[]);
        assert_eq!(report.code, 0, "{report:?}");
    }

    fn enter_bots(&self, count: usize) {
        for nth in 0..count {
            self.post(
                "/entrants",
                json!({"kind": "bot", "level": "easy", "name": format!("Bot {nth}")}),
            )
            .created();
        }
    }

    #[track_caller]
    fn start(&self, number: u64) -> Vec<Value> {
        items(&self.post("/rounds", json!({ "number": number })).created()["tables"]).to_vec()
    }

    /// A table's first game, once all its people have joined it.
    fn sit_down(&self, table: &Value) -> Game {
        let seats =
            items(&table["entrants"]).iter().map(|id| self.players[text(id)].clone()).collect();
        let game = Game { id: text(&table["games"][0]).into(), seats, created: Value::Null };
        for player in &game.seats {
            player.post(&game.path("/join"), json!({"entropy": player.id})).ok();
        }
        game
    }

    /// Plays every round among bots.
    fn run(&self) {
        for number in 1.. {
            self.start(number);
            wait_until(|| self.get("")["status"] != "playing");
            if self.get("")["status"] == "finished" {
                return;
            }
        }
    }

    #[track_caller]
    fn archive(&self) -> String {
        let reply = self.organiser.get(&self.path("/archive"));
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.text
    }

    fn points(&self) -> HashMap<String, f64> {
        let rows = self.get("/standings")["items"].take();
        items(&rows)
            .iter()
            .map(|row| (text(&row["entrant"]).into(), row["points"].as_f64().unwrap()))
            .collect()
    }
}
