//! Two players take turns to draft generals that lie face up.

use fupan_engine::{Seat, Seats};

use crate::sanguosha::machine::{Ask, Dealer, Frame, Game, Next};
use crate::sanguosha::terms::{General, Generals};
use crate::sanguosha::wire::{Happening, Move, Offers, Question, Witnesses, choosing_a_general};

/// Who takes each general, by seat. The Warm Leader is seat 4, and the Cold one seat 1.
const ORDER_IN_3V3: &[u8] = &[4, 1, 1, 4, 4, 1, 1, 4, 4, 1, 1, 4, 4, 1, 1, 4];
const ORDER_IN_1V1: &[u8] = &[1, 0, 0, 1, 1, 0];
const DEALT_IN_1V1: usize = 3;

#[derive(Clone)]
pub struct Draft {
    /// What is left of the order.
    takers: &'static [u8],
}

impl Draft {
    pub fn for_3v3(game: &mut Dealer) -> Self {
        let shuffled = shuffled_pool(game);
        Self::lay_out(game, &shuffled, ORDER_IN_3V3)
    }

    pub fn for_1v1(game: &mut Dealer) -> Self {
        let shuffled = shuffled_pool(game);
        let (dealt, rest) = shuffled.split_at(2 * DEALT_IN_1V1);
        for (seat, share) in game.seats().iter().zip(dealt.chunks(DEALT_IN_1V1)) {
            let generals: Generals = share.iter().copied().collect();
            game.player_mut(seat).reserve = generals;
            let count = generals.len();
            let happening = Happening::GeneralsDealt { seat, count, generals: Some(generals) };
            game.confide(Witnesses::just(seat), happening);
        }
        Self::lay_out(game, rest, ORDER_IN_1V1)
    }

    fn lay_out(game: &mut Dealer, shuffled: &[General], takers: &'static [u8]) -> Self {
        let generals = shuffled.iter().copied().take(takers.len()).collect();
        (game.draft, game.seen_generals) = (generals, game.seen_generals | generals);
        game.note(Happening::DraftLaidOut { generals });
        Self { takers }
    }

    fn take(&mut self, game: &mut Dealer, seat: Seat, general: General) {
        self.takers = &self.takers[1..];
        game.draft.remove(general);
        game.player_mut(seat).reserve.insert(general);
        game.note(Happening::Drafted { seat, general });
    }
}

fn shuffled_pool(game: &mut Dealer) -> Vec<General> {
    let mut pool = game.pool.to_vec();
    game.chance("generals").shuffle(&mut pool);
    pool
}

impl Frame for Draft {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        match (self.takers, game.draft.first()) {
            (&[last], Some(general)) => self.take(game, Seat(last), general),
            (&[next, ..], _) => return Next::Ask(Seats::of(Seat(next))),
            ([], _) => {}
        }
        Next::Done
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        if let Move::ChooseGeneral { general } = chosen {
            self.take(game, seat, general);
        }
        Next::Again
    }
}

impl Ask for Draft {
    fn question(&self, _: &Game, seat: Seat) -> Question {
        Question::Draft { picks_left: self.takers.iter().take_while(|&&it| it == seat.0).count() }
    }

    fn offers(&self, game: &Game, _: Seat, offers: &mut Offers) {
        choosing_a_general(game.draft).add_to(offers);
    }
}
