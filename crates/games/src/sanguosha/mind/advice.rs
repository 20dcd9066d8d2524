//! What a card or skill tells the bots, and the mind that reads it. No rule depends on either.

use fupan_engine::{Seat, Viewer};

use super::sides::{Regard, regard};
use crate::sanguosha::machine::Game;
use crate::sanguosha::state::Leanings;
use crate::sanguosha::terms::{Ability, Cards, Face, Kind, Played};
use crate::sanguosha::wire::{Move, Question};

/// Below any move that is not a Loyalist's harming the Lord.
pub const TREASON: f32 = -100.0;

/// The merit of a move, beside a pass, which has 0. A card rates its use in the Play phase. A skill
/// rates every answer to its questions, whoever gives it.
pub type Rate = fn(&Mind, &Move) -> f32;

#[derive(Clone, Copy)]
pub struct Advice {
    /// Of having the card, or the skill.
    pub worth: f32,
    pub intent: Intent,
    pub rate: Rate,
    pub hints: &'static [Hint],
}

/// What a use shows of its user's feelings for its targets.
#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    Harm,
    Help,
    Unclear,
}

/// What other moves' ratings need to know about a card or skill.
#[derive(Clone, Copy)]
pub enum Hint {
    /// What it is worth to me that this trick takes effect on a seat, given my regard for its user.
    Outcome(fn(&Mind, f32, Seat) -> f32),
    /// What it is worth to the player who is judging for this that it ends on a card.
    Verdict(fn(Face) -> f32),
    /// The share of a Slash's worth that is left against its owner.
    Shield(fn(&Mind, Seat, &Played) -> f32),
    PiercesArmour,
    /// What it costs its holder to have this delayed trick waiting.
    Burden(f32),
    /// What this equipment is worth to me just now.
    InUse(fn(&Mind) -> f32),
    /// Any card may be the one to pay with, and not only the cheapest.
    TryEveryCard,
    /// Changes the merit of a card that this skill converts.
    Adjusts(fn(&Mind, &Move, f32) -> f32),
    /// Rates putting cards back on the draw pile, by giving the order.
    Arranges(fn(&Mind, Cards, bool) -> Move),
}

impl Advice {
    pub const fn new(worth: f32, intent: Intent, rate: Rate) -> Self {
        Self { worth, intent, rate, hints: &[] }
    }

    /// For what never puts a question of its own.
    pub const fn passive(worth: f32) -> Self {
        Self::new(worth, Intent::Unclear, |_, _| 0.0)
    }

    /// For what costs nothing, and so is always worth using.
    pub const fn free(worth: f32) -> Self {
        Self::new(worth, Intent::Unclear, |_, _| 1.0)
    }

    pub const fn hinting(self, hints: &'static [Hint]) -> Self {
        Self { hints, ..self }
    }
}

/// The advice of every card and skill, by its code.
pub struct Handbook {
    pub advice: Vec<Advice>,
    /// For each card, about how often in 100 a player who draws it still holds it after their turn.
    pub kept: Vec<u8>,
}

impl Handbook {
    pub fn of(&self, ability: impl Into<Ability>) -> &Advice {
        &self.advice[ability.into().index()]
    }

    pub fn hints(&self, ability: impl Into<Ability>) -> impl Iterator<Item = Hint> {
        self.of(ability).hints.iter().copied()
    }

    pub fn worth_of(&self, cards: Cards) -> f32 {
        cards.iter().map(|card| self.of(card.kind()).worth).sum()
    }

    pub fn burden_of(&self, delayed_trick: Kind) -> f32 {
        let burden = |hint| if let Hint::Burden(cost) = hint { cost } else { 0.0 };
        self.hints(delayed_trick).map(burden).sum()
    }
}

/// One seat's reading of the table.
pub struct Mind<'a> {
    pub game: &'a Game,
    pub book: &'a Handbook,
    pub me: Seat,
    pub question: Question,
    pub(super) regard: Regard,
    pub(super) seen: Cards,
}

impl<'a> Mind<'a> {
    pub fn new(game: &'a Game, book: &'a Handbook, me: Seat) -> Self {
        let (regard, seen) = (regard(game, me, &game.leanings), game.known_to(Viewer::Seat(me)));
        Self { game, book, me, question: game.question(me), regard, seen }
    }

    pub fn forgetful(game: &'a Game, book: &'a Handbook, me: Seat) -> Self {
        let (regard, seen) = (regard(game, me, &Leanings::default()), game.hand(me));
        Self { game, book, me, question: game.question(me), regard, seen }
    }
}
