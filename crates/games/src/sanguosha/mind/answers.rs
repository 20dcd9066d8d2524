//! Answering a demand, a dying player, a trick and a contest.

use fupan_engine::{Seat, Seats};

use super::advice::{Hint, Mind, TREASON};
use super::reading::hp_worth;
use crate::sanguosha::terms::{Kind, Played, Stake};
use crate::sanguosha::wire::{Move, Question};

/// A card is given up for another only if they are this surely a friend.
const TRUST: f32 = 0.4;

impl Mind<'_> {
    /// `None` for any other question.
    pub fn answer(&self, chosen: &Move) -> Option<f32> {
        let price = || self.price(chosen.cards());
        Some(match self.question {
            Question::Respond {
                card: Some(Played { kind: Kind::Duel, user: Some(user), .. }),
                ..
            } if self.liege().contains(user) => TREASON,
            Question::Respond { ally: Some(ally), .. } if self.regard(ally) < TRUST => -price(),
            Question::Respond { victim, victims, if_passed, .. }
                if victim.is_some() || !victims.is_empty() =>
            {
                let targets = chosen.targets() | Seats::from_iter(chosen.victim().or(victim));
                self.slash_all(targets, chosen) - price() + self.stake(if_passed)
            }
            // Armour or an ally may save the card.
            Question::Respond { .. } if matches!(chosen, Move::Invoke { .. }) => 20.0,
            Question::Respond { wanted, needed, .. } if !self.can_give(wanted, needed) => -price(),
            Question::Respond { ally, .. } => -self.damage_to(ally.unwrap_or(self.me)) - price(),
            Question::Rescue { dying, .. } if self.regard(dying) < TRUST => -price(),
            Question::Rescue { dying, .. } => self.regard(dying) * 8.0 - price(),
            Question::Negate { card, target, cancelled, .. } => {
                let effect = self.effect_of(card, target);
                (if cancelled { effect } else { -effect }) - 1.3 * price()
            }
            Question::Contest { challenger, opponent, .. } => {
                let rival = if challenger == self.me { opponent } else { challenger };
                let rank = chosen.cards().first().map_or(0, |card| card.face().rank);
                let wants_to_win = challenger == self.me || self.regard(rival) < TRUST;
                (if wants_to_win { 0.4 } else { -0.2 }) * f32::from(rank) - price()
            }
            _ => return None,
        })
    }

    fn stake(&self, if_passed: Stake) -> f32 {
        match if_passed {
            Stake::Nothing => 0.0,
            Stake::Card => 1.2,
            Stake::Weapon => 2.0,
            Stake::Damage | Stake::Hp => hp_worth(self.own().hp),
        }
    }

    fn can_give(&self, wanted: Kind, needed: u8) -> bool {
        let mut cards = 0;
        self.game.for_each_means(self.me, wanted.family(), |it| {
            cards += if it.is_a_claim { 1 } else { it.from.len() / it.count }
        });
        cards >= usize::from(needed)
    }

    /// What it is worth to me that a trick takes effect on `target`.
    fn effect_of(&self, trick: Played, target: Seat) -> f32 {
        let user = trick.user.map_or(0.0, |it| self.regard(it));
        let outcome =
            |hint| if let Hint::Outcome(worth) = hint { worth(self, user, target) } else { 0.0 };
        self.book.hints(trick.kind).map(outcome).sum()
    }

    /// Whether a friend uses this on a friend, to lift a delayed trick.
    pub fn is_between_friends(&self, regard_for_the_user: f32, target: Seat) -> bool {
        self.regard(target) * regard_for_the_user > TRUST
    }
}
