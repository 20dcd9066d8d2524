//! One delayed trick, in its holder's Judgement phase.

use fupan_engine::{Seat, Seats};

use super::judgement::Judgement;
use super::window::Window;
use crate::sanguosha::machine::{Dealer, Frame, Next, Resolution, Zone};
use crate::sanguosha::terms::{Card, Face, Kind, Played};
use crate::sanguosha::wire::Witnesses;

#[derive(Clone)]
pub struct Delayed {
    holder: Seat,
    card: Played,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Waiting,
    WindowClosed,
    Judged,
    Spent,
}

impl Delayed {
    pub fn new(holder: Seat, card: Card, kind: Kind) -> Self {
        Self { holder, card: Played::lying(card, kind), stage: Stage::Waiting }
    }

    fn take_effect(&self, game: &mut Dealer, judged: Option<Face>) -> Stage {
        if let Resolution::Delayed(effect) = game.book.card(self.card.kind).resolution {
            effect(game, self.holder, self.card, judged);
        }
        Stage::Spent
    }
}

impl Frame for Delayed {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let (cards, alive) = (self.card.cards.0, game.is_alive(self.holder));
        self.stage = match self.stage {
            Stage::Waiting if (game.player(self.holder).judgement_cards() & cards).is_empty() => {
                return Next::Done;
            }
            Stage::Waiting => {
                game.move_cards(cards, Zone::Table, Witnesses::Everybody);
                game.then(Window::new(self.card, self.holder, Seats::EMPTY, Seats::EMPTY));
                Stage::WindowClosed
            }
            Stage::WindowClosed if alive && game.returned.negated => self.take_effect(game, None),
            Stage::WindowClosed if alive => {
                game.then(Judgement::new(self.holder, self.card.kind.into()));
                Stage::Judged
            }
            Stage::Judged if alive => self.take_effect(game, Some(game.returned.judged)),
            Stage::WindowClosed | Stage::Judged | Stage::Spent => {
                game.clear_away(cards);
                return Next::Done;
            }
        };
        Next::Again
    }
}
