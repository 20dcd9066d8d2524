//! The Negate window for one trick on one target, and the chain of Negates that may follow.

use fupan_engine::{Offer, Seat, Seats, Set};

use super::{Ask, Next, Resolve};
use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::{Cards, Kind, Played};
use crate::sanguosha::dealer::Dealer;
use crate::sanguosha::using::Use;
use crate::sanguosha::wire::{Happening, Move, Offers, PASS, PassScope, Question};

#[derive(Clone)]
pub struct Window {
    trick: Played,
    target: Seat,
    more_targets: bool,
    /// Everybody is asked, holding a Negate or not, so that being asked tells nothing.
    undecided: Seats,
    chain: u8,
    last_negator: Option<Seat>,
    negates: Cards,
}

impl Window {
    pub fn new(trick: Played, target: Seat, waived: Seats, more_targets: bool) -> Self {
        let undecided = Seats::from_bits(u128::MAX) - waived;
        Self {
            trick,
            target,
            more_targets,
            undecided,
            chain: 0,
            last_negator: None,
            negates: Cards::EMPTY,
        }
    }
}

impl Resolve for Window {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let asked = self.undecided & game.living;
        if !asked.is_empty() && game.is_alive(self.target) {
            return Next::Ask(asked);
        }
        game.returned.negated = self.chain % 2 == 1;
        if game.returned.negated {
            game.note(Happening::Negated { card: self.trick, target: self.target });
        }
        game.clear_away(self.negates);
        Next::Done
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        if let Some(negate) = Use::chosen(seat, &chosen) {
            game.use_card(negate);
            (self.undecided, self.chain) = (game.living, self.chain + 1);
            (self.last_negator, self.negates) = (Some(seat), self.negates | negate.cards);
            return Next::Again;
        }
        if chosen != PASS {
            game.trick().waived.insert(seat);
        }
        self.undecided = self.undecided.without(seat) & game.living;
        if self.undecided.is_empty() { Next::Again } else { Next::Ask(self.undecided) }
    }
}

impl Ask for Window {
    fn question(&self, _: &Sanguosha) -> Question {
        let Self { trick, target, chain, last_negator, .. } = *self;
        Question::Negate { card: trick, target, chain, last_negator, cancelled: chain % 2 == 1 }
    }

    fn offers(&self, game: &Sanguosha, seat: Seat, offers: &mut Offers) {
        offers.push(Offer::new(PASS));
        if self.more_targets {
            offers.push(Offer::new(Move::Pass { scope: Some(PassScope::AllTargets) }));
        }
        game.for_each_means(seat, Set::of(Kind::Negate), |means| {
            means.use_on(Vec::new(), None).add_to(offers)
        });
    }
}
