//! Which contender has which seat. They are numbered as the command line names them.

use fupan_engine::Ruleset;
use fupan_record::{Sides, seat_count_for};
use serde_json::Value;

pub enum LineUp {
    /// So many have a seat each, and move round one seat each game.
    Apart(usize),
    /// Two have a team each, and change sides each game.
    Teams(Sides),
    /// By seat, in every game.
    Fixed(Vec<usize>),
}

impl LineUp {
    pub fn in_turn(ruleset: &dyn Ruleset, options: &Value, contenders: usize) -> Self {
        match Sides::of(ruleset, options, seat_count_for(ruleset, options, 2).into()) {
            Some(sides) if contenders == 2 => Self::Teams(sides),
            _ => Self::Apart(contenders),
        }
    }

    /// By seat.
    pub fn in_game(&self, number: u64) -> Vec<usize> {
        let shift = number as usize;
        match *self {
            Self::Apart(seats) => (0..seats).map(|seat| (seat + shift) % seats).collect(),
            Self::Teams(sides) => {
                (0..sides.seats()).map(|seat| (sides.side_of(seat) + shift) % 2).collect()
            }
            Self::Fixed(ref by_seat) => by_seat.clone(),
        }
    }
}
