//! The moves that a mind considers, out of all that its offers allow.

use fupan_engine::{Draw, Offer, Seat, Seats, Set};
use smallvec::SmallVec;

use super::advice::{Hint, Intent, Mind, TREASON};
use super::conduct::Deed;
use crate::sanguosha::terms::{BLACK, CardFilters, Cards, Category, Direction, General, Kind, RED};
use crate::sanguosha::wire::{Move, Question};

impl Mind<'_> {
    pub fn rate(&self, offers: &[Offer<Move>], draw: &mut Draw, rated: &mut impl FnMut(Move, f32)) {
        let (liege, mut any) = (self.liege(), false);
        let mut consider = |chosen: Move, merit: f32| {
            let harms = || Deed::of(self.game, self.book, &self.question, &chosen).harmed & liege;
            if merit > TREASON && (liege.is_empty() || harms().is_empty()) {
                any = true;
                rated(chosen, merit);
            }
        };
        for offer in offers {
            match *offer.template() {
                Move::Pass { scope: None } => consider(offer.least(), 0.0),
                // It would tell the table that I hold no Negate.
                Move::Pass { scope: Some(_) } => {}
                Move::ChooseGeneral { .. } => {
                    for general in offer.choices::<General>("general") {
                        consider(Move::ChooseGeneral { general }, self.taste_for(general, draw));
                    }
                }
                // With a whim, so that no lie is sure to pass.
                Move::Challenge {} => {
                    let whim = draw.below(101) as f32 / 100.0 - 0.5;
                    consider(
                        offer.least(),
                        self.merit(offer.template()) + whim * self.enmity_to_the_asker(),
                    );
                }
                Move::Assign { .. } => consider(self.assignment(offer), 1.0),
                Move::NameSuit { .. } => consider(offer.random(draw), 1.0),
                Move::Arrange { .. } => consider(self.arrangement(offer), 1.0),
                Move::PickFromHand {} => consider(offer.least(), self.pick(None)),
                Move::Pick { .. } => {
                    let cards: Cards = offer.wide_choices("card");
                    cards
                        .iter()
                        .for_each(|card| consider(Move::Pick { card }, self.pick(Some(card))));
                }
                Move::Use { .. }
                | Move::Play { .. }
                | Move::Invoke { .. }
                | Move::Discard { .. }
                | Move::Give { .. }
                | Move::Recast { .. }
                | Move::Show { .. }
                | Move::Choose { .. }
                | Move::NamePlayers { .. }
                | Move::Place { .. }
                | Move::Borrow { .. } => {
                    self.payments(offer, |cards| self.aim(offer, cards, &mut consider));
                }
            }
        }
        if !any {
            rated(offers[0].least(), TREASON);
        }
    }

    fn enmity_to_the_asker(&self) -> f32 {
        let [owner, ..] = self.parties();
        (-self.regard(owner)).clamp(0.0, 1.0)
    }

    fn arrangement(&self, offer: &Offer<Move>) -> Move {
        let Question::Skill { skill, .. } = self.question else { return offer.least() };
        let may_leave_some = *offer.counts("cards").start() == 0;
        let arranged = self.book.hints(skill).find_map(|hint| match hint {
            Hint::Arranges(order) => Some(order(self, offer.wide_choices("cards"), may_leave_some)),
            _ => None,
        });
        arranged.unwrap_or_else(|| offer.least())
    }

    /// The ways worth considering to fill an offer's `cards`.
    pub(super) fn payments(&self, offer: &Offer<Move>, mut found: impl FnMut(Cards)) {
        let (from, count): (Cards, _) = (offer.wide_choices("cards"), offer.counts("cards"));
        let least = *count.start();
        let each_matters =
            |skill| self.book.hints(skill).any(|it| matches!(it, Hint::TryEveryCard));
        let is_armour_about =
            || self.game.players.iter().any(|it| !it.worn(Category::Armour).is_empty());
        match offer.template() {
            Move::Give { .. } if least < *count.end() => found(from),
            Move::Discard { .. } => {
                let cheapest = self.cheapest(from, least);
                found(cheapest);
                for spared in cheapest.iter().filter(|_| from.len() > least).take(3) {
                    let unlike = from - spared.kind().base().family_cards();
                    let rest = if unlike.len() >= least { unlike } else { from.without(spared) };
                    found(self.cheapest(rest, least));
                }
            }
            Move::Show { .. } => from.iter().map(Cards::of).for_each(found),
            chosen if least == 1 && chosen.skill().is_some_and(each_matters) => {
                from.iter().map(Cards::of).for_each(found);
            }
            // A claim may be true, or a lie.
            chosen @ (Move::Use { kind, .. } | Move::Play { kind, .. })
                if least == 1 && chosen.skill().is_some() && !(from & kind.cards()).is_empty() =>
            {
                let (truths, lies) = (from & kind.cards(), from - kind.cards());
                let cards = [truths, lies].map(|cards| self.cheapest(cards, 1));
                cards.into_iter().filter(|cards| !cards.is_empty()).for_each(found);
            }
            Move::Use { kind: Kind::Slash, .. } if least == 1 && is_armour_about() => {
                let colours = [RED, BLACK].map(|colour| self.cheapest(from.in_suits(colour), 1));
                colours.into_iter().filter(|cards| !cards.is_empty()).for_each(found);
            }
            _ => (least..=least.max(4).min(*count.end()))
                .for_each(|size| found(self.cheapest(from, size))),
        }
    }

    /// Rates the offer with these cards against each target, and against the best few together.
    pub(super) fn aim(
        &self,
        offer: &Offer<Move>,
        cards: Cards,
        consider: &mut impl FnMut(Move, f32),
    ) {
        let targets = offer.choices::<Seat>("targets");
        let others = offer.choices::<u8>("victim") | offer.choices("direction");
        let mut weigh = |targets: Seats, other: Set<u8>| {
            let chosen = offer.filled(|field| match field {
                "cards" => cards.recast(),
                "targets" => targets.recast(),
                _ => other.recast(),
            });
            let merit = self.merit(&chosen);
            consider(chosen, merit);
            merit
        };
        let counts = offer.counts("targets");
        if !others.is_empty() {
            others.iter().for_each(|other| _ = weigh(Seats::EMPTY, Set::of(other)));
        } else if targets.len() == *counts.start() {
            weigh(targets, Set::EMPTY);
        } else {
            let alone = |target| (target, weigh(Seats::of(target), Set::EMPTY));
            let mut ranked: SmallVec<[(Seat, f32); 10]> = targets.iter().map(alone).collect();
            ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
            for count in 2..=*counts.end() {
                weigh(ranked[..count].iter().map(|it| it.0).collect(), Set::EMPTY);
            }
        }
    }

    pub fn merit(&self, chosen: &Move) -> f32 {
        let merit = self.answer(chosen).unwrap_or_else(|| self.own_merit(chosen));
        let skill = match self.question {
            Question::Contest { skill, .. } => Some(skill),
            _ => chosen.kind().and(chosen.skill()),
        };
        skill.into_iter().flat_map(|skill| self.book.hints(skill)).fold(merit, |merit, hint| {
            if let Hint::Adjusts(adjusted) = hint { adjusted(self, chosen, merit) } else { merit }
        })
    }

    fn own_merit(&self, chosen: &Move) -> f32 {
        match (self.question, chosen) {
            (Question::Skill { skill, .. }, _) | (_, &Move::Invoke { skill, .. }) => {
                (self.book.of(skill).rate)(self, chosen)
            }
            (_, &Move::Use { kind, .. }) if kind.category().is_equipment() => self.equip(kind),
            (_, &Move::Use { kind, skill, direction, .. }) => {
                let merit =
                    (self.book.of(kind).rate)(self, chosen) + self.lead_with(kind, direction);
                // A Slash that is worth using as itself goes before this.
                let is_converted = skill.is_some() && kind.base() != Kind::Slash;
                if is_converted && self.forgoes_a_slash(chosen.cards()) {
                    merit.min(1.0)
                } else {
                    merit
                }
            }
            (_, &Move::Recast { kind, .. }) => (self.book.of(kind).rate)(self, chosen),
            // Who holds the most can do the most before the other team moves.
            (Question::NextPlayer, _) => {
                self.over(chosen.targets(), |it| self.game.hand(it).len() as f32)
            }
            _ => 50.0 + self.worth_of_keeping(self.own().hand - chosen.cards()),
        }
    }

    /// A little more for the direction that brings a help to a friend first, or a harm to an enemy.
    fn lead_with(&self, kind: Kind, direction: Option<Direction>) -> f32 {
        let others = self.game.in_order_from(self.me, self.game.others(self.me));
        let first = match direction {
            None => return 0.0,
            Some(Direction::Rising) => others.take(1).last(),
            Some(Direction::Falling) => others.last(),
        };
        let sign = if self.book.of(kind).intent == Intent::Help { 0.05 } else { -0.05 };
        first.map_or(0.0, |seat| sign * self.regard(seat))
    }

    fn worth_of_keeping(&self, hand: Cards) -> f32 {
        let mut rest = hand;
        let next = |card| {
            rest.remove(card);
            self.worth_of(card, rest)
        };
        hand.iter().map(next).sum()
    }
}
