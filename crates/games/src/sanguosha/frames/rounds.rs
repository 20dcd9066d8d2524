//! Whose turn comes next in `3v3`, where the teams take it in groups: the Leader, or the Vanguards.

use fupan_engine::{Seat, Seats};

use crate::sanguosha::machine::{Ask, Dealer, Frame, Game, Next};
use crate::sanguosha::state::Turn;
use crate::sanguosha::wire::{Happening, Move, Offers, Question, naming};

#[derive(Clone)]
pub struct NextPlayer {
    /// Who had the latest ordinary turn of this round.
    last: Option<Seat>,
}

impl NextPlayer {
    pub fn first() -> Self {
        Self { last: None }
    }

    pub fn after(last: Seat) -> Self {
        Self { last: Some(last) }
    }

    /// Those of one team from whom the next player comes. Empty if the round is over.
    fn candidates(&self, game: &Game) -> Seats {
        let waiting = game.living - game.acted;
        let Some(last) = self.last else { return waiting & game.mode.team_of(Seat(0)) };
        let (own, leaders) = (game.mode.team_of(last), game.mode.leaders());
        let partner = if leaders.contains(last) { Seats::EMPTY } else { own - leaders };
        let groups = [partner, game.seats() - own, own].map(|group| group & waiting);
        groups.into_iter().find(|group| !group.is_empty()).unwrap_or_default()
    }
}

impl Frame for NextPlayer {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let candidates = self.candidates(game);
        match candidates.first() {
            None => {
                (self.last, game.acted) = (None, Seats::EMPTY);
                game.note(Happening::RoundBegan {});
                Next::Again
            }
            Some(only) if candidates.len() == 1 => {
                game.turn = Turn::of(only);
                Next::Done
            }
            Some(one) => Next::Ask(Seats::of(game.mode.leader_of(one))),
        }
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, leader: Seat, chosen: Move) -> Next {
        game.turn = Turn::of(chosen.targets().first().unwrap_or(leader));
        Next::Done
    }
}

impl Ask for NextPlayer {
    fn question(&self, _: &Game, _: Seat) -> Question {
        Question::NextPlayer
    }

    fn offers(&self, game: &Game, _: Seat, offers: &mut Offers) {
        naming(self.candidates(game), 1).add_to(offers);
    }
}
