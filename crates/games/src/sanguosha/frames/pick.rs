//! Choosing one card from another player, or from the table.

use fupan_engine::{Offer, Seat, Seats};

use crate::sanguosha::machine::{Ask, Dealer, Frame, Game, Hit, Next, Run};
use crate::sanguosha::terms::{Ability, Cards, Faces, Played};
use crate::sanguosha::wire::{Happening, Move, Offers, Question, picking};

#[derive(Clone)]
pub struct Pick {
    chooser: Seat,
    among: Among,
    fate: Fate,
    card: Option<Played>,
    skill: Option<Ability>,
}

#[derive(Clone, Copy)]
enum Among {
    AllZones(Seat),
    /// Hand and equipment.
    CardsOf(Seat),
    /// The same, but a hand that is picked is looked at first.
    CardsAfterALook(Seat),
    SeenHand(Seat),
    Table(Cards),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Take,
    Discard,
}

impl Pick {
    pub fn from_all_zones(hit: &Hit, fate: Fate) -> Self {
        let among = Among::AllZones(hit.target);
        Self { chooser: hit.user, among, fate, card: Some(hit.card), skill: None }
    }

    /// From equipment, or from the hand after looking at it.
    pub fn to_discard_after_a_look(hit: &Hit) -> Self {
        Self {
            among: Among::CardsAfterALook(hit.target),
            ..Self::from_all_zones(hit, Fate::Discard)
        }
    }

    /// The skill's owner picks from the hand or equipment of its other party.
    pub fn from_the_other(run: &Run, fate: Fate) -> Self {
        let among = Among::CardsOf(run.other());
        Self { chooser: run.owner, among, fate, card: None, skill: Some(run.skill) }
    }

    /// The target takes one of the cards that the trick turned up.
    pub fn from_the_table(hit: &Hit) -> Self {
        let among = Among::Table(hit.laid_out);
        Self { chooser: hit.target, among, fate: Fate::Take, card: Some(hit.card), skill: None }
    }

    fn owner(&self) -> Option<Seat> {
        match self.among {
            Among::AllZones(owner)
            | Among::CardsOf(owner)
            | Among::CardsAfterALook(owner)
            | Among::SeenHand(owner) => Some(owner),
            Among::Table(_) => None,
        }
    }

    fn face_up(&self, game: &Game) -> Cards {
        match self.among {
            Among::AllZones(owner) => game.player(owner).all_zones() - game.hand(owner),
            Among::CardsOf(owner) | Among::CardsAfterALook(owner) => game.player(owner).equipment,
            Among::SeenHand(owner) => game.hand(owner),
            Among::Table(cards) => cards & game.table,
        }
    }

    /// Nobody takes a card from their own hand.
    fn may_pick_the_hand(&self, game: &Game) -> bool {
        let is_unseen = !matches!(self.among, Among::SeenHand(_));
        is_unseen && self.owner().is_some_and(|it| it != self.chooser && game.has_hand(it))
    }

    fn look(&mut self, game: &mut Dealer, owner: Seat) {
        let (seat, hand) = (self.chooser, game.hand(owner));
        let witnesses = game.hand_witnesses(&[seat, owner]);
        game.show(hand, witnesses, Cards::EMPTY);
        game.confide(witnesses, Happening::HandSeen { seat, owner, cards: Some(Faces(hand)) });
        self.among = Among::SeenHand(owner);
    }
}

impl Frame for Pick {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let has_a_choice = self.may_pick_the_hand(game) || !self.face_up(game).is_empty();
        let is_owner_alive = self.owner().is_none_or(|owner| game.is_alive(owner));
        if has_a_choice && is_owner_alive && game.is_alive(self.chooser) {
            Next::Ask(Seats::of(self.chooser))
        } else {
            Next::Done
        }
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        match (self.owner(), self.fate, chosen.cards().first()) {
            (Some(owner), _, None) if matches!(self.among, Among::CardsAfterALook(_)) => {
                self.look(game, owner);
                return Next::Again;
            }
            (Some(owner), Fate::Take, None) => game.take_blind(seat, owner),
            (Some(owner), Fate::Discard, face_up) => {
                let card = face_up.unwrap_or_else(|| game.blind_card(owner));
                let by_choice = matches!(self.among, Among::SeenHand(_));
                game.discard_by(Some(seat), owner, Cards::of(card), by_choice);
            }
            (owner, ..) => game.take_openly(seat, owner, chosen.cards()),
        }
        Next::Done
    }
}

impl Ask for Pick {
    fn question(&self, game: &Game, _: Seat) -> Question {
        Question::Pick {
            card: self.card,
            skill: self.skill,
            from: self.owner(),
            face_up: Faces(self.face_up(game)),
            keep: self.fate == Fate::Take,
            may_look: matches!(self.among, Among::CardsAfterALook(_)),
        }
    }

    fn offers(&self, game: &Game, _: Seat, offers: &mut Offers) {
        if self.may_pick_the_hand(game) {
            offers.push(Offer::new(Move::PickFromHand {}));
        }
        picking(self.face_up(game)).add_to(offers);
    }
}
