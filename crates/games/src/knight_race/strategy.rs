//! The race's one decision: the wheel.

use fupan_engine::simulation::{self, Heuristics, Search};
use fupan_engine::{
    Appraisal, Chance, Chances, Draw, Known, Level, MaterialLoss, MoveContext, Offer, Reason,
    Rules, Seat, Strategy,
};
use serde_json::json;

use super::solution::Solution;
use super::wire::Move;
use super::{KnightRace, Tile, WHEEL_ADVANCE};

const UNSOLVED: Search = Search { work: 200_000, moves: 4, turns: u32::MAX };

impl KnightRace {
    fn lead_of(&self, rival: Seat) -> f32 {
        self.cells[rival.index()] as f32 - self.cells[self.turn.index()] as f32
    }

    fn advancing_wins(&self) -> bool {
        self.cells[self.turn.index()] + WHEEL_ADVANCE as u32 >= self.last_cell()
    }

    fn is_a_roll_from_a_wheel(&self, seat: Seat) -> bool {
        let ahead = self.track.iter().skip(self.cells[seat.index()] as usize + 1);
        ahead.take(Self::DIE_SIDES.into()).any(|tile| matches!(tile, Some(Tile::Wheel)))
    }

    /// A perfect appraisal of `played` at a wheel, if this race is solved.
    fn solved_wheel(&self, played: Move) -> Option<Appraisal<Move>> {
        let (solution, seat) = (Solution::of(self)?, self.turn);
        let after = |choice| {
            let mut race = self.clone();
            race.apply(seat, choice, &mut MoveContext::new(&mut Chance::numbered(0)));
            race
        };
        let chances = |choice| solution.chances(&after(choice));
        let rival = match played {
            Move::Advance {} => Move::Swap { with: seat.next(2) },
            _ => Move::Advance {},
        };
        let best = if chances(rival)[seat] > chances(played)[seat] + 1e-9 { rival } else { played };
        let amount = after(best).material(seat) - after(played).material(seat);
        Some(Appraisal {
            best,
            after_best: chances(best),
            after_played: chances(played),
            noise: 0.0,
            material: MaterialLoss { amount, noise: 0.0 },
        })
    }
}

impl Strategy for KnightRace {
    const ANALYSIS_WORK: u64 = 2_500_000;

    fn choose(known: &Known<Self>, level: Level, luck: &mut Chance) -> Move {
        simulation::choose(known, level, luck)
    }

    fn is_solved(&self) -> bool {
        Solution::of(self).is_some()
    }

    fn chances(&self, work: u64, luck: &mut Chance) -> Chances {
        Solution::of(self)
            .map_or_else(|| simulation::chances(self, work, luck), |it| it.chances(self))
    }

    fn appraise(
        known: &Known<Self>,
        played: &Move,
        work: u64,
        luck: &mut Chance,
    ) -> Appraisal<Move> {
        let solved = known.state().solved_wheel(*played);
        solved.unwrap_or_else(|| simulation::appraise(known, played, work, luck))
    }

    fn reason(known: &Known<Self>, played: &Move, best: &Move) -> Option<Reason> {
        let race = known.state();
        let cell_of = |seat: Seat| race.cells[seat.index()];
        let cell = cell_of(known.seat());
        let advanced = cell + WHEEL_ADVANCE as u32;
        let bad_swap = |with| {
            Reason::new(
                "bad_swap",
                json!({"cell": cell, "reached": cell_of(with), "advanced": advanced}),
            )
        };
        match (*played, *best) {
            (_, Move::Advance {}) if race.advancing_wins() => {
                Some(Reason::new("missed_win", json!({"cell": cell})).worded("missed_win.advance"))
            }
            (Move::Swap { with }, _) if cell_of(with) <= cell => Some(bad_swap(with)),
            (Move::Swap { with }, Move::Swap { with: leader })
                if cell_of(leader) <= cell_of(with) =>
            {
                None
            }
            (_, Move::Swap { with }) if cell_of(with) > cell => {
                let facts = json!({"cell": cell, "leader": with, "leaders_cell": cell_of(with)});
                Some(Reason::new("missed_swap", facts))
            }
            (Move::Advance {}, Move::Swap { with }) if race.is_a_roll_from_a_wheel(with) => {
                Some(Reason::new(
                    "overlooked_a_wheel",
                    json!({"rival": with, "rivals_cell": cell_of(with)}),
                ))
            }
            (Move::Swap { with }, _) if cell_of(with) < advanced => Some(bad_swap(with)),
            _ => None,
        }
    }
}

impl Heuristics for KnightRace {
    /// Whichever goes further.
    fn easy(&self, seat: Seat, _: &[Offer<Move>], _: &mut Draw) -> Move {
        let leader = self.racing.without(seat).iter().max_by_key(|it| self.cells[it.index()]);
        let far_ahead = leader.filter(|&leader| self.lead_of(leader) > WHEEL_ADVANCE as f32);
        far_ahead.map_or(Move::Advance {}, |with| Move::Swap { with })
    }

    /// A swap also sets a rival back, which counts for more the fewer rivals there are.
    fn rate(&self, seat: Seat, _: &[Offer<Move>], _: &mut Draw, rated: &mut impl FnMut(Move, f32)) {
        rated(
            Move::Advance {},
            if self.advancing_wins() { f32::MAX } else { WHEEL_ADVANCE as f32 },
        );
        let rivals = self.racing.without(seat);
        for with in rivals {
            rated(Move::Swap { with }, self.lead_of(with) * (1.0 + 1.0 / rivals.len() as f32));
        }
    }

    fn hard(known: &Known<Self>, luck: &mut Chance) -> Move {
        let solved = known.state().solved_wheel(Move::Advance {});
        solved.map_or_else(|| simulation::search(known, &UNSOLVED, luck), |it| it.best)
    }

    /// Three rounds.
    fn horizon(&self) -> u32 {
        3 * self.racing.len() as u32
    }

    /// The lead over the mean rival, in tens of cells.
    fn material(&self, seat: Seat) -> f64 {
        let cell = |seat: Seat| f64::from(self.cells[seat.index()]);
        let rivals = self.racing.without(seat);
        let lead = rivals.iter().map(|rival| cell(seat) - cell(rival)).sum::<f64>();
        lead / rivals.len().max(1) as f64 / 10.0
    }

    /// Luck spreads the players by about the root of the way still to go.
    fn estimate(&self) -> Chances {
        let cell = |seat: Seat| f64::from(self.cells[seat.index()]);
        let front = self.racing.iter().map(cell).fold(0.0, f64::max);
        let spread = 6.0 * (f64::from(self.last_cell()) - front + 1.0).sqrt();
        let weight = |seat| ((cell(seat) - front) / spread).exp();
        let (total, mut chances) =
            (self.racing.iter().map(weight).sum::<f64>(), Chances::default());
        self.racing.iter().for_each(|seat| chances[seat] = weight(seat) / total);
        chances
    }
}
