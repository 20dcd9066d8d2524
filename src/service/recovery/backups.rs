//! Scheduled backups. The schedule is in the database, so a restart keeps it and several servers share it.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use fupan_record::Timestamp;
use serde::Serialize;
use tokio::time::{sleep, timeout};
use utoipa::ToSchema;
use uuid::Uuid;

use super::backup_folder::BackupFolder;
use crate::service::runtime::{Clock, Shutdown, at_low_priority, every};
use crate::service::{Result, Settings};
use crate::store::{Backup, BackupState, Location, Store, StoreError, back_up};

const LOOK_EVERY: Duration = Duration::from_secs(10);
/// A claim lapses this long after its server stops renewing it.
const CLAIM_MS: i64 = 60_000;
const RETRY_AFTER_MS: i64 = 10 * 60_000;
const LONGEST_BACKUP: Duration = Duration::from_hours(6);

#[derive(Clone)]
pub struct BackupSchedule {
    pub folder: PathBuf,
    pub interval: Duration,
    pub kept: usize,
}

#[derive(Serialize, ToSchema)]
pub struct BackupStatus {
    /// Null if the server that answers has no schedule.
    #[schema(required)]
    interval_seconds: Option<u64>,
    /// When the latest scheduled backup that succeeded was begun, by any server.
    #[schema(required)]
    succeeded_at: Option<Timestamp>,
    /// Whether the latest attempt failed. The operator's log says why.
    failed: bool,
}

pub struct Backups {
    schedule: Option<BackupSchedule>,
    database: Location,
    store: Arc<Store>,
    clock: Clock,
    shutdown: Shutdown,
    /// Any server's, as last read.
    succeeded_at_ms: AtomicI64,
    failures: AtomicU64,
}

/// One backup, with all that its thread needs.
struct Job {
    database: Location,
    folder: BackupFolder,
    kept: usize,
    taken_at: Timestamp,
    shutdown: Shutdown,
}

impl Backups {
    pub(in crate::service) fn new(
        settings: &Settings,
        store: &Arc<Store>,
        clock: &Clock,
        shutdown: &Shutdown,
    ) -> Self {
        Self {
            schedule: settings.backups.clone(),
            database: settings.database.clone(),
            store: store.clone(),
            clock: clock.clone(),
            shutdown: shutdown.clone(),
            succeeded_at_ms: AtomicI64::new(0),
            failures: AtomicU64::new(0),
        }
    }

    pub async fn status(&self) -> Result<BackupStatus> {
        let state = self.store.backup_state().await?;
        Ok(BackupStatus {
            interval_seconds: self.schedule.as_ref().map(|it| it.interval.as_secs()),
            succeeded_at: state.succeeded_at,
            failed: state.failure.is_some(),
        })
    }

    /// In seconds since 1970, or 0 if there has been none.
    pub fn last_success(&self) -> i64 {
        self.succeeded_at_ms.load(Relaxed) / 1000
    }

    pub fn failures(&self) -> u64 {
        self.failures.load(Relaxed)
    }

    /// Never returns, unless there is no schedule.
    pub(in crate::service) async fn run(&self) {
        let Some(schedule) = &self.schedule else { return };
        let failure = "the schedule of backups was not kept";
        if let Err(error) = self.catch_up(schedule).await {
            tracing::warn!(%error, "{failure}");
        }
        every(LOOK_EVERY, failure, || self.back_up_if_due(schedule)).await;
    }

    /// A server that has no peers waits for no claim, no retry, and no backup that went to another folder.
    async fn catch_up(&self, schedule: &BackupSchedule) -> Result<()> {
        let state = self.state().await?;
        if let Some(why) = &state.failure {
            tracing::warn!(%why, "the last backup failed");
        }
        if self.store.peers().is_some() {
            return Ok(());
        }
        let has_none = self.folder(schedule).await?.backups().is_ok_and(|it| it.is_empty());
        if has_none || self.is_due(&state, schedule) {
            self.attempt(&state, schedule).await?;
        }
        Ok(())
    }

