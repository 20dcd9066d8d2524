//! Damage, dying and rescue.

use fupan_engine::{Offer, Seat, Seats, Set};

use super::{Ask, Next, Resolve};
use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::{Kind, Played};
use crate::sanguosha::dealer::Dealer;
use crate::sanguosha::skill::{Occasion, Query, Timing};
use crate::sanguosha::using::Use;
use crate::sanguosha::wire::{Happening, Move, Offers, PASS, Question};

#[derive(Clone)]
pub struct Damage {
    source: Option<Seat>,
    victim: Seat,
    amount: i8,
    card: Option<Played>,
    pub prevented: bool,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Dealing,
    Landing,
    Taken,
}

impl Damage {
    /// One point.
    pub fn new(source: Option<Seat>, victim: Seat, card: Option<Played>) -> Self {
        Self { source, victim, amount: 1, card, prevented: false, stage: Stage::Dealing }
    }

    pub fn of(self, amount: i8) -> Self {
        Self { amount, ..self }
    }
}

impl Resolve for Damage {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let (victim, card, source) =
            (self.victim, self.card, self.source.filter(|&it| game.is_alive(it)));
        match self.stage {
            _ if self.prevented || !game.is_alive(victim) => return Next::Done,
            Stage::Dealing => {
                self.stage = Stage::Landing;
                if let Some((source, with)) = source.zip(card) {
                    self.amount = game.query_aloud(source, Query::DamageWith(with)) as i8;
                    game.fire(
                        Timing::DealingDamage,
                        source,
                        Occasion { other: Some(victim), card },
                    );
                }
            }
            Stage::Landing => {
                self.stage = Stage::Taken;
                let hp = game.player(victim).hp - self.amount;
                game.note(Happening::Damaged {
                    seat: victim,
                    source,
                    card,
                    amount: self.amount,
                    hp,
                });
                game.fall_to(victim, hp, source);
            }
            Stage::Taken => {
                let occasion = Occasion { other: source, card };
                game.fire(Timing::DamageTaken, victim, occasion);
                (0..self.amount)
                    .for_each(|_| game.fire(Timing::DamagePointTaken, victim, occasion));
                return Next::Done;
            }
        }
        Next::Again
    }
}

impl Dealer<'_, '_> {
    /// Losing HP is not damage: it has no source, and sets off nothing but dying.
    pub fn lose_hp(&mut self, seat: Seat) {
        let hp = self.player(seat).hp - 1;
        self.note(Happening::LostHp { seat, hp });
        self.fall_to(seat, hp, None);
    }

    fn fall_to(&mut self, victim: Seat, hp: i8, source: Option<Seat>) {
        self.player_mut(victim).hp = hp;
        if hp <= 0 {
            self.note(Happening::Dying { seat: victim, hp });
            self.then(Dying { victim, source, may_yet_help: self.living });
        }
    }
}

#[derive(Clone)]
pub struct Dying {
    victim: Seat,
    source: Option<Seat>,
    may_yet_help: Seats,
}

impl Resolve for Dying {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if game.is_alive(self.victim) && game.player(self.victim).hp <= 0 {
            match game.in_action_order(self.may_yet_help).next() {
                Some(rescuer) => return Next::Ask(Seats::of(rescuer)),
                None => game.kill(self.victim, self.source),
            }
        }
        Next::Done
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        match Use::chosen(seat, &chosen) {
            Some(peach) => game.use_card(peach),
            None => self.may_yet_help.remove(seat),
        }
        Next::Again
    }
}

impl Ask for Dying {
    fn question(&self, game: &Sanguosha) -> Question {
        Question::Rescue {
            dying: self.victim,
            source: self.source,
            needed: 1 - game.player(self.victim).hp,
        }
    }

    fn offers(&self, game: &Sanguosha, seat: Seat, offers: &mut Offers) {
        offers.push(Offer::new(PASS));
        game.for_each_means(seat, Set::of(Kind::Peach), |means| {
            means.use_on(vec![self.victim], None).add_to(offers)
        });
    }
}
