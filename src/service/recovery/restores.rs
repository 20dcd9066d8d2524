//! Recording restores, keeping the ledger, and applying it again to a database that has gone back in time.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use fupan_record::{Restore, RestoreRecord};
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::LedgerFile;
use crate::service::accounts::marks::is_program;
use crate::service::admin::Keys;
use crate::service::classes::Classes;
use crate::service::error::until_no_race_is_lost;
use crate::service::personal_data::PersonalData;
use crate::service::runtime::Clock;
use crate::service::{Result, Settings};
use crate::store::{InstallationId, LedgerEntry, Store, StoreError};

const COPY_EVERY: Duration = Duration::from_secs(1);
const REST_AFTER_FAILURE: Duration = Duration::from_secs(30);
const LONGEST_LAST_COPY: Duration = Duration::from_secs(3);

type Failure = Box<dyn Error + Send + Sync>;

pub struct Restores {
    database_file: Option<PathBuf>,
    backup_folder: Option<PathBuf>,
    store: Arc<Store>,
    clock: Clock,
    keys: Keys,
    classes: Arc<Classes>,
    personal_data: Arc<PersonalData>,
    /// How long the database's ledger was when the files last had all of it.
    copied_length: AtomicU64,
}

impl Restores {
    pub(in crate::service) fn new(
        settings: &Settings,
        store: &Arc<Store>,
        clock: &Clock,
        keys: &Keys,
        classes: &Arc<Classes>,
        personal_data: &Arc<PersonalData>,
    ) -> Self {
        Self {
            database_file: settings.database.file().map(Into::into),
            backup_folder: settings.backups.as_ref().map(|it| it.folder.clone()),
            store: store.clone(),
            clock: clock.clone(),
            keys: keys.clone(),
            classes: classes.clone(),
            personal_data: personal_data.clone(),
            copied_length: AtomicU64::new(0),
        }
    }

    pub async fn record(&self) -> Result<RestoreRecord> {
        let restores = self.store.restores().await?;
        Ok(RestoreRecord::new(restores, self.clock.now(), &self.keys.current().await?))
    }

    pub async fn installation_id(&self) -> Result<InstallationId> {
        Ok(self.store.installation_id().await?)
    }

    /// For a copy of a database that `fupan backup` did not mark.
    pub async fn mark_as_backup(&self) -> Result<()> {
        Ok(self.store.mark_as_backup().await?)
    }

    /// It must come before any game is written to, so that all new entries are later than the restore.
    pub(in crate::service) async fn record_if_restored(&self) -> Result<(), StoreError> {
        if let Some(Restore { backup_taken_at, .. }) =
            self.store.record_restore(self.clock.now()).await?
        {
            tracing::warn!(%backup_taken_at, "the database is a backup, so a restore has been recorded");
        }
        Ok(())
    }

    /// At every start, since a database can go back in time with no mark, as from a snapshot of its disk.
    pub(in crate::service) async fn apply_ledger_files(&self) -> Result<(), Failure> {
        for file in self.files().await? {
            let erased = self.apply(file.read()?).await?;
            if erased > 0 {
                tracing::warn!(erased, "erasures in the ledger were applied again");
            }
        }
        Ok(())
    }

    /// Gives how many classes and people were there, and have now been erased again.
    pub async fn apply(&self, mut entries: BTreeSet<LedgerEntry>) -> Result<usize> {
        for applied in self.store.ledger().await? {
            entries.remove(&applied);
        }
        // A program goes with its owner. One that was only deleted had no name taken from it.
        entries.retain(|it| !matches!(it, LedgerEntry::ErasedPlayer(id) if is_program(*id)));
        let entries = Vec::from_iter(entries);
        let mut erased = 0;
        for &entry in &entries {
            let was_there = until_no_race_is_lost(|| self.erase(entry)).await?;
            erased += usize::from(was_there);
        }
        self.store.extend_ledger(&entries).await?;
        Ok(erased)
    }

    async fn erase(&self, entry: LedgerEntry) -> Result<bool> {
        match entry {
            LedgerEntry::Restore(_) => Ok(false),
            LedgerEntry::ErasedPlayer(player) => self.personal_data.erase_again(player).await,
            LedgerEntry::DeletedClass(class) => match self.classes.as_the_class(class).await? {
                Some(teacher) => teacher.delete_class().await.map(|()| true),
                None => Ok(false),
            },
        }
    }

    /// Never returns.
    pub(in crate::service) async fn run(&self) {
        loop {
            if let Err(error) = self.copy_ledger().await {
                tracing::warn!(%error, "the ledger was not written");
                sleep(REST_AFTER_FAILURE).await;
            }
            sleep(COPY_EVERY).await;
        }
    }

    /// For a server that is stopping.
    pub async fn copy_ledger_once_more(&self) {
        if let Ok(Err(error)) = timeout(LONGEST_LAST_COPY, self.copy_ledger()).await {
            tracing::warn!(%error, "the ledger was not written");
        }
    }

    async fn copy_ledger(&self) -> Result<(), Failure> {
        let has_files = self.database_file.is_some() || self.backup_folder.is_some();
        if !has_files || self.store.ledger_length().await? == self.copied_length.load(Relaxed) {
            return Ok(());
        }
        let entries = self.store.ledger().await?;
        let length = entries.len() as u64;
        let files = self.files().await?;
        // Each is tried, even if one's disk is full.
        let extend = move || Vec::from_iter(files.iter().map(|file| file.extend(&entries)));
        spawn_blocking(extend).await?.into_iter().collect::<std::io::Result<()>>()?;
        self.copied_length.store(length, Relaxed);
        Ok(())
    }

    async fn files(&self) -> Result<Vec<LedgerFile>, StoreError> {
        let id = self.store.installation_id().await?;
        let beside = self.database_file.iter().map(|file| LedgerFile::beside(file, id));
        let among = self.backup_folder.iter().map(|folder| LedgerFile::among_backups(folder, id));
        Ok(beside.chain(among).collect())
    }
}
