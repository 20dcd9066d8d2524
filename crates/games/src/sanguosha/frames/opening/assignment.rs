//! In `3v3`, both Leaders give three of their drafted generals to their team's seats, in secret.

use fupan_engine::{Offer, Seat, Seats};

use crate::sanguosha::machine::{Ask, Dealer, Frame, Game, Next};
use crate::sanguosha::terms::Generals;
use crate::sanguosha::wire::{Happening, Move, Offers, Question, Witnesses};

#[derive(Clone)]
pub struct Assignment {
    undecided: Seats,
}

impl Assignment {
    pub fn new(leaders: Seats) -> Self {
        Self { undecided: leaders }
    }
}

impl Frame for Assignment {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if !self.undecided.is_empty() {
            return Next::Ask(self.undecided);
        }
        for seat in game.living {
            game.player_mut(seat).reserve = Generals::EMPTY;
            game.reveal(seat);
        }
        Next::Done
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, leader: Seat, chosen: Move) -> Next {
        if let Move::Assign { generals } = chosen {
            for (seat, &general) in game.mode.team_of(leader).iter().zip(&generals) {
                game.player_mut(seat).candidates = Generals::of(general);
            }
            let assigned = Happening::GeneralsAssigned { seat: leader, generals: Some(generals) };
            game.confide(Witnesses::just(leader), assigned);
        }
        self.undecided.remove(leader);
        if self.undecided.is_empty() { Next::Again } else { Next::Ask(self.undecided) }
    }
}

impl Ask for Assignment {
    fn question(&self, game: &Game, leader: Seat) -> Question {
        Question::Assign { seats: game.mode.team_of(leader) }
    }

    fn offers(&self, game: &Game, leader: Seat, offers: &mut Offers) {
        let seats = game.mode.team_of(leader).len();
        Offer::new(Move::Assign { generals: Vec::new() })
            .ordered("generals", game.player(leader).reserve, seats..=seats)
            .add_to(offers);
    }
}
