//! The SQLite file: creating, locking and connecting to it.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection, SqlitePool};

use super::{CACHED_STATEMENTS, LONGEST_WAIT};

const READERS: u32 = 4;

/// Keeps a file from other servers until it is dropped, or the process dies.
pub struct FileLock {
    _lock: File,
}

/// `None` if another process has the lock.
pub fn lock(path: &Path) -> std::io::Result<Option<FileLock>> {
    // Closing any handle to a file drops the process's SQLite locks on it, so one that exists
    // is not opened here, and the lock is on a file beside it.
    if !path.is_file() {
        create_private(path)?;
    }
    let mut lock_path = path.canonicalize()?.into_os_string();
    lock_path.push(".lock");
    let lock = create_private(lock_path.as_ref())?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(FileLock { _lock: lock })),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// The database holds every seed and the signing key, so only its owner may read it.
pub fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

fn options(path: &Path) -> SqliteConnectOptions {
    // An absolute path, so that SQLite cannot take a name such as `:memory:` for something else.
    SqliteConnectOptions::new()
        .filename(std::path::absolute(path).unwrap_or_else(|_| path.into()))
        .busy_timeout(Duration::from_secs(5))
        .statement_cache_capacity(CACHED_STATEMENTS)
        .row_buffer_size(1024)
        .disable_statement_logging()
}

pub async fn connect(path: &Path) -> sqlx::Result<SqliteConnection> {
    options(path).connect().await
}

pub async fn connect_to_write(path: &Path) -> sqlx::Result<SqliteConnection> {
    options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("temp_store", "memory")
        // A move rewrites a page of its own, so small pages mean less to sync. It counts for a new file.
        .page_size(2048)
        // A game's last page is rewritten many times between checkpoints, and copied once.
        .pragma("wal_autocheckpoint", "6000")
        // Deleted rows are overwritten, so that an erased name does not linger in the file.
        .pragma("secure_delete", "on")
        .connect()
        .await
}

pub fn readers(path: &Path) -> SqlitePool {
    SqlitePoolOptions::new()
        .max_connections(READERS)
        // Opening one parses the whole schema, which no request should wait for.
        .min_connections(READERS)
        .test_before_acquire(false)
        .acquire_timeout(LONGEST_WAIT)
        .connect_lazy_with(options(path).read_only(true))
}
