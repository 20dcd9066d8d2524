//! The first view of a long game, which a server that has just started must fold from its log.

use std::time::Instant;

use serde_json::json;

use crate::connection::Connection;
use crate::dice::Dice;
use crate::fupan::Storage;
use crate::offers::random_move;
use crate::pair::Pair;
use crate::report::{Row, Target, Unit, with_commas};
use crate::timings::median;

const ENTRIES: usize = 2000;
const SEATS: usize = 10;
const RESTARTS: usize = 7;

pub async fn run() -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let mut pair = Pair::sign_up(&servers).await;
    let path = loop {
        if let Some(path) = try_for_a_long_game(&mut pair).await {
            break path;
        }
    };
    let token = pair.tokens[0].clone();
    drop(pair);
    let [mut server] = servers;

    let mut times = Vec::new();
    for _ in 0..RESTARTS {
        server.stop();
        server = storage.serve();
        let mut connection = Connection::open(&server.address).await;
        connection.call("/healthz", None, None).await;
        let began = Instant::now();
        let game = connection.call(&path, Some(&token), None).await;
        times.push(began.elapsed().as_secs_f64());
        assert_eq!(game["seq"], ENTRIES);
    }
    let measure =
        format!("First view of a {}-entry Sanguosha game after a restart", with_commas(ENTRIES));
    vec![Row::new(measure, median(&times), Unit::Seconds).target(Target::Under(0.02))]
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
