//! Callers with no token download a very long replay, leave it unread, or upload too large a file.

use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use serde_json::{Value, json};

use super::Bench;
use crate::bystander::Bystanders;
use crate::capped;
use crate::connection::Connection;
use crate::fupan::Storage;
use crate::pair::Race;
use crate::process::Process;
use crate::report::{Row, Unit};
use crate::timings::median;

const DOWNLOADERS: usize = 50;
/// Fewer than the burst that one account is allowed.
const SIGN_INS: u32 = 10;
const UNREAD_DOWNLOADS: usize = 150;
const UNREAD_STREAMS: usize = 100;
/// Less than it takes for the server to hang up on them.
const LEFT_UNREAD_FOR: Duration = Duration::from_secs(20);
/// Each is two JSON values, which together are just over the limit.
const OBJECTS_UPLOADED: usize = 1_000_001;

pub async fn run(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let (server, mut pair, race) = capped::serve_long_race(&storage).await;
    let account = json!({"username": "ada", "password": "a long password"});
    pair.call(0, "/v1/players/me/account", Some(&account)).await;

    let bystanders = Bystanders::start(&server);
    let until = bench.deadline();
    let downloads = join_all((0..DOWNLOADERS).map(|_| download(&server, &race, until)));
    let (_, sign_in) = join(downloads, time_sign_ins(bench, &server, &account)).await;
    let mut rows = vec![
        bystanders.stop(&format!("while {DOWNLOADERS} callers with no token download that race")),
        Row::new("A sign-in by password meanwhile, median", sign_in, Unit::Seconds),
    ];
    rows.extend(leave_unread(&server, &race).await);
    server.stop();
    rows.push(upload_too_many_values(&capped::serve(&storage)).await);
    rows
}

async fn download(server: &Process, race: &Race, until: Instant) {
    let mut connection = Connection::open(&server.address).await;
    while Instant::now() < until {
        let reply = connection.send(format_args!("{}/replay", race.path), None, None).await;
        assert_eq!(reply.status, 200, "{}", reply.body);
        assert!(connection.skip_chunks().await > 100 * race.seq());
    }
}

async fn time_sign_ins(bench: &Bench, server: &Process, account: &Value) -> f64 {
    let mut connection = Connection::open(&server.address).await;
    let mut times = Vec::new();
    for _ in 0..SIGN_INS {
        let sent = Instant::now();
        connection.call("/v1/sessions", None, Some(account)).await;
        times.push(sent.elapsed().as_secs_f64());
        tokio::time::sleep(Duration::from_secs_f64(bench.seconds) / SIGN_INS).await;
    }
    median(&times)
}

async fn leave_unread(server: &Process, race: &Race) -> [Row; 2] {
    let bystanders = Bystanders::start(server);
    let mut connections = Vec::new();
    for (route, count) in [("replay", UNREAD_DOWNLOADS), ("stream?after=0", UNREAD_STREAMS)] {
        for _ in 0..count {
            let mut connection = Connection::open(&server.address).await;
            connection.request("GET", format_args!("{}/{route}", race.path), None, None).await;
            connections.push(connection);
        }
    }
    tokio::time::sleep(LEFT_UNREAD_FOR).await;
    let load =
        format!("while {UNREAD_DOWNLOADS} downloads and {UNREAD_STREAMS} streams lie unread");
    [bystanders.stop(&load), capped::peak_memory(server, "over those two loads")]
}

async fn upload_too_many_values(server: &Process) -> Row {
    let file = format!("[{}]", vec![r#"{"a":0}"#; OBJECTS_UPLOADED].join(","));
    let mut connection = Connection::open(&server.address).await;
    let reply = connection.send("/v1/replays/verify", None, Some(&file)).await;
    assert!(reply.status == 400 && reply.body.contains("values"), "{}", reply.body);
    capped::peak_memory(server, "in refusing a replay of over 2,000,000 values")
}
