//! Signed games, in which each person signs every act and reveals a link of a hash chain with every
//! move. `docs/replay-format.md` has the formulas, and `fold/signing.rs` applies them to a game.

mod mixer;
mod proof;
mod report;
pub mod sample;
mod signers;
#[cfg(test)]
mod tests;

pub(crate) use self::mixer::Mixer;
pub(crate) use self::proof::first_forgery;
pub use self::proof::{Link, Proof, Statement, link_before};
pub use self::report::{KeyUse, SeatSigning, ServersWord, ServersWordKind, SigningReport};
pub(crate) use self::signers::Signers;
pub use self::signers::{BadProof, Signing};
