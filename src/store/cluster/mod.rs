//! What it takes to share a PostgreSQL database with other servers. They never speak to each other.

mod hints;
mod news;
pub(super) mod outages;

use uuid::Uuid;

pub use self::hints::Hint;
use self::hints::Hints;
pub use self::news::Change;
use self::news::Inquirer;
use super::Location;

pub struct Sharing {
    pub news: Inquirer,
    pub hints: Hints,
}

impl Sharing {
    pub(super) fn of(location: &Location, server: Uuid) -> Option<Self> {
        let Location::Postgres(options) = location else { return None };
        Some(Self { news: Inquirer::spawn(options.clone()), hints: Hints::spawn(options, server) })
    }
}
