//! Durable moves a second, with 64 games played at once.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::connection::Connection;
use crate::server::Server;

const CONNECTIONS: usize = 64;
const RUN_FOR: Duration = Duration::from_secs(10);
/// About 570 moves a game.
const TRACK: u32 = 1000;

pub async fn run() {
    let server = Server::start();
    let (began, cpu_before) = (Instant::now(), server.cpu_time());
    let mut latencies = join_all(
        (0..CONNECTIONS).map(|_| tokio::spawn(race(server.address.clone(), began + RUN_FOR))),
    )
    .await
    .into_iter()
    .flat_map(Result::unwrap)
    .collect::<Vec<_>>();
    let (elapsed, cpu, moves) = (began.elapsed(), server.cpu_time() - cpu_before, latencies.len());
    latencies.sort();
    println!("Race moves, {CONNECTIONS} connections, {moves} moves");
    println!("  durable moves a second   {:.0}", moves as f64 / elapsed.as_secs_f64());
    println!("  server CPU a move        {:.0?}", cpu / moves as u32);
    println!(
        "  latency, p50 and p99     {:.1?}, {:.1?}",
        latencies[moves / 2],
        latencies[moves * 99 / 100]
    );
    println!("  server memory            {} MB", server.resident_megabytes());
}

/// Plays one game after another, each move as soon as the last is answered.
async fn race(address: String, until: Instant) -> Vec<Duration> {
    let mut connection = Connection::open(&address).await;
    let tokens = [connection.sign_up().await, connection.sign_up().await];
    let mut latencies = Vec::new();
    while Instant::now() < until {
        let game = connection.start_race(&tokens, TRACK).await;
        for nth in 1.. {
            let sent = Instant::now();
            let goes_on = connection.roll(&game, &tokens, nth).await;
            latencies.push(sent.elapsed());
            if !goes_on || sent >= until {
                break;
            }
        }
    }
    latencies
}
