//! Many races at once over HTTP, each move sent as soon as the last has arrived. `../peer/load.js` is its twin.

use std::time::Instant;

use futures_util::future::join_all;

use crate::connection::Connection;
use crate::pair::{Pair, Race, Routing};
use crate::process::Process;
use crate::timings::Timings;

pub const GAMES_AT_ONCE: usize = 64;
pub const MOVES_A_GAME: usize = 100;
pub const WARM_UP_SECONDS: f64 = 2.0;

/// A load that comes in rounds. A round is short, so loads that are to be compared can take turns,
/// and a change in the machine's speed then falls on all alike.
pub trait Rounds: Sized {
    /// Plays `GAMES_AT_ONCE` whole games. Only the moves are timed, and not starting the games.
    async fn play_round(&mut self) -> Timings;

    async fn play_rounds(&mut self, least_seconds: f64) -> Timings {
        let mut timings = Timings::default();
        while timings.elapsed < least_seconds {
            timings.add(self.play_round().await);
        }
        timings
    }

    async fn warm_up(mut self) -> Self {
        self.play_rounds(WARM_UP_SECONDS).await;
        self
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hearing {
    /// A move has arrived when its request is answered, with the whole position.
    Replies,
    /// The answer is minimal, and the move must also have come down both players' streams.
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
        Self::routed(servers, hearing, Routing::Random).await
    }

    /// Also warmed up.
    pub async fn routed(servers: &'a [Process], hearing: Hearing, routing: Routing) -> Self {
        let mut pairs = Pair::sign_up_many(servers, GAMES_AT_ONCE).await;
        for pair in &mut pairs {
            pair.routing = routing;
            pair.prefers_minimal = hearing == Hearing::Streams;
        }
        Self { servers, pairs, hearing }.warm_up().await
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
        let plays = self.pairs.iter_mut().zip(races).map(|(pair, race)| race.play(pair, moves));
        Timings::of(self.servers, plays).await
    }

    /// A round on the same connections, with `GET /healthz` in place of each move.
    pub async fn ask_for_nothing(&mut self) -> Timings {
        let ask = async |pair: &mut Pair| {
            let mut latencies = Vec::with_capacity(MOVES_A_GAME);
            for _ in 0..MOVES_A_GAME {
                let sent = Instant::now();
                pair.check_health().await;
                latencies.push(sent.elapsed().as_secs_f64());
            }
            latencies
        };
        Timings::of(self.servers, self.pairs.iter_mut().map(&ask)).await
    }
}

impl Rounds for Load<'_> {
    async fn play_round(&mut self) -> Timings {
        let mut races = self.start_races(MOVES_A_GAME).await;
        let timings = self.play(&mut races, MOVES_A_GAME).await;
        for stream in races.iter_mut().flat_map(|it| &mut it.streams) {
            assert_eq!(stream.next_entry().await, None, "an entry after the last");
        }
        timings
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
