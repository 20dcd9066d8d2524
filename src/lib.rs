//! Fupan is a game service in which every game is an append-only log, and every finished game
//! exports a replay that can be checked offline.
//!
//! Most of it is reached over HTTP. This library is for two jobs. One is to check a replay:
//!
//! ```
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let file = std::fs::read("tests/golden/sanguosha-1-identity.json")?;
//! let report = fupan::Verifier::new().verify(&file)?;
//! assert!(report.sound);
//! # Ok(())
//! # }
//! ```
//!
//! The other is to add a game of your own. Implement [`engine::Rules`], test it with
//! [`testing::Suite`], and make [`run_with`] your `main`. The `tic-tac-toe` and `liars-dice`
//! examples do just that.

mod cli;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(fuzzing)))]
mod fuzzing;
mod html;
mod http;
mod service;
mod sheets;
mod store;
mod verifier;

pub use cli::{run, run_with};
pub use fupan_engine as engine;
pub use fupan_record::signing::{KeyUse, SeatSigning, ServersWord, ServersWordKind, SigningReport};
pub use fupan_record::{Check, CheckResult, Finding, PublicKey, Report, Unreadable, Verdict};
pub use verifier::Verifier;

/// For testing a game of your own.
pub mod testing {
    pub use fupan_record::suite::{Suite, TestGame};
}
