//! The two-seat race, solved: the chance of winning from every position under perfect play.

use std::sync::{Arc, LazyLock};

use fupan_engine::{Chances, Seat};

use super::options::Tile;
use super::{KnightRace, MINE_SETBACK, TUNNEL_ADVANCE, WHEEL_ADVANCE};

const LONGEST_SOLVED: usize = 300;
const SETTLED: f64 = 1e-11;
/// Positions revised, over all sweeps. Only a map so thick with mines that the players drift
/// backwards needs more.
const MOST_WORK: usize = 100_000_000;
/// The longest takes 3 MB.
const KEPT: usize = 8;

type Track = Arc<[Option<Tile>]>;

pub struct Solution {
    track: Track,
    /// The chance of the player about to roll, by their cell, the other's cell, and whether the
    /// other owes a roll.
    rolling: Vec<f64>,
}

impl Solution {
    pub fn of(race: &KnightRace) -> Option<Arc<Self>> {
        static SOLVED: LazyLock<quick_cache::sync::Cache<Track, Option<Arc<Solution>>>> =
            LazyLock::new(|| quick_cache::sync::Cache::new(KEPT));
        if race.seats != 2 || race.track.len() > LONGEST_SOLVED {
            return None;
        }
        let solve = || Ok::<_, ()>(Self::solve(race.track.clone()).map(Arc::new));
        SOLVED.get_or_insert_with(&race.track, solve).ok()?
    }

    /// Value iteration, from the goal backwards.
    fn solve(track: Track) -> Option<Self> {
        let last = track.len() - 1;
        let mut solution = Self { rolling: vec![0.5; last * last * 2], track };
        for _ in 0..MOST_WORK / solution.rolling.len() {
            let mut change = 0.0f64;
            for sum in (0..2 * last - 1).rev() {
                for own in sum.saturating_sub(last - 1)..=sum.min(last - 1) {
                    for owed in [false, true] {
                        let other = sum - own;
                        let rolls = (1..=6).map(|die| solution.landing(own + die, other, owed));
                        let (mean, index) =
                            (rolls.sum::<f64>() / 6.0, solution.index(own, other, owed));
                        change = change.max((mean - solution.rolling[index]).abs());
                        solution.rolling[index] = mean;
                    }
                }
            }
            if change < SETTLED {
                return Some(solution);
            }
        }
        None
    }

    fn index(&self, own: usize, other: usize, owed: bool) -> usize {
        (own * (self.track.len() - 1) + other) * 2 + usize::from(owed)
    }

    fn landing(&self, cell: usize, other: usize, owed: bool) -> f64 {
        let moved =
            |by: i32| self.ending_turn(cell.saturating_add_signed(by as isize), other, owed);
        match self.track.get(cell).copied().flatten() {
            None => moved(0),
            Some(Tile::Mine) => moved(-MINE_SETBACK),
            Some(Tile::Tunnel) => moved(TUNNEL_ADVANCE),
            Some(Tile::Wheel) => moved(WHEEL_ADVANCE).max(self.ending_turn(other, cell, owed)),
            // If both owe a roll, the debts cancel.
            Some(Tile::Pause) => 1.0 - self.rolling[self.index(other, cell, !owed)],
        }
    }

    fn ending_turn(&self, own: usize, other: usize, owed: bool) -> f64 {
        match owed {
            _ if own >= self.track.len() - 1 => 1.0,
            true => self.rolling[self.index(own, other, false)],
            false => 1.0 - self.rolling[self.index(other, own, false)],
        }
    }

    pub fn chances(&self, race: &KnightRace) -> Chances {
        if let Some(outcome) = &race.outcome {
            return Chances::of(outcome);
        }
        let (cell, rival) = (|seat: Seat| race.cells[seat.index()] as usize, race.turn.next(2));
        let (own, other, owed) = (cell(race.turn), cell(rival), race.owing_a_roll.contains(rival));
        let chance = if race.at_wheel {
            self.landing(own, other, owed)
        } else {
            self.rolling[self.index(own, other, owed)]
        };
        Chances::head_to_head(race.turn, chance)
    }
}
