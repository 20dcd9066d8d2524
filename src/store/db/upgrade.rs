//! Bringing a SQLite file up to this version.
//!
//! Moving its entries into the order of commit may take minutes. So it goes in steps, each a
//! transaction: a kill loses one step at most, and the pages that a step frees are used by the next.

use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::DecimalBytes;
use sqlx::migrate::MigrateError;
use sqlx::{Connection as _, SqliteConnection};

use super::free_bytes;
use super::migrations::{self, COMMIT_ORDER};

const ENTRIES_A_STEP: u32 = 20_000;
const LOG_EVERY: Duration = Duration::from_secs(5);
/// The most that the write-ahead log is expected to take.
const ROOM_FOR_THE_LOG: u64 = 64 << 20;

const COPY_A_STEP: &str = "\
    INSERT INTO entries (game, seq, at, action, fingerprint, head) \
    SELECT game, seq, at, action, fingerprint, head FROM unmoved_entries ORDER BY game, seq LIMIT $1";
const DELETE_WHAT_WAS_COPIED: &str = "\
    DELETE FROM unmoved_entries \
    WHERE (game, seq) <= (SELECT game, seq FROM entries ORDER BY number DESC LIMIT 1)";

/// In entries moved.
#[derive(Clone, Copy)]
pub struct UpgradeProgress {
    pub done: u64,
    pub total: u64,
}

/// The file's last migration, unless it has had them all.
pub async fn outdated_version(connection: &mut SqliteConnection) -> sqlx::Result<Option<i64>> {
    let last = "SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations";
    let version = sqlx::query_scalar(last).fetch_one(connection).await?;
    let is_outdated = migrations::for_sqlite().iter().any(|it| it.version > version);
    Ok(is_outdated.then_some(version))
}

/// Fails unless the disk has room to upgrade a file whose last migration is `version`.
pub fn require_room(path: &Path, version: i64) -> Result<(), String> {
    // Once begun, it has already used some of that room, and there is no way back.
    if version >= COMMIT_ORDER {
        return Ok(());
    }
    let size = path.metadata().map_err(|error| error.to_string())?.len();
    let free = free_bytes(path).unwrap_or(u64::MAX);
    // A quarter is for the new indexes.
    let needed = size / 4 + ROOM_FOR_THE_LOG.min(2 * size);
    if free >= needed {
        return Ok(());
    }
    Err(format!(
        "upgrading it needs {} of free space on its disk, and there is {}; it has been left as it is",
        DecimalBytes(needed),
        DecimalBytes(free),
    ))
}

pub async fn run(
    connection: &mut SqliteConnection,
    report: impl FnMut(UpgradeProgress),
) -> Result<(), MigrateError> {
    let migrator = migrations::for_sqlite();
    migrator.run_to(COMMIT_ORDER, &mut *connection).await?;
    let unmoved = sqlx::query("SELECT 1 FROM sqlite_master WHERE name = 'unmoved_entries'");
    if unmoved.fetch_optional(&mut *connection).await?.is_some() {
        move_entries(connection, report).await?;
    }
    migrator.run(connection).await
}

async fn move_entries(
    connection: &mut SqliteConnection,
    mut report: impl FnMut(UpgradeProgress),
) -> sqlx::Result<()> {
    let count = "SELECT (SELECT COUNT(*) FROM entries), (SELECT COUNT(*) FROM unmoved_entries)";
    let (mut done, left): (u64, u64) = sqlx::query_as(count).fetch_one(&mut *connection).await?;
    let total = done + left;
    let mut log_at = Instant::now();
    while done < total {
        report(UpgradeProgress { done, total });
        if Instant::now() >= log_at {
            tracing::info!(done, total, "upgrading the database's entries; it is safe to stop");
            log_at = Instant::now() + LOG_EVERY;
        }
        done += move_a_step(connection).await?;
    }
    Ok(())
}

/// Gives the number of entries moved.
async fn move_a_step(connection: &mut SqliteConnection) -> sqlx::Result<u64> {
    let mut step = connection.begin_with("BEGIN IMMEDIATE").await?;
    let copied = sqlx::query(COPY_A_STEP).bind(ENTRIES_A_STEP).execute(&mut *step).await?;
    let deleted = sqlx::query(DELETE_WHAT_WAS_COPIED).execute(&mut *step).await?;
    if copied.rows_affected() != deleted.rows_affected() || copied.rows_affected() == 0 {
        let why = "its entries changed while they were being upgraded";
        return Err(sqlx::Error::InvalidArgument(why.into()));
    }
    step.commit().await?;
    Ok(copied.rows_affected())
}
