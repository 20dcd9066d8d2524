//! The interface that every game implements.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Chance, Draw, Move, Offer, Seat, Seats, Viewer, Words};

/// One version of one game. The implementing type is the whole state of play, secrets included:
/// a plain value that is never `Serialize`, so that only a [`Rules::View`] or a
/// [`Rules::Happening`], each built for one viewer, can reach the wire.
pub trait Rules: Clone + Send + Sync + 'static {
    const ID: &'static str;
    /// Raised for any change that would fold an old log differently. The old version stays.
    const VERSION: u32;
    const SEATS: RangeInclusive<u8>;

    /// Each role, and what a tournament counts a win in it as unless its organiser says otherwise.
    const ROLES: &[(&str, u32)] = &[];

    /// The number of sides of the dice that [`Rules::rolls`] reports.
    const DIE_SIDES: u8 = 6;

    /// A field named `setup` is an arranged position: secret, and for practice games alone.
    type Options: Serialize + DeserializeOwned + ToSchema;
    type Move: Move + ToSchema;
    /// What a prompt asks, and why: an enum tagged by `kind`.
    type Question: Serialize + ToSchema;
    /// Something that happened, secrets included.
    type Fact: Send + Sync + 'static;
    /// A fact as one viewer is told it: an enum tagged by `type`.
    type Happening: Serialize + ToSchema;
    type View: Serialize + ToSchema;

    /// The catalogue of names and sentences, in parts, each JSON: `{"key": ["English", "中文"]}`.
    fn texts() -> Vec<&'static str>;

    /// Checks the options and fills in every default. Resolving the result changes nothing.
    fn resolve(options: Self::Options, seats: usize) -> Result<Self::Options, InvalidOptions>;

    fn start(options: &Self::Options, seats: usize, context: &mut MoveContext<Self::Fact>) -> Self;

    /// Who must move: somebody, unless the game is over. It may depend on public facts alone.
    fn awaited(&self) -> Seats;

    /// A seat that was awaited before another's move, and still is, keeps its prompt unless this
    /// number has changed.
    fn round(&self) -> u32 {
        0
    }

    fn question(&self, seat: Seat) -> Self::Question;

    /// Lists every legal move of an awaited seat. It may depend only on what that seat knows.
    fn offers(&self, seat: Seat, offers: &mut Vec<Offer<Self::Move>>);

    /// The move made for a seat that runs out of time. A timeout is public, so where the choice
    /// would tell the table something about a secret, it is left to `private`, which nobody can redo.
    fn default_move(&self, offers: &[Offer<Self::Move>], _private: &mut Draw) -> Self::Move {
        offers[0].least()
    }

    /// Plays a move that has been checked against the offers, so it cannot fail.
    fn apply(&mut self, seat: Seat, chosen: Self::Move, context: &mut MoveContext<Self::Fact>);

    /// The seats that have neither resigned nor been knocked out.
    fn in_play(&self) -> Seats;

    /// Takes a seat that is in play out of it, awaited or not.
    fn resign(&mut self, seat: Seat, context: &mut MoveContext<Self::Fact>);

    /// Shuffles anything that is lying in wait and that no player has seen, such as a draw pile, so
    /// that a fork does not run into the luck of the game it came from.
    fn reshuffle(&mut self, _table: &mut MoveContext<Self::Fact>) {}

    fn outcome(&self) -> Option<Outcome>;

    /// How far a seat has got, in a game whose losers can be put in order. Archives are scored by it
    /// and by `role`, so both belong to the rules version.
    fn progress(&self, _seat: Seat) -> Option<u32> {
        None
    }

    /// One of [`Rules::ROLES`]. It may be a secret until the game is over.
    fn role(&self, _seat: Seat) -> Option<&'static str> {
        None
    }

    /// `unveiled` asks for what the rules show everybody at the end. The state does not decide
    /// that, since a game can also end, or keep its secrets, for reasons outside the rules.
    fn view(&self, viewer: Viewer, unveiled: bool) -> Self::View;

    /// `None` if the viewer may not even know that it happened.
    fn tell(fact: &Self::Fact, viewer: Viewer) -> Option<Self::Happening>;

    /// The number on each die that this fact says was rolled, from 1 to [`Rules::DIE_SIDES`]. A
    /// tournament's audit counts them, once the game is over.
    fn rolls(_fact: &Self::Fact) -> Vec<u8> {
        Vec::new()
    }

    /// Draws a view as text. It is given no state and no `setup`, so it has nothing to leak.
    fn render(view: &Self::View, options: &Self::Options, words: &Words) -> String;

    /// Writes the values that define the position. A hash of them is kept with every entry, to
    /// expose an engine that has come to fold differently, so they are fixed for a version.
    fn fingerprint(&self, values: &mut Vec<u8>);

    /// Checks what must hold after every move, such as that no piece is lost.
    fn audit(&self) -> Result<(), String>;

    /// The rules that a long random run should see at work, each as a kind and a name.
    fn countable() -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// Names those of them that were at work in the move which led here and noted `facts`.
    fn count(&self, _facts: &[Self::Fact], _at_work: &mut dyn FnMut(&'static str, &'static str)) {}
}

/// What the rules borrow for the length of one move.
pub struct MoveContext<'a, F> {
    chance: &'a mut Chance,
    pub facts: Vec<F>,
}

impl<'a, F> MoveContext<'a, F> {
    pub fn new(chance: &'a mut Chance) -> Self {
        Self { chance, facts: Vec::new() }
    }

    pub fn draw(&mut self, purpose: &'static str) -> Draw {
        self.chance.draw(purpose)
    }

    pub fn note(&mut self, fact: F) {
        self.facts.push(fact);
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    pub winners: Vec<Seat>,
    /// A stable word, which the catalogue explains under `reason.`.
    #[schema(value_type = String)]
    pub reason: Cow<'static, str>,
    /// Tells a draw from a lost solo game or an aborted one, which have no winners either.
    pub draw: bool,
    /// In games that keep a score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub score: Option<u32>,
}

impl Outcome {
    /// The reason of a game that ended because a seat left it. If the seat ran out of time, the
    /// record says `timeout` instead.
    pub const RESIGNATION: &str = "resignation";

    pub fn won(winners: Seats, reason: &'static str) -> Self {
        Self { winners: winners.to_vec(), reason: reason.into(), draw: false, score: None }
    }

    pub fn drawn(reason: &'static str) -> Self {
        Self { draw: true, ..Self::won(Seats::EMPTY, reason) }
    }
}

/// Why a game cannot be set up as asked.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidOptions(pub String);

impl InvalidOptions {
    pub fn unless_within(name: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        Err(Self(format!("`{name}` is {value}, but must be from {least} to {most}")))
    }
}
