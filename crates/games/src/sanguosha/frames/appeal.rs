//! Asking each of some players in action order, until one gives a card for their ally.

use fupan_engine::{Seat, Seats};

use super::demand::{Demand, Purpose};
use crate::sanguosha::machine::{Dealer, Frame, Next, Run};
use crate::sanguosha::terms::Kind;

/// It leaves that card on the table, and in `returned.given`.
#[derive(Clone)]
pub struct Appeal {
    /// The demand to make of each.
    template: Demand,
    caller: Seat,
    unasked: Seats,
    begun: bool,
}

impl Appeal {
    pub fn new(run: &Run, helpers: Seats, wanted: Kind) -> Self {
        let purpose = Purpose::Help { ally: run.owner, victim: run.occasion.other };
        let template = Demand::new(run.owner, wanted, purpose, run.occasion.card)
            .through(run.skill, run.owner);
        Self { template, caller: run.owner, unasked: helpers, begun: false }
    }
}

impl Frame for Appeal {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let given = game.returned.given.take().filter(|_| self.begun);
        self.begun = true;
        match (given, game.in_action_order(self.unasked).next()) {
            (Some(given), _) if !game.is_alive(self.caller) => game.clear_away(given.cards.0),
            (Some(_), _) | (None, None) => game.returned.given = given,
            (None, Some(seat)) => {
                self.unasked.remove(seat);
                game.then(self.template.clone().of(seat));
                return Next::Again;
            }
        }
        Next::Done
    }
}
