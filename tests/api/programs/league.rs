//! A tournament among programs, for the tests to run.

use super::*;

pub struct League {
    pub id: String,
    pub organiser: Client,
}

impl League {
    /// A round robin of short races, unless `more` says otherwise.
    pub fn new(organiser: &Client, more: Value) -> Self {
        let mut plan = json!({"name": "League", "ruleset": "knight-race", "format": "round_robin"});
        plan.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        if plan["ruleset"] == "knight-race" && plan.get("options").is_none() {
            plan["options"] = json!({"length": 20});
        }
        let id = text(&organiser.post("/v1/tournaments", plan).created()["id"]).into();
        Self { id, organiser: organiser.clone() }
    }

    /// Of `count` new programs, which are the organiser's own.
    pub fn of_programs(server: &Server, count: usize, more: Value) -> (Self, Vec<Client>) {
        let league = Self::new(&server.player("Organiser"), more);
        let enter = |nth| {
            let program = program_of(server, &league.organiser, &format!("Program {nth}"));
            league.post("/entrants", json!({"kind": "program", "program": program.id})).created();
            program
        };
        let programs = (0..count).map(enter).collect();
        (league, programs)
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/v1/tournaments/{}{rest}", self.id)
    }

    #[track_caller]
    pub fn get(&self, rest: &str) -> Value {
        self.organiser.get(&self.path(rest)).ok()
    }

    pub fn post(&self, rest: &str, body: Value) -> Reply {
        self.organiser.post(&self.path(rest), body)
    }

    /// Starts round 1, and gives its games in order, with `players` in their seats.
    #[track_caller]
    pub fn start(&self, players: &[Client]) -> Vec<Game> {
        self.post("/rounds", json!({"number": 1})).created();
        let entrants = self.get("")["entrants"].take();
        let holder = |id: &Value| {
            let entrant = items(&entrants).iter().find(|it| it["id"] == *id).unwrap();
            players.iter().find(|it| entrant["player"] == it.id).unwrap().clone()
        };
        let game = |listed: &Value| Game {
            id: text(&listed["id"]).into(),
            seats: items(&listed["entrants"]).iter().map(holder).collect(),
            created: Value::Null,
        };
        items(&self.get("/games?round=1&limit=1000")["items"]).iter().map(game).collect()
    }

    /// The row of the standings for the entrant of that name.
    pub fn standing(&self, name: &str) -> Value {
        let rows = self.get("/standings")["items"].take();
        items(&rows).iter().find(|row| row["name"] == name).unwrap().clone()
    }

    #[track_caller]
    pub fn assert_archive_verifies(&self) {
        let output = verify(self.organiser.download(&self.path("/archive")), &[]);
        assert_eq!(output.code, 0, "{}", output.text);
    }
}

#[track_caller]
pub fn sit_down(game: &Game) {
    for player in &game.seats {
        player.post(&game.path("/join"), json!({})).ok();
    }
}
