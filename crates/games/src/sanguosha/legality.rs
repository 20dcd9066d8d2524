//! What a player can do: their skills, distances, targets, and the ways to come by a card.
//!
//! `spent` is the cards that an action would use up. Equipment among them does not help it.

use fupan_engine::{Offer, Seat, Seats, Set};

use super::cards::{CardFilters, Cards, Category, Kind};
use super::roles::Role;
use super::skill::{Query, SkillRef};
use super::wire::{Move, Offers, Picks};
use super::{Sanguosha, equipment};

/// One way to come by a card: `count` of the cards `from`, through `skill` if they are converted.
#[derive(Clone, Copy)]
pub struct Means {
    pub kind: Kind,
    pub skill: Option<SkillRef>,
    pub from: Cards,
    pub count: usize,
}

impl Means {
    /// The cards that are sure to be spent. Which of several hand cards goes makes no difference.
    pub fn spent(&self) -> Cards {
        if self.from.len() == self.count { self.from } else { Cards::EMPTY }
    }

    /// An offer to use the card, on these `targets` unless a pick is added for them.
    pub fn use_on(&self, targets: Vec<Seat>, victim: Option<Seat>) -> Offer<Move> {
        Offer::new(Move::Use {
            kind: self.kind,
            skill: self.skill,
            cards: Vec::new(),
            targets,
            victim,
        })
        .cards(self.from, self.count)
    }

    pub fn play(&self) -> Offer<Move> {
        Offer::new(Move::Play { kind: self.kind, skill: self.skill, cards: Vec::new() })
            .cards(self.from, self.count)
    }
}

impl Sanguosha {
    /// A player's own skills first, and then those of their equipment. The dead have none.
    pub(super) fn skills(
        &self,
        seat: Seat,
        spent: Cards,
    ) -> impl Iterator<Item = SkillRef> + use<> {
        let player = self.player(seat);
        let is_lord = player.role == Some(Role::Lord);
        let own = player
            .general
            .filter(|_| self.is_alive(seat))
            .map_or(&[][..], |general| general.profile().skills);
        let equipped =
            (player.equipment - spent).iter().filter_map(|card| equipment::ability(card.kind()));
        own.iter()
            .copied()
            .filter(move |skill| is_lord || !skill.lords_only)
            .chain(equipped)
            .map(SkillRef)
    }

    pub(super) fn query(&self, seat: Seat, spent: Cards, query: Query) -> i32 {
        self.query_noting(seat, spent, query, |_| {})
    }

    /// `changed_by` is told of each skill that makes a difference.
    pub(super) fn query_noting(
        &self,
        seat: Seat,
        spent: Cards,
        query: Query,
        mut changed_by: impl FnMut(SkillRef),
    ) -> i32 {
        let usual = i32::from(!matches!(query, Query::DistanceOut | Query::DistanceIn));
        self.skills(seat, spent).fold(usual, |value, skill| {
            let changed = skill.query.map_or(value, |change| change(self, seat, query, value));
            if changed != value {
                changed_by(skill);
            }
            changed
        })
    }

    pub(super) fn distance(&self, from: Seat, to: Seat, spent: Cards) -> i32 {
        let place = |seat: Seat| (self.living & Seats::first_n(seat.index())).len();
        let one_way = place(from).abs_diff(place(to));
        let steps = one_way.min(self.living.len() - one_way) as i32;
        (steps
            + self.query(from, spent, Query::DistanceOut)
            + self.query(to, Cards::EMPTY, Query::DistanceIn))
        .max(1)
    }

    fn within(&self, seat: Seat, range: Query, spent: Cards) -> Seats {
        let range = self.query(seat, spent, range);
        self.others(seat).filter(|other| self.distance(seat, other, spent) <= range)
    }

    /// Those of `seats` who may be chosen as targets of a card of this kind.
    pub(super) fn targetable(&self, seats: Seats, by: Kind, spent: Cards) -> Seats {
        (seats & self.living)
            .filter(|seat| self.query(seat, Cards::EMPTY, Query::Targetable { by, spent }) > 0)
    }

    pub(super) fn slash_targets(&self, user: Seat, spent: Cards) -> Seats {
        self.targetable(self.within(user, Query::AttackRange, spent), Kind::Slash, spent)
    }

    pub(super) fn has_slash_left(&self, user: Seat, spent: Cards) -> bool {
        i32::from(self.turn.slashes_used) < self.query(user, spent, Query::SlashesAllowed)
    }

    /// Splits `cards` into the hand's share and each equipped card alone, since spending one of
    /// those may change what is legal.
    pub(super) fn by_consequence(
        &self,
        seat: Seat,
        cards: Cards,
    ) -> impl Iterator<Item = Cards> + use<> {
        let equipped = (cards & self.player(seat).equipment).iter().map(Cards::of);
        [cards & self.hand(seat)].into_iter().chain(equipped).filter(|cards| !cards.is_empty())
    }

    /// Every way in which `seat` can come by a card of one of the `wanted` kinds.
    pub(super) fn for_each_means(
        &self,
        seat: Seat,
        wanted: Set<Kind>,
        mut found: impl FnMut(Means),
    ) {
        let hand = self.hand(seat);
        for kind in wanted & hand.iter().map(|card| card.kind()).collect() {
            found(Means { kind, skill: None, from: hand & kind.cards(), count: 1 });
        }
        for skill in self.skills(seat, Cards::EMPTY) {
            for conversion in skill.conversions.iter().filter(|it| wanted.contains(it.into)) {
                let (kind, count) = (conversion.into, conversion.count);
                let needless = if count == 1 { kind.cards() } else { Cards::EMPTY };
                for from in self.by_consequence(seat, (conversion.from)(self, seat) - needless) {
                    found(Means { kind, skill: Some(skill), from, count });
                }
            }
        }
    }

    /// Offers every legal use of one card in its holder's Play phase.
    pub(super) fn offer_uses(&self, user: Seat, means: Means, offers: &mut Offers) {
        let (kind, spent, others) = (means.kind, means.spent(), self.others(user));
        let untargeted = || means.use_on(Vec::new(), None);
        let on_one_of = |seats| untargeted().target(self.targetable(seats, kind, spent));
        let with_a_card =
            || self.living_where(|it| !it.cards().is_empty() || !it.judgement.is_empty());
        let offer = match kind {
            Kind::Slash if self.has_slash_left(user, spent) => {
                let most = self.query(user, spent, Query::SlashTargets(spent));
                untargeted().targets(self.slash_targets(user, spent), most as usize)
            }
            Kind::Peach if self.player(user).is_wounded() => untargeted(),
            Kind::Dismantle => on_one_of(others & with_a_card()),
            Kind::Snatch => on_one_of(self.within(user, Query::TrickRange, spent) & with_a_card()),
            Kind::Duel => on_one_of(others),
            Kind::Indulgence => on_one_of(others & self.living_where(|it| !it.awaits(kind))),
            Kind::Lightning if !self.player(user).awaits(kind) => untargeted(),
            Kind::BorrowedSword => {
                let armed =
                    self.living_where(|it| !it.equipment.in_category(Category::Weapon).is_empty());
                for holder in self.targetable(others & armed, kind, spent) {
                    means
                        .use_on(vec![holder], None)
                        .one("victim", self.slash_targets(holder, spent))
                        .add_to(offers);
                }
                return;
            }
            Kind::Slash | Kind::Peach | Kind::Lightning | Kind::Dodge | Kind::Negate => return,
            _ => untargeted(),
        };
        offer.add_to(offers);
    }
}
