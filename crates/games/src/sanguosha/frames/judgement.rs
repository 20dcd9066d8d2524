//! A judgement: the top card is turned up, perhaps replaced, and fixed.

use fupan_engine::{Seat, Set};

use super::{Next, Resolve};
use crate::sanguosha::cards::{Card, CardFilters, Cards, Suit};
use crate::sanguosha::dealer::{Dealer, Witnesses, Zone};
use crate::sanguosha::skill::{Occasion, Timing};
use crate::sanguosha::wire::{Happening, Judging};

#[derive(Clone)]
pub struct Judgement {
    seat: Seat,
    /// The key of the card or skill that called for it.
    about: &'static str,
    /// The suits of which the judging player keeps the card.
    kept: Set<Suit>,
    pub card: Card,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Begin,
    Turned,
    Fixed,
}

impl Judgement {
    pub fn new(seat: Seat, about: &'static str) -> Self {
        Self { seat, about, kept: Set::EMPTY, card: Card::default(), stage: Stage::Begin }
    }

    pub fn keeping(self, kept: Set<Suit>) -> Self {
        Self { kept, ..self }
    }

    /// What everybody can see of it, once the card is turned up.
    pub fn shown(&self) -> Option<Judging> {
        (!matches!(self.stage, Stage::Begin)).then(|| self.judging())
    }

    fn judging(&self) -> Judging {
        Judging { seat: self.seat, about: self.about, card: self.card.face() }
    }
}

impl Resolve for Judgement {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let occasion = Occasion { other: Some(self.seat), card: None };
        match self.stage {
            Stage::Begin => {
                let Some(card) = game.need(1).first() else { return Next::Done };
                (self.card, self.stage) = (card, Stage::Turned);
                game.note(Happening::JudgementTurned(self.judging()));
                game.move_cards(Cards::of(card), Zone::Table, Witnesses::Everybody);
                for seat in game.in_action_order(game.living) {
                    game.fire(Timing::JudgementTurned, seat, occasion);
                }
            }
            Stage::Turned => {
                self.stage = Stage::Fixed;
                game.note(Happening::Judged(self.judging()));
                game.fire(Timing::JudgementFixed, self.seat, occasion);
            }
            Stage::Fixed => {
                let card = Cards::of(self.card) & game.table;
                game.take_openly(self.seat, None, card.in_suits(self.kept));
                game.clear_away(card);
                game.returned.judged = self.card;
                return Next::Done;
            }
        }
        Next::Again
    }
}
