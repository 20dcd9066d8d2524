//! The things that happen at once: cards move, HP changes, players die, triggers are queued.

use std::ops::{Deref, DerefMut};

use fupan_engine::{Draw, MoveContext, Outcome, Rules, Seat, Seats};

use super::Sanguosha;
use super::cards::{Card, Cards, Faces, Kind};
use super::frames::{Frame, Run};
use super::roles::Role;
use super::skill::{Occasion, Query, SkillRef, Timing};
use super::wire::{Fact, Happening, Source};

const REBEL_BOUNTY: usize = 3;

/// The state, with the table that was lent for this move.
pub struct Dealer<'a, 't> {
    pub game: &'a mut Sanguosha,
    pub lent: &'a mut MoveContext<'t, Fact>,
}

impl Deref for Dealer<'_, '_> {
    type Target = Sanguosha;

    fn deref(&self) -> &Sanguosha {
        self.game
    }
}

impl DerefMut for Dealer<'_, '_> {
    fn deref_mut(&mut self) -> &mut Sanguosha {
        self.game
    }
}

#[derive(Clone, Copy)]
pub enum Zone {
    Hand(Seat),
    Equipment(Seat),
    Judgement(Seat, Kind),
    Table,
    DiscardPile,
}

/// Who sees the faces of some cards.
#[derive(Clone, Copy, PartialEq)]
pub enum Witnesses {
    Everybody,
    Only(Seats),
}

impl Witnesses {
    pub fn just(one: Seat, other: Seat) -> Self {
        Self::Only(Seats::of(one) | Seats::of(other))
    }
}

impl Dealer<'_, '_> {
    pub fn note(&mut self, happening: Happening) {
        self.confide(Witnesses::Everybody, happening);
    }

    /// Everybody is told that it happened, and only `witnesses` the secret part.
    pub fn confide(&mut self, witnesses: Witnesses, happening: Happening) {
        self.lent.note(Fact { happening, witnesses });
    }

    pub fn announce(&mut self, seat: Seat, skill: SkillRef) {
        self.note(Happening::SkillUsed { seat, skill, targets: Seats::EMPTY, victim: None });
    }

    pub fn chance(&mut self, purpose: &'static str) -> Draw {
        self.lent.draw(purpose)
    }

    /// Resolves `frame` before the current one goes on. Frames run in the order of these calls.
    pub fn then(&mut self, frame: impl Into<Frame>) {
        self.stack.push(frame.into());
    }

    pub fn fire(&mut self, timing: Timing, seat: Seat, occasion: Occasion) {
        self.fire_ignoring(Cards::EMPTY, timing, seat, occasion);
    }

    pub fn fire_ignoring(
        &mut self,
        equipment: Cards,
        timing: Timing,
        seat: Seat,
        occasion: Occasion,
    ) {
        for skill in self.skills(seat, equipment) {
            if skill.trigger.is_some_and(|(when, _)| when == timing) {
                self.then(Run::triggered(skill, seat, occasion));
            }
        }
    }

    /// Looks a number up, and announces each skill that changes it.
    pub fn query_aloud(&mut self, seat: Seat, query: Query) -> i32 {
        let mut at_work = Vec::new();
        let value = self.query_noting(seat, Cards::EMPTY, query, |skill| at_work.push(skill));
        at_work.into_iter().for_each(|skill| self.announce(seat, skill));
        value
    }

