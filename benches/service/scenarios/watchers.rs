//! What open streams cost, and how soon a move reaches them.

use std::time::Instant;

use futures_util::future::{join, join_all};
use tokio::task::coop::unconstrained;

use super::Bench;
use crate::connection::Connection;
use crate::fupan::Storage;
use crate::load::MOVES_A_GAME;
use crate::pair::Pair;
use crate::report::{Row, Target, Unit, with_commas};
use crate::timings::percentile;

const IDLE_STREAMS: usize = 10_000;
const WATCHERS: usize = 1000;
const WATCHED_MOVES: usize = 200;

/// Both players of each game follow it. This needs `ulimit -n` to be above the number of streams.
pub async fn idle(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let (mut pair, mut streams) = (Pair::sign_up(&servers).await, Vec::new());
    while streams.len() < bench.scaled(IDLE_STREAMS) {
        let race = pair.start_race(MOVES_A_GAME).await;
        for token in &pair.tokens {
            streams.push(race.watch(&servers[0], token).await);
        }
    }
    let measure = format!("Peak memory with {} idle streams", with_commas(streams.len()));
    vec![Row::new(measure, servers[0].peak_bytes(), Unit::Bytes).target(Target::Under(250e6))]
}

/// The commit cannot be seen from outside, so each time runs from sending the move, which is earlier.
pub async fn fan_out() -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let (mut pair, spectators) = (Pair::sign_up(&servers).await, Pair::sign_up(&servers).await);
    let (mut race, mut streams) = (pair.start_race(WATCHED_MOVES).await, Vec::new());
    for _ in 0..WATCHERS {
        streams.push(race.watch(&servers[0], &spectators.tokens[0]).await);
    }
    let mut delays = Vec::new();
    for _ in 0..WATCHED_MOVES {
        let (sent, seq) = (Instant::now(), race.seq() + 1);
        let hear = async |stream: &mut Connection| {
            assert_eq!(stream.next_entry().await, Some(seq));
            sent.elapsed().as_secs_f64()
        };
        let arrivals = unconstrained(join_all(streams.iter_mut().map(&hear)));
        delays.extend(join(pair.roll(&mut race), arrivals).await.1);
    }
    let measure = format!("p99 of a move's way to each of {} watchers", with_commas(WATCHERS));
    vec![Row::new(measure, percentile(&delays, 99), Unit::Seconds).target(Target::Under(0.05))]
}
