//! What open streams cost, and how soon a move reaches them.

use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use crate::connection::Connection;
use crate::server::Server;

const IDLE_STREAMS: usize = 10_000;
const WATCHERS: usize = 1000;
const WATCHED_MOVES: usize = 200;

/// Opens a stream that has already had every entry of a race that has just begun.
async fn watch(server: &Server, game: &str, token: &str) -> Connection {
    let mut connection = Connection::open(&server.address).await;
    connection.send("GET", &format!("{game}/stream?after=1"), token, "").await;
    connection
}

/// Both players of each game follow it. This needs `ulimit -n` to be above the number of streams.
pub async fn idle() {
    let server = Server::start();
    let mut lobby = Connection::open(&server.address).await;
    let (tokens, mut streams) = ([lobby.sign_up().await, lobby.sign_up().await], Vec::new());
    while streams.len() < IDLE_STREAMS {
        let game = lobby.start_race(&tokens, 100).await;
        for token in &tokens {
            streams.push(watch(&server, &game, token).await);
        }
    }
    println!("{IDLE_STREAMS} idle streams on {} games", IDLE_STREAMS / 2);
    println!("  server memory            {} MB", server.resident_megabytes());
}

/// The commit cannot be seen from outside, so each time runs from sending the move, which is earlier.
pub async fn fan_out() {
    let server = Server::start();
    let mut mover = Connection::open(&server.address).await;
    let (tokens, spectator) =
        ([mover.sign_up().await, mover.sign_up().await], mover.sign_up().await);
    let game = mover.start_race(&tokens, 10_000).await;
    let (arrivals, mut arrived) = mpsc::unbounded_channel();
    for _ in 0..WATCHERS {
        let (mut stream, arrivals) = (watch(&server, &game, &spectator).await, arrivals.clone());
        tokio::spawn(async move {
            for _ in 0..WATCHED_MOVES {
                stream.next_message().await;
                arrivals.send(Instant::now()).unwrap();
            }
        });
    }
    let mut delays = Vec::<Duration>::new();
    for nth in 1..=WATCHED_MOVES {
        let sent = Instant::now();
        mover.roll(&game, &tokens, nth).await;
        for _ in 0..WATCHERS {
            delays.push(arrived.recv().await.unwrap() - sent);
        }
    }
    delays.sort();
    println!("{WATCHED_MOVES} moves, each to {WATCHERS} watchers");
    println!(
        "  from sending to arrival  p50 {:.1?}, p99 {:.1?}",
        delays[delays.len() / 2],
        delays[delays.len() * 99 / 100]
    );
}
