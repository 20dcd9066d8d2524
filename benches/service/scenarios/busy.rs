//! People's moves, while others keep the server thinking as hard as it will.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use super::Bench;
use crate::fupan::Storage;
use crate::load::MOVES_A_GAME;
use crate::offers::play_whole_game;
use crate::pair::Pair;
use crate::report::{Row, Target, Unit};
use crate::timings::percentile;

const HOGS: usize = 6;
/// For each hog: far more than can be done in the time.
const ANALYSES: usize = 6;
const BOT_GAMES: usize = 8;
const PEOPLE: usize = 8;
const BETWEEN_MOVES: Duration = Duration::from_millis(20);

pub async fn run(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let mut hogs = Pair::sign_up_many(&servers, HOGS).await;
    let mut people = Pair::sign_up_many(&servers, PEOPLE).await;
    let finished = join_all(hogs.iter_mut().map(finish_games)).await;
    for (hog, finished) in hogs.iter_mut().zip(finished) {
        set_thinking(hog, &finished).await;
    }

    let (began, cpu_before) = (Instant::now(), servers[0].cpu_seconds());
    let until = began + Duration::from_secs_f64(bench.seconds);
    let latencies = join_all(people.iter_mut().map(|pair| play(pair, until))).await.concat();
    let cores = (servers[0].cpu_seconds() - cpu_before) / began.elapsed().as_secs_f64();

    let measure = format!("p99 of a person's move while bots and analysis use {cores:.2} cores");
    vec![Row::new(measure, percentile(&latencies, 99), Unit::Seconds).target(Target::Under(0.05))]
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

async fn play(pair: &mut Pair, until: Instant) -> Vec<f64> {
    let mut latencies = Vec::new();
    while Instant::now() < until {
        let mut race = pair.start_race(MOVES_A_GAME).await;
        for _ in (0..MOVES_A_GAME).take_while(|_| Instant::now() < until) {
            let sent = Instant::now();
            pair.roll(&mut race).await;
            latencies.push(sent.elapsed().as_secs_f64());
            tokio::time::sleep(BETWEEN_MOVES).await;
        }
    }
    latencies
}
