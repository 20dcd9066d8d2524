//! Moving cards. Nothing else changes which zone a card is in.

use fupan_engine::{Seat, Seats};
use smallvec::SmallVec;

use super::game::Dealer;
use crate::sanguosha::terms::{Card, Cards, Faces, Kind, Occasion, Played, Timing};
use crate::sanguosha::wire::{Happening, Source, Witnesses};

#[derive(Clone, Copy)]
pub enum Zone {
    Hand(Seat),
    Equipment(Seat),
    Judgement(Seat, Kind),
    Pile(Seat),
    Table,
    FaceDown,
    DiscardPile,
}

/// What one player lost in one move.
#[derive(Clone, Copy)]
struct Loss {
    seat: Seat,
    hand: Cards,
    equipment: Cards,
    is_emptied: bool,
}

impl Dealer<'_, '_> {
    /// It keeps what each player knows of the cards, queues the triggers for losing them, and
    /// reshuffles when the draw pile runs out.
    pub fn move_cards(&mut self, cards: Cards, to: Zone, witnesses: Witnesses) {
        self.move_by(None, cards, to, witnesses);
    }

    /// `by` is the player who takes or discards them, if it is not their owner.
    fn move_by(&mut self, by: Option<Seat>, cards: Cards, to: Zone, witnesses: Witnesses) {
        let (losses, from_the_pile) = self.lift(cards);
        // Part of a hand has gone. Who did not see which part is no longer sure of any of it.
        let broken = losses.iter().filter(|loss| !loss.hand.is_empty() && !loss.is_emptied);
        let forgotten = broken.fold(Cards::EMPTY, |all, it| all | it.hand | self.hand(it.seat));
        self.show(cards, witnesses, forgotten);
        self.put_down(cards, to);
        if !losses.is_empty() {
            self.at_once(|game| losses.iter().for_each(|&loss| game.fire_loss(loss, by)));
        }
        self.take_off_the_pile(from_the_pile);
    }

    /// Any of `cards` that are not in the draw pile are left alone.
    fn take_off_the_pile(&mut self, cards: Cards) {
        let had_any = !self.draw_pile.is_empty();
        for card in cards {
            if let Some(place) = self.draw_pile.iter().rposition(|&it| it == card) {
                self.draw_pile.remove(place);
            }
        }
        if had_any && self.draw_pile.is_empty() {
            self.reshuffle();
        }
    }

    /// Takes cards out of every zone but the draw pile. It gives those that it did not find, too.
    fn lift(&mut self, cards: Cards) -> (SmallVec<[Loss; 2]>, Cards) {
        let state = &mut self.game.state;
        let mut left = cards;
        for zone in [&mut state.table, &mut state.discard_pile, &mut state.face_down] {
            (left, *zone) = (left - *zone, *zone - cards);
        }
        let mut losses = SmallVec::new();
        for (seat, player) in state.seats().iter().zip(&mut state.players) {
            if left.is_empty() {
                break;
            }
            let (hand, equipment) = (player.hand & left, player.equipment & left);
            if !(hand | equipment).is_empty() {
                (player.hand, player.equipment) =
                    (player.hand - hand, player.equipment - equipment);
                let is_emptied = !hand.is_empty() && player.hand.is_empty();
                losses.push(Loss { seat, hand, equipment, is_emptied });
            }
            left = left - hand - equipment - player.pile;
            player.pile = player.pile - cards;
            if !player.judgement.is_empty() {
                left = left - player.judgement_cards();
                player.judgement.retain(|(card, _)| !cards.contains(*card));
            }
        }
        (losses, left)
    }

