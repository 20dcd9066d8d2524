//! What a game's options say about its seats: how many there are, and who plays with whom.

use fupan_engine::{Ruleset, Seat, Seats};
use serde_json::Value;

/// Every number of seats that the options allow, the least first.
pub fn seat_counts_for(ruleset: &dyn Ruleset, options: &Value) -> Vec<u8> {
    ruleset.seats().filter(|&seats| ruleset.resolve(options, seats.into()).is_ok()).collect()
}

/// The number of seats for a request that names none: `usual`, unless the options allow one other
/// number alone.
pub fn seat_count_for(ruleset: &dyn Ruleset, options: &Value, usual: u8) -> u8 {
    match seat_counts_for(ruleset, options)[..] {
        [only] => only,
        _ => usual,
    }
}

/// The seats of a game between two teams of one size. Side 0 has seat 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sides([Seats; 2]);

impl Sides {
    /// `None` unless the options are valid for so many seats, and divide them in that way.
    pub fn of(ruleset: &dyn Ruleset, options: &Value, seats: usize) -> Option<Self> {
        Self::new(&ruleset.teams(&ruleset.resolve(options, seats).ok()?), seats)
    }

    pub(crate) fn new(teams: &[Seats], seats: usize) -> Option<Self> {
        let &[one, other] = teams else { return None };
        let are_halves = one.len() == other.len() && Seats::first_n(seats) - one == other;
        let in_order = if one.contains(Seat(0)) { [one, other] } else { [other, one] };
        (are_halves && one.len() > 1).then_some(Self(in_order))
    }

    pub fn both(self) -> [Seats; 2] {
        self.0
    }

    pub fn team_size(self) -> usize {
        self.0[0].len()
    }

    pub fn seats(self) -> usize {
        2 * self.team_size()
    }

    /// 0 or 1.
    pub fn side_of(self, seat: usize) -> usize {
        usize::from(!self.0[0].contains(Seat(seat as u8)))
    }

    /// Each side's part of a list that is by seat.
    pub fn split<T: Clone>(self, by_seat: &[T]) -> [Vec<T>; 2] {
        self.0.map(|side| side.iter().map(|seat| by_seat[seat.index()].clone()).collect())
    }

    /// The list by seat that [`Sides::split`] would give these parts of.
    pub fn seat<T>(self, teams: [Vec<T>; 2]) -> Vec<T> {
        let mut teams = teams.map(Vec::into_iter);
        (0..self.seats()).filter_map(|seat| teams[self.side_of(seat)].next()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sides(teams: &[u128], seats: usize) -> Option<Sides> {
        Sides::new(&Vec::from_iter(teams.iter().copied().map(Seats::from_bits)), seats)
    }

    #[test]
    fn teams_are_seated_on_their_sides() {
        let sides = sides(&[0b0110, 0b1001], 4).unwrap();
        assert_eq!(sides.split(&['a', 'x', 'y', 'b']), [['a', 'b'], ['x', 'y']]);
        assert_eq!(sides.seat([vec!['x', 'y'], vec!['a', 'b']]), ['x', 'a', 'b', 'y']);
    }

    #[test]
    fn only_two_halves_of_a_table_are_sides() {
        assert_eq!(sides(&[0b0001, 0b1110], 4), None);
        assert_eq!(sides(&[0b00011, 0b01100], 5), None);
        assert_eq!(sides(&[0b000011, 0b001100, 0b110000], 6), None);
        assert_eq!(sides(&[0b01, 0b10], 2), None);
    }
}
