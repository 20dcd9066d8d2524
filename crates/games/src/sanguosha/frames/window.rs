//! The Negate window for one trick on one target, and the chain of Negates that may follow.

use fupan_engine::{MOST_SEATS, Offer, Seat, Seats, Set};

use crate::sanguosha::machine::{Ask, Dealer, Frame, Game, Next, Use};
use crate::sanguosha::terms::{Cards, Kind, Played};
use crate::sanguosha::wire::{Happening, Move, Offers, PASS, PassScope, Question, passing};

/// It leaves its result in `returned.negated` and `returned.waived`.
#[derive(Clone)]
pub struct Window {
    trick: Played,
    target: Seat,
    later_targets: Seats,
    /// Those who have passed for all the trick's remaining targets.
    waived: Seats,
    /// Everybody is asked, holding a Negate or not, so that being asked tells nothing.
    undecided: Seats,
    chain: u8,
    last_negator: Option<Seat>,
    negates: Cards,
}

impl Window {
    pub fn new(trick: Played, target: Seat, waived: Seats, later_targets: Seats) -> Self {
        Self {
            trick,
            target,
            later_targets,
            waived,
            undecided: Seats::first_n(MOST_SEATS) - waived,
            chain: 0,
            last_negator: None,
            negates: Cards::EMPTY,
        }
    }
}

impl Frame for Window {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let asked = self.undecided & game.living;
        if !asked.is_empty() && game.is_alive(self.target) {
            return Next::Ask(asked);
        }
        (game.returned.negated, game.returned.waived) = (self.chain % 2 == 1, self.waived);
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
            self.waived.insert(seat);
        }
        self.undecided = self.undecided.without(seat) & game.living;
        if self.undecided.is_empty() { Next::Again } else { Next::Ask(self.undecided) }
    }

    /// True or false, a claim opens the window afresh for everybody.
    fn interrupt(&mut self, game: &Game) {
        self.undecided = game.living;
    }
}

impl Ask for Window {
    fn question(&self, _: &Game, _: Seat) -> Question {
        let Self { trick: card, target, chain, last_negator, later_targets, .. } = *self;
        let cancelled = chain % 2 == 1;
        Question::Negate { card, target, chain, last_negator, cancelled, later_targets }
    }

    fn offers(&self, game: &Game, seat: Seat, offers: &mut Offers) {
        offers.push(passing());
        if !self.later_targets.is_empty() {
            offers.push(Offer::new(Move::Pass { scope: Some(PassScope::AllTargets) }));
        }
        game.for_each_means(seat, Set::of(Kind::Negate), |means| {
            means.use_on(Vec::new()).add_to(offers)
        });
    }
}