    fn put_down(&mut self, cards: Cards, to: Zone) {
        if let Zone::Equipment(seat) = to {
            let book = self.book;
            cards.iter().for_each(|card| self.attune(seat, book.powers(card.kind()).effects));
        }
        let state = &mut self.game.state;
        let zone = match to {
            Zone::Judgement(seat, kind) => {
                return state.player_mut(seat).judgement.extend(cards.iter().map(|it| (it, kind)));
            }
            Zone::Hand(seat) => &mut state.player_mut(seat).hand,
            Zone::Equipment(seat) => &mut state.player_mut(seat).equipment,
            Zone::Pile(seat) => &mut state.player_mut(seat).pile,
            Zone::Table => &mut state.table,
            Zone::FaceDown => &mut state.face_down,
            Zone::DiscardPile => &mut state.discard_pile,
        };
        *zone = *zone | cards;
    }

    fn fire_loss(&mut self, loss: Loss, by: Option<Seat>) {
        if !self.is_alive(loss.seat) {
            return;
        }
        let occasion = Occasion::about(loss.seat);
        self.fire(Timing::CardsLost, occasion);
        if loss.is_emptied {
            self.fire(Timing::HandEmptied, occasion);
        }
        if !loss.hand.is_empty() && by.is_some_and(|by| by != loss.seat) {
            self.fire(Timing::HandRobbed, occasion.with(by, None));
        }
        if !loss.equipment.is_empty() {
            let amount = loss.equipment.len() as u8;
            self.fire(Timing::EquipmentLost, Occasion { amount, ..occasion });
            loss.equipment.iter().for_each(|card| self.fire_unequipped(loss.seat, card.kind()));
        }
    }

    pub fn draw(&mut self, seat: Seat, count: usize) {
        if self.is_alive(seat) {
            let cards = self.need(count);
            self.deal(seat, cards);
        }
    }

    /// The cards come from the draw pile, or from a set-up.
    pub fn deal(&mut self, seat: Seat, cards: Cards) {
        if !cards.is_empty() {
            let witnesses = self.hand_witnesses(&[seat]);
            let drew = Happening::Drew { seat, count: cards.len(), cards: Some(Faces(cards)) };
            self.confide(witnesses, drew);
            self.show(cards, witnesses, Cards::EMPTY);
            self.put_down(cards, Zone::Hand(seat));
            self.take_off_the_pile(cards);
        }
    }

    /// Turns the top cards of the draw pile face up on the table.
    pub fn turn_up(&mut self, count: usize) -> Cards {
        let cards = self.need(count);
        self.note(Happening::Revealed { cards: Faces(cards) });
        self.move_cards(cards, Zone::Table, Witnesses::Everybody);
        cards
    }

    pub fn discard(&mut self, owner: Seat, cards: Cards) {
        self.discard_by(None, owner, cards, false);
    }

    /// `by_choice` is for a hand card that `by` has seen and chosen.
    pub fn discard_by(&mut self, by: Option<Seat>, owner: Seat, cards: Cards, by_choice: bool) {
        if !cards.is_empty() {
            self.note(Happening::Discarded { seat: owner, by, cards: Faces(cards), by_choice });
            self.move_by(by, cards, Zone::DiscardPile, Witnesses::Everybody);
        }
    }

    /// Discards whichever of `cards` nobody has taken off the table.
    pub fn clear_away(&mut self, cards: Cards) {
        let state = &mut self.game.state;
        state.discard_pile = state.discard_pile | (cards & state.table);
        state.table = state.table - cards;
    }

    /// Chance picks one card of a hand, which must have one.
    pub fn blind_card(&mut self, owner: Seat) -> Card {
        let hand = self.hand(owner).to_vec();
        hand[self.chance("blind").below(hand.len())]
    }

    /// `seat` takes cards that everybody can see, from a player or, if none, from the table or the
    /// discard pile.
    pub fn take_openly(&mut self, seat: Seat, from: Option<Seat>, cards: Cards) {
        self.take(seat, from, cards, Witnesses::Everybody, false);
    }

    /// Nothing happens if there is no hand to take from.
    pub fn take_blind(&mut self, seat: Seat, from: Seat) {
        if self.is_alive(seat) && self.has_hand(from) {
            let card = self.blind_card(from);
            self.take(seat, Some(from), Cards::of(card), self.hand_witnesses(&[seat, from]), false);
        }
    }

