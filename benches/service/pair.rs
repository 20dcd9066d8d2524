//! Two players, each with a token of their own, and what they ask of the API.

use std::fmt::Write;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::connection::Connection;
use crate::dice::Dice;
use crate::process::Process;

pub struct Pair {
    pub tokens: [String; 2],
    /// One for each server.
    connections: Vec<Connection>,
    dice: Dice,
    move_body: String,
}

/// A race in which the seats take turns to roll, and do nothing else.
pub struct Race {
    pub path: String,
    moves: usize,
}

impl Race {
    /// Entry 0 is the creation and entry 1 the join.
    pub fn seq(&self) -> usize {
        self.moves + 1
    }

    /// Opens a stream that has had every entry so far.
    pub async fn watch(&self, server: &Process, token: &str) -> Connection {
        let mut stream = Connection::open(&server.address).await;
        let path = format!("{}/stream?after={}", self.path, self.seq());
        let reply = stream.send(&path, Some(token), None).await;
        assert_eq!(reply.status, 200, "{path}: {}", reply.body);
        stream
    }
}

impl Pair {
    pub async fn sign_up(servers: &[Process]) -> Self {
        Self::sign_up_at(servers.iter().map(|server| server.address.as_str())).await
    }

    pub async fn sign_up_at(addresses: impl IntoIterator<Item = &str>) -> Self {
        let mut pair = Self {
            tokens: Default::default(),
            connections: Vec::new(),
            dice: Dice::new(),
            move_body: String::new(),
        };
        pair.connect(addresses).await;
        for (seat, name) in ["Ada", "Bo"].into_iter().enumerate() {
            let request = json!({"name": name});
            let player = pair.connections[0].call("/v1/players", None, Some(&request)).await;
            pair.tokens[seat] = player["token"].as_str().unwrap().into();
        }
        pair
    }

    pub async fn connect(&mut self, addresses: impl IntoIterator<Item = &str>) {
        self.connections = join_all(addresses.into_iter().map(Connection::open)).await;
    }

    pub async fn sign_up_many(servers: &[Process], count: usize) -> Vec<Self> {
        join_all((0..count).map(|_| Self::sign_up(servers))).await
    }

    /// Asks any one of the servers, as player 0 or 1.
    pub async fn call(&mut self, player: usize, path: &str, body: Option<&Value>) -> Value {
        let server = self.dice.below(self.connections.len());
        self.connections[server].call(path, Some(&self.tokens[player]), body).await
    }

    /// Player 0 creates a game, and player 1 takes seat 1 if it is open. Returns the game's path.
    pub async fn start(&mut self, request: &Value) -> String {
        let game = self.call(0, "/v1/games", Some(request)).await;
        let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
        if request["seats"][1]["kind"] == "open" {
            let invite = json!({"invite": game["seats"][1]["invite"]});
            self.call(1, &format!("{path}/join"), Some(&invite)).await;
        }
        path
    }

    /// Starts a race that is drawn after `moves`, on a track with no tiles that sixes alone cannot finish.
    pub async fn start_race(&mut self, moves: usize) -> Race {
        self.start_race_on(json!({"length": 6 * moves.div_ceil(2) + 20, "tiles": {}}), moves).await
    }

    pub async fn start_race_on(&mut self, track: Value, moves: usize) -> Race {
        let mut request = two_seat_game("knight-race");
        request["options"] = track;
        request["max_moves"] = moves.into();
        request["visibility"] = "public".into();
        Race { path: self.start(&request).await, moves: 0 }
    }

    /// Makes the race's next move, and checks that it was logged as the next entry.
    pub async fn roll(&mut self, race: &mut Race) {
        self.move_body.clear();
        write!(self.move_body, r#"{{"prompt":{},"move":{{"type":"roll"}}}}"#, race.moves + 1)
            .unwrap();
        let server = self.dice.below(self.connections.len());
        let (token, body) = (&self.tokens[race.moves % 2], &self.move_body);
        let reply = self.connections[server]
            .send(format_args!("{}/moves", race.path), Some(token), Some(body))
            .await;
        race.moves += 1;
        assert_eq!((reply.status, reply.seq()), (200, Some(race.seq())), "{}", reply.body);
    }
}

/// A request for a game between the two, with every default.
pub fn two_seat_game(ruleset: &str) -> Value {
    json!({"ruleset": ruleset, "seats": [{"kind": "me"}, {"kind": "open"}]})
}
