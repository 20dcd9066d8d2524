//! All SQL, for SQLite and PostgreSQL alike. Reads use a pool; a server's writes all go through one
//! writer, in batches.
//!
//! Only `backend` knows which kind of database it has, and `sharing` what several servers need.

mod accounts;
mod classes;
mod cluster;
mod db;
mod games;
mod idempotency;
mod keys;
mod tournaments;

use sqlx::error::ErrorKind;
use uuid::Uuid;

pub use self::accounts::passwords::Account;
pub use self::accounts::players::{Player, Proof, TokenHash};
pub use self::classes::{
    Assignment, AssignmentKind, Comment, Membership, Placement, Pupil, Role, Work,
};
pub use self::cluster::{Change, Hint, Sharing};
pub use self::db::Location;
pub use self::db::copy::{CopyProgress, back_up, copy};
use self::db::statement::statement;
use self::db::writer::Writer;
pub use self::db::writer::WriterFigures;
use self::db::{Claim, Readers};
pub use self::games::links::Link;
pub use self::games::lists::{Attempt, Filter, Listed};
pub use self::games::meta::{Embargo, Host, HostKind, Roster};
pub use self::games::write::{Progress, Stamp};
pub use self::idempotency::Idempotency;
pub use self::tournaments::{Consequences, TournamentSummary};

pub struct Store {
    readers: Readers,
    writer: Writer,
    /// Tells this process's claims and hints from those of others.
    server: Uuid,
    sharing: Option<Sharing>,
    _claim: Option<Claim>,
}

/// A game's key inside the database, which is far smaller than its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameNumber(i64);

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Nothing was written.
    #[error("another write got there first")]
    Conflict,
    /// Nothing was written.
    #[error("that Idempotency-Key was used for a different request")]
    KeyReused,
    /// Nothing was written.
    #[error("too much is waiting for the database")]
    Busy,
    /// After a write, it is not known whether it took effect.
    #[error("the database failed: {0}")]
    Failed(String),
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0} is in use by another Fupan process; stop that one first")]
    InUse(Location),
    #[error("{0} was written by a later version of Fupan, and has been left as it is")]
    Later(Location),
    #[error("cannot open the database {0}: {1}")]
    Failed(Location, String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        const DEADLOCK: &str = "40P01";
        match error.as_database_error() {
            Some(it) if it.is_unique_violation() || it.message().contains("append-only") => {
                Self::Conflict
            }
            Some(it)
                if it.kind() == ErrorKind::NotNullViolation && it.message().contains("version") =>
            {
                Self::Conflict
            }
            Some(it) if it.code().is_some_and(|code| code == DEADLOCK) => Self::Busy,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl Store {
    /// Opens a database, which is created and migrated as needed. A file is kept from other servers.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let claim = location.claim()?;
        Ok(Self { _claim: claim, ..Self::open_beside_a_server(location).await? })
    }

    /// Only for work that changes no game.
    pub async fn open_beside_a_server(location: &Location) -> Result<Self, OpenError> {
        let (writing, server) = (location.migrated().await?, Uuid::new_v4());
        Ok(Self {
            readers: location.readers(),
            writer: Writer::spawn(location.clone(), writing),
            server,
            sharing: Sharing::of(location, server),
            _claim: None,
        })
    }

    /// Present if other servers may be writing too.
    pub fn sharing(&self) -> Option<&Sharing> {
        self.sharing.as_ref()
    }

    pub fn writer_figures(&self) -> WriterFigures {
        self.writer.figures()
    }

    /// How many times a token or a link has been withdrawn.
    pub async fn revocations(&self) -> Result<u64, StoreError> {
        self.count(statement!("SELECT revocations FROM installation")).await
    }

    /// Finishes the queued writes, and folds SQLite's write-ahead log into its file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
