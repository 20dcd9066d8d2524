//! People's moves, while others keep the server thinking as hard as it will.

use futures_util::future::join_all;
use serde_json::json;

use super::Bench;
use crate::bystander::Bystanders;
use crate::fupan::Storage;
use crate::offers::play_whole_game;
use crate::pair::Pair;
use crate::report::{Row, Unit};

const HOGS: usize = 6;
/// For each hog: far more than can be done in the time.
const ANALYSES: usize = 6;
const BOT_GAMES: usize = 8;

pub async fn run(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let mut hogs = Pair::sign_up_many(&servers, HOGS).await;
    let finished = join_all(hogs.iter_mut().map(finish_games)).await;
    for (hog, finished) in hogs.iter_mut().zip(finished) {
        set_thinking(hog, &finished).await;
    }

    let bystanders = Bystanders::start(&servers[0]);
    let meter = servers[0].start_cpu_meter();
    tokio::time::sleep_until(bench.deadline().into()).await;
    let cpu_a_second = meter.seconds() / bench.seconds;
    vec![
        bystanders.stop("while bots and analysis keep the server busy"),
        Row::new("The server's CPU in each second of that", cpu_a_second, Unit::Seconds),
    ]
}

async fn finish_games(hog: &mut Pair) -> Vec<String> {
    let mut paths = Vec::new();
    for _ in 0..ANALYSES {
        paths.push(play_whole_game(hog, "sanguosha").await.0);
    }
    paths
}

async fn set_thinking(hog: &mut Pair, finished: &[String]) {
    for path in finished {
        hog.call(1, &format!("{path}/analysis"), None).await;
    }
    let bot = json!({"kind": "bot", "level": "hard"});
    for ruleset in ["jungle", "sanguosha"].iter().cycle().take(BOT_GAMES) {
        hog.start(&json!({"ruleset": ruleset, "seats": [bot, bot]})).await;
    }
}
