//! A round of a large tournament, near its end.

use std::time::{Duration, Instant};

use serde_json::json;

use super::Bench;
use crate::bystander::Bystanders;
use crate::capped;
use crate::connection::Connection;
use crate::fupan::Storage;
use crate::pair::Pair;
use crate::report::{Row, Unit, with_commas};
use crate::timings::median;

const BOTS: usize = 950;
/// They never come, so about a tenth of the games stay open.
const PEOPLE: usize = 50;

pub async fn run(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let (bots, people) = (bench.scaled(BOTS), bench.scaled(PEOPLE));
    let games = play_round(&storage, bots, people).await;
    let server = capped::serve(&storage);
    let mut watcher = Connection::open(&server.address).await;

    let bystanders = Bystanders::start(&server);
    let until = bench.deadline();
    let mut times = Vec::new();
    while Instant::now() < until {
        let began = Instant::now();
        assert_eq!(watcher.list(&games, None).await.len(), (bots + people) / 2);
        times.push(began.elapsed().as_secs_f64());
    }
    let measure = format!("A round's games for {} entrants, median", with_commas(bots + people));
    vec![
        Row::new(measure, median(&times), Unit::Seconds),
        bystanders.stop("while they are listed without a pause"),
    ]
}

/// Gives the path that lists the round's games, once the bots have finished theirs.
async fn play_round(storage: &Storage, bots: usize, people: usize) -> String {
    let servers = [storage.serve()];
    let mut organiser = Pair::sign_up(&servers).await;
    let plan = json!({"name": "Open", "ruleset": "knight-race", "format": "swiss", "rounds": 5});
    let created = organiser.call(0, "/v1/tournaments", Some(&plan)).await;
    let path = format!("/v1/tournaments/{}", created["id"].as_str().unwrap());
    let mut connection = Connection::open(&servers[0].address).await;
    connection.upload_names(&format!("{path}/roster"), &organiser.tokens[0], people).await;
    for nth in 0..bots {
        let bot = json!({"kind": "bot", "level": "easy", "name": format!("Bot {nth}")});
        organiser.call(0, &format!("{path}/entrants"), Some(&bot)).await;
    }
    organiser.call(0, &format!("{path}/rounds"), Some(&json!({"number": 1}))).await;

    let games = format!("{path}/games?round=1&");
    let mut watcher = Connection::open(&servers[0].address).await;
    while watcher.list(&games, None).await.iter().any(|game| game["status"] == "playing") {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    drop((organiser, connection, watcher));
    servers.into_iter().for_each(|server| server.stop());
    games
}
