//! The machinery under the SQL: the two kinds of database, statements, rows and the writer.

pub(super) mod abbreviation;
mod backup;
mod commit_delay;
mod connection;
mod copy;
mod disk;
pub(super) mod entries;
mod location;
mod migrations;
pub(super) mod postgres;
mod replacement;
pub(super) mod rows;
mod sqlite;
pub(super) mod statement;
mod upgrade;
pub(super) mod write;
mod writer;

use std::time::Duration;

pub use self::backup::{Backup, back_up};
use self::connection::Connection;
pub(super) use self::connection::Readers;
pub use self::copy::{CopyProgress, copy};
pub use self::disk::free_bytes;
pub use self::location::Location;
pub use self::replacement::Replacement;
pub(super) use self::sqlite::FileLock;
pub use self::upgrade::UpgradeProgress;
pub(super) use self::writer::Writer;
pub use self::writer::WriterStats;

/// Room for the batch statements at every size, and for all the others.
const CACHED_STATEMENTS: usize = 256;
/// A read that waits longer than this for a connection is refused.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const MIGRATIONS_TABLE: &str = "_sqlx_migrations";
/// A table that is there only from the start of a copy into the database until its commit.
const UNFINISHED_COPY: &str = "unfinished_copy";

/// Gives up on `work` if the database has not answered within `limit`.
pub(super) async fn within<T>(
    limit: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    tokio::time::timeout(limit, work).await.unwrap_or_else(|_| {
        let why = format!("no answer in {} seconds", limit.as_secs());
        Err(std::io::Error::new(std::io::ErrorKind::TimedOut, why).into())
    })
}
