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

/// How a playout begins.
pub struct Opening<M> {
    pub seat: Seat,
    pub first: M,
    /// It is made as soon as it is legal, if that is in the same turn.
    pub second: Option<M>,
}

impl<M> Opening<M> {
    pub fn new(seat: Seat, first: M) -> Self {
        Self { seat, first, second: None }
    }
}

/// Where a playout stopped.
pub struct End<R> {
    pub position: R,
    pub chances: Chances,
    pub is_over: bool,
    pub moves: u64,
    /// How many turns began.
    pub turns: u32,
    /// Whether the opening's second move was made.
    pub has_played_both: bool,
}

impl<R: Heuristics> Player<R> {
    /// No playout is longer than `work`, so that even the least that can be done is bounded by it.
    pub fn new(turns: u32, work: u64) -> Self {
        Self { turns, longest: work.clamp(1, LONGEST_PLAYOUT), offers: Vec::new(), spent: 0 }
    }

    pub fn play_out(
        &mut self,
        mut world: R,
        opening: Option<&Opening<R::Move>>,
        mut future: Chance,
    ) -> End<R> {
        let mut whims = future.draw("bot");
        let mut context = MoveContext::new(&mut future);
        let mut first = opening.map(|it| (it.seat, it.first.clone()));
        let mut second = opening.and_then(|it| Some((it.seat, it.second.as_ref()?)));
        let mut has_played_both = false;
        let (mut moves, mut turns) = (0, 0);
        while moves < self.longest && turns < self.turns {
            let Some(seat) = world.awaited().first() else { break };
            let (seat, chosen) = first.take().unwrap_or_else(|| {
                self.offers.clear();
                world.offers(seat, &mut self.offers);
                let is_due = |(mover, chosen): &mut (Seat, &R::Move)| {
                    *mover == seat
                        && turns == 0
                        && Offer::check(&self.offers, R::Move::clone(chosen)).is_ok()
                };
                let due = second.take_if(is_due);
                has_played_both |= due.is_some();
                (
                    seat,
                    due.map_or_else(
                        || self.normal(&world, seat, &mut whims),
                        |it| R::Move::clone(it.1),
                    ),
                )
            });
            let turn = world.turn();
            world.apply(seat, chosen, &mut context);
            context.facts.clear();
            moves += 1;
            turns += u32::from(world.turn() != turn);
        }
        self.spent += OVERHEAD + moves;
        let outcome = world.outcome();
        let chances = outcome.as_ref().map_or_else(|| world.estimate(), Chances::of);
        End { position: world, chances, is_over: outcome.is_some(), moves, turns, has_played_both }
    }

    fn normal(&self, world: &R, seat: Seat, whims: &mut Draw) -> R::Move {
        match &self.offers[..] {
            [only] if only.is_one_move() => only.least(),
            offers => world.normal(seat, offers, whims),
        }
    }
}
