//! The race's one decision: the wheel.

use fupan_engine::simulation::{self, Heuristics, Search};
use fupan_engine::{
    Appraisal, Chance, Chances, Draw, Known, Level, MoveContext, Offer, Rules, Seat, Strategy,
};

use super::solution::Solution;
use super::wire::Move;
use super::{KnightRace, WHEEL_ADVANCE};

const UNSOLVED: Search = Search { work: 200_000, moves: 4, turns: None };

impl KnightRace {
    fn lead_of(&self, rival: Seat) -> f32 {
        self.cells[rival.index()] as f32 - self.cells[self.turn.index()] as f32
    }

    fn advancing_wins(&self) -> bool {
        self.cells[self.turn.index()] + WHEEL_ADVANCE as u32 >= self.last_cell()
    }

    /// A perfect appraisal of `played` at a wheel, if this race is solved.
    fn solved_wheel(&self, played: Move) -> Option<Appraisal<Move>> {
        let (solution, seat) = (Solution::of(self)?, self.turn);
        let after = |choice| {
            let mut race = self.clone();
            race.apply(seat, choice, &mut MoveContext::new(&mut Chance::numbered(0)));
            solution.chances(&race)
        };
        let rival = match played {
            Move::Advance {} => Move::Swap { with: seat.next(2) },
            _ => Move::Advance {},
        };
        let best = if after(rival)[seat] > after(played)[seat] + 1e-9 { rival } else { played };
        Some(Appraisal { best, after_best: after(best), after_played: after(played), noise: 0.0 })
    }
}

impl Strategy for KnightRace {
    const ANALYSIS_WORK: u64 = 16_000_000;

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

    fn lesson(known: &Known<Self>, _: &Move, best: &Move) -> Option<&'static str> {
        match *best {
            Move::Advance {} if known.state().advancing_wins() => Some("lesson.win_at_once"),
            Move::Swap { with } if known.state().lead_of(with) > 0.0 => Some("lesson.swap"),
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

    /// Luck spreads the players by about the root of the way still to go.
    fn estimate(&self) -> Chances {
        let cell = |seat: Seat| f64::from(self.cells[seat.index()]);
        let front = self.racing.iter().map(cell).fold(0.0, f64::max);
        let spread = 3.0 * (f64::from(self.last_cell()) - front + 1.0).sqrt();
        let weight = |seat| ((cell(seat) - front) / spread).exp();
        let (total, mut chances) =
            (self.racing.iter().map(weight).sum::<f64>(), Chances::default());
        self.racing.iter().for_each(|seat| chances[seat] = weight(seat) / total);
        chances
    }
}
