//! What it takes for several servers to share a PostgreSQL database. They never speak to each other.

mod hints;
mod news;
mod outages;

use uuid::Uuid;

pub use self::hints::Hint;
use self::hints::Hints;
pub use self::news::Change;
use self::news::NewsReader;
use super::Location;

/// The two ways to learn what other servers have written.
pub struct Peers {
    pub news: NewsReader,
    pub hints: Hints,
}

impl Peers {
    pub(super) fn of(location: &Location, server: Uuid) -> Option<Self> {
        let Location::Postgres(options) = location else { return None };
        Some(Self { news: NewsReader::spawn(options), hints: Hints::spawn(options, server) })
    }
}
