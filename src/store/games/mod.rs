//! Games: their logs, what is kept beside them, and the indexes that find them.

mod analyses;
mod attachments;
mod endings;
mod links;
mod lists;
mod load;
mod meta;
mod mistakes;
mod names;
mod passes;
mod presence;
mod queries;
mod snapshots;
mod waiting_creators;
mod write;

pub use self::attachments::{Attachments, Inserted};
pub use self::endings::{EndedGame, FeedPosition};
pub use self::links::StoredLink;
pub(super) use self::lists::ListedTerms;
pub use self::lists::{CampaignAttempt, GameFilter, ListedGame};
pub use self::meta::{GameMeta, Host, HostKind};
pub use self::passes::StoredPasses;
pub use self::write::{GameWrite, NewGameWrite, Revision};

/// A game's key inside the database, which is far smaller than its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameNumber(pub(super) i64);

#[cfg(test)]
impl GameNumber {
    /// For a test with no database.
    pub const ANY: Self = Self(0);
}
