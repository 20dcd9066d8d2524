//! Moves on PostgreSQL, through one server and through two.

use super::{Bench, PEER_IN_MEMORY};
use crate::fupan;
use crate::load::{Hearing, Load};
use crate::report::{Row, Target, Unit};

const URL_VARIABLE: &str = "FUPAN_BENCH_POSTGRES";

pub async fn run(bench: &Bench) -> Vec<Row> {
    let mut rows = Vec::new();
    for (count, servers) in [(1, "one server"), (2, "either of two servers at random")] {
        let measure = format!("Race moves on PostgreSQL, through {servers}");
        let row = match std::env::var(URL_VARIABLE) {
            Ok(url) => Row::new(measure, rate(bench, &url, count).await, Unit::PerSecond)
                .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.rate())),
            Err(_) => {
                let why = format!("`{URL_VARIABLE}` names no database");
                Row::attempted(measure, Err(why), Unit::PerSecond)
            }
        };
        rows.push(row.target(Target::OverTimes(1.0)));
    }
    rows
}

async fn rate(bench: &Bench, url: &str, servers: usize) -> f64 {
    let servers: Vec<_> = (0..servers).map(|_| fupan::serve(url)).collect();
    Load::warmed_up(&servers, Hearing::Replies).await.play_rounds(bench.seconds).await.rate()
}
