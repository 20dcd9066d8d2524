//! One seat's reading of the table, and the moves that it considers.
//!
//! Of other players' hands it reads only the size and the cards in `seen`; of their roles, only
//! what `sides` allows; of the draw pile, nothing.

use fupan_engine::{Draw, Offer, Seat, Seats, Viewer};

use super::sides::{Regard, regard};
use super::worth;
use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::{BLACK, Card, CardFilters, Cards, Kind, RED};
use crate::sanguosha::conduct::{Deed, Leanings};
use crate::sanguosha::general::General;
use crate::sanguosha::roles::Role;
use crate::sanguosha::skill::Advice;
use crate::sanguosha::wire::{Move, Question};

/// Below any move that is not a Loyalist's harming the Lord.
pub const TREASON: f32 = -100.0;

pub struct Mind<'a> {
    pub game: &'a Sanguosha,
    pub me: Seat,
    pub question: Question,
    regard: Regard,
    seen: Cards,
}

impl<'a> Mind<'a> {
    pub fn new(game: &'a Sanguosha, me: Seat) -> Self {
        let (regard, seen) = (regard(game, me, &game.leanings), game.known_to(Viewer::Seat(me)));
        Self { game, me, question: game.asked(), regard, seen }
    }

    pub fn forgetful(game: &'a Sanguosha, me: Seat) -> Self {
        let (regard, seen) = (regard(game, me, &Leanings::default()), game.hand(me));
        Self { game, me, question: game.asked(), regard, seen }
    }

    pub fn regard(&self, seat: Seat) -> f32 {
        self.regard[seat.index()]
    }

    /// The Lord, if this is a Loyalist.
    pub fn liege(&self) -> Seats {
        let sworn = self.game.player(self.me).role == Some(Role::Loyalist);
        if sworn { self.game.with_role(Role::Lord) } else { Seats::EMPTY }
    }

    /// What one point of damage to `seat` is worth to me.
    pub fn damage_to(&self, seat: Seat) -> f32 {
        let (hp, regard) = (self.game.player(seat).hp, self.regard(seat));
        // A Lord who kills a Loyalist loses every card, so he must be sure.
        let wary = hp <= 1 && regard > -0.5 && self.game.player(self.me).role == Some(Role::Lord);
        if wary && seat != self.me { -2.0 } else { -regard * worth::of_hp(hp) }
    }

    /// How many of a kind `seat` holds: for sure, and how many more cards might be one.
    pub fn holding(&self, seat: Seat, kind: Kind) -> (usize, usize) {
        let hand = self.game.hand(seat);
        ((hand & self.seen & kind.cards()).len(), (hand - self.seen).len())
    }

    /// The chance that `seat` holds more than `count` of a kind.
    pub fn chance_of_more(&self, seat: Seat, kind: Kind, count: usize) -> f32 {
        let (sure, unseen) = self.holding(seat, kind);
        let Some(count) = count.checked_sub(sure) else { return 1.0 };
        // Players keep their Dodges.
        let kept = if kind == Kind::Dodge { 1.8 } else { 1.0 };
        let share = (kept * (kind.cards() & self.game.deck).len() as f32
            / self.game.deck.len() as f32)
            .min(0.9);
        let (mut exactly, mut more) = ((1.0 - share).powi(unseen as i32), 1.0);
        for held in 0..=count.min(unseen) {
            more -= exactly;
            exactly *= share / (1.0 - share) * (unseen - held) as f32 / (held + 1) as f32;
        }
        more.max(0.0)
    }

    /// What a card is worth to me if I also keep `rest`.
    pub fn worth_of(&self, card: Card, rest: Cards) -> f32 {
        let (kind, player) = (card.kind(), self.game.player(self.me));
        let twins = (rest.without(card) & player.hand & kind.cards()).len() as f32;
        match kind {
            _ if player.equipment.contains(card) => worth::of_kind(kind) + 0.3,
            _ if kind.category().is_equipment() => {
                let worn = worth::of_cards(player.equipment.in_category(kind.category()));
                (worth::of_kind(kind) - worn).max(0.5)
            }
            Kind::Slash | Kind::Dodge => worth::of_kind(kind) - 0.3 * twins.min(2.0),
            _ => worth::of_kind(kind),
        }
    }

    /// The `count` cards of `from` that I would miss least.
    pub fn cheapest(&self, from: Cards, count: usize) -> Cards {
        let mut chosen = Cards::EMPTY;
        for _ in 0..count {
            let worth = |card| (self.worth_of(card, self.game.hand(self.me) - chosen), card);
            let next =
                (from - chosen).iter().map(worth).min_by(|one, other| one.0.total_cmp(&other.0));
            chosen = chosen | Cards::from_iter(next.map(|(_, card)| card));
        }
        chosen
    }

    /// What spending these cards costs. One that I would have to discard anyway is nearly free.
    pub fn price(&self, cards: Cards) -> f32 {
        let hand = self.game.hand(self.me);
        let surplus = self.game.turn.seat == self.me && self.game.cards_over_the_limit() > 0;
        let worth: f32 = cards.iter().map(|card| self.worth_of(card, hand)).sum();
        if surplus && !cards.is_empty() { (worth - 0.7).max(0.0) * 0.6 } else { worth * 0.6 }
    }

