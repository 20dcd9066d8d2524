//! In `1v1`, bringing in a general from the reserve: the first one, or the next after a death.

use fupan_engine::{Seat, Seats};

use super::first_hands::FirstHands;
use crate::sanguosha::machine::{Ask, Dealer, Frame, Game, Next};
use crate::sanguosha::state::Player;
use crate::sanguosha::terms::Mode;
use crate::sanguosha::wire::{Move, Offers, Question, choosing_a_general};

#[derive(Clone)]
pub struct Relief {
    seats: Seats,
    choosing: Seats,
    /// For the first generals, the opening deals the hands.
    deals: bool,
}

impl Relief {
    pub fn first(seats: Seats) -> Self {
        Self { seats, choosing: seats, deals: false }
    }

    pub fn if_needed(game: &Game) -> Option<Self> {
        let seats =
            if game.mode == Mode::OneVsOne { game.seats() - game.living } else { return None };
        (!seats.is_empty()).then_some(Self { seats, choosing: seats, deals: true })
    }

    fn bring_in(game: &mut Dealer, seat: Seat) {
        let old = std::mem::take(game.player_mut(seat));
        let Player { candidates, fallen, tracked, .. } = old;
        let reserve = old.reserve - candidates;
        // Only at an opening can the seat have cards, which a set-up gave it.
        let kept = if game.is_alive(seat) { old } else { Player::default() };
        *game.player_mut(seat) = Player { candidates, reserve, fallen, tracked, ..kept };
        game.living.insert(seat);
        game.reveal(seat);
    }
}

impl Frame for Relief {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if !self.choosing.is_empty() {
            return Next::Ask(self.choosing);
        }
        self.seats.iter().for_each(|seat| Self::bring_in(game, seat));
        if self.deals {
            game.then(FirstHands::new(self.seats, self.seats, 0));
        }
        Next::Done
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        if let Move::ChooseGeneral { general } = chosen {
            game.choose_general(seat, general);
        }
        self.choosing.remove(seat);
        if self.choosing.is_empty() { Next::Again } else { Next::Ask(self.choosing) }
    }
}

impl Ask for Relief {
    fn question(&self, _: &Game, _: Seat) -> Question {
        Question::ChooseGeneral
    }

    fn offers(&self, game: &Game, seat: Seat, offers: &mut Offers) {
        choosing_a_general(game.player(seat).reserve).add_to(offers);
    }
}
