//! The interface that every game implements.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{
    Chance, Draw, MOST_SEATS, Move, Offer, Outcome, Schemas, Seat, Seats, Viewer, Words, drawing,
};

/// One version of one game.
///
/// The implementing type is the whole state of play, secrets included. Do not make it `Serialize`:
/// then only a [`Rules::View`] or a [`Rules::Happening`], each built for one viewer, can be sent.
///
/// A game is stored as its moves, and played through again whenever it is needed. So every method
/// must give the same answer on every machine, for ever: read no clock, take all luck from the
/// [`MoveContext`], and do not iterate over a `HashMap`. Use no floats in anything that is sent.
pub trait Rules: Clone + Send + Sync + 'static {
    /// The game's name in URLs and files: lower-case letters, digits and hyphens.
    const ID: &'static str;
    /// Raise it for any change that would make an old game go differently, and keep the old
    /// version registered beside the new.
    const VERSION: u32 = 1;
    /// How many may play, from 1 to 10.
    const SEATS: RangeInclusive<u8>;
    /// How a tournament scores a table of three or more.
    const SCORING: Scoring = Scoring::Wins;
    /// The number of sides of the dice that [`Rules::rolls`] reports.
    const DIE_SIDES: u8 = 6;
    /// Whether [`Rules::view`] gives every viewer the same. If so, the server builds a position's
    /// view once, as the public's, and sends that to all.
    const HAS_ONE_VIEW: bool = false;
    /// Whether the game asks `MoveContext::must_reshuffle_to_draw` before it takes from a pile.
    /// Otherwise a signed game is reshuffled before every move that brings a link.
    #[doc(hidden)]
    const RESHUFFLES_WHEN_DRAWING: bool = false;

    /// What a game's creator may choose: [`NoOptions`], or a struct that can be read from `{}`.
    /// Options are public, but for a field named `setup`. That is taken to be an arranged position,
    /// which is kept secret and allowed in practice games alone.
    type Options: Serialize + DeserializeOwned;
    /// What a player can do.
    type Move: Move;
    /// Something that happened, secrets included. It is never sent.
    type Fact: Send + Sync + 'static;
    /// A fact as one viewer is told it: an enum tagged by `type`.
    type Happening: Serialize;
    /// The position as one viewer sees it.
    type View: Serialize;

    /// The game's names and sentences, in one or more JSON objects. Each value is an English text,
    /// or `["English", "中文"]`.
    ///
    /// It needs `name`, `summary`, and a sentence for each `move.TYPE`, `happening.TYPE` and
    /// `reason.REASON`. [`Words`] explains the blanks in a sentence.
    fn texts() -> Vec<&'static str>;

    /// The opening position. `options` have been through [`Rules::resolve`].
    fn start(options: &Self::Options, seats: usize, context: &mut MoveContext<Self::Fact>) -> Self;

    /// Who must move: somebody, unless the game is over. Everybody is told, so it may depend on
    /// public facts alone. Ask a seat that might be able to answer, even if it cannot.
    fn awaited(&self) -> Seats;

    /// Lists every legal move of an awaited seat, of which there must be one. A move is legal
    /// exactly when it is on this list. It may depend only on what that seat knows.
    fn offers(&self, seat: Seat, offers: &mut Vec<Offer<Self::Move>>);

    /// Plays a move that has been checked against the offers, so it cannot fail.
    fn apply(&mut self, seat: Seat, chosen: Self::Move, context: &mut MoveContext<Self::Fact>);

    /// `None` until the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// What `viewer` may see. `unveiled` adds what the rules show everybody at the end. The state
    /// does not decide that, since a referee can end a game, and a class can keep its secrets.
    fn view(&self, viewer: Viewer, unveiled: bool) -> Self::View;

    /// What `viewer` is told of a fact. `None` if they may not even know that it happened.
    fn tell(fact: &Self::Fact, viewer: Viewer) -> Option<Self::Happening>;

    /// This position with everything that `viewer` may not know dealt afresh from `draw`. In a game
    /// with no secrets it is `self.clone()`.
    ///
    /// This is the definition of what is secret. Bots are shown only redealt positions, and the
    /// shared tests require that redealing changes nothing that `viewer` is given. Leave no trace
    /// of the old secrets: sort hidden cards before you shuffle them.
    fn redeal(&self, viewer: Viewer, draw: &mut Draw) -> Self;

    /// Checks the options and fills in every default. Resolving the result must change nothing.
    fn resolve(options: Self::Options, _seats: usize) -> Result<Self::Options, InvalidOptions> {
        Ok(options)
    }

    /// What an awaited seat is asked, and why: an object whose `kind` has a sentence at
    /// `prompt.KIND`. By default it is `{"kind": "move"}`, worded as "Your move."
    fn question(&self, _seat: Seat) -> impl Serialize {
        serde_json::json!({"kind": "move"})
    }

    /// Matters only where several seats are asked at once. A seat that was awaited before another's
    /// move, and still is, is still being asked the same question unless this number has changed.
    fn round(&self) -> u32 {
        0
    }

    /// The move made for a seat that runs out of time: by default a pass, or else a random move.
    ///
    /// Everybody sees it, and could learn a secret from a rule such as "the lowest card". Nobody
    /// can predict the draws of `private`.
    fn default_move(&self, offers: &[Offer<Self::Move>], private: &mut Draw) -> Self::Move {
        match offers.iter().find(|offer| offer.is_pass()) {
            Some(pass) => pass.least(),
            None => offers[private.below(offers.len())].random(private),
        }
    }

    /// The seats that have neither resigned nor been knocked out. By default, all.
    fn in_play(&self) -> Seats {
        Seats::first_n(MOST_SEATS)
    }

    /// Takes a seat out of play, awaited or not, so that the others can go on. If the seat is still
    /// [in play](Rules::in_play) afterwards, as by default, the game ends and the others win.
    fn resign(&mut self, _seat: Seat, _context: &mut MoveContext<Self::Fact>) {}

    /// Shuffles whatever lies in wait unseen, such as a draw pile. A player who tries again from an
    /// earlier position would otherwise meet the same cards, and in a signed game the server would
    /// know them in advance.
    fn reshuffle(&mut self, _context: &mut MoveContext<Self::Fact>) {}

    /// How far a seat has got, in a game whose losers can be put in order. Tournaments are scored
    /// by it and by [`Rules::role`], so both belong to the rules version.
    fn progress(&self, _seat: Seat) -> Option<u32> {
        None
    }

    /// One of those in [`Scoring::Roles`]. It may be a secret until the game is over.
    fn role(&self, _seat: Seat) -> Option<&'static str> {
        None
    }

    /// The seats that win or lose together, in a game where everybody knows that from the start.
    /// By default there are no teams. `options` have been through [`Rules::resolve`].
    fn teams(_options: &Self::Options) -> Vec<Seats> {
        Vec::new()
    }

    /// Each die that this fact says was rolled: whose it is, and its number from 1 to
    /// [`Rules::DIE_SIDES`]. A tournament's audit counts them, once the game is over.
    fn rolls(_fact: &Self::Fact) -> Vec<(Seat, u8)> {
        Vec::new()
    }

    /// Draws a view as text, for a fixed-width font. By default it lists the view's fields. It is
    /// given no state and no `setup`, so it has nothing to leak.
    fn render(view: &Self::View, _options: &Self::Options, _words: &Words) -> String {
        drawing::outline(&serde_json::json!(view))
    }

    /// Writes the values that define the position, which are then fixed for this version.
    ///
    /// A hash of them is stored with every move, so that a server notices at once if changed rules
    /// make an old game go differently. With none, it notices only a change in who is awaited, who
    /// wins or how much luck is drawn. A replay's happenings are checked either way.
    fn fingerprint(&self, _values: &mut Vec<u8>) {}

    /// Checks what must hold after every move, such as that no piece is lost. The shared tests and
    /// `fupan simulate` call it.
    fn audit(&self) -> Result<(), String> {
        Ok(())
    }

    /// Whether these options use something that a reader of replay format 1 does not know.
    #[doc(hidden)]
    fn needs_replay_format_2(_options: &Self::Options) -> bool {
        false
    }

    /// The game's types, for the OpenAPI document. With none, it describes them as any JSON.
    #[doc(hidden)]
    fn schemas() -> Option<Schemas> {
        None
    }

    /// The rules that a long random run should see at work, each as a kind and a name.
    #[doc(hidden)]
    fn countable() -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// Names those of them that were at work in the move which led here and noted `facts`.
    #[doc(hidden)]
    fn count(&self, _facts: &[Self::Fact], _at_work: &mut dyn FnMut(&'static str, &'static str)) {}
}