    pub fn rate(&self, offers: &[Offer<Move>], draw: &mut Draw, rated: &mut impl FnMut(Move, f32)) {
        let (liege, mut any) = (self.liege(), false);
        let mut consider = |chosen: Move, merit: f32| {
            let harms = || Deed::of(self.game, &self.question, &chosen).harmed & liege;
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
                        let profile = general.profile();
                        let merit = f32::from(profile.hp) + 0.6 * profile.skills.len() as f32;
                        consider(
                            Move::ChooseGeneral { general },
                            merit + draw.below(100) as f32 / 60.0,
                        );
                    }
                }
                Move::NameSuit { .. } => consider(offer.random(draw), 1.0),
                Move::Arrange { .. } => consider(self.arrangement(offer), 1.0),
                Move::PickFromHand {} => consider(offer.least(), self.pick(None)),
                Move::Pick { .. } => {
                    for card in offer.choices("card") {
                        consider(Move::Pick { card }, self.pick(Some(card)));
                    }
                }
                _ => self.payments(offer, |cards| self.aim(offer, cards, &mut consider)),
            }
        }
        if !any {
            rated(offers[0].least(), TREASON);
        }
    }

    /// The ways worth considering to fill an offer's `cards`.
    fn payments(&self, offer: &Offer<Move>, mut found: impl FnMut(Cards)) {
        let (from, count) = (offer.choices::<Card>("cards"), offer.counts("cards"));
        let (least, cheapest) = (*count.start(), self.cheapest(from, *count.start()));
        let shielded = || {
            self.game
                .players
                .iter()
                .any(|it| it.equipment & Kind::RenwangShield.cards() != Cards::EMPTY)
        };
        match offer.template() {
            Move::Give { .. } => found(from),
            Move::Discard { .. } => {
                found(cheapest);
                for spared in cheapest.iter().filter(|_| from.len() > least).take(3) {
                    let unlike = from - spared.kind().cards();
                    found(self.cheapest(
                        if unlike.len() >= least { unlike } else { from.without(spared) },
                        least,
                    ));
                }
            }
            Move::Use { kind: Kind::Slash, .. } if least == 1 && shielded() => {
                let colours = [RED, BLACK].map(|colour| self.cheapest(from.in_suits(colour), 1));
                colours.into_iter().filter(|cards| !cards.is_empty()).for_each(found);
            }
            Move::Invoke { skill, .. } if matches!(skill.advice, Advice::Rejudge) => {
                from.iter().map(Cards::of).for_each(found);
            }
            _ => (least..=least.max(4).min(*count.end()))
                .for_each(|size| found(self.cheapest(from, size))),
        }
    }

    /// Rates the offer with these cards against each target, and against the best few together.
    fn aim(&self, offer: &Offer<Move>, cards: Cards, consider: &mut impl FnMut(Move, f32)) {
        let (targets, victims) =
            (offer.choices::<Seat>("targets"), offer.choices::<Seat>("victim"));
        let build = |targets: Seats, victims: Seats| {
            offer.filled(|field| match field {
                "cards" => cards.recast(),
                "targets" => targets.recast(),
                _ => victims.recast(),
            })
        };
        let mut weigh = |targets, victims| {
            let chosen = build(targets, victims);
            let merit = self.merit(&chosen);
            consider(chosen, merit);
        };
        targets.iter().for_each(|target| weigh(Seats::of(target), Seats::EMPTY));
        victims.iter().for_each(|victim| weigh(Seats::EMPTY, Seats::of(victim)));
        if (targets | victims).is_empty() {
            weigh(Seats::EMPTY, Seats::EMPTY);
        }
        let most = *offer.counts("targets").end();
        if most > 1 {
            let mut enemies = targets.filter(|seat| self.regard(seat) < 0.0).to_vec();
            enemies.sort_by(|&one, &other| self.regard(one).total_cmp(&self.regard(other)));
            if enemies.len() > 1 {
                weigh(enemies.into_iter().take(most).collect(), Seats::EMPTY);
            }
        }
    }

    pub fn merit(&self, chosen: &Move) -> f32 {
        match (&self.question, chosen) {
            (Question::Respond { .. } | Question::Rescue { .. } | Question::Negate { .. }, _) => {
                self.answer(chosen)
            }
            (_, &Move::Invoke { skill, .. }) => self.skill(skill, chosen),
            (_, &Move::Use { kind, .. }) => self.play(kind, chosen),
            (_, Move::Give { .. }) => chosen.targets().iter().map(|to| self.gift(to)).sum(),
            (&Question::Skill { owner, skill, .. }, _) => {
                let Advice::Harm(worth) = skill.advice else { return -1.0 };
                self.regard(owner).min(0.0).abs() * worth * chosen.cards().len() as f32 * 0.7
                    - self.price(chosen.cards())
            }
            _ => 50.0 - self.price_of_keeping(self.game.hand(self.me) - chosen.cards()),
        }
    }

    /// Lower for a better hand to be left with.
    fn price_of_keeping(&self, hand: Cards) -> f32 {
        let mut rest = hand;
        let mut next = |card| {
            rest.remove(card);
            self.worth_of(card, rest)
        };
        -hand.iter().map(&mut next).sum::<f32>()
    }
}