    async fn back_up_if_due(&self, schedule: &BackupSchedule) -> Result<()> {
        let state = self.state().await?;
        let now = self.clock.now();
        let is_held = now < state.held_until && state.held_until < now.plus(2 * RETRY_AFTER_MS);
        if !is_held && self.is_due(&state, schedule) && !self.shutdown.has_begun() {
            self.attempt(&state, schedule).await?;
        }
        Ok(())
    }

    /// A time far ahead counts like one long past, since only a wrong clock can have made it.
    fn is_due(&self, state: &BackupState, schedule: &BackupSchedule) -> bool {
        let age = |at: Timestamp| Duration::from_millis(self.clock.now().0.abs_diff(at.0));
        state.succeeded_at.is_none_or(|at| age(at) >= schedule.interval)
    }

    async fn state(&self) -> Result<BackupState> {
        let state = self.store.backup_state().await?;
        self.succeeded_at_ms.store(state.succeeded_at.map_or(0, |at| at.0), Relaxed);
        Ok(state)
    }

    async fn folder(&self, schedule: &BackupSchedule) -> Result<BackupFolder> {
        Ok(BackupFolder::new(&schedule.folder, self.store.installation_id().await?))
    }

    async fn attempt(&self, seen: &BackupState, schedule: &BackupSchedule) -> Result<()> {
        let folder = self.folder(schedule).await?;
        let claim = Uuid::new_v4();
        match self.store.claim_backup(seen, claim, self.clock.now().plus(CLAIM_MS)).await {
            Err(StoreError::Conflict) => return Ok(()),
            claimed => claimed?,
        }
        let taken_at = self.clock.now();
        let job = Job {
            database: self.database.clone(),
            folder,
            kept: schedule.kept,
            taken_at,
            shutdown: self.shutdown.clone(),
        };
        let written = tokio::select! {
            written = at_low_priority(move || job.run().map_err(|why| why.to_string())) => written?,
            never = self.keep_claim(claim) => match never {},
        };
        match written {
            Ok(Some(file)) => {
                tracing::info!(file = %file.display(), "a backup was written");
                self.store.note_backup(taken_at).await?;
                self.succeeded_at_ms.store(taken_at.0, Relaxed);
            }
            Ok(None) => self.store.hold_backup(claim, Timestamp(0)).await?,
            Err(why) => {
                tracing::error!(%why, "a backup failed");
                self.failures.fetch_add(1, Relaxed);
                let retry_at = self.clock.now().plus(RETRY_AFTER_MS);
                self.store.note_failed_backup(claim, &why, retry_at).await?;
            }
        }
        Ok(())
    }

    async fn keep_claim(&self, claim: Uuid) -> std::convert::Infallible {
        loop {
            sleep(LOOK_EVERY).await;
            _ = self.store.hold_backup(claim, self.clock.now().plus(CLAIM_MS)).await;
        }
    }
}

impl Job {
    /// Gives the file, or `None` if the server began to stop. It has a runtime of its own, since copying
    /// and syncing would hold up the server's writer.
    fn run(self) -> Result<Option<PathBuf>, Box<dyn Error>> {
        self.folder.make_ready(self.database.file())?;
        let file = self.folder.file_for(self.taken_at);
        let scratch_prefix = &self.folder.scratch_prefix();
        let backup = Backup { file: &file, scratch_prefix, taken_at: Some(self.taken_at) };
        let writing =
            async { timeout(LONGEST_BACKUP, back_up(&self.database, backup, |_| {})).await };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let Some(written) = runtime.block_on(self.shutdown.unless_stopping(writing)) else {
            return Ok(None);
        };
        written.map_err(|_| "it took too long")??;
        if let Err(error) = self.folder.keep_only(self.kept, &file) {
            tracing::warn!(%error, "old backups were not removed");
        }
        Ok(Some(file))
    }
}
