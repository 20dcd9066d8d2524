//! Pairing and standings, as arithmetic. It knows entrants only by number, and games only by points.

mod history;
mod knockout;
mod lookahead;
mod matching;
mod outlook;
mod pairing;
mod random;
mod round_robin;
mod seating;
mod standings;
mod swiss;
mod tables;
#[cfg(test)]
mod tests;
mod tie_breaks;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::standings::Standing;
pub use self::tie_breaks::{Term, TieBreak, TieBreakKind};
use crate::Sides;

/// An entrant's place in the order of seeding, from 0.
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
    /// The one who is seeded higher.
    #[default]
    HigherSeed,
    /// The one who moved second in the pairing's first game.
    SecondSeat,
    /// The first to win an extra game. After five that are level, the higher seed.
    PlayOff,
}

/// A version of the arithmetic: points, pairing and tie-breaks. An event keeps the one that it began
/// with, since its archive is checked against it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Policy {
    /// A forfeit counts as a game, and a bye adds nothing to a tie-break.
    #[default]
    V1,
    /// Unplayed games are told from played ones, and runs of one seat are avoided.
    V2,
}

impl Policy {
    pub const LATEST: Self = Self::V2;
}

impl From<Policy> for u32 {
    fn from(policy: Policy) -> Self {
        match policy {
            Policy::V1 => 1,
            Policy::V2 => 2,
        }
    }
}

impl TryFrom<u32> for Policy {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        match number {
            1 => Ok(Self::V1),
            2 => Ok(Self::V2),
            _ => Err(format!("this program does not have policy {number}")),
        }
    }
}

impl Format {
    /// Whether the organiser sets the number of rounds. If not, the field of round 1 decides it.
    pub fn has_open_field(self) -> bool {
        matches!(self, Self::Swiss | Self::Tables)
    }
}

pub struct Contest {
    pub policy: Policy,
    pub format: Format,
    /// Given for `Swiss` and `Tables` alone.
    pub rounds: Option<u32>,
    /// 2, except for `Tables`.
    pub table_size: usize,
    /// Set if each of the `Tables` is two teams, made up for that round.
    pub sides: Option<Sides>,
    pub drawn_knockout: DrawnKnockout,
    /// With an even number, each meeting gives its entrants both seats alike.
    pub games_per_meeting: u8,
    /// What a drawn meeting is worth.
    pub draw: f64,
    /// In order. A knockout has none.
    pub tie_breaks: Vec<TieBreakKind>,
    /// For each entrant, whether they are there to be paired.
    pub available: Vec<bool>,
    /// The rounds that have been started.
    pub played: Vec<Vec<Meeting>>,
}

/// One table of one round. A table of one is a bye.
#[derive(Default)]
pub struct Meeting {
    /// By seat, in its first game.
    pub entrants: Vec<Entrant>,
    /// In the same order, over all its games, in multiples of a half. `None` until all are over.
    pub points: Option<Vec<f64>>,
    /// Until then, the points of those games that are over.
    pub points_so_far: Vec<f64>,
    /// Those who played none of its games, whether they won or lost by that.
    pub unplayed: Vec<Entrant>,
    /// For a bye: whether it was asked for.
    pub requested: bool,
    pub play_off_winner: Option<Entrant>,
}
