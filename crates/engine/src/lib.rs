//! What every ruleset is made of: seats, offers, chance, words and strategy. No I/O, clock or async.

mod chance;
mod erased;
pub mod hash;
mod json;
mod knowledge;
mod offer;
mod prompt;
mod registered;
mod rules;
mod rulesets;
mod seat;
mod set;
pub mod simulation;
mod strategy;
mod words;

pub use chance::{Chance, Draw};
pub use erased::{DynRules, Facts, Ruleset, Schemas, Tally};
pub use json::{Json, json};
pub use knowledge::{Judged, Knowledge};
pub use offer::{IllegalMove, Move, Offer, Slot};
pub use prompt::{ListedOffer, OfferedMove, PickValue, Prompt};
pub use registered::Registered;
pub use rules::{InvalidOptions, MoveContext, Outcome, Rules};
pub use rulesets::Rulesets;
pub use seat::{Seat, Seats, Viewer};
pub use set::{Choice, Set};
pub use strategy::{Appraisal, Chances, Known, Level, MOST_SEATS, Strategy, logistic};
pub use words::{Catalogue, Language, Words};
