//! Each scenario starts servers of its own, and gives some rows of the table.

mod busy;
mod disk;
mod full_hall;
mod large_class;
mod large_round;
mod long_forks;
mod long_games;
mod many_games;
mod moves;
mod no_token;
mod postgres;
mod random_play;
mod restart;
mod sanguosha;
mod signed;
mod unfinished;
mod watchers;

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use futures_util::future::LocalBoxFuture;

use crate::fupan::Storage;
use crate::peers::Peers;
use crate::report::Row;

pub type Scenario = fn(&Bench) -> LocalBoxFuture<Vec<Row>>;
pub type Named = (&'static str, Scenario);

/// Those of the table under "The service" in `docs/performance.md`.
pub const SERVICE: [Named; 15] = [
    ("moves", |bench| Box::pin(moves::by_replies(bench))),
    ("sockets", |bench| Box::pin(moves::on_sockets(bench))),
    ("streams", |bench| Box::pin(moves::on_streams(bench))),
    ("postgres", |bench| Box::pin(postgres::run(bench))),
    ("sanguosha", |bench| Box::pin(sanguosha::run(bench))),
    ("long-games", |_| Box::pin(long_games::run())),
    ("many-games", |bench| Box::pin(many_games::run(bench))),
    ("unfinished", |bench| Box::pin(unfinished::run(bench))),
    ("disk", |bench| Box::pin(disk::run(bench))),
    ("restart", |_| Box::pin(restart::run())),
    ("random-play", |bench| Box::pin(async { random_play::run(bench) })),
    ("busy", |bench| Box::pin(busy::run(bench))),
    ("idle-streams", |bench| Box::pin(watchers::idle_streams(bench))),
    ("idle-sockets", |bench| Box::pin(watchers::idle_sockets(bench))),
    ("fan-out", |_| Box::pin(watchers::fan_out())),
];

pub const OTHERS: [Named; 6] = [
    ("signed", |bench| Box::pin(signed::run(bench))),
    ("long-forks", |bench| Box::pin(long_forks::run(bench))),
    ("no-token", |bench| Box::pin(no_token::run(bench))),
    ("large-class", |bench| Box::pin(large_class::run(bench))),
    ("large-round", |bench| Box::pin(large_round::run(bench))),
    ("full-hall", |bench| Box::pin(full_hall::run(bench))),
];

const PEER_IN_MEMORY: &str = "boardgame.io in memory";

/// What the scenarios share.
pub struct Bench {
    peers: Peers,
    /// How long a load is timed for.
    seconds: f64,
    small: bool,
    /// The large database of `many-games`, which is slow to fill, and so is kept from run to run.
    stock: OnceCell<Storage>,
}

impl Bench {
    pub fn new(alone: bool, small: bool) -> Self {
        let seconds = if small { 3.0 } else { 10.0 };
        Self { peers: Peers::new(alone, seconds), seconds, small, stock: OnceCell::new() }
    }

    /// A ratio means something only within a run, so each measures the peers afresh.
    pub fn begin_run(&mut self) {
        self.peers.forget_figures();
    }

    /// When a load that begins now should end.
    fn deadline(&self) -> Instant {
        Instant::now() + Duration::from_secs_f64(self.seconds)
    }

    fn scaled(&self, count: usize) -> usize {
        if self.small { count / 10 } else { count }
    }
}
