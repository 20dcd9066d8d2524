//! What listeners cost, and how soon a move reaches them.

use std::time::Instant;

use futures_util::future::{join, join_all};
use tokio::task::coop::unconstrained;

use super::Bench;
use crate::connection::Connection;
use crate::fupan::Storage;
use crate::load::MOVES_A_GAME;
use crate::pair::{Pair, Race};
use crate::process::Process;
use crate::report::{Row, Target, Unit, with_commas};
use crate::socket::Socket;
use crate::timings::percentile;

/// This needs `ulimit -n` to be higher.
const IDLE_LISTENERS: usize = 10_000;
const WATCHERS: usize = 1000;
const WATCHED_MOVES: usize = 200;

pub async fn idle_streams(bench: &Bench) -> Vec<Row> {
    let listen = async |server: &Process, race: &Race, token: &str| race.watch(server, token).await;
    let hear =
        async |stream: &mut Connection, seq| assert_eq!(stream.next_entry().await, Some(seq));
    idle(bench, "streams", listen, hear).await
}

pub async fn idle_sockets(bench: &Bench) -> Vec<Row> {
    let listen = async |server: &Process, race: &Race, token: &str| {
        let mut socket = Socket::open(server, token).await;
        socket.follow(race.id(), race.seq()).await;
        socket
    };
    idle(bench, "sockets", listen, Socket::hear).await
}

/// Both players of each game follow it, each on a connection of its own.
async fn idle<Listener>(
    bench: &Bench,
    kind: &str,
    listen: impl AsyncFn(&Process, &Race, &str) -> Listener,
    hear: impl AsyncFn(&mut Listener, usize),
) -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let mut pair = Pair::sign_up(&servers).await;
    let mut races = Vec::new();
    for _ in 0..bench.scaled(IDLE_LISTENERS) / pair.tokens.len() {
        races.push(pair.start_race(MOVES_A_GAME).await);
    }
    // They come after the slow part, since they answer no pings while they are idle.
    let mut listeners = Vec::new();
    for race in &races {
        for token in &pair.tokens {
            listeners.push(listen(&servers[0], race, token).await);
        }
    }
    let peak_bytes = servers[0].peak_bytes();

    // The figure would flatter a server that had hung up on the oldest.
    pair.roll(&mut races[0]).await;
    hear(&mut listeners[0], races[0].seq()).await;

    let measure = format!("Peak memory with {} idle {kind}", with_commas(listeners.len()));
    vec![Row::new(measure, peak_bytes, Unit::Bytes).target(Target::Under(120e6))]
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
