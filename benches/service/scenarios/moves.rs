//! Durable moves beside boardgame.io's, and beside a request that does nothing.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::task::coop::unconstrained;

use super::{Bench, PEER_IN_MEMORY};
use crate::connection::Connection;
use crate::fupan::Storage;
use crate::load::{GAMES_AT_ONCE, Hearing, Load};
use crate::process::Process;
use crate::report::Target::{OverTimes, Under, UnderTimes};
use crate::report::{Row, Unit};
use crate::timings::Timings;

const EMPTY_REQUESTS_FOR: Duration = Duration::from_secs(3);

pub async fn by_replies(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let moves = Load::warmed_up(&servers, Hearing::Replies).await.play_rounds(bench.seconds).await;
    let peak_bytes = servers[0].peak_bytes();
    let empty_request = cpu_an_empty_request(&servers[0]).await;
    drop(servers);

    let rate = format!("Race moves, {GAMES_AT_ONCE} games at once");
    let [p99, memory] = latency_and_memory(bench, "under that load", &moves, peak_bytes);
    vec![
        Row::new(&rate, moves.rate(), Unit::PerSecond)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.rate()))
            .target(OverTimes(5.0)),
        Row::new(&rate, moves.rate(), Unit::PerSecond)
            .beside("boardgame.io on its file store", bench.peers.file_store_rate())
            .target(OverTimes(25.0)),
        p99,
        memory,
        Row::new("Server CPU for a move", moves.cpu_a_move(), Unit::Seconds)
            .beside("`GET /healthz`", Ok(empty_request))
            .target(UnderTimes(4.0)),
    ]
}

pub async fn on_streams(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let moves = Load::warmed_up(&servers, Hearing::Streams).await.play_rounds(bench.seconds).await;
    let peak_bytes = servers[0].peak_bytes();
    drop(servers);

    let [p99, memory] = latency_and_memory(bench, "with streams", &moves, peak_bytes);
    vec![
        Row::new("Race moves, with both players on streams", moves.rate(), Unit::PerSecond)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.rate()))
            .target(OverTimes(3.0)),
        p99,
        memory,
        Row::new("Server CPU for a move with streams", moves.cpu_a_move(), Unit::Seconds)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.cpu_a_move())),
    ]
}

fn latency_and_memory(bench: &Bench, load: &str, moves: &Timings, peak_bytes: f64) -> [Row; 2] {
    [
        Row::new(format!("p99 of a move {load}"), moves.p99(), Unit::Seconds)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.p99()))
            .target(UnderTimes(0.5)),
        Row::new(format!("Peak memory {load}"), peak_bytes, Unit::Bytes)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.peak_bytes))
            .target(Under(60e6)),
    ]
}

async fn cpu_an_empty_request(server: &Process) -> f64 {
    let (began, cpu_before) = (Instant::now(), server.cpu_seconds());
    let ask = async |_| {
        let (mut connection, mut count) = (Connection::open(&server.address).await, 0_u32);
        while began.elapsed() < EMPTY_REQUESTS_FOR {
            assert_eq!(connection.send("/healthz", None, None).await.status, 200);
            count += 1;
        }
        count
    };
    let counts = unconstrained(join_all((0..GAMES_AT_ONCE).map(&ask))).await;
    (server.cpu_seconds() - cpu_before) / f64::from(counts.iter().sum::<u32>())
}
