//! The record of a game on Fupan, and all that can be worked out from it. It has no I/O, clock or
//! async, and knows no particular game.
//!
//! A game is a [`Header`], a secret [`Seed`] and a log of [`Entry`]s. A [`Fold`] is the log with the
//! position that playing through it gives. A [`Replay`] carries a finished game elsewhere, where a
//! [`Verifier`] checks it.
//!
//! ```
//! use fupan_record::sample::RandomGame;
//! use fupan_record::{Labels, Replay, SigningKey, Verifier};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let rulesets = fupan_games::built_in();
//! let race = rulesets.named("knight-race")?;
//! let options = race.resolve(&serde_json::json!({}), 2)?;
//! let mut game = RandomGame::new(race, &options, 2, 1)?;
//! while game.play_one()? {}
//!
//! let labels = Labels { names: vec![Some("Ada".into()), Some("Bo".into())], reasons: Vec::new() };
//! let replay = Replay::new(&game.fold, &labels).ok_or("the game is not over")?;
//! let file = replay.signed_by(&SigningKey::new(&[7; 32])).to_file();
//!
//! let verifier = Verifier::new(rulesets.clone());
//! assert!(verifier.verify(file.as_bytes())?.sound);
//! assert!(!verifier.verify(file.replace("Ada", "Eve").as_bytes())?.sound);
//! # Ok(())
//! # }
//! ```
//!
//! [`bots`] plays and analyses games, [`tournament`] pairs and scores them, and [`suite`] tests a
//! ruleset.
//!
//! This crate is a part of the `fupan` program. Only the items that the `fupan` crate exports again
//! are promised to keep working in later releases.

#![allow(missing_docs, reason = "the promised items ask for docs in their own files")]

pub mod bots;
mod chain;
mod clocks;
mod entry;
mod fold;
mod header;
mod hex;
pub mod json;
mod name;
mod parsing;
mod plain_move;
mod position;
mod prompts;
mod receipt;
mod replay;
mod report;
mod restores;
mod ruling;
pub mod sample;
mod schemas;
mod seating;
mod signature;
pub mod signing;
mod snapshot;
pub mod suite;
mod text;
mod time;
pub mod tournament;
mod verify;

pub use chain::Seed;
pub use clocks::{ClockReading, ClockRule, OnTimeout};
pub use entry::{AbortReason, Action, Entropy, Entry};
pub use fold::{Damage, EmbargoedState, Fold, Occupant, Refusal, Status};
pub use header::{Fork, Header, MOVE_LIMIT, SeatPlan, Visibility};
pub use hex::Hex;
pub use name::{DistinctNames, InvalidName, Name, likeness, steers_display, stored_likeness};
pub use parsing::{LARGEST_REPLAY, Unreadable};
pub use position::{AnyHappening, Ending, Event, Position};
pub use prompts::Closure;
pub use receipt::{LogReceipt, Receipt};
pub use replay::{FileFrame, Replay};
pub use report::{Check, CheckResult, Finding, Report, Verdict};
pub use restores::{Restore, RestoreRecord};
pub use ruling::{Labels, Reason, Ruling};
pub use schemas::{AnyMove, AnyOptions, AnyPlayHappening, AnyQuestion, AnyView, SubmittedMove};
pub use seating::{Sides, seat_count_for, seat_counts_for};
pub use signature::{PublicKey, Signature, SigningKey};
pub use snapshot::{SeatSnapshot, Snapshot};
pub use text::{drawing, printable, transcript};
pub use time::Timestamp;
pub use verify::{SoundReplay, Verifier};
