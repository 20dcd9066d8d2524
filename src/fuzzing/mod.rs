//! The harnesses behind the targets in `fuzz/`. Each takes any bytes, and panics if a reader breaks
//! a promise. It returns whether the input got as far as the deepest checks.

mod archive;
mod forgery;
mod moves;
mod replay;
mod roster;
mod scene;
mod setup;
#[cfg(test)]
mod tests;

pub use self::archive::archive;
pub use self::moves::moves;
pub use self::replay::replay;
pub use self::roster::roster;
pub use self::setup::setup;
