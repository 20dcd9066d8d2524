//! The first view of a long game, which a server that has just started must fold from its log.

use std::ffi::OsStr;
use std::time::Instant;

use serde_json::json;

use crate::connection::Connection;
use crate::dice::Dice;
use crate::fupan::{self, Storage};
use crate::offers::random_move;
use crate::pair::Pair;
use crate::report::{Row, Target, Unit, with_commas};
use crate::timings::median;

const ENTRIES: usize = 2000;
const SEATS: usize = 10;
const RESTARTS: usize = 11;
const RELEASE_VARIABLE: &str = "FUPAN_RELEASE_PROGRAM";

/// A game, and a token that may see it.
struct LongGame {
    path: String,
    token: String,
}

pub async fn run() -> Vec<Row> {
    let program = fupan::program();
    let release = std::env::var_os(RELEASE_VARIABLE);
    let original = Storage::new();
    let game = LongGame::write(release.as_ref().unwrap_or(&program), &original).await;
    let copy = original.copy();
    // This start migrates the copy, and so is left out.
    game.first_view(&program, &copy).await;

    // They take turns, so that a change in the machine's speed falls on both.
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..RESTARTS {
        ours.push(game.first_view(&program, &copy).await);
        if let Some(release) = &release {
            theirs.push(game.first_view(release, &original).await);
        }
    }
    let theirs = match release {
        Some(_) => Ok(median(&theirs)),
        None => Err(format!("`{RELEASE_VARIABLE}` names no program")),
    };
    let measure =
        format!("First view of a {}-entry Sanguosha game after a restart", with_commas(ENTRIES));
    vec![
        Row::new(measure, median(&ours), Unit::Seconds)
            .beside("the last release", theirs)
            .target(Target::UnderTimes(0.5)),
    ]
}

impl LongGame {
    async fn write(program: &OsStr, storage: &Storage) -> Self {
        let server = fupan::serve_with(program, storage.database());
        let mut pair = Pair::sign_up_at([server.address.as_str()]).await;
        let path = loop {
            if let Some(path) = try_for_a_long_game(&mut pair).await {
                break path;
            }
        };
        let token = pair.tokens[0].clone();
        drop(pair);
        server.stop();
        Self { path, token }
    }

    /// Starts a server, and gives the seconds that it then takes to show the game.
    async fn first_view(&self, program: &OsStr, storage: &Storage) -> f64 {
        let server = fupan::serve_with(program, storage.database());
        let mut connection = Connection::open(&server.address).await;
        connection.call("/healthz", None, None).await;
        let began = Instant::now();
        let reply = connection.send(&self.path, Some(&self.token), None).await;
        let seconds = began.elapsed().as_secs_f64();
        assert_eq!((reply.status, reply.seq()), (200, Some(ENTRIES)), "{}", reply.body);
        drop(connection);
        server.stop();
        seconds
    }
}

/// One player holds every seat. Gives the game's path, unless it ended too soon.
async fn try_for_a_long_game(pair: &mut Pair) -> Option<String> {
    let seats = vec![json!({"kind": "me"}); SEATS];
    let path = pair.start(&json!({"ruleset": "sanguosha", "seats": seats})).await;
    let (mut position, mut dice) = (pair.call(0, &path, None).await, Dice::new());
    while position["seq"] != ENTRIES {
        let prompt = Some(&position["prompt"]).filter(|prompt| !prompt.is_null())?;
        // Wholly random play is too bloody to last, so five times in six the turn is ended instead.
        let ends_turn = prompt["kind"] == "play" && dice.below(6) > 0;
        let chosen =
            if ends_turn { prompt["default"].clone() } else { random_move(prompt, &mut dice) };
        let answer = json!({"prompt": prompt["id"], "move": chosen});
        position = pair.call(0, &format!("{path}/moves"), Some(&answer)).await;
    }
    Some(path)
}
