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
mod signed;
mod unfinished;
mod watchers;

use std::time::{Duration, Instant};

use futures_util::future::LocalBoxFuture;

use crate::peers::Peers;
use crate::report::Row;

pub type Scenario = fn(&Bench) -> LocalBoxFuture<Vec<Row>>;

pub const ALL: [(&str, Scenario); 18] = [
    ("moves", |bench| Box::pin(moves::by_replies(bench))),
    ("streams", |bench| Box::pin(moves::on_streams(bench))),
    ("signed", |bench| Box::pin(signed::run(bench))),
    ("long-games", |_| Box::pin(long_games::run())),
    ("many-games", |bench| Box::pin(many_games::run(bench))),
    ("unfinished", |bench| Box::pin(unfinished::run(bench))),
    ("disk", |bench| Box::pin(disk::run(bench))),
    ("restart", |_| Box::pin(restart::run())),
    ("random-play", |bench| Box::pin(async { random_play::run(bench) })),
    ("busy", |bench| Box::pin(busy::run(bench))),
    ("idle-streams", |bench| Box::pin(watchers::idle(bench))),
    ("fan-out", |_| Box::pin(watchers::fan_out())),
    ("long-forks", |bench| Box::pin(long_forks::run(bench))),
    ("no-token", |bench| Box::pin(no_token::run(bench))),
    ("large-class", |bench| Box::pin(large_class::run(bench))),
    ("large-round", |bench| Box::pin(large_round::run(bench))),
    ("full-hall", |bench| Box::pin(full_hall::run(bench))),
    ("postgres", |bench| Box::pin(postgres::run(bench))),
];

const PEER_IN_MEMORY: &str = "boardgame.io in memory";

/// What the scenarios share.
pub struct Bench {
    peers: Peers,
    /// How long a load is timed for.
    seconds: f64,
    small: bool,
}

impl Bench {
    pub fn new(alone: bool, small: bool) -> Self {
        let seconds = if small { 3.0 } else { 10.0 };
        Self { peers: Peers::new(alone, seconds), seconds, small }
    }

    /// When a load that begins now should end.
    fn deadline(&self) -> Instant {
        Instant::now() + Duration::from_secs_f64(self.seconds)
    }

    fn scaled(&self, count: usize) -> usize {
        if self.small { count / 10 } else { count }
    }
}
