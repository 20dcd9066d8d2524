//! Playing on from a whole position, with every seat at `normal`.

use super::Heuristics;
use crate::{Chance, Chances, Draw, MoveContext, Offer, Seat};

/// A playout that lasts longer is cut short.
const LONGEST_PLAYOUT: u64 = 1500;
/// Copying a world and estimating the last position cost about as much as this many moves.
const OVERHEAD: u64 = 4;

pub struct Player<R: Heuristics> {
    longest: u64,
    turns: u32,
    offers: Vec<Offer<R::Move>>,
    /// The work done so far.
    pub spent: u64,
}

/// Where a playout stopped.
pub struct End<R> {
    pub position: R,
    pub chances: Chances,
    pub is_over: bool,
    pub moves: u64,
    /// How many turns began.
    pub turns: u32,
}

impl<R: Heuristics> Player<R> {
    /// No playout is longer than `work`, so that even the least that can be done is bounded by it.
    pub fn new(turns: u32, work: u64) -> Self {
        Self { turns, longest: work.clamp(1, LONGEST_PLAYOUT), offers: Vec::new(), spent: 0 }
    }

    pub fn play_out(
        &mut self,
        mut world: R,
        mut opening: Option<(Seat, R::Move)>,
        mut future: Chance,
    ) -> End<R> {
        let mut whims = future.draw("bot");
        let mut context = MoveContext::new(&mut future);
        let (mut moves, mut turns) = (0, 0);
        while moves < self.longest && turns < self.turns {
            let Some((seat, chosen)) = opening.take().or_else(|| self.next(&world, &mut whims))
            else {
                break;
            };
            let turn = world.turn();
            world.apply(seat, chosen, &mut context);
            context.facts.clear();
            moves += 1;
            turns += u32::from(world.turn() != turn);
        }
        self.spent += OVERHEAD + moves;
        let outcome = world.outcome();
        let chances = outcome.as_ref().map_or_else(|| world.estimate(), Chances::of);
        End { position: world, chances, is_over: outcome.is_some(), moves, turns }
    }

    fn next(&mut self, world: &R, whims: &mut Draw) -> Option<(Seat, R::Move)> {
        let seat = world.awaited().first()?;
        self.offers.clear();
        world.offers(seat, &mut self.offers);
        Some(match &self.offers[..] {
            [only] if only.is_one_move() => (seat, only.least()),
            offers => (seat, world.normal(seat, offers, whims)),
        })
    }
}
