//! The SQLite file: creating, locking and migrating it.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection, SqlitePool};

use super::OpenError;

const READERS: u32 = 4;
/// Room for the batch statements at every size, and for all the others.
const CACHED_STATEMENTS: usize = 256;

/// Claims the database for this process until the returned file is closed, or the process dies.
pub fn lock(path: &Path) -> Result<File, OpenError> {
    let failed = |error: std::io::Error| OpenError::Failed(path.into(), error.to_string());
    // Closing any handle to a file drops the process's SQLite locks on it, so one that exists
    // is not opened here, and the lock is on a file beside it.
    if !path.is_file() {
        create_private(path).map_err(failed)?;
    }
    let mut lock_path = path.canonicalize().map_err(failed)?.into_os_string();
    lock_path.push(".lock");
    let lock = create_private(lock_path.as_ref()).map_err(failed)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(path.into())),
        Err(TryLockError::Error(error)) => Err(failed(error)),
    }
}

/// The database holds every seed and the signing key, so only its owner may read it.
fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

/// The one connection that writes, and the pool that reads.
pub async fn connect(path: &Path) -> Result<(SqliteConnection, SqlitePool), OpenError> {
    let failed = |why: String| OpenError::Failed(path.into(), why);
    let sql_failed = |error: sqlx::Error| failed(error.to_string());
    // An absolute path, so that SQLite cannot take a name such as `:memory:` for something else.
    let options = SqliteConnectOptions::new()
        .filename(path.canonicalize().map_err(|error| failed(error.to_string()))?)
        .busy_timeout(Duration::from_secs(5))
        .statement_cache_capacity(CACHED_STATEMENTS)
        .disable_statement_logging();

    let mut first_look = options.connect().await.map_err(sql_failed)?;
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_master WHERE type = 'table'")
            .fetch_all(&mut first_look)
            .await
            .map_err(sql_failed)?;
    if !tables.is_empty() && !tables.iter().any(|table| table == "_sqlx_migrations") {
        return Err(failed("it belongs to some other program".into()));
    }
    sqlx::Connection::close(first_look).await.map_err(sql_failed)?;

    let durable =
        options.clone().journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    // Deleted rows are overwritten, so that an erased name does not linger in the file.
    let mut writing = durable
        .pragma("temp_store", "memory")
        .pragma("secure_delete", "on")
        .connect()
        .await
        .map_err(sql_failed)?;
    sqlx::migrate!().run(&mut writing).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => OpenError::Later(path.into()),
        other => failed(other.to_string()),
    })?;
    let readers = SqlitePoolOptions::new()
        .max_connections(READERS)
        .test_before_acquire(false)
        .acquire_timeout(Duration::from_secs(5))
        .connect_lazy_with(options.read_only(true));
    Ok((writing, readers))
}
