//! One player forks a very long game again and again.

use std::time::Instant;

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::Bench;
use crate::bystander::Bystanders;
use crate::capped::{self, LONG_RACE};
use crate::connection::Connection;
use crate::fupan::Storage;
use crate::pair::Pair;
use crate::process::Process;
use crate::report::{Row, Unit, with_commas};
use crate::timings::median;

const FORKS: usize = 400;
/// As many as one player may have. A stream keeps its game in memory.
const WATCHED_FORKS: usize = 200;
const FORKS_IN_THE_LOBBY: usize = 100;
const LOBBY_READERS: usize = 6;

pub async fn run(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let (server, mut pair, race) = capped::serve_long_race(&storage).await;
    let forks = format!("{}/forks", race.path);
    let at = race.seq() - 10;
    let mut rows = fork_and_watch(bench, &server, &mut pair, &forks, &json!({"at": at})).await;

    let seats = json!([{"kind": "me"}, {"kind": "open"}]);
    let public_fork = json!({"at": at, "seats": seats, "visibility": "public"});
    for _ in 0..FORKS_IN_THE_LOBBY {
        pair.call(0, &forks, Some(&public_fork)).await;
    }
    let bystanders = Bystanders::start(&server);
    let until = bench.deadline();
    let times = join_all((0..LOBBY_READERS).map(|_| read_lobby(&server, until))).await.concat();
    let measure = format!("A lobby of {FORKS_IN_THE_LOBBY} such forks, median");
    rows.push(Row::new(measure, median(&times), Unit::Seconds));
    rows.push(bystanders.stop(&format!("while {LOBBY_READERS} readers list it without a pause")));
    rows
}

async fn fork_and_watch(
    bench: &Bench,
    server: &Process,
    pair: &mut Pair,
    path: &str,
    request: &Value,
) -> Vec<Row> {
    let count = bench.scaled(FORKS);
    let bystanders = Bystanders::start(server);
    let mut streams = Vec::new();
    for _ in 0..count {
        let fork = pair.call(0, path, Some(request)).await;
        if streams.len() < WATCHED_FORKS {
            let path = format!("/v1/games/{}/stream", fork["id"].as_str().unwrap());
            let mut stream = Connection::open(&server.address).await;
            assert_eq!(stream.send(path, Some(&pair.tokens[0]), None).await.status, 200);
            streams.push(stream);
        }
    }
    let moves = with_commas(LONG_RACE);
    vec![
        bystanders.stop(&format!("while a player forks a race of {moves} moves {count} times")),
        capped::peak_memory(server, &format!("then, with {} of the forks watched", streams.len())),
    ]
}

async fn read_lobby(server: &Process, until: Instant) -> Vec<f64> {
    let mut connection = Connection::open(&server.address).await;
    let mut times = Vec::new();
    while Instant::now() < until {
        let sent = Instant::now();
        let reply = connection.send("/v1/open-games", None, None).await;
        times.push(sent.elapsed().as_secs_f64());
        assert_eq!(reply.body.matches("open_seats").count(), FORKS_IN_THE_LOBBY);
    }
    times
}
