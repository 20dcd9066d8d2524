//! Exact analysis of a small position, by alpha-beta search to the end of the game.
//!
//! It gives up on anything but two opponents with no secrets and no luck, and when its work runs
//! out. Random trials would rank two moves that both draw, and call one of them a mistake.

use super::{
    Appraisal, Chance, Chances, Draw, Known, MaterialLoss, MoveContext, Offer, Seat, Strategy,
    Viewer,
};

const MOST_MOVES: usize = 64;
/// It bounds the stack.
const LONGEST_LINE: u32 = 64;

pub fn chances<R: Strategy>(state: &R, work: u64) -> Option<Chances> {
    Solver::new(work).chances(state)
}

pub fn appraise<R: Strategy>(
    known: &Known<R>,
    played: &R::Move,
    work: u64,
) -> Option<Appraisal<R::Move>> {
    let seat = known.seat();
    let mut solver = Solver::new(work);
    let moves = solver.moves(known.state(), seat)?;
    let mut chances_after = |chosen: &R::Move| {
        let next = solver.after(known.state(), seat, chosen.clone())?;
        solver.chances(&next)
    };
    let after_played = chances_after(played)?;
    let mut appraisal = Appraisal {
        best: played.clone(),
        after_best: after_played,
        after_played,
        noise: 0.0,
        material: MaterialLoss::default(),
    };
    for rival in moves {
        let after_rival = chances_after(&rival)?;
        if after_rival[seat] > appraisal.after_best[seat] {
            appraisal.best = rival;
            appraisal.after_best = after_rival;
        }
    }
    Some(appraisal)
}

struct Solver {
    work_left: u64,
    /// These two are lent to the rules only to see whether they are used.
    luck: Chance,
    redeals: Draw,
}

impl Solver {
    fn new(work: u64) -> Self {
        let redeals = Chance::numbered(0).draw("redeal");
        Self { work_left: work, luck: Chance::numbered(0), redeals }
    }

    fn chances<R: Strategy>(&mut self, state: &R) -> Option<Chances> {
        let score = self.score(state, 0.0, 1.0, LONGEST_LINE)?;
        Some(Chances::head_to_head(Seat(0), score))
    }

    /// Seat 0's result with best play: 1, a half or 0. Outside `low` to `high`, it is the nearer bound.
    fn score<R: Strategy>(
        &mut self,
        state: &R,
        mut low: f64,
        mut high: f64,
        depth_left: u32,
    ) -> Option<f64> {
        let Some(seat) = state.awaited().first() else {
            let result = Chances::of(&state.outcome()?);
            let are_opponents = result[Seat(0)] + result[Seat(1)] == 1.0;
            return are_opponents.then(|| result[Seat(0)].clamp(low, high));
        };
        for chosen in self.moves(state, seat)? {
            let next = self.after(state, seat, chosen)?;
            let score = self.score(&next, low, high, depth_left.checked_sub(1)?)?;
            if seat == Seat(0) {
                low = score;
            } else {
                high = score;
            }
            if low >= high {
                break;
            }
        }
        Some(if seat == Seat(0) { low } else { high })
    }

    /// Every move of `seat`, if the position is of the kind that can be solved.
    fn moves<R: Strategy>(&mut self, state: &R, seat: Seat) -> Option<Vec<R::Move>> {
        state.redeal(Viewer::Public, &mut self.redeals);
        let has_secrets = self.redeals.has_been_used();
        if has_secrets || seat.index() > 1 {
            return None;
        }
        let mut offers = Vec::new();
        state.offers(seat, &mut offers);
        Offer::all(&offers, MOST_MOVES)
    }

    fn after<R: Strategy>(&mut self, state: &R, seat: Seat, chosen: R::Move) -> Option<R> {
        self.work_left = self.work_left.checked_sub(1)?;
        let mut next = state.clone();
        next.apply(seat, chosen, &mut MoveContext::new(&mut self.luck));
        (self.luck.draws() == 0).then_some(next)
    }
}
