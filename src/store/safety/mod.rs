//! Blocks, bans, roles and reports, and the log of what administrators do.

mod bans;
mod blocks;
mod directory;
mod log;
mod reports;
mod roles;
mod standings;
mod unlisting;

pub use self::bans::StoredBan;
pub use self::directory::ListedPlayer;
pub use self::log::ModerationLine;
pub use self::reports::StoredReport;
pub use self::standings::Standing;
pub(super) use self::standings::{is_in_good_standing, is_open_to};
