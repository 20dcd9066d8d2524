//! What a player can do: distances, targets, and the ways to come by a card.
//!
//! `spent` is the cards that an action would use up. Equipment among them does not help it.

use fupan_engine::{Seat, Seats, Set};

use super::game::{Aim, Effect, Game, Trait};
use super::plans::{Means, Targets};
use crate::sanguosha::terms::{Cards, Colour, Direction, Kind, Mode, Query, Stat};
use crate::sanguosha::wire::{Offers, Picks};

impl Game {
    pub fn distance(&self, from: Seat, to: Seat, spent: Cards) -> i32 {
        if from == to {
            return 0;
        }
        self.distance_with(from, to, self.query(Stat::DistanceOut.of(from).spending(spent)))
    }

    fn distance_with(&self, from: Seat, to: Seat, own_change: i32) -> i32 {
        let (low, high) = (from.index().min(to.index()), from.index().max(to.index()));
        let one_way = (self.living & (Seats::first_n(high) - Seats::first_n(low))).len();
        let steps = one_way.min(self.living.len() - one_way) as i32;
        (steps + own_change + self.query(Stat::DistanceIn.of(to))).max(1)
    }

    /// The others who are no further from the player in question than the query's answer.
    pub fn within(&self, range: Query) -> Seats {
        let own_change = self.query(Stat::DistanceOut.of(range.seat).spending(range.spent));
        let most = self.query(range);
        self.others(range.seat).filter(|it| self.distance_with(range.seat, it, own_change) <= most)
    }

    pub fn in_attack_range(&self, seat: Seat, spent: Cards) -> Seats {
        self.within(Stat::AttackRange.of(seat).spending(spent))
    }

    /// Whom a trick that checks distance can reach.
    pub fn in_trick_range(&self, means: &Means) -> Seats {
        self.within(Stat::TrickRange.of(means.user).for_card(means.kind).spending(means.spent()))
    }

    /// Those of `seats` who may be chosen as targets of a colourless card of this kind.
    pub fn targetable(&self, seats: Seats, by: Kind, spent: Cards) -> Seats {
        (seats & self.living)
            .filter(|seat| self.holds(Stat::Targetable.of(seat).for_card(by).spending(spent)))
    }

    /// Those whom a card of this kind cannot choose, only because of its colour.
    pub fn barred_by_colour(&self, kind: Kind, colour: Option<Colour>) -> Seats {
        if !self.is_extended || colour != Some(Colour::Black) || !kind.is_any_trick() {
            return Seats::EMPTY;
        }
        self.living.filter(|seat| !self.holds(Stat::TargetableByBlackTricks.of(seat)))
    }

    /// Whom a delayed trick of this colour may be put in front of, other than by using it.
    pub fn open_to_delayed(&self, kind: Kind, colour: Option<Colour>) -> Seats {
        let free = self.living_where(|player| !player.awaits(kind));
        self.targetable(free, kind, Cards::EMPTY) - self.barred_by_colour(kind, colour)
    }

    pub fn slash_targets(&self, user: Seat, spent: Cards) -> Seats {
        let is_unbounded = self.holds(Stat::SlashIgnoresRange.of(user));
        let reach =
            if is_unbounded { self.others(user) } else { self.in_attack_range(user, spent) };
        self.targetable(reach, Kind::Slash, spent)
    }

    pub fn has_slash_left(&self, user: Seat, spent: Cards) -> bool {
        i32::from(self.turn.slashes_used)
            < self.query(Stat::SlashesAllowed.of(user).spending(spent))
    }

    /// Splits `cards` into the hand's share and each other card alone, since spending one of
    /// those may change what is legal.
    pub fn by_consequence(&self, seat: Seat, cards: Cards) -> impl Iterator<Item = Cards> + use<> {
        let face_up = (cards - self.hand(seat)).iter().map(Cards::of);
        [cards & self.hand(seat)].into_iter().chain(face_up).filter(|cards| !cards.is_empty())
    }

    /// Every way in which `user` can come by a card of one of the `wanted` kinds.
    pub fn for_each_means(&self, user: Seat, wanted: Set<Kind>, mut found: impl FnMut(Means)) {
        let hand = self.hand(user);
        let plain =
            |kind, from| Means { user, kind, skill: None, from, count: 1, is_a_claim: false };
        for kind in wanted & hand.iter().map(|card| card.kind()).collect() {
            found(plain(kind, hand & kind.cards()));
        }
        if !self.player(user).may_convert {
            return;
        }
        self.for_each_effect(user, Cards::EMPTY, |ability, effect| match *effect {
            Effect::Converts(conversion) if wanted.contains(conversion.into) => {
                let (kind, count) = (conversion.into, conversion.count);
                let needless = if count == 1 { hand & kind.cards() } else { Cards::EMPTY };
                for from in self.by_consequence(user, (conversion.from)(self, user) - needless) {
                    found(Means { skill: Some(ability), count, ..plain(kind, from) });
                }
            }
            Effect::Claims(may_name, _) if self.turn.marks(ability) == 0 && !hand.is_empty() => {
                for kind in wanted.filter(|kind| may_name(self, kind)) {
                    found(Means { skill: Some(ability), is_a_claim: true, ..plain(kind, hand) });
                }
            }
            _ => {}
        });
    }

    /// Offers every legal use of one card in its holder's Play phase. An error is why there is none,
    /// if the card has words of its own for that.
    pub fn offer_uses(&self, means: Means, offers: &mut Offers) -> Result<(), &'static str> {
        if self.book.is(means.kind, Trait::Recastable) && !means.is_a_claim {
            means.recast().add_to(offers);
        }
        let barred = self.barred_by_colour(means.kind, Some(Colour::Black));
        if barred.is_empty() || means.is_a_claim {
            return self.offer_aims(means, Seats::EMPTY, offers);
        }
        let is_black = |card| self.suit_for(means.user, card).colour() == Colour::Black;
        let black = means.from.filter(is_black);
        for (from, barred) in [(black, barred), (means.from - black, Seats::EMPTY)] {
            if from.len() >= means.count {
                self.offer_aims(Means { from, ..means }, barred, offers)?;
            }
        }
        Ok(())
    }

    fn offer_aims(
        &self,
        means: Means,
        barred: Seats,
        offers: &mut Offers,
    ) -> Result<(), &'static str> {
        let legal = |seats: Seats| self.targetable(seats - barred, means.kind, means.spent());
        let on_all = |seats: Seats, offers: &mut Offers| {
            if !(seats - barred).is_empty() {
                let offer = means.use_on(Vec::new());
                let directions = Set::<Direction>::first_n(Direction::ALL.len());
                let is_directed = self.mode == Mode::ThreeVsThree;
                (if is_directed { offer.one("direction", directions) } else { offer })
                    .add_to(offers);
            }
        };
        match self.book.card(means.kind).aim {
            Aim::Never => {}
            Aim::User(may) => {
                if may(self, means.user) && !barred.contains(means.user) {
                    means.use_on(Vec::new()).add_to(offers);
                }
            }
            Aim::Others => on_all(self.others(means.user), offers),
            Aim::Everybody => on_all(self.living, offers),
            Aim::Chosen(targets) => {
                let Targets { among, most } = targets(self, &means)?;
                means.use_on(Vec::new()).targets(legal(among), most).add_to(offers);
            }
            Aim::Against(targets, victims) => {
                for target in legal(targets(self, &means)) {
                    let victims = victims(self, &means, target);
                    means.use_on(vec![target]).one("victim", victims).add_to(offers);
                }
            }
        }
        Ok(())
    }
}
