//! Answering a demand, a dying player and a trick.

use fupan_engine::{Seat, Set};

use super::mind::{Mind, TREASON};
use super::worth;
use crate::sanguosha::cards::{Kind, Played};
use crate::sanguosha::wire::{Move, Question};

/// A card is given up for another only if they are this surely a friend.
const TRUST: f32 = 0.4;

impl Mind<'_> {
    pub fn answer(&self, chosen: &Move) -> f32 {
        let price = self.price(chosen.cards());
        match self.question {
            Question::Respond {
                card: Some(Played { kind: Kind::Duel, user: Some(user), .. }),
                ..
            } if self.liege().contains(user) => TREASON,
            Question::Respond { ally: Some(ally), .. } if self.regard(ally) < TRUST => -price,
            Question::Respond { victim: Some(victim), card, .. } => {
                let targets = chosen.targets() | Set::of(victim);
                let hits: f32 = targets.iter().map(|it| self.slash(it, chosen.cards())).sum();
                let weapon_at_stake = card.is_some_and(|card| card.kind == Kind::BorrowedSword);
                hits - price + if weapon_at_stake { 2.0 } else { 0.0 }
            }
            // Armour or an ally may save the card.
            Question::Respond { .. } if matches!(chosen, Move::Invoke { .. }) => 20.0,
            Question::Respond { wanted, needed, .. } if !self.can_give(wanted, needed) => -price,
            Question::Respond { ally, .. } => -self.damage_to(ally.unwrap_or(self.me)) - price,
            Question::Rescue { dying, .. } if self.regard(dying) < TRUST => -price,
            Question::Rescue { dying, .. } => self.regard(dying) * 8.0 - price,
            Question::Negate { card, target, cancelled, .. } => {
                let effect = self.effect_of(card, target);
                (if cancelled { effect } else { -effect }) - 1.3 * price
            }
            _ => 0.0,
        }
    }

    fn can_give(&self, wanted: Kind, needed: u8) -> bool {
        let mut cards = 0;
        self.game.for_each_means(self.me, Set::of(wanted), |it| cards += it.from.len() / it.count);
        cards >= usize::from(needed)
    }

    /// What it is worth to me that a trick takes effect on `target`.
    fn effect_of(&self, trick: Played, target: Seat) -> f32 {
        let (regard, user) = (self.regard(target), trick.user.map_or(0.0, |it| self.regard(it)));
        match trick.kind {
            // A friend who picks a friend's card is lifting an Indulgence.
            Kind::Dismantle | Kind::Snatch if regard * user > TRUST => regard,
            Kind::Dismantle => -1.6 * regard,
            Kind::Snatch | Kind::BorrowedSword => user - 1.5 * regard,
            Kind::Duel => 0.8 * self.damage_to(target),
            Kind::BarbarianInvasion => self.demand(target, Kind::Slash),
            Kind::ArrowBarrage => self.demand(target, Kind::Dodge),
            Kind::Indulgence => -2.5 * regard,
            Kind::Lightning => -0.9 * regard,
            Kind::DrawTwo => 2.2 * regard,
            Kind::PeachGarden => regard * worth::of_hp(self.game.player(target).hp + 1),
            _ => regard,
        }
    }
}
