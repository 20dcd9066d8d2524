//! Many races at once, each move sent as soon as the last has arrived. `../peer/load.js` is its twin.

use std::time::Instant;

use futures_util::future::join_all;
use tokio::task::coop::unconstrained;

use crate::connection::Connection;
use crate::pair::{Pair, Race};
use crate::process::Process;
use crate::timings::Timings;

pub const GAMES_AT_ONCE: usize = 64;
pub const MOVES_A_GAME: usize = 100;
pub const WARM_UP_SECONDS: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Hearing {
    /// A move has arrived when its request is answered.
    Replies,
    /// It must also have come down both players' streams.
    Streams,
}

pub struct Load<'a> {
    servers: &'a [Process],
    pairs: Vec<Pair>,
    hearing: Hearing,
}

/// A race, and any streams that are open on it.
pub struct Watched {
    race: Race,
    streams: Vec<Connection>,
}

impl<'a> Load<'a> {
    pub async fn warmed_up(servers: &'a [Process], hearing: Hearing) -> Self {
        let pairs = Pair::sign_up_many(servers, GAMES_AT_ONCE).await;
        let mut load = Self { servers, pairs, hearing };
        load.play_rounds(WARM_UP_SECONDS).await;
        load
    }

    /// In a round, each pair plays one whole race. Only the moves are timed, and not starting the races.
    pub async fn play_rounds(&mut self, least_seconds: f64) -> Timings {
        let mut timings = Timings::default();
        while timings.elapsed < least_seconds {
            let mut races = self.start_races(MOVES_A_GAME).await;
            timings.add(self.play(&mut races, MOVES_A_GAME).await);
            for stream in races.iter_mut().flat_map(|it| &mut it.streams) {
                assert_eq!(stream.next_entry().await, None, "an entry after the last");
            }
        }
        timings
    }

    pub async fn start_races(&mut self, moves: usize) -> Vec<Watched> {
        let start = async |pair: &mut Pair| {
            let (race, mut streams) = (pair.start_race(moves).await, Vec::new());
            if self.hearing == Hearing::Streams {
                for token in &pair.tokens {
                    streams.push(race.watch(&self.servers[0], token).await);
                }
            }
            Watched { race, streams }
        };
        join_all(self.pairs.iter_mut().map(&start)).await
    }

    /// Makes so many more moves in each of the races.
    pub async fn play(&mut self, races: &mut [Watched], moves: usize) -> Timings {
        let cpu = || self.servers.iter().map(Process::cpu_seconds).sum::<f64>();
        let (cpu_before, began) = (cpu(), Instant::now());
        let plays = self.pairs.iter_mut().zip(races).map(|(pair, race)| race.play(pair, moves));
        // The races share one task, whose budget would run out and have them polled for nothing.
        let latencies = unconstrained(join_all(plays)).await;
        let elapsed = began.elapsed().as_secs_f64();
        Timings { elapsed, cpu: cpu() - cpu_before, latencies: latencies.concat() }
    }
}

impl Watched {
    async fn play(&mut self, pair: &mut Pair, moves: usize) -> Vec<f64> {
        let mut latencies = Vec::with_capacity(moves);
        for _ in 0..moves {
            let sent = Instant::now();
            pair.roll(&mut self.race).await;
            for stream in &mut self.streams {
                assert_eq!(stream.next_entry().await, Some(self.race.seq()));
            }
            latencies.push(sent.elapsed().as_secs_f64());
        }
        latencies
    }
}
