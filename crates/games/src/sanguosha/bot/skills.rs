//! Using skills, by the advice that each carries.

use fupan_engine::{Offer, Seat, Seats};

use super::mind::Mind;
use super::worth;
use crate::sanguosha::cards::{Card, Cards, Face, Kind, RED, Suit};
use crate::sanguosha::skill::{Advice, SkillRef};
use crate::sanguosha::wire::{Judging, Move, Question};

/// What a fresh card from the draw pile is worth.
const A_DRAW: f32 = 1.3;

impl Mind<'_> {
    pub fn skill(&self, skill: SkillRef, chosen: &Move) -> f32 {
        let (game, cards) = (self.game, chosen.cards());
        let named = chosen.targets() | Seats::from_iter(chosen.victim());
        let (other, judgement) = match self.question {
            Question::Skill { other, judgement, .. } => (other, judgement),
            _ => (None, None),
        };
        let aimed_at = if named.is_empty() { Seats::from_iter(other) } else { named };
        let each = |gain: &dyn Fn(Seat) -> f32| aimed_at.iter().map(gain).sum::<f32>();
        let healing = |seat| {
            let player = game.player(seat);
            if player.is_wounded() { self.regard(seat) * worth::of_hp(player.hp + 1) } else { 0.0 }
        };
        let price = self.price(cards & game.player(self.me).cards());
        match skill.advice {
            Advice::Always => 1.0,
            Advice::When(wise) => {
                if wise(game, self.me) {
                    15.0
                } else {
                    -1.0
                }
            }
            Advice::Harm(worth) => each(&|it| -self.regard(it) * worth) - price,
            Advice::Steal => each(&|it| A_DRAW * (1.0 - self.regard(it))) - 2.0 * A_DRAW,
            Advice::Deflect => {
                0.5 * (each(&|it| self.damage_to(it)) - self.damage_to(self.me)) - price
            }
            Advice::Heal { user_too } => {
                each(&healing) + if user_too { healing(self.me) } else { 0.0 } - price
            }
            Advice::Give => {
                let given = game.turn.marks(skill);
                let heals = given < 2 && given + cards.len() >= 2;
                let gift = each(&|it| self.gift(it).min(0.6)) * cards.len() as f32;
                // It comes last, with what is left over.
                0.1 * (gift + if heals { healing(self.me) } else { 0.0 } - 1.4 * price)
            }
            Advice::Redraw => 0.1 * (A_DRAW * cards.len() as f32 - self.price(cards) / 0.6),
            Advice::Rejudge => judgement.zip(cards.first()).map_or(0.0, |(judging, card)| {
                self.verdict(judging, card.face()) - self.verdict(judging, judging.card) - price
            }),
        }
    }

    /// What it is worth to me that `to` gains a card.
    pub fn gift(&self, to: Seat) -> f32 {
        self.regard(to).min(1.0) - 0.02 * self.game.hand(to).len() as f32
    }

    /// What it is worth to me that a judgement ends on this card.
    fn verdict(&self, judging: Judging, card: Face) -> f32 {
        let for_the_judged = match (judging.about, card.suit, card.rank) {
            ("lightning", Suit::Spade, 2..=9) => -7.0,
            ("indulgence", Suit::Heart, _) => 3.0,
            ("eight_trigrams", suit, _) if RED.contains(suit) => 1.8,
            _ => 0.0,
        };
        self.regard(judging.seat) * for_the_judged
    }

    /// On top go a card to pass my own judgement, if one waits, and then the best.
    pub fn arrangement(&self, offer: &Offer<Move>) -> Move {
        let (cards, player) = (offer.choices::<Card>("cards"), self.game.player(self.me));
        let mut order = cards.to_vec();
        order.sort_by(|&one, &other| {
            self.worth_of(other, player.hand).total_cmp(&self.worth_of(one, player.hand))
        });
        if *offer.counts("cards").start() == 0 {
            let saving =
                |card: &Card| !player.awaits(Kind::Indulgence) || card.suit() == Suit::Heart;
            let judged =
                order.iter().rev().copied().find(saving).filter(|_| !player.judgement.is_empty());
            let drawn =
                order.iter().copied().filter(|&card| !Cards::from_iter(judged).contains(card));
            let wanted = drawn.filter(|&card| self.worth_of(card, player.hand) > 1.0).take(2);
            order = judged.into_iter().chain(wanted).collect();
        }
        Move::Arrange { cards: order }
    }
}
