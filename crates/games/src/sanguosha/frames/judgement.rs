//! A judgement: the top card is turned up, perhaps replaced, and fixed.

use fupan_engine::{Seat, Seats, Set};

use crate::sanguosha::machine::{Dealer, Frame, Game, Next, Use, Zone};
use crate::sanguosha::terms::{Ability, Card, Cards, Occasion, Suit, Timing};
use crate::sanguosha::wire::{Happening, Judging, Question, Witnesses};

/// It leaves its result in `returned.judged`.
#[derive(Clone)]
pub struct Judgement {
    seat: Seat,
    about: Ability,
    keep: Keep,
    card: Card,
    stage: Stage,
}

/// The suits of which the judging player keeps the card, and where.
#[derive(Clone, Copy)]
pub enum Keep {
    InHand(Set<Suit>),
    OnPile(Set<Suit>),
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Begin,
    Turned,
    Fixed,
    Settled,
}

impl Judgement {
    /// `about` is the card or skill that calls for it.
    pub fn new(seat: Seat, about: Ability) -> Self {
        let keep = Keep::InHand(Set::EMPTY);
        Self { seat, about, keep, card: Card::default(), stage: Stage::Begin }
    }

    pub fn keeping(self, keep: Keep) -> Self {
        Self { keep, ..self }
    }

    fn judging(&self, game: &Game) -> Judging {
        let counts_as =
            Some(game.suit_for(self.seat, self.card)).filter(|&it| it != self.card.suit());
        Judging { seat: self.seat, about: self.about, card: self.card.face(), counts_as }
    }
}

impl Game {
    /// The innermost judgement whose card is turned up.
    pub fn judging(&self) -> Option<Judging> {
        let turned = self.frames::<Judgement>().rfind(|it| it.stage != Stage::Begin);
        turned.map(|judgement| judgement.judging(self))
    }

    /// What an awaited seat is asked.
    pub fn question(&self, seat: Seat) -> Question {
        let mut question = self.asker().question(self, seat);
        if let Question::Skill { judgement, .. } = &mut question {
            *judgement = self.judging();
        }
        question
    }
}

impl Dealer<'_, '_> {
    /// `seat` plays a card in place of the judgement's. This gives the old one, still on the table.
    pub fn replace_judgement(&mut self, seat: Seat, card: Card) -> Cards {
        self.play_card(Use::new(seat, card.kind(), Cards::of(card), Seats::EMPTY));
        Cards::of(std::mem::replace(&mut self.current::<Judgement>().card, card))
    }
}

impl Frame for Judgement {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let occasion = Occasion::about(self.seat).with(Some(self.seat), None);
        self.stage = match self.stage {
            Stage::Begin => {
                let Some(card) = game.need(1).first() else { return Next::Done };
                self.card = card;
                game.note(Happening::JudgementTurned(self.judging(game)));
                game.move_cards(Cards::of(card), Zone::Table, Witnesses::Everybody);
                game.fire(Timing::JudgementTurned, occasion);
                Stage::Turned
            }
            Stage::Turned => {
                game.note(Happening::Judged(self.judging(game)));
                game.fire(Timing::JudgementFixed, occasion);
                Stage::Fixed
            }
            Stage::Fixed => {
                game.fire(Timing::JudgementSettled, occasion);
                Stage::Settled
            }
            Stage::Settled => {
                let (result, card) =
                    (self.judging(game).result(), Cards::of(self.card) & game.table);
                match self.keep {
                    Keep::InHand(suits) if suits.contains(result.suit) => {
                        game.take_openly(self.seat, None, card);
                    }
                    Keep::OnPile(suits) if suits.contains(result.suit) => {
                        game.add_to_pile(self.seat, card);
                    }
                    Keep::InHand(_) | Keep::OnPile(_) => {}
                }
                game.clear_away(card);
                game.returned.judged = result;
                return Next::Done;
            }
        };
        Next::Again
    }
}
