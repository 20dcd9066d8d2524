//! Each player chooses a general from an offer of their own.

use fupan_engine::{Seat, Seats};

use crate::sanguosha::machine::{Ask, Dealer, Frame, Game, Next};
use crate::sanguosha::terms::{Generals, Mode, Role};
use crate::sanguosha::wire::{Happening, Move, Offers, Question, Witnesses, choosing_a_general};

/// Besides the generals with a Lord's skill.
const OFFERED_TO_THE_LORD: usize = 2;
const OFFERED_TO_OTHERS: usize = 3;
const OFFERED_IN_2V2: usize = 5;

#[derive(Clone)]
pub struct Choosing {
    /// Those who have yet to be offered generals.
    to_offer: Seats,
    /// Those who have been offered some, and have yet to choose.
    choosing: Seats,
}

impl Choosing {
    pub fn new(to_offer: Seats) -> Self {
        Self { to_offer, choosing: Seats::EMPTY }
    }

    /// A Lord chooses first, and then all the others at once.
    fn offer_generals(&mut self, game: &mut Dealer) {
        let (free, lord) = (game.unused_generals(), self.to_offer & game.with_role(Role::Lord));
        self.choosing = if lord.is_empty() { self.to_offer & game.living } else { lord };
        self.to_offer = self.to_offer - self.choosing;
        let usual = if game.mode == Mode::TwoVsTwo { OFFERED_IN_2V2 } else { OFFERED_TO_OTHERS };
        let (certain, each) = match lord.first() {
            Some(_) => (free.filter(|it| game.book.is_born_to_rule(it)), OFFERED_TO_THE_LORD),
            None => (Generals::EMPTY, usual.min(free.len() / self.choosing.len())),
        };
        let mut shuffled = (free - certain).to_vec();
        game.chance("generals").shuffle(&mut shuffled);
        for (seat, share) in self.choosing.iter().zip(shuffled.chunks(each)) {
            let generals = certain | share.iter().copied().collect();
            game.player_mut(seat).candidates = generals;
            game.confide(
                Witnesses::Only(game.knows_candidates_of(seat)),
                Happening::GeneralsOffered { seat, generals: Some(generals) },
            );
        }
    }
}

impl Frame for Choosing {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if !(self.choosing & game.living).is_empty() {
            return Next::Ask(self.choosing & game.living);
        }
        for seat in game.living_where(|player| !player.is_revealed) - self.to_offer {
            game.reveal(seat);
        }
        if (self.to_offer & game.living).is_empty() {
            return Next::Done;
        }
        self.offer_generals(game);
        Next::Again
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        if let Move::ChooseGeneral { general } = chosen {
            game.choose_general(seat, general);
        }
        self.choosing = self.choosing.without(seat) & game.living;
        if self.choosing.is_empty() { Next::Again } else { Next::Ask(self.choosing) }
    }
}

impl Ask for Choosing {
    fn question(&self, _: &Game, _: Seat) -> Question {
        Question::ChooseGeneral
    }

    fn offers(&self, game: &Game, seat: Seat, offers: &mut Offers) {
        choosing_a_general(game.player(seat).candidates).add_to(offers);
    }
}
