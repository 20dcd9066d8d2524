//! The record of a game: its header and entries, the fold that turns them into a position, and
//! the signed files that carry them elsewhere. No I/O, clock or async.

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
mod position;
mod prompts;
mod receipt;
mod replay;
mod report;
mod ruling;
pub mod sample;
mod schemas;
mod signature;
pub mod suite;
mod text;
mod time;
pub mod tournament;
mod verify;

pub use chain::Seed;
pub use clocks::{ClockReading, ClockRule, OnTimeout};
pub use entry::{AbortReason, Action, Entropy, Entry};
pub use fold::{Damage, Fold, Occupant, Refusal, Status};
pub use header::{Fork, Header, MOVE_LIMIT, SeatPlan, Visibility};
pub use hex::Hex;
pub use name::{InvalidName, Name, likeness, steers_display};
pub use parsing::{LARGEST_REPLAY, Unreadable};
pub use position::{AnyHappening, Ending, Event, Position};
pub use prompts::Closure;
pub use receipt::Receipt;
pub use replay::Replay;
pub use report::{Check, CheckResult, Finding, Report, Verdict};
pub use ruling::{Labels, Reason, Ruling};
pub use schemas::{AnyMove, AnyOptions, AnyPlayHappening, AnyQuestion, AnyView, SubmittedMove};
pub use signature::{PublicKey, Signature, SigningKey};
pub use text::{drawing, printable, transcript};
pub use time::Timestamp;
pub use verify::{SoundReplay, Verifier};
