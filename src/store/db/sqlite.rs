//! The SQLite file: creating, locking and connecting to it.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection, SqlitePool};

use super::{CACHED_STATEMENTS, LONGEST_WAIT};

const READERS: u32 = 4;
/// How long a statement waits for another connection's lock.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// The URL's parameters are passed over, since Fupan chooses its own settings.
pub fn path_in_url(url: &str) -> Result<PathBuf, String> {
    let address = url.split_once('?').map_or(url, |(address, _)| address);
    let options: SqliteConnectOptions =
        address.parse().map_err(|error| format!("the sqlite: URL cannot be read: {error}"))?;
    if address.ends_with(":memory:") {
        return Err("a database in memory would lose every move; give a file".into());
    }
    Ok(options.get_filename().into())
}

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
fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Windows cannot lock a file that is open only for appending.
    options.create(true).truncate(false).read(true).write(true).open(path)
}

fn options(path: &Path) -> SqliteConnectOptions {
    // An absolute path, so that SQLite cannot take a name such as `:memory:` for something else.
    SqliteConnectOptions::new()
        .filename(std::path::absolute(path).unwrap_or_else(|_| path.into()))
        .busy_timeout(BUSY_TIMEOUT)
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
        // On macOS a plain fsync leaves data in the drive's cache. Other systems ignore this.
        .pragma("fullfsync", "on")
        .pragma("temp_store", "memory")
        // The last pages of the tables are rewritten many times between checkpoints, and copied once.
        .pragma("wal_autocheckpoint", "3000")
        // A long read makes the log grow. Without this, its file would never shrink again.
        .pragma("journal_size_limit", "16777216")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_commit_is_flushed_to_the_drive_on_macos_too() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fupan.db");
        let _lock = lock(&path).unwrap().unwrap();
        let mut connection = connect_to_write(&path).await.unwrap();
        for (pragma, right) in [("PRAGMA synchronous", 2), ("PRAGMA fullfsync", 1)] {
            let value: i64 = sqlx::query_scalar(pragma).fetch_one(&mut connection).await.unwrap();
            assert_eq!(value, right, "{pragma}");
        }
    }

    #[test]
    fn a_url_is_percent_decoded() {
        let path = path_in_url("sqlite:///srv/year%207/fupan.db?mode=rwc");
        assert_eq!(path, Ok("/srv/year 7/fupan.db".into()));
        assert_eq!(path_in_url("sqlite:fupan.db"), Ok("fupan.db".into()));
        assert!(path_in_url("sqlite::memory:").unwrap_err().contains("give a file"));
    }
}
