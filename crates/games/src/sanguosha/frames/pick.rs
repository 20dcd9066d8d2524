//! Choosing one card from another player, or from the table.

use fupan_engine::{Offer, Seat, Seats};

use super::{Ask, Next, Resolve};
use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::{Card, Cards, Faces, Played};
use crate::sanguosha::dealer::Dealer;
use crate::sanguosha::skill::SkillRef;
use crate::sanguosha::wire::{Move, Offers, Question};

#[derive(Clone)]
pub struct Pick {
    chooser: Seat,
    among: Among,
    fate: Fate,
    card: Option<Played>,
    skill: Option<SkillRef>,
}

#[derive(Clone, Copy)]
enum Among {
    Player { owner: Seat, judgement_too: bool },
    Table(Cards),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Take,
    Discard,
}

impl Pick {
    pub fn from_all_zones(chooser: Seat, owner: Seat, fate: Fate, card: Played) -> Self {
        Self {
            chooser,
            among: Among::Player { owner, judgement_too: true },
            fate,
            card: Some(card),
            skill: None,
        }
    }

    /// From hand or equipment.
    pub fn from_cards_of(chooser: Seat, owner: Seat, fate: Fate, skill: SkillRef) -> Self {
        Self {
            chooser,
            among: Among::Player { owner, judgement_too: false },
            fate,
            card: None,
            skill: Some(skill),
        }
    }

    pub fn from_table(chooser: Seat, cards: Cards, card: Played) -> Self {
        Self {
            chooser,
            among: Among::Table(cards),
            fate: Fate::Take,
            card: Some(card),
            skill: None,
        }
    }

    fn owner(&self) -> Option<Seat> {
        if let Among::Player { owner, .. } = self.among { Some(owner) } else { None }
    }

    fn face_up(&self, game: &Sanguosha) -> Cards {
        match self.among {
            Among::Player { owner, judgement_too: true } => {
                game.player(owner).equipment | game.player(owner).judgement_cards()
            }
            Among::Player { owner, judgement_too: false } => game.player(owner).equipment,
            Among::Table(cards) => cards & game.table,
        }
    }

    fn has_hand(&self, game: &Sanguosha) -> bool {
        self.owner().is_some_and(|owner| !game.hand(owner).is_empty())
    }
}

impl Resolve for Pick {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let possible =
            game.is_alive(self.chooser) && (self.has_hand(game) || !self.face_up(game).is_empty());
        if possible { Next::Ask(Seats::of(self.chooser)) } else { Next::Done }
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        match (self.owner(), self.fate, chosen.cards().first()) {
            (Some(owner), Fate::Take, None) => game.take_blind(seat, owner),
            (Some(owner), Fate::Discard, face_up) => {
                let card = face_up.unwrap_or_else(|| game.blind_card(owner));
                game.discard_by(Some(seat), owner, Cards::of(card));
            }
            (owner, ..) => game.take_openly(seat, owner, chosen.cards()),
        }
        Next::Done
    }
}

impl Ask for Pick {
    fn question(&self, game: &Sanguosha) -> Question {
        Question::Pick {
            card: self.card,
            skill: self.skill,
            from: self.owner(),
            face_up: Faces(self.face_up(game)),
            keep: self.fate == Fate::Take,
        }
    }

    fn offers(&self, game: &Sanguosha, _: Seat, offers: &mut Offers) {
        if self.has_hand(game) {
            offers.push(Offer::new(Move::PickFromHand {}));
        }
        Offer::new(Move::Pick { card: Card::default() })
            .one("card", self.face_up(game))
            .add_to(offers);
    }
}
