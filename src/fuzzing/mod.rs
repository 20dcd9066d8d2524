//! The harnesses behind the targets in `fuzz/`. Each takes any bytes, and panics if a reader breaks
//! a promise. It returns whether the input got as far as the deepest checks.

mod archive;
mod forgery;
mod id_token;
mod moves;
mod proofs;
mod replay;
mod roster;
mod scene;
mod setup;
mod socket;
#[cfg(test)]
mod tests;
mod texts;

pub use self::archive::archive;
pub use self::id_token::id_token;
pub use self::moves::moves;
pub use self::proofs::proofs;
pub use self::replay::replay;
pub use self::roster::roster;
pub use self::setup::setup;
pub use self::socket::socket;
pub use self::texts::texts;
