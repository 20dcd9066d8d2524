//! Whether moves and start-up are slower when a great many games are stored.

use std::time::Instant;

use super::Bench;
use crate::cloning;
use crate::connection::Connection;
use crate::fupan::Storage;
use crate::load::{Hearing, Load, Rounds};
use crate::pair::Pair;
use crate::report::{Row, Target, Unit, with_commas};
use crate::timings::{Timings, median};

const FEW: usize = 1000;
const MANY: usize = 1_000_000;
const ORIGINALS: usize = 4;
const MOVES_AN_ORIGINAL: usize = 2;
const STARTS: usize = 5;
const ROUNDS: usize = 8;

pub async fn run(bench: &Bench) -> Vec<Row> {
    let many = bench.scaled(MANY);
    if bench.stock.get().is_none() {
        _ = bench.stock.set(stocked(many).await);
    }
    let storages = [&stocked(FEW).await, bench.stock.get().unwrap()];
    let start_ups = [start_up(storages[0]).await, start_up(storages[1]).await];

    let servers = storages.map(|storage| [storage.serve()]);
    let mut loads = Vec::new();
    for server in &servers {
        loads.push(Load::warmed_up(server, Hearing::Replies).await);
    }
    // They take turns, so that a change in the machine's speed falls on both.
    let mut moves = [Timings::default(), Timings::default()];
    for _ in 0..ROUNDS {
        for (load, moves) in loads.iter_mut().zip(&mut moves) {
            moves.add(load.play_round().await);
        }
    }
    drop(loads);
    // Killing a server would leave the next run's first start-up a journal to recover.
    servers.into_iter().for_each(|[server]| server.stop());

    let [few, many] = [FEW, many].map(|count| format!("with {} games stored", with_commas(count)));
    vec![
        Row::new(format!("A move {many}, median under load"), moves[1].median(), Unit::Seconds)
            .beside(&few, Ok(moves[0].median()))
            .target(Target::UnderTimes(1.3)),
        Row::new(format!("Start-up {many}"), start_ups[1], Unit::Seconds)
            .beside(&few, Ok(start_ups[0]))
            .target(Target::Under(1.0)),
    ]
}

/// A database of short, finished races.
async fn stocked(games: usize) -> Storage {
    let storage = Storage::new();
    let servers = [storage.serve()];
    for mut pair in Pair::sign_up_many(&servers, ORIGINALS).await {
        let mut race = pair.start_race(MOVES_AN_ORIGINAL).await;
        for _ in 0..MOVES_AN_ORIGINAL {
            pair.roll(&mut race).await;
        }
    }
    let [server] = servers;
    server.stop();
    cloning::fill(&storage.database(), games).await;
    storage
}

/// The median time from starting the program to its first answer.
async fn start_up(storage: &Storage) -> f64 {
    let mut times = Vec::new();
    for _ in 0..STARTS {
        let began = Instant::now();
        let server = storage.serve();
        Connection::open(&server.address).await.call("/healthz", None, None).await;
        times.push(began.elapsed().as_secs_f64());
        server.stop();
    }
    median(&times)
}
