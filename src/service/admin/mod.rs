//! What belongs to the operator: the signing keys, and checking a whole database.

mod check;
mod keys;

pub use self::check::{Checked, Checker, Rebuild};
pub use self::keys::{KeyInfo, Keys};
