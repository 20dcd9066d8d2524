//! The odds of a contest, and the card to pick for one.

use fupan_engine::Seat;

use super::advice::Mind;
use crate::sanguosha::terms::Cards;
use crate::sanguosha::wire::Move;

const RANKS: f32 = 13.0;
/// About what hangs on a contest.
const A_CONTEST: f32 = 3.0;

fn ranks(cards: Cards) -> impl Iterator<Item = u8> {
    cards.iter().map(|card| card.face().rank)
}

impl Mind<'_> {
    /// The chance that `rival` picks a card below this rank. A friend picks low, and others high.
    fn chance_below(&self, rank: u8, rival: Seat) -> f32 {
        let unseen = (self.game.hand(rival) - self.seen).len() as i32;
        let one_is_below = f32::from(rank.saturating_sub(1)) / RANKS;
        let mut seen = ranks(self.seen_in(rival));
        if self.trusts(rival) {
            if seen.any(|it| it < rank) { 1.0 } else { 1.0 - (1.0 - one_is_below).powi(unseen) }
        } else if seen.all(|it| it < rank) {
            one_is_below.powi(unseen)
        } else {
            0.0
        }
    }

    /// The chance that I win if I challenge `opponent` with the highest of `cards`.
    pub fn contest_odds(&self, cards: Cards, opponent: Seat) -> f32 {
        self.chance_below(ranks(cards).max().unwrap_or(0), opponent)
    }

    /// The merit of picking the move's card. A friend who challenges me is let win.
    pub(super) fn contest_pick(&self, chosen: &Move, challenger: Seat, opponent: Seat) -> f32 {
        let rank = ranks(chosen.cards()).max().unwrap_or(0);
        let success = if challenger == self.me {
            self.chance_below(rank, opponent)
        } else if self.trusts(challenger) {
            1.0 - f32::from(rank) / RANKS
        } else {
            // A tie is enough.
            self.chance_below(rank + 1, challenger)
        };
        A_CONTEST * success - self.price(chosen.cards())
    }
}
