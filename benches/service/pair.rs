//! Two players, each with a token of their own, and what they ask of the API.

use std::fmt::Write;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::connection::Connection;
use crate::dice::Dice;
use crate::process::Process;

pub const ROLL: &str = r#"{"type":"roll"}"#;

pub struct Pair {
    pub tokens: [String; 2],
    pub routing: Routing,
    /// Whether a roll asks to be answered without the position.
    pub prefers_minimal: bool,
    /// One for each server.
    connections: Vec<Connection>,
    dice: Dice,
    move_body: String,
}

/// Which of several servers gets a request.
#[derive(Clone, Copy)]
pub enum Routing {
    Random,
    /// By a hash of the game's id in its path, as a load balancer would. With no id, at random.
    ByGame,
}

/// A race in which the seats take turns to roll, and do nothing else.
pub struct Race {
    pub path: String,
    moves: usize,
}

impl Race {
    pub fn id(&self) -> &str {
        game_in(&self.path).unwrap()
    }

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
            routing: Routing::Random,
            prefers_minimal: false,
            connections: Vec::new(),
            dice: Dice::new(),
            move_body: String::new(),
        };
        pair.connect(addresses).await;
        for (seat, name) in ["Ada", "Bo"].into_iter().enumerate() {
            pair.tokens[seat] = pair.connections[0].sign_up(name).await;
        }
        pair
    }

    pub async fn connect(&mut self, addresses: impl IntoIterator<Item = &str>) {
        self.connections = join_all(addresses.into_iter().map(Connection::open)).await;
    }

    pub async fn sign_up_many(servers: &[Process], count: usize) -> Vec<Self> {
        join_all((0..count).map(|_| Self::sign_up(servers))).await
    }

    fn server_for(&mut self, path: &str) -> usize {
        let servers = self.connections.len();
        if let Routing::ByGame = self.routing
            && let Some(game) = game_in(path)
        {
            return BuildHasherDefault::<DefaultHasher>::new().hash_one(game) as usize % servers;
        }
        self.dice.below(servers)
    }

    pub async fn check_health(&mut self) {
        assert_eq!(self.connections[0].send("/healthz", None, None).await.status, 200);
    }

    /// Asks one of the servers, as player 0 or 1.
    pub async fn call(&mut self, player: usize, path: &str, body: Option<&Value>) -> Value {
        let server = self.server_for(path);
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

    pub async fn start_race(&mut self, moves: usize) -> Race {
        Race { path: self.start(&race_request(moves)).await, moves: 0 }
    }

    pub async fn start_race_on(&mut self, track: Value, moves: usize) -> Race {
        let mut request = race_request(moves);
        request["options"] = track;
        Race { path: self.start(&request).await, moves: 0 }
    }

    /// Makes the race's next move, and checks that it was logged as the next entry.
    pub async fn roll(&mut self, race: &mut Race) {
        self.move_body.clear();
        write!(self.move_body, r#"{{"prompt":{},"move":{ROLL}}}"#, race.moves + 1).unwrap();
        let server = self.server_for(&race.path);
        let (token, body) = (&self.tokens[race.moves % 2], &self.move_body);
        let headers = if self.prefers_minimal { "prefer: return=minimal\r\n" } else { "" };
        let reply = self.connections[server]
            .send_with(format_args!("{}/moves", race.path), Some(token), headers, Some(body))
            .await;
        race.moves += 1;
        assert_eq!((reply.status, reply.seq()), (200, Some(race.seq())), "{}", reply.body);
    }
}

fn game_in(path: &str) -> Option<&str> {
    path.strip_prefix("/v1/games/")?.split(['/', '?']).next()
}

/// A request for a race that is drawn after `moves`, on a track with no tiles that sixes alone cannot finish.
pub fn race_request(moves: usize) -> Value {
    let mut request = two_seat_game("knight-race");
    request["options"] = json!({"length": 6 * moves.div_ceil(2) + 20, "tiles": {}});
    request["max_moves"] = moves.into();
    request["visibility"] = "public".into();
    request
}

/// A request for a game between the two, with every default.
pub fn two_seat_game(ruleset: &str) -> Value {
    json!({"ruleset": ruleset, "seats": [{"kind": "me"}, {"kind": "open"}]})
}
