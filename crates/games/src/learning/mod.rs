//! Estimates of a position's chances, learned by self-play. Each is a small neural network, whose
//! weights are in `weights/`. `docs/bots.md` says how to train them again.

mod inputs;
mod network;
pub mod training;

use std::sync::OnceLock;

use fupan_engine::{Chances, Seats};

pub(crate) use self::inputs::Inputs;
use self::network::{Network, SIDES};

/// One network, and how it reads a position of the game `R`.
pub(crate) struct Model<R> {
    /// Its file is `weights/NAME.bin`.
    name: &'static str,
    /// How many [sections](Inputs::section) `describe` fills.
    sections: usize,
    describe: fn(&R, &mut Inputs) -> Sides,
    weights: &'static [u8],
    network: OnceLock<Network>,
}

/// Those who win together. If nobody in the first two does, the last are taken to have won, and
/// they share that chance. A side with no seats cannot win.
pub(crate) type Sides = [Seats; SIDES];

impl<R> Model<R> {
    pub const fn new(
        name: &'static str,
        sections: usize,
        describe: fn(&R, &mut Inputs) -> Sides,
        weights: &'static [u8],
    ) -> Self {
        Self { name, sections, describe, weights, network: OnceLock::new() }
    }

    pub fn estimate(&self, position: &R) -> Chances {
        let network = self.network.get_or_init(|| Network::from_bytes(self.weights, self.sections));
        let mut inputs = Inputs::default();
        let sides = (self.describe)(position, &mut inputs);
        by_seat(network.evaluate(&inputs, sides).chances, sides)
    }
}

fn by_seat(by_side: [f32; SIDES], sides: Sides) -> Chances {
    let mut chances = Chances::default();
    for (side, seats) in sides.into_iter().enumerate() {
        let sharers = if side == SIDES - 1 { seats.len() } else { 1 };
        seats.iter().for_each(|seat| chances[seat] = f64::from(by_side[side]) / sharers as f64);
    }
    chances
}

fn by_side(chances: Chances, sides: Sides) -> [f32; SIDES] {
    let [first, second] =
        [sides[0], sides[1]].map(|seats| seats.first().map_or(0.0, |it| chances[it]));
    let last = if sides[2].is_empty() { 0.0 } else { (1.0 - first - second).max(0.0) };
    let total = (first + second + last).max(f64::EPSILON);
    [first, second, last].map(|chance| (chance / total) as f32)
}

#[cfg(test)]
mod tests {
    use fupan_engine::Seat;

    use super::*;

    #[test]
    fn allies_win_together_and_the_last_side_shares_what_is_left() {
        let sides = [0b00011, 0b00100, 0b11000].map(Seats::from_bits);
        let chances = by_seat([0.5, 0.25, 0.25], sides);
        assert_eq!(chances.0[..5], [0.5, 0.5, 0.25, 0.125, 0.125]);
        assert_eq!(by_side(chances, sides), [0.5, 0.25, 0.25]);

        let solo = [Seats::of(Seat(0)), Seats::EMPTY, Seats::of(Seat(1))];
        assert_eq!(by_side(Chances::default(), solo), [0.0, 0.0, 1.0]);
    }
}
