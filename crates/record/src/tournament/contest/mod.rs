//! Pairing and standings, as arithmetic. It knows entrants only by number, and games only by points.

mod history;
mod knockout;
mod lookahead;
mod matching;
mod pairing;
mod random;
mod round_robin;
mod standings;
mod swiss;
mod tables;
#[cfg(test)]
mod tests;
mod tie_breaks;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::standings::Standing;
pub use self::tie_breaks::{Term, TieBreak};

/// An entrant's place in the order of entry, from 0. Earlier is seeded higher.
pub type Entrant = usize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    RoundRobin,
    DoubleRoundRobin,
    Swiss,
    Knockout,
    /// Tables of three or more.
    Tables,
}

/// Who goes through when a knockout pairing ends level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DrawnKnockout {
    /// The one who entered first.
    #[default]
    HigherSeed,
    /// The one who moved second in the pairing's first game.
    SecondSeat,
}

pub struct Contest {
    pub format: Format,
    /// Given for `Swiss` and `Tables` alone.
    pub rounds: Option<u32>,
    /// 2, except for `Tables`.
    pub table_size: usize,
    pub drawn_knockout: DrawnKnockout,
    /// For each entrant, whether they are there to be paired.
    pub available: Vec<bool>,
    /// The rounds that have been started.
    pub played: Vec<Vec<Meeting>>,
}

/// One table of one round. A table of one is a bye.
pub struct Meeting {
    /// By seat, in its first game.
    pub entrants: Vec<Entrant>,
    /// In the same order, over all its games, in multiples of a half. `None` until all are over.
    pub points: Option<Vec<f64>>,
}
