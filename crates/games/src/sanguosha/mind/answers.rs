//! Answering a demand, a dying player, a trick and a contest.

use fupan_engine::{Seat, Seats, Set};

use super::advice::{Hint, Mind, TREASON};
use super::blows::nature_of;
use crate::sanguosha::terms::{Kind, Nature, Played, Stake};
use crate::sanguosha::wire::{Move, Question};

impl Mind<'_> {
    /// `None` for any other question.
    pub fn answer(&self, chosen: &Move) -> Option<f32> {
        let price = || self.price(chosen.cards());
        Some(match self.question {
            Question::Respond {
                card: Some(Played { kind: Kind::Duel, user: Some(user), .. }),
                ..
            } if self.liege().contains(user) => TREASON,
            Question::Respond { ally: Some(ally), .. } if !self.trusts(ally) => -price(),
            Question::Respond { victim, victims, if_passed, .. }
                if victim.is_some() || !victims.is_empty() =>
            {
                let targets = chosen.targets() | Seats::from_iter(chosen.victim().or(victim));
                self.slash_all(targets, chosen) - price() + self.stake(if_passed)
            }
            // Armour or an ally may save the card.
            Question::Respond { .. } if matches!(chosen, Move::Invoke { .. }) => 20.0,
            Question::Respond { wanted, needed, .. }
                if self.at_hand(wanted.family()) < needed.into() =>
            {
                -price()
            }
            Question::Respond { ally, card, damage, .. } => {
                let nature = card.map_or(Nature::Normal, |card| nature_of(card.kind));
                -self.damage(ally.unwrap_or(self.me), damage.max(1), nature) - price()
            }
            Question::Rescue { dying, needed, remedies, .. } => {
                self.rescue(dying, needed as usize, remedies) - price()
            }
            Question::Negate { card, target, cancelled, .. } => {
                let effect = self.effect_of(card, target);
                (if cancelled { effect } else { -effect }) - 1.3 * price()
            }
            Question::Contest { challenger, opponent, .. } => {
                self.contest_pick(chosen, challenger, opponent)
            }
            _ => return None,
        })
    }

    fn stake(&self, if_passed: Stake) -> f32 {
        match if_passed {
            Stake::Nothing => 0.0,
            Stake::Card => 1.2,
            Stake::Weapon => 2.0,
            Stake::Damage | Stake::Hp => self.blood(self.me, 1),
        }
    }

    /// How many cards of these kinds I could give.
    fn at_hand(&self, wanted: Set<Kind>) -> usize {
        let mut cards = 0;
        self.game.for_each_means(self.me, wanted, |it| {
            cards += if it.is_a_claim { 1 } else { it.from.len() / it.count }
        });
        cards
    }

    /// What it is worth to me to give `dying` one of the remedies that they need.
    fn rescue(&self, dying: Seat, needed: usize, remedies: Set<Kind>) -> f32 {
        const A_LIFE: f32 = 8.0;
        let game = self.game;
        if dying == self.me {
            return self.regard(dying) * A_LIFE;
        }
        let place = |seat| game.place_in_action_order(seat);
        let later = game.living.filter(|it| self.trusts(it) && place(it) > place(self.me));
        let own_remedies: usize =
            game.book.rescue_their_user.iter().map(|it| self.holding(dying, it).0).sum();
        let saves_themselves =
            later.contains(dying) && (own_remedies >= needed || self.revival(dying) > 0.7);

        let from_others = |it| {
            let (sure, unseen) = self.holding(it, Kind::Peach);
            sure + unseen.min(1) + if it == dying { own_remedies } else { 0 }
        };
        let mine = self.at_hand(remedies);
        let is_hopeless = mine + later.iter().map(from_others).sum::<usize>() < needed;
        // The game is lost with a Leader, and not with a Vanguard.
        let is_needed_more =
            game.mode.leaders().contains(self.me) && self.own().hp <= 1 && mine <= needed;
        let is_wasted = !self.trusts(dying) || saves_themselves || is_hopeless || is_needed_more;
        if is_wasted { 0.0 } else { self.regard(dying) * A_LIFE }
    }

    /// What it is worth to me that a trick takes effect on `target`.
    fn effect_of(&self, trick: Played, target: Seat) -> f32 {
        let user = trick.user.map_or(0.0, |it| self.regard(it));
        let outcome =
            |hint| if let Hint::Outcome(worth) = hint { worth(self, user, target) } else { 0.0 };
        self.book.hints(trick.kind).map(outcome).sum()
    }
}