/// How a tournament scores a table of three or more. It belongs to the rules version.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoring {
    /// A point for each winner.
    Wins,
    /// Winners come first, and the others follow in the order of [`Rules::progress`].
    Places,
    /// Each role, and what a win in it is worth unless the organiser says otherwise. A win with no
    /// [`Rules::role`] is worth the least of these.
    Roles(&'static [(&'static str, u32)]),
}

/// What the rules borrow for the length of one move: luck, and a place to note facts of type `F`.
pub struct MoveContext<'a, F> {
    chance: &'a mut Chance,
    #[doc(hidden)]
    pub facts: Vec<F>,
}

impl<'a, F> MoveContext<'a, F> {
    /// For a search or a test that plays moves itself.
    pub fn new(chance: &'a mut Chance) -> Self {
        Self { chance, facts: Vec::new() }
    }

    /// Begins a roll or a shuffle. `purpose` is a word such as `dice` or `deck`. Each purpose has
    /// a stream of its own, which anybody can work out again from the replay.
    pub fn draw(&mut self, purpose: &'static str) -> Draw {
        self.chance.draw(purpose)
    }

    /// To be asked before cards leave a pile. If it is true, [`Rules::reshuffle`] comes first.
    #[doc(hidden)]
    pub fn must_reshuffle_to_draw(&mut self) -> bool {
        self.chance.note_drawing_from_a_pile();
        self.chance.take_stale_piles()
    }

    /// Records that something happened. [`Rules::tell`] decides who hears of it.
    pub fn note(&mut self, fact: F) {
        self.facts.push(fact);
    }
}

/// The options of a game that has none.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoOptions {}

/// Why a game cannot be set up as asked, in words for its creator.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidOptions(pub String);

impl InvalidOptions {
    /// Refuses the option called `name` unless its `value` is in `range`.
    pub fn unless_within(name: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        Err(Self(format!("`{name}` is {value}, but must be from {least} to {most}")))
    }
}
