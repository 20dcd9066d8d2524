//! What a card or skill tells the bots, and the mind that reads it. No rule depends on either.

use fupan_engine::{Seat, Seats, Viewer};

use super::sides::{Regard, quarry, regard};
use crate::sanguosha::machine::Game;
use crate::sanguosha::state::Leanings;
use crate::sanguosha::terms::{Ability, Cards, Face, Kind, Nature, Played};
use crate::sanguosha::wire::{Move, Question};

/// Below any move that is not a Loyalist's harming the Lord.
pub const TREASON: f32 = -100.0;

/// The merit of a move, beside a pass, which has 0. A card rates its use in the Play phase. A skill
/// rates every answer to its questions, whoever gives it.
pub type Rate = fn(&Mind, &Move) -> f32;

#[derive(Clone, Copy)]
pub struct Advice {
    /// Of having the card, or the skill. A skill's follows how often its general wins between bots.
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
    /// What this makes of my Slash on a seat.
    Sharpens(fn(&Mind, Seat, &mut Strike)),
    /// What this armour makes of an amount of damage.
    Armours(fn(i8, Nature) -> i8),
    /// It deals damage that spreads through chains.
    Elemental,
    /// What its owner gets back for damage that they survive.
    Solace(f32),
    /// The chance that it brings its owner back from dying.
    Revives(fn(&Game, Seat) -> f32),
    /// What its owner gains when this card, or for a skill any card, leaves their equipment zone.
    Parting(fn(&Game, Seat) -> f32),
    /// What this skill is worth in place of its usual worth, if there are only two seats.
    HeadToHead(f32),
    /// What it costs its holder to have this delayed trick waiting.
    Burden(f32),
    /// What this equipment is worth to me just now.
    InUse(fn(&Mind) -> f32),
    /// Any card may be the one to pay with, and not only the cheapest.
    TryEveryCard,
    /// Changes the merit of a card that this skill converts, or that is picked for its contest.
    Adjusts(fn(&Mind, &Move, f32) -> f32),
    /// Rates putting cards back on the draw pile, by giving the order.
    Arranges(fn(&Mind, Cards, bool) -> Move),
}

/// How a Slash would come to one target.
pub struct Strike {
    pub kind: Kind,
    pub damage: i8,
    /// How many Dodges stop it. `None` if it cannot be dodged.
    pub dodges: Option<usize>,
    pub ignores_armour: bool,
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

    pub fn is_elemental(&self, ability: impl Into<Ability>) -> bool {
        self.hints(ability).any(|hint| matches!(hint, Hint::Elemental))
    }

    pub fn burden_of(&self, delayed_trick: Kind) -> f32 {
        let burden = |hint| if let Hint::Burden(cost) = hint { cost } else { 0.0 };
        self.hints(delayed_trick).map(burden).sum()
    }
}

/// One seat's reading of the table.
#[derive(Clone, Copy)]
pub struct Mind<'a> {
    pub game: &'a Game,
    pub book: &'a Handbook,
    pub me: Seat,
    pub question: Question,
    pub(super) regard: Regard,
    /// The enemy whom my team is to bring down first.
    pub(super) quarry: Seats,
    pub(super) seen: Cards,
    /// Further damage for my next Slash.
    pub(super) slash_bonus: i8,
}

impl<'a> Mind<'a> {
    pub fn new(game: &'a Game, book: &'a Handbook, me: Seat) -> Self {
        let mind = Self::knowing(game, book, me, &game.leanings, game.known_to(Viewer::Seat(me)));
        Self { quarry: quarry(game, me), ..mind }
    }

    /// It knows only its own hand, and has no plan in common with its team.
    pub fn forgetful(game: &'a Game, book: &'a Handbook, me: Seat) -> Self {
        Self::knowing(game, book, me, &Leanings::default(), game.hand(me))
    }

    fn knowing(
        game: &'a Game,
        book: &'a Handbook,
        me: Seat,
        leanings: &Leanings,
        seen: Cards,
    ) -> Self {
        Self {
            game,
            book,
            me,
            question: game.question(me),
            regard: regard(game, me, leanings),
            quarry: Seats::EMPTY,
            seen,
            slash_bonus: if game.turn.seat == me { game.turn.slash_bonus } else { 0 },
        }
    }

    /// The hints of a player's working skills and equipment.
    pub(super) fn hints_of(&self, seat: Seat) -> impl Iterator<Item = (Ability, Hint)> {
        let skills = self.game.working_skills(seat).iter().copied().map(Ability::from);
        let worn = self.game.player(seat).equipment.iter().map(|card| Ability::from(card.kind()));
        skills.chain(worn).flat_map(|it| self.book.hints(it).map(move |hint| (it, hint)))
    }

    pub(super) fn skill_hints(&self, seat: Seat) -> impl Iterator<Item = Hint> {
        self.game.working_skills(seat).iter().flat_map(|&skill| self.book.hints(skill))
    }
}
