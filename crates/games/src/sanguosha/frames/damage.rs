//! Damage, from its source to its spreading through chains.

use fupan_engine::{Seat, Seats};

use crate::sanguosha::machine::{Dealer, Frame, Next};
use crate::sanguosha::terms::{Cards, Nature, Occasion, Path, Played, Stat, Timing};
use crate::sanguosha::wire::Happening;

#[derive(Clone, Copy)]
pub struct Damage {
    source: Option<Seat>,
    victim: Seat,
    pub amount: i8,
    pub nature: Nature,
    card: Option<Played>,
    path: Path,
    /// Whether it came through a chain, even if it has been moved since.
    was_spread: bool,
    ignores_armour: bool,
    pub is_prevented: bool,
    distance: i32,
    /// Those whose place in its spreading has yet to come.
    may_reach: Seats,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Dealing,
    Taking,
    Armour,
    Landing,
    Dealt,
    Taken,
    Spreading,
}

impl Damage {
    /// One point of normal, direct damage.
    pub fn new(source: Option<Seat>, victim: Seat, card: Option<Played>) -> Self {
        Self {
            source,
            victim,
            amount: 1,
            nature: Nature::Normal,
            card,
            path: Path::Direct,
            was_spread: false,
            ignores_armour: false,
            is_prevented: false,
            distance: 0,
            may_reach: Seats::EMPTY,
            stage: Stage::Dealing,
        }
    }

    pub fn of(self, amount: i8, nature: Nature) -> Self {
        Self { amount, nature, ..self }
    }

    pub fn ignoring_armour(self, ignores_armour: bool) -> Self {
        Self { ignores_armour, ..self }
    }

    /// The same damage as it now stands, for somebody else.
    pub fn moved_to(&self, victim: Seat) -> Self {
        Self { was_spread: self.was_spread, ..self.passed_to(victim, Path::Moved) }
    }

    fn passed_to(&self, victim: Seat, path: Path) -> Self {
        let fresh = Self::new(self.source, victim, self.card).of(self.amount, self.nature);
        Self { path, was_spread: path == Path::Spread, stage: Stage::Taking, ..fresh }
    }

    fn occasion(&self, subject: Seat, other: Option<Seat>) -> Occasion {
        let Self { card, path, distance, .. } = *self;
        Occasion {
            other,
            card,
            amount: self.amount as u8,
            path,
            distance,
            ..Occasion::about(subject)
        }
    }

    fn land(&mut self, game: &mut Dealer, source: Option<Seat>) {
        let Self { victim, card, amount, .. } = *self;
        let is_conducted = self.nature != Nature::Normal && game.player(victim).chained;
        if is_conducted {
            game.set_chained(victim, false);
            self.may_reach = if self.was_spread { Seats::EMPTY } else { game.others(victim) };
        }
        self.distance = source.map_or(0, |source| game.distance(source, victim, Cards::EMPTY));
        let hp = game.player(victim).hp.saturating_sub(amount);
        let nature = Some(self.nature).filter(|&it| it != Nature::Normal && game.is_extended);
        let path = Some(self.path).filter(|&it| it != Path::Direct);
        game.note(Happening::Damaged { seat: victim, source, card, amount, hp, nature, path });
        game.fall_to(victim, hp, source);
    }

    fn spread(&mut self, game: &mut Dealer) -> Next {
        for seat in game.in_action_order(self.may_reach) {
            self.may_reach.remove(seat);
            if game.player(seat).chained {
                game.then(self.passed_to(seat, Path::Spread));
                return Next::Again;
            }
        }
        Next::Done
    }

    fn resolve_stage(&mut self, game: &mut Dealer) -> Next {
        let (victim, source) = (self.victim, self.source.filter(|&it| game.is_alive(it)));
        if self.is_prevented || (self.stage <= Stage::Landing && !game.is_alive(victim)) {
            return Next::Done;
        }
        self.stage = match self.stage {
            Stage::Dealing => {
                if let Some((source, card)) = source.zip(self.card) {
                    let query = Stat::DamageDealt.of(source).for_card(card.kind).with(card.user);
                    self.amount = game.query_aloud(query.from(self.amount.into())) as i8;
                    game.fire(Timing::DealingDamage, self.occasion(source, Some(victim)));
                }
                Stage::Taking
            }
            Stage::Taking => {
                game.fire(Timing::TakingDamage, self.occasion(victim, source));
                Stage::Armour
            }
            Stage::Armour => {
                let ignores_armour = self.ignores_armour;
                let occasion = Occasion { ignores_armour, ..self.occasion(victim, source) };
                game.fire(Timing::DamageMeetsArmour, occasion);
                Stage::Landing
            }
            Stage::Landing => {
                self.land(game, source);
                Stage::Dealt
            }
            Stage::Dealt => {
                if let Some(source) = source {
                    game.fire(Timing::DamageDealt, self.occasion(source, Some(victim)));
                }
                Stage::Taken
            }
            Stage::Taken => {
                if game.is_alive(victim) {
                    game.fire(Timing::DamageTaken, self.occasion(victim, source));
                }
                Stage::Spreading
            }
            Stage::Spreading => return self.spread(game),
        };
        Next::Again
    }
}

impl Frame for Damage {
    /// It goes on until it has set something in motion, since most stages do nothing.
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let depth = game.stack.len();
        loop {
            match self.resolve_stage(game) {
                Next::Again if game.stack.len() == depth => {}
                next => return next,
            }
        }
    }
}
