//! Players, and all that they prove themselves with.

mod devices;
mod erasure;
mod identities;
mod passwords;
mod players;
mod profiles;
mod programs;
mod revocations;
mod tickets;

pub use self::devices::SignInDetails;
pub(super) use self::erasure::{FORGET_SENTENCES, is_not_erased};
pub use self::identities::StoredIdentity;
pub use self::passwords::Account;
pub use self::players::{SignInProof, StoredPlayer, TokenHash};
pub(super) use self::players::{new_player, sign_out};
pub(super) use self::programs::sign_programs_out;
pub use self::programs::{SignedInOwner, StoredProgram};
pub use self::revocations::Revoked;
pub(super) use self::revocations::revoking;