    pub fn take_whole_hand(&mut self, seat: Seat, from: Seat) {
        self.take(seat, Some(from), self.hand(from), self.hand_witnesses(&[seat, from]), true);
    }

    fn take(
        &mut self,
        seat: Seat,
        from: Option<Seat>,
        cards: Cards,
        witnesses: Witnesses,
        whole_hand: bool,
    ) {
        if !self.is_alive(seat) || cards.is_empty() {
            return;
        }
        let source = match from.map(|owner| self.player(owner)) {
            None if (cards - self.table).is_empty() => Source::Table,
            None => Source::DiscardPile,
            Some(owner) if (cards - owner.hand).is_empty() => Source::Hand,
            Some(owner) if (cards - owner.equipment).is_empty() => Source::Equipment,
            Some(_) => Source::Judgement,
        };
        let (count, faces) = (cards.len(), Some(Faces(cards)));
        let took = Happening::Took { seat, from, source, count, cards: faces, whole_hand };
        self.confide(witnesses, took);
        self.move_by(Some(seat), cards, Zone::Hand(seat), witnesses);
    }

    /// Face down. The giver's team-mate sees the cards only if they leave the giver's hand.
    pub fn give(&mut self, seat: Seat, to: Seat, cards: Cards) {
        let is_from_the_hand = !(cards & self.hand(seat)).is_empty();
        let givers =
            if is_from_the_hand { self.mode.shares_hand_with(seat) } else { Seats::of(seat) };
        self.give_before(Witnesses::Only(givers | self.mode.shares_hand_with(to)), seat, to, cards);
    }

    pub fn give_before(&mut self, witnesses: Witnesses, seat: Seat, to: Seat, cards: Cards) {
        self.note_gift(witnesses, seat, to, cards);
        self.move_cards(cards, Zone::Hand(to), witnesses);
    }

    fn note_gift(&mut self, witnesses: Witnesses, seat: Seat, to: Seat, cards: Cards) {
        let gave = Happening::Gave { seat, to, count: cards.len(), cards: Some(Faces(cards)) };
        self.confide(witnesses, gave);
    }

    /// One move, in which each loses their whole hand.
    pub fn swap_hands(&mut self, one: Seat, other: Seat) {
        let witnesses = self.hand_witnesses(&[one, other]);
        let gifts = [(one, other, self.hand(one)), (other, one, self.hand(other))];
        let both = self.hand(one) | self.hand(other);
        let (losses, _) = self.lift(both);
        self.show(both, witnesses, Cards::EMPTY);
        for (seat, to, cards) in gifts.into_iter().filter(|(.., cards)| !cards.is_empty()) {
            self.note_gift(witnesses, seat, to, cards);
            self.put_down(cards, Zone::Hand(to));
        }
        self.at_once(|game| losses.iter().for_each(|&loss| game.fire_loss(loss, None)));
    }

    /// `seat` puts a card of `from` into the equipment or judgement zone of `to`, without using it.
    pub fn place(&mut self, seat: Seat, from: Seat, to: Seat, card: Played) {
        self.note(Happening::Placed { seat, from, to, card });
        let is_equipment = card.kind.category().is_equipment();
        let zone = if is_equipment { Zone::Equipment(to) } else { Zone::Judgement(to, card.kind) };
        self.move_cards(card.cards.0, zone, Witnesses::Everybody);
    }

    /// Puts cards from the table onto a general, if it is alive and keeps a pile.
    pub fn add_to_pile(&mut self, seat: Seat, cards: Cards) {
        if let Some(pile) = self.pile_of(seat).filter(|_| self.is_alive(seat) && !cards.is_empty())
        {
            self.note(Happening::Piled { seat, pile, cards: Faces(cards) });
            self.move_cards(cards, Zone::Pile(seat), Witnesses::Everybody);
        }
    }
}
