//! Fupan is a game service in which every game is an append-only log, and every finished game
//! exports a replay that can be checked offline.
//!
//! The library exports what it takes to check a replay, [`Verifier`], and to run the `fupan`
//! program, [`run`]. Everything else is reached over HTTP.

mod cli;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(fuzzing)))]
mod fuzzing;
mod http;
mod service;
mod sheets;
mod store;
mod verifier;

use fupan_engine as engine;
use fupan_games as rulesets;
use fupan_record::{self as record, bots, tournament};

pub use cli::{run, run_with};
pub use engine::Rulesets;
pub use record::{Check, CheckResult, Finding, PublicKey, Report, Unreadable, Verdict};
pub use verifier::Verifier;
