//! Players, and all that they prove themselves with.

mod passwords;
mod players;
mod tickets;

pub use self::passwords::Account;
pub use self::players::{Proof, StoredPlayer, TokenHash};
pub(super) use self::players::{new_player, revocation};
