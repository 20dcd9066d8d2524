//! The folder of scheduled backups. Only what is named for this installation is ever touched.

use std::io;
use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDateTime};
use fupan_record::Timestamp;

use crate::store::{InstallationId, free_bytes};

/// Names sort by time, and have nothing that Windows refuses.
const TIME_AND_EXTENSION: &str = "%Y-%m-%dT%H-%M-%S%.3fZ.db";
/// Left free, since the database may be on the same disk.
const SPARE_BYTES: u64 = 64 << 20;

#[derive(Clone)]
pub(super) struct BackupFolder {
    path: PathBuf,
    prefix: String,
}

impl BackupFolder {
    pub fn new(path: &Path, installation: InstallationId) -> Self {
        Self { path: path.into(), prefix: format!("fupan-{installation}-") }
    }

    pub fn file_for(&self, taken_at: Timestamp) -> PathBuf {
        let time = DateTime::from_timestamp_millis(taken_at.0).unwrap_or_default();
        self.path.join(format!("{}{}", self.prefix, time.format(TIME_AND_EXTENSION)))
    }

    pub fn scratch_prefix(&self) -> String {
        format!("{}partial-", self.prefix)
    }

    /// Oldest first.
    pub fn backups(&self) -> io::Result<Vec<PathBuf>> {
        self.entries(|name| {
            let time = name.strip_prefix(&self.prefix);
            time.is_some_and(|it| NaiveDateTime::parse_from_str(it, TIME_AND_EXTENSION).is_ok())
        })
    }

    /// Removes what a kill left behind, and fails unless there is room for a backup. That is judged by the
    /// `database`'s file if it has one, and else by the last backup.
    pub fn make_ready(&self, database: Option<&Path>) -> io::Result<()> {
        for scratch in self.entries(|name| name.starts_with(&self.scratch_prefix()))? {
            std::fs::remove_dir_all(scratch)?;
        }
        let last = self.backups()?.pop();
        let size = database.or(last.as_deref()).map(Path::metadata).transpose()?;
        let needed = size.map_or(0, |it| it.len()) + SPARE_BYTES;
        match free_bytes(&self.path) {
            Some(free) if free < needed => Err(io::Error::other(format!(
                "the disk has {} MiB free, and a backup needs {}",
                free >> 20,
                needed >> 20
            ))),
            _ => Ok(()),
        }
    }

    /// Leaves `count` backups. `latest` is one of them, even if the clock has gone back.
    pub fn keep_only(&self, count: usize, latest: &Path) -> io::Result<()> {
        let backups = self.backups()?;
        let others = backups.iter().rev().filter(|file| *file != latest);
        others.skip(count.saturating_sub(1)).try_for_each(std::fs::remove_file)
    }

    fn entries(&self, is_wanted: impl Fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
        let mut found = Vec::new();
        for entry in std::fs::read_dir(&self.path)? {
            let entry = entry?;
            if entry.file_name().to_str().is_some_and(&is_wanted) {
                found.push(entry.path());
            }
        }
        found.sort();
        Ok(found)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_backup_that_would_fill_the_disk_is_not_begun() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = BackupFolder::new(scratch.path(), fupan_record::Hex([0; 4]));
        let database = scratch.path().join("fupan.db");
        let sparse = std::fs::File::create(&database).unwrap();
        folder.make_ready(Some(&database)).unwrap();
        sparse.set_len(free_bytes(scratch.path()).unwrap() * 2).unwrap();
        assert!(folder.make_ready(Some(&database)).unwrap_err().to_string().contains("MiB free"));
    }
}
