//! The interface that a game implements to be played on Fupan. It has no I/O, clock or async.
//!
//! A game is a type that implements [`Rules`]: its state, the moves on [`Offer`], what a move does,
//! and what each [`Viewer`] sees. An empty `impl` of [`Strategy`] gives it bots and analysis.
//!
//! ```
//! use std::ops::RangeInclusive;
//!
//! use fupan_engine::{Chance, Draw, Known, Level, Move, MoveContext, NoOptions, Offer, Outcome};
//! use fupan_engine::{Rules, Seat, Seats, Strategy, Viewer};
//! use serde::{Deserialize, Serialize};
//!
//! /// Two players take one or two stones in turn. Whoever takes the last wins.
//! #[derive(Clone)]
//! struct Nim {
//!     stones: u8,
//!     turn: Seat,
//! }
//!
//! #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
//! #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
//! enum Play {
//!     Take { stones: u8 },
//! }
//!
//! impl Move for Play {}
//!
//! impl Rules for Nim {
//!     const ID: &str = "nim";
//!     const SEATS: RangeInclusive<u8> = 2..=2;
//!     type Options = NoOptions;
//!     type Move = Play;
//!     type Fact = Play;
//!     type Happening = Play;
//!     type View = u8;
//!
//!     fn texts() -> Vec<&'static str> {
//!         vec![r#"{"name": "Nim", "summary": "Take the last stone.", "move.take": "Take {stones}",
//!             "happening.take": "{stones} taken.", "reason.last": "the last stone was taken"}"#]
//!     }
//!     fn start(_: &NoOptions, _: usize, _: &mut MoveContext<Play>) -> Self {
//!         Self { stones: 8, turn: Seat(0) }
//!     }
//!     fn awaited(&self) -> Seats {
//!         if self.stones > 0 { Seats::of(self.turn) } else { Seats::EMPTY }
//!     }
//!     fn offers(&self, _: Seat, offers: &mut Vec<Offer<Play>>) {
//!         offers.extend((1..=self.stones.min(2)).map(|stones| Offer::new(Play::Take { stones })));
//!     }
//!     fn apply(&mut self, seat: Seat, chosen: Play, context: &mut MoveContext<Play>) {
//!         let Play::Take { stones } = chosen;
//!         self.stones -= stones;
//!         self.turn = seat.next(2);
//!         context.note(chosen);
//!     }
//!     fn outcome(&self) -> Option<Outcome> {
//!         (self.stones == 0).then(|| Outcome::won(Seats::of(self.turn.next(2)), "last"))
//!     }
//!
//!     // Nothing is secret, and a game has to say so.
//!     fn view(&self, _: Viewer, _: bool) -> u8 {
//!         self.stones
//!     }
//!     fn tell(fact: &Play, _: Viewer) -> Option<Play> {
//!         Some(fact.clone())
//!     }
//!     fn redeal(&self, _: Viewer, _: &mut Draw) -> Self {
//!         self.clone()
//!     }
//! }
//!
//! impl Strategy for Nim {}
//!
//! // The hard bot finds the winning move, which leaves a multiple of three.
//! let game = Nim { stones: 8, turn: Seat(0) };
//! let chosen = Known::new(&game, Seat(0)).choose(Level::Hard, &mut Chance::numbered(1));
//! assert_eq!(chosen, Play::Take { stones: 2 });
//! ```
//!
//! The `fupan` crate serves such a game, and has the tests that it should pass.
//!
//! What these pages show keeps working in every later release. Items hidden from them are for
//! Fupan's own crates, and may change in any release.

mod appraisal;
mod chance;
mod drawing;
mod endgame;
mod offer;
mod outcome;
mod rules;
mod rulesets;
mod seat;
mod set;
mod solver;
mod strategy;
mod tree_search;
mod words;

pub use appraisal::Reason;
pub use chance::{Chance, Draw};
pub use offer::{Move, Offer, Slot};
pub use outcome::Outcome;
pub use rules::{InvalidOptions, MoveContext, NoOptions, Rules, Scoring};
pub use rulesets::Rulesets;
pub use seat::{Seat, Seats, Viewer};
pub use set::{BitSet, Choice, Members, Set};
pub use strategy::{Chances, Known, Level, Strategy};
pub use words::Words;

#[doc(hidden)]
mod erased;
#[doc(hidden)]
pub mod hash;
#[doc(hidden)]
mod json;
#[doc(hidden)]
mod knowledge;
#[doc(hidden)]
mod prompt;
#[doc(hidden)]
mod registered;
#[doc(hidden)]
mod schemas;
#[doc(hidden)]
pub mod simulation;

#[doc(hidden)]
pub use {
    appraisal::{Appraisal, Evidence, Fault, MaterialLoss},
    erased::{DynRules, Facts, LegalMove, Ruleset, Tally},
    json::{Json, json},
    knowledge::{Judged, Knowledge},
    offer::IllegalMove,
    prompt::{ListedOffer, OfferedMove, PickValue, Prompt},
    registered::Registered,
    schemas::Schemas,
    strategy::{MOST_SEATS, logistic},
    words::{Catalogue, Language},
};