    /// The one way in which cards change zones. It keeps what each player knows of them, queues
    /// the triggers for losing them, and reshuffles when the draw pile runs out.
    pub fn move_cards(&mut self, cards: Cards, to: Zone, witnesses: Witnesses) {
        let mut lost_track_of = Cards::EMPTY;
        let mut left = cards - self.table - self.discard_pile;
        self.table = self.table - cards;
        self.discard_pile = self.discard_pile - cards;
        for seat in self.seats() {
            let player = self.player_mut(seat);
            let (hand, unequipped) = (player.hand, player.equipment & cards);
            left = left - player.cards();
            (player.hand, player.equipment) = (hand - cards, player.equipment - cards);
            player.judgement.retain(|(card, _)| !cards.contains(*card));
            match (player.hand == hand, player.hand.is_empty()) {
                (true, _) => {}
                (false, true) => self.fire(Timing::HandEmptied, seat, Occasion::default()),
                // Part of a hand has gone. Who did not see which part is no longer sure of any of it.
                (false, false) => lost_track_of = hand,
            }
            for _ in unequipped {
                self.fire(Timing::EquipmentLost, seat, Occasion::default());
            }
        }
        self.show(cards, witnesses, lost_track_of);
        match to {
            Zone::Hand(seat) => self.player_mut(seat).hand = self.hand(seat) | cards,
            Zone::Equipment(seat) => {
                self.player_mut(seat).equipment = self.player(seat).equipment | cards
            }
            Zone::Judgement(seat, kind) => {
                self.player_mut(seat).judgement.extend(cards.iter().map(|card| (card, kind)))
            }
            Zone::Table => self.table = self.table | cards,
            Zone::DiscardPile => self.discard_pile = self.discard_pile | cards,
        }
        let pile = self.draw_pile.len();
        for card in left {
            if let Some(place) = self.draw_pile.iter().rposition(|&it| it == card) {
                self.draw_pile.remove(place);
            }
        }
        if pile > 0 && self.draw_pile.is_empty() {
            self.reshuffle();
        }
    }

    /// `witnesses` learn where `cards` are. Everybody else loses track of `others_forget`.
    pub fn show(&mut self, cards: Cards, witnesses: Witnesses, others_forget: Cards) {
        let Witnesses::Only(seats) = witnesses else {
            self.tracked_by_all = self.tracked_by_all | cards;
            return;
        };
        let public = self.tracked_by_all;
        self.tracked_by_all = public - others_forget;
        for seat in self.seats() {
            let player = self.player_mut(seat);
            player.tracked = if seats.contains(seat) {
                player.tracked | public | cards
            } else {
                player.tracked - others_forget
            };
        }
    }

    fn reshuffle(&mut self) {
        let returning = std::mem::take(&mut self.discard_pile);
        if !returning.is_empty() {
            self.refresh_pile();
            let mut cards = returning.to_vec();
            self.chance("deck").shuffle(&mut cards);
            // The first of a shuffled list is uppermost, and the pile keeps its top at the end.
            self.draw_pile.splice(..0, cards.into_iter().rev());
            self.show(Cards::EMPTY, Witnesses::Only(Seats::EMPTY), returning);
            self.note(Happening::Reshuffled { count: returning.len() });
        }
    }

    /// The top cards of the draw pile, which stay there. If even a reshuffle leaves too few, there
    /// are none, and the game is drawn.
    pub fn need(&mut self, count: usize) -> Cards {
        if self.draw_pile.len() < count {
            self.reshuffle();
        }
        if self.draw_pile.len() < count {
            self.outcome.get_or_insert(Outcome::drawn("deck_exhausted"));
            return Cards::EMPTY;
        }
        if count > 0 {
            self.refresh_pile();
        }
        self.top_cards(count).collect()
    }

    /// To be called before the draw pile's order can matter. In a signed game, that is when the
    /// players' latest links shuffle it.
    pub fn refresh_pile(&mut self) {
        if self.lent.must_reshuffle_to_draw() {
            Rules::reshuffle(self.game, self.lent);
        }
    }

    pub fn draw(&mut self, seat: Seat, count: usize) {
        if self.is_alive(seat) {
            let cards = self.need(count);
            self.deal(seat, cards);
        }
    }

    pub fn deal(&mut self, seat: Seat, cards: Cards) {
        if !cards.is_empty() {
            let witnesses = Witnesses::just(seat, seat);
            self.confide(
                witnesses,
                Happening::Drew { seat, count: cards.len(), cards: Some(Faces(cards)) },
            );
            self.move_cards(cards, Zone::Hand(seat), witnesses);
        }
    }

    /// Shows `seat` the top cards, which they are about to rearrange or hand out.
    pub fn peek(&mut self, seat: Seat, count: usize) {
        let (cards, witnesses) = (self.need(count), Witnesses::just(seat, seat));
        if !cards.is_empty() {
            self.show(cards, witnesses, cards);
            self.confide(witnesses, Happening::Peeked { seat, count, cards: Some(Faces(cards)) });
        }
    }

