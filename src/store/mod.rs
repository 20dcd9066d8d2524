//! All SQL. Reads use a pool; every write goes through one writer, in batches.
//!
//! Statements keep to `$n` parameters and plain types, so that they are not tied to SQLite.

mod accounts;
mod analyses;
mod classes;
mod file;
mod games;
mod keys;
mod links;
mod listing;
mod once;
mod players;
mod rows;
mod statement;
mod tournaments;
mod uptime;
mod writer;

use std::path::{Path, PathBuf};

use sqlx::SqlitePool;

pub use self::accounts::Account;
pub use self::classes::{
    Assignment, AssignmentKind, Comment, Membership, Placement, Pupil, Role, Work,
};
pub use self::games::{Embargo, GameNumber, Host, HostKind, Progress, Roster};
pub use self::links::Link;
pub use self::listing::{Attempt, Filter, Listed};
pub use self::once::Idempotency;
pub use self::players::{Player, TokenHash};
pub use self::tournaments::{Consequences, TournamentSummary};
use self::writer::Writer;

pub struct Store {
    readers: SqlitePool,
    writer: Writer,
    _lock: Option<std::fs::File>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Nothing was written.
    #[error("a row with that key already exists")]
    Conflict,
    /// Nothing was written.
    #[error("that Idempotency-Key was used for a different request")]
    KeyReused,
    /// Nothing was written.
    #[error("too many writes are queued")]
    Busy,
    /// After a write, it is not known whether it took effect.
    #[error("the database failed: {0}")]
    Failed(String),
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0} is in use by another Fupan process; stop that one, or give another --database")]
    InUse(PathBuf),
    #[error("{0} was written by a later version of Fupan, and has been left as it is")]
    Later(PathBuf),
    #[error("cannot open the database {0}: {1}")]
    Failed(PathBuf, String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(it) if it.is_unique_violation() || it.message().contains("append-only") => {
                Self::Conflict
            }
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl Store {
    /// Opens the database at `path`, which is created and migrated as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let lock = file::lock(path)?;
        Ok(Self { _lock: Some(lock), ..Self::open_beside_a_server(path).await? })
    }

    /// Only for changes that a running server need not be told of.
    pub async fn open_beside_a_server(path: &Path) -> Result<Self, OpenError> {
        let (writing, readers) = file::connect(path).await?;
        Ok(Self { readers, writer: Writer::spawn(writing), _lock: None })
    }

    /// Finishes the queued writes, and folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// A stored blob as an array. One of the wrong length has been tampered with, and becomes zeros,
/// which the hash chain or a comparison of secrets then rejects.
fn fixed<const N: usize>(blob: &[u8]) -> [u8; N] {
    blob.try_into().unwrap_or([0; N])
}

fn uuid(blob: &[u8]) -> uuid::Uuid {
    uuid::Uuid::from_bytes(fixed(blob))
}
