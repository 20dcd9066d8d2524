//! Putting a restored database in place. It is made ready elsewhere first, and nothing is overwritten.

use std::fs::Metadata;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::backup::{Backup, back_up, sync_folder};
use super::copy::{CopyError, copy};
use super::sqlite::FileLock;
use crate::store::Location;

const SCRATCH_PREFIX: &str = "fupan-partial-restore-";

/// A copy of a backup, which is to take a database's place. No server can open that file meanwhile.
pub struct Replacement {
    target: Location,
    staged: PathBuf,
    /// Whoever owns the file that is replaced, or else its folder.
    owner: Option<Metadata>,
    _scratch: TempDir,
    _lock: Option<FileLock>,
}

impl Replacement {
    pub async fn stage(backup: &Path, target: &Location) -> Result<Self, CopyError> {
        let source = Location::File(backup.into());
        source.require_existing().await?;
        let (target, folder, owner) = match target {
            Location::File(path) => {
                let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
                if backup.canonicalize()? == path {
                    return Err(target.failed("it is the backup itself").into());
                }
                let folder = path.parent().unwrap_or(&path).to_owned();
                let owner = path.metadata().or_else(|_| folder.metadata()).ok();
                (Location::File(path), folder, owner)
            }
            Location::Postgres(_) => {
                if target.require_existing().await.is_ok() {
                    return Err(CopyError::NotEmpty(target.clone()));
                }
                (target.clone(), std::env::temp_dir(), None)
            }
        };
        let lock = target.lock()?;
        let scratch = tempfile::Builder::new().prefix(SCRATCH_PREFIX).tempdir_in(folder)?;
        let staged = scratch.path().join("staged.db");
        let staging = Backup { file: &staged, scratch_prefix: SCRATCH_PREFIX, taken_at: None };
        back_up(&source, staging, |_| {}).await?;
        Ok(Self { target, staged, owner, _scratch: scratch, _lock: lock })
    }

    pub fn staged(&self) -> Location {
        Location::File(self.staged.clone())
    }

    /// A file that was there gets `suffix` added to its name, and that name is given.
    pub async fn install(self, suffix: &str) -> Result<Option<PathBuf>, CopyError> {
        let Location::File(path) = &self.target else {
            copy(&self.staged(), &self.target, |_| {}).await?;
            return Ok(None);
        };
        let mut last_user = self.staged().connect_to_write().await?;
        // This fails unless the whole write-ahead log has gone into the file.
        last_user.run("PRAGMA journal_mode = DELETE").await?;
        last_user.close().await?;
        if let Some(owner) = &self.owner {
            give_to(owner, &self.staged);
            give_to(owner, &with_suffix(path, ".lock"));
        }
        let kept = (path.metadata()?.len() > 0).then(|| with_suffix(path, suffix));
        for side in ["", "-wal", "-shm"] {
            let old = with_suffix(path, side);
            match &kept {
                _ if !old.exists() => {}
                Some(kept) => std::fs::rename(old, with_suffix(kept, side))?,
                None => std::fs::rename(old, with_suffix(&self.staged, &format!(".old{side}")))?,
            }
        }
        std::fs::rename(&self.staged, path)?;
        sync_folder(path.parent().unwrap_or(path))?;
        Ok(kept)
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// For root, restoring a service's database. Anybody else is refused, and has no need of it.
#[cfg(unix)]
fn give_to(owner: &Metadata, file: &Path) {
    use std::os::unix::fs::{MetadataExt, lchown};
    _ = lchown(file, Some(owner.uid()), Some(owner.gid()));
}

#[cfg(not(unix))]
fn give_to(_: &Metadata, _: &Path) {}