    /// Moves cards that `seat` has peeked at to the top of the draw pile, or else to its bottom.
    /// They are listed uppermost first.
    pub fn rearrange_pile(&mut self, seat: Seat, cards: &[Card], on_top: bool) {
        self.draw_pile.retain(|card| !cards.contains(card));
        let place = if on_top { self.draw_pile.len() } else { 0 };
        self.draw_pile.splice(place..place, cards.iter().rev().copied());
        let faces = Some(cards.iter().map(|card| card.face()).collect());
        self.confide(
            Witnesses::just(seat, seat),
            Happening::Arranged { seat, on_top, count: cards.len(), cards: faces },
        );
    }

    /// Moves cards to the bottom of the draw pile, in no order of anybody's choosing.
    pub fn sink(&mut self, cards: Cards) {
        self.draw_pile.sort_by_key(|&card| !cards.contains(card));
    }

    pub fn discard(&mut self, owner: Seat, cards: Cards) {
        self.discard_by(None, owner, cards);
    }

    pub fn discard_by(&mut self, by: Option<Seat>, owner: Seat, cards: Cards) {
        if !cards.is_empty() {
            self.note(Happening::Discarded { seat: owner, by, cards: Faces(cards) });
            self.move_cards(cards, Zone::DiscardPile, Witnesses::Everybody);
        }
    }

    /// Discards whichever of `cards` nobody has taken off the table.
    pub fn clear_away(&mut self, cards: Cards) {
        self.move_cards(cards & self.table, Zone::DiscardPile, Witnesses::Everybody);
    }

    /// Chance picks one card of a hand, which must have one.
    pub fn blind_card(&mut self, owner: Seat) -> Card {
        let hand = self.hand(owner).to_vec();
        hand[self.chance("blind").below(hand.len())]
    }

    /// `seat` takes cards that everybody can see, from a player or, if none, from the table.
    pub fn take_openly(&mut self, seat: Seat, from: Option<Seat>, cards: Cards) {
        self.take(seat, from, cards, Witnesses::Everybody);
    }

    pub fn take_blind(&mut self, seat: Seat, from: Seat) {
        let card = self.blind_card(from);
        self.take(seat, Some(from), Cards::of(card), Witnesses::just(seat, from));
    }

    fn take(&mut self, seat: Seat, from: Option<Seat>, cards: Cards, witnesses: Witnesses) {
        if self.is_alive(seat) && !cards.is_empty() {
            let source = match from.map(|owner| self.player(owner)) {
                None => Source::Table,
                Some(owner) if (cards - owner.hand).is_empty() => Source::Hand,
                Some(owner) if (cards - owner.equipment).is_empty() => Source::Equipment,
                Some(_) => Source::Judgement,
            };
            self.confide(
                witnesses,
                Happening::Took {
                    seat,
                    from,
                    source,
                    count: cards.len(),
                    cards: Some(Faces(cards)),
                },
            );
            self.move_cards(cards, Zone::Hand(seat), witnesses);
        }
    }

    /// Face down, so that only the two players see them.
    pub fn give(&mut self, seat: Seat, to: Seat, cards: Cards) {
        let witnesses = Witnesses::just(seat, to);
        self.confide(
            witnesses,
            Happening::Gave { seat, to, count: cards.len(), cards: Some(Faces(cards)) },
        );
        self.move_cards(cards, Zone::Hand(to), witnesses);
    }

    pub fn heal(&mut self, seat: Seat, amount: i8) {
        let player = self.player(seat);
        let (amount, hp) = (amount.min(player.max_hp - player.hp), player.hp);
        if amount > 0 && self.is_alive(seat) {
            self.player_mut(seat).hp = hp + amount;
            self.note(Happening::Healed { seat, amount, hp: hp + amount });
        }
    }

    pub fn kill(&mut self, seat: Seat, killer: Option<Seat>) {
        self.living.remove(seat);
        let (role, killer) = (self.player(seat).role, killer.filter(|&it| self.is_alive(it)));
        self.note(Happening::Died { seat, role, killer });
        self.outcome = self.victory();
        if self.outcome.is_some() {
            return;
        }
        self.discard(seat, self.player(seat).cards() | self.player(seat).judgement_cards());
        let Some(killer) = killer else { return };
        match (role, self.player(killer).role) {
            (Some(Role::Rebel), _) => self.draw(killer, REBEL_BOUNTY),
            (Some(Role::Loyalist), Some(Role::Lord)) => {
                self.discard(killer, self.player(killer).cards())
            }
            _ => {}
        }
    }
}
