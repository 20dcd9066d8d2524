//! All SQL, for SQLite and PostgreSQL alike. Reads use a pool; a server's writes all go through one
//! writer, in batches.
//!
//! Only `db` knows which kind of database it has, and `cluster` has what only several servers need.
//! The store decides nothing about who may do what, and none of its types reaches the wire.

mod accounts;
mod backups;
mod classes;
mod cluster;
mod db;
mod games;
mod idempotency;
mod invitations;
mod keys;
mod queue;
mod ratings;
mod restores;
mod safety;
mod tournaments;
mod webhooks;

use sqlx::error::ErrorKind;
use sqlx::postgres::PgDatabaseError;
use uuid::Uuid;

pub use self::accounts::{
    Account, Revoked, SignInDetails, SignInProof, SignedInOwner, StoredIdentity, StoredPlayer,
    StoredProgram, TokenHash,
};
pub use self::backups::BackupState;
pub use self::classes::{
    Membership, NewStoredPuzzle, Placement, PlayedSeat, Pupil, StoredAssignment,
    StoredAssignmentKind, StoredAttempt, StoredComment, StoredPuzzle, StoredResult, Work,
};
pub use self::cluster::{Change, Hint, Peers};
#[cfg(any(test, fuzzing))]
pub use self::db::abbreviation::{abbreviate, expand};
pub use self::db::{
    Backup, CopyProgress, Location, Replacement, UpgradeProgress, WriterStats, back_up, copy,
    free_bytes,
};
use self::db::{FileLock, Readers, Writer};
pub use self::games::{
    Attachments, CampaignAttempt, EndedGame, FeedPosition, GameFilter, GameMeta, GameNumber,
    GameWrite, Host, HostKind, Inserted, ListedGame, NewGameWrite, Revision, StoredLink,
    StoredPasses,
};
pub use self::idempotency::Idempotency;
pub use self::invitations::Invitation;
pub use self::queue::{Search, Seeker};
pub use self::ratings::{RankedPlayer, RatedSeat, Skill};
pub use self::restores::{InstallationId, LedgerEntry};
pub use self::safety::{ListedPlayer, ModerationLine, Standing, StoredBan, StoredReport};
pub use self::tournaments::{EntrantDetails, ListedTournament, TournamentMember, TournamentStamp};
pub use self::webhooks::{ClaimedWebhook, Webhook};

pub struct Store {
    readers: Readers,
    writer: Writer,
    /// Tells this process's claims and hints from those of others.
    server: Uuid,
    peers: Option<Peers>,
    _file_lock: Option<FileLock>,
}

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
    /// Nothing was written.
    #[error("the database's encoding lacks one of the characters given")]
    Unencodable,
    /// Nothing was written, and the same write would be refused again.
    #[error("the database refused a write: {0}")]
    Refused(String),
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
    #[error("a copy into {0} has not finished, so it holds nothing; run `fupan copy` again")]
    UnfinishedCopy(Location),
    #[error("cannot open the database {0}: {1}")]
    Failed(Location, String),
}

impl StoreError {
    /// Whether one write caused it, and the others of its batch would succeed without that one.
    fn is_of_one_write(&self) -> bool {
        matches!(self, Self::Conflict | Self::Unencodable | Self::Refused(_))
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        const DEADLOCK: &str = "40P01";
        const UNTRANSLATABLE_CHARACTER: &str = "22P05";
        /// Bad data, a broken constraint, and a value past a limit.
        const CLASSES_OF_BAD_WRITES: [&str; 3] = ["22", "23", "54"];
        let postgres_code = error
            .as_database_error()
            .and_then(|it| it.try_downcast_ref::<PgDatabaseError>())
            .map_or("", PgDatabaseError::code);
        match error.as_database_error() {
            Some(it) if it.is_unique_violation() || it.message().contains("append-only") => {
                Self::Conflict
            }
            Some(it)
                if it.kind() == ErrorKind::NotNullViolation && it.message().contains("version") =>
            {
                Self::Conflict
            }
            _ if postgres_code == DEADLOCK => Self::Busy,
            _ if postgres_code == UNTRANSLATABLE_CHARACTER => Self::Unencodable,
            _ if CLASSES_OF_BAD_WRITES.iter().any(|class| postgres_code.starts_with(class)) => {
                Self::Refused(error.to_string())
            }
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl Store {
    /// Opens a database, which is created and migrated as needed. A file is kept from other servers.
    pub async fn open(
        location: &Location,
        report: impl FnMut(UpgradeProgress),
    ) -> Result<Self, OpenError> {
        Self::open_holding(location.lock()?, location, report).await
    }

    /// Only for work that changes no game.
    pub async fn open_beside_a_server(
        location: &Location,
        report: impl FnMut(UpgradeProgress),
    ) -> Result<Self, OpenError> {
        Self::open_holding(None, location, report).await
    }

    async fn open_holding(
        file_lock: Option<FileLock>,
        location: &Location,
        report: impl FnMut(UpgradeProgress),
    ) -> Result<Self, OpenError> {
        let mut writing = location.migrated(file_lock.as_ref(), report).await?;
        writing.limit_statements().await.map_err(|error| location.failed(error))?;
        let server = Uuid::new_v4();
        Ok(Self {
            readers: location.readers(),
            writer: Writer::spawn(location.clone(), writing),
            server,
            peers: Peers::of(location, server),
            _file_lock: file_lock,
        })
    }

    /// Present if other servers may be writing too.
    pub fn peers(&self) -> Option<&Peers> {
        self.peers.as_ref()
    }

    pub fn writer_stats(&self) -> WriterStats {
        self.writer.stats()
    }

    /// Finishes the queued writes, and folds SQLite's write-ahead log into its file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
