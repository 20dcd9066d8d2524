//! A game, its frames, and the forms in which cards and skills act on it. They are declared together
//! because each is defined in terms of the others: a game holds rules, which are functions of a game.

use std::any::Any;
use std::ops::{Deref, DerefMut};

use fupan_engine::{Draw, MoveContext, Seat, Seats, Set};
use smallvec::SmallVec;

use super::plans::{Means, Targets, Use};
use crate::sanguosha::state::State;
use crate::sanguosha::terms::{
    Ability, Cards, Face, Kind, Occasion, Pile, Played, Profile, Query, Stat, Timing,
};
use crate::sanguosha::wire::{Fact, Happening, Move, Offers, Question, Witnesses};

#[derive(Clone)]
pub struct Game {
    pub state: State,
    pub book: &'static Rulebook,
    /// What is being resolved. The last frame is the one that acts next.
    pub stack: Vec<Box<dyn Frame>>,
    /// What skills have granted the turn player.
    pub lasting: SmallVec<[(Ability, &'static Lasting); 1]>,
    /// At least the timings at which somebody responds to others.
    pub overheard: Set<Timing>,
    /// At least those who lend an action to others.
    pub lenders: Seats,
}

/// The game, with the luck and the notebook that were lent for this move.
pub struct Dealer<'a, 't> {
    pub game: &'a mut Game,
    pub lent: &'a mut MoveContext<'t, Fact>,
}

pub enum Next {
    /// Come back to this frame, after any that it has started.
    Again,
    Done,
    Ask(Seats),
    /// Done, and the frame beneath gets this move as its answer.
    Answer(Seat, Box<Move>),
}

/// Something that is being resolved. It holds public facts alone: secrets lie in the [`State`].
pub trait Frame: CloneFrame + Any + Send + Sync {
    /// Takes one step. A step that asks must change nothing, because it is taken again after a
    /// resignation, to see whether the question still stands.
    fn advance(&mut self, game: &mut Dealer) -> Next;

    /// Those frames that ask have an answer for this.
    fn asking(&self) -> Option<&dyn Ask> {
        None
    }

    /// Acts on a legal move by a seat that was asked. Asking again keeps the others' prompts open.
    fn answer(&mut self, _game: &mut Dealer, _seat: Seat, _chosen: Move) -> Next {
        Next::Done
    }

    /// An answer has been laid face down, and may yet come to nothing.
    fn interrupt(&mut self, _game: &Game) {}
}

pub trait Ask {
    fn question(&self, game: &Game, seat: Seat) -> Question;
    fn offers(&self, game: &Game, seat: Seat, offers: &mut Offers);
}

/// Every card, skill and general, by its code.
pub struct Rulebook {
    pub cards: Vec<CardRules>,
    pub powers: Vec<Powers>,
    pub profiles: Vec<Profile>,
    /// The cards with [`Trait::Rescues`], and with [`Trait::RescuesItsUser`].
    pub rescue_anybody: Set<Kind>,
    pub rescue_their_user: Set<Kind>,
}

#[derive(Clone, Copy)]
pub struct CardRules {
    pub aim: Aim,
    pub resolution: Resolution,
}

/// On whom a card is used in its holder's Play phase.
#[derive(Clone, Copy)]
pub enum Aim {
    /// It is only ever given in answer.
    Never,
    /// On its user, if this holds.
    User(fn(&Game, Seat) -> bool),
    Others,
    Everybody,
    /// An error is why it cannot be used at all, in the words of `unusable.WHY`.
    Chosen(fn(&Game, &Means) -> Result<Targets, &'static str>),
    /// On one of the first, who is set against one of the second.
    Against(fn(&Game, &Means) -> Seats, fn(&Game, &Means, Seat) -> Seats),
}

#[derive(Clone, Copy)]
pub enum Resolution {
    /// Whoever asked for it deals with it.
    Answer,
    /// It goes to the table, and this starts the frame that sees it through.
    Frame(fn(&mut Dealer, &Use)),
    /// It waits in a judgement zone. This is given the judgement, or `None` if it was negated.
    Delayed(fn(&mut Dealer, Seat, Played, Option<Face>)),
    Equip,
}

/// What a skill, or an equipped card, does for its owner.
#[derive(Clone, Copy)]
pub struct Powers {
    pub traits: &'static [Trait],
    pub effects: &'static [Effect],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trait {
    LordsOnly,
    /// Optional, and once a game.
    Limited,
    /// Compulsory, and once a game.
    Awakening,
    /// Whatever ignores armour ignores this skill too.
    Armour,
    /// The skill keeps cards on its general, which go when it does.
    Keeps(Pile),
    /// The skill gives its owner forms, which go when it does.
    HasForms,
    Recastable,
    /// The card may be used on any dying player.
    Rescues,
    /// A dying player may use the card on themselves.
    RescuesItsUser,
}

pub type Test = fn(&Game, &Run) -> bool;
pub type List = fn(&Game, &Run, &mut Offers);

#[derive(Clone, Copy)]
pub enum Effect {
    /// Given a query about the owner and the value so far, gives the value.
    Changes(Stat, fn(&Game, &Query, i32) -> i32),
    /// Lets cards count as another card.
    Converts(Conversion),
    /// Lets any hand card be laid face down, once a turn, as a kind that passes the test. The steps
    /// decide whether it counts.
    Claims(fn(&Game, Kind) -> bool, &'static [Step]),
    /// Offers something to do in the owner's Play phase.
    Acts(Action),
    /// Offers something to do in the Play phase of others, who are its other party.
    Lends(Action),
    /// Offers, once for each card of this kind demanded and if the test holds, to try these steps.
    StandsIn(Kind, fn(&Game, Seat) -> bool, &'static [Step]),
    Triggers(Trigger),
}

#[derive(Clone, Copy)]
pub struct Conversion {
    pub into: Kind,
    /// How many cards it takes.
    pub count: usize,
    pub from: fn(&Game, Seat) -> Cards,
}

#[derive(Clone, Copy)]
pub struct Action {
    /// If so, it is not offered again this turn once its skill has a mark.
    pub is_once: bool,
    pub offers: List,
    pub steps: &'static [Step],
}

#[derive(Clone, Copy)]
pub struct Trigger {
    pub timing: Timing,
    /// Whether it fires whoever the subject is, and not only when that is its owner.
    pub for_anybody: bool,
    /// Whether it fires once for each of the occasion's amount.
    pub repeats: bool,
    /// It is made when the trigger's place comes, and may use public facts alone.
    pub test: Test,
    pub steps: &'static [Step],
}

/// Effects that last until the turn ends, even if the skill that granted them is lost.
pub struct Lasting {
    /// The catalogue has `name.KEY` and `help.KEY`.
    pub key: &'static str,
    pub effects: &'static [Effect],
}

/// Steps run in order. Whatever one sets in motion resolves completely before the next.
#[derive(Clone, Copy)]
pub enum Step {
    /// Asks the owner whether, and how, to use the skill, in the words of `ask.KEY`. A pass, or not
    /// being asked, ends it.
    ///
    /// With no `asked_if`, the question is put if there is anything to offer, which must then be a
    /// public fact.
    Offer {
        asked_if: Option<Test>,
        offers: List,
    },
    /// Puts a question, in the words of `ask.TOPIC`. If it is not put, the reply is a pass.
    Ask {
        whom: Party,
        topic: &'static str,
        asked_if: Option<Test>,
        offers: List,
    },
    /// Tells the table that a skill which needed no offer has fired.
    Announce,
    Do(fn(&mut Dealer, &mut Run)),
    /// Ends the skill unless the test holds.
    OnlyIf(Test),
    Label(&'static str),
    /// Goes back to a label, if the test holds.
    BackIf(&'static str, Test),
    /// The later steps are taken even if the owner has died.
    Commit,
    /// The same, but not in a game with no pack, where a skill has always ended with its owner.
    CommitIfExtended,
    /// Ends the skill, and gives its latest reply to whatever had asked the owner for a card.
    Deliver,
}

#[derive(Clone, Copy)]
pub enum Party {
    Owner,
    Other,
    Subject,
}

/// One use of a skill, going through its steps.
#[derive(Clone)]
pub struct Run {
    pub skill: Ability,
    pub owner: Seat,
    pub occasion: Occasion,
    /// The latest move made for this skill.
    pub reply: Move,
    /// Those named when it was invoked.
    pub targets: Seats,
    /// For the skill to carry a number, public cards or seats from one step to the next.
    pub count: usize,
    pub cards: Cards,
    pub waiting: Seats,
    /// Whether it has shown its owner cards that still lie on the draw pile.
    pub holds_the_pile: bool,
    pub(super) steps: &'static [Step],
    pub(super) step: u8,
    /// A trigger's test, until its place comes. Earlier triggers may change the answer.
    pub(super) gate: Option<Test>,
    /// Whether the owner must still have the skill by then.
    pub(super) needs_the_skill: bool,
    pub(super) is_committed: bool,
}

impl Dealer<'_, '_> {
    pub fn note(&mut self, happening: Happening) {
        self.confide(Witnesses::Everybody, happening);
    }

    /// Everybody is told that it happened, and only `witnesses` the secret part.
    pub fn confide(&mut self, witnesses: Witnesses, happening: Happening) {
        self.lent.note(Fact { happening, witnesses });
    }

    pub fn announce(&mut self, seat: Seat, skill: Ability) {
        self.note(Happening::SkillUsed { seat, skill, targets: Seats::EMPTY, victim: None });
    }

    pub fn chance(&mut self, purpose: &'static str) -> Draw {
        self.lent.draw(purpose)
    }

    /// Resolves `frame` before the current one goes on. Frames run in the order of these calls.
    pub fn then(&mut self, frame: impl Frame) {
        self.stack.push(Box::new(frame));
    }

    /// Does `act` once all that has been set in motion so far is over.
    pub fn later(&mut self, act: impl Fn(&mut Dealer) + Copy + Send + Sync + 'static) {
        self.then(Later(act));
    }
}

#[derive(Clone)]
struct Later<F>(F);

impl<F: Fn(&mut Dealer) + Copy + Send + Sync + 'static> Frame for Later<F> {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        self.0(game);
        Next::Done
    }
}

impl Game {
    /// The frames of one type, outermost first.
    pub fn frames<F: Frame>(&self) -> impl DoubleEndedIterator<Item = &F> {
        self.stack.iter().filter_map(|frame| (&**frame as &dyn Any).downcast_ref())
    }

    /// Lets a skill reach the frame that it was triggered by: the innermost of its type.
    pub fn current<F: Frame>(&mut self) -> &mut F {
        let mut frames = self.stack.iter_mut().rev();
        let found = frames.find_map(|frame| (&mut **frame as &mut dyn Any).downcast_mut());
        found.expect("a timing's frame is on the stack until its triggers are done")
    }
}

pub trait CloneFrame {
    fn boxed(&self) -> Box<dyn Frame>;
}

impl<F: Frame + Clone> CloneFrame for F {
    fn boxed(&self) -> Box<dyn Frame> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Frame> {
    fn clone(&self) -> Self {
        (**self).boxed()
    }
}

impl Deref for Game {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.state
    }
}

impl Deref for Dealer<'_, '_> {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.game
    }
}

impl DerefMut for Dealer<'_, '_> {
    fn deref_mut(&mut self) -> &mut Game {
        self.game
    }
}
