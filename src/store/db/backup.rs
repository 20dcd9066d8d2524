//! Writing a database, as of one moment, to a new SQLite file. Servers may be running.

use std::path::Path;

use fupan_record::Timestamp;
use tempfile::NamedTempFile;

use super::connection::Connection;
use super::copy::{CopyError, CopyProgress, transfer};
use super::statement::statement;
use crate::store::Location;

pub struct Backup<'a> {
    pub file: &'a Path,
    /// Begins the name of the folder in which it is made, which a kill leaves behind.
    pub scratch_prefix: &'a str,
    /// The time that it is marked with, by which a server knows that it has been restored.
    pub taken_at: Option<Timestamp>,
}

/// The backup is made in a folder of its own, so that half of one is never taken for the whole. That
/// folder goes, with SQLite's side files, even if this future is dropped.
pub async fn back_up(
    from: &Location,
    backup: Backup<'_>,
    report: impl FnMut(CopyProgress),
) -> Result<(), CopyError> {
    if backup.file.exists() {
        return Err(CopyError::NotEmpty(Location::File(backup.file.into())));
    }
    let mut source = from.as_it_is().await?;
    let written = write(from, &mut source, backup, report).await;
    _ = source.close().await;
    written
}

async fn write(
    from: &Location,
    source: &mut Connection,
    backup: Backup<'_>,
    report: impl FnMut(CopyProgress),
) -> Result<(), CopyError> {
    let file = std::path::absolute(backup.file)?;
    let folder = file.parent().unwrap_or(&file);
    let scratch = tempfile::Builder::new().prefix(backup.scratch_prefix).tempdir_in(folder)?;
    let partial = NamedTempFile::new_in(&scratch)?;
    let target = Location::File(partial.path().into());
    if let Connection::Sqlite(_) = source {
        source.execute(&statement!("VACUUM INTO $1", &*partial.path().to_string_lossy())).await?;
    } else {
        transfer(from, source, &target, report).await?;
    }
    if let Some(taken_at) = backup.taken_at {
        mark(&target, taken_at).await?;
    }
    partial.as_file().sync_all()?;
    partial.persist_noclobber(&file).map_err(|failure| failure.error)?;
    Ok(sync_folder(folder)?)
}

/// A backup of a backup keeps its time. One of an earlier version's database has nowhere to keep any.
async fn mark(backup: &Location, taken_at: Timestamp) -> Result<(), CopyError> {
    let mut connection = backup.as_it_is().await?;
    // So that the mark is in the file itself, and the file can be read where nothing can be written.
    connection.run("PRAGMA journal_mode = DELETE").await?;
    let has_column =
        "SELECT COUNT(*) FROM pragma_table_info('installation') WHERE name = 'backup_taken_at'";
    if connection.integer(&statement!(has_column)).await? > 0 {
        let mark = "UPDATE installation SET backup_taken_at = COALESCE(backup_taken_at, $1)";
        connection.execute(&statement!(mark, taken_at)).await?;
    }
    Ok(connection.close().await?)
}

/// Makes the names in a folder durable. Windows cannot open a folder as a file.
pub(super) fn sync_folder(folder: &Path) -> std::io::Result<()> {
    if cfg!(unix) { std::fs::File::open(folder)?.sync_all() } else { Ok(()) }
}
