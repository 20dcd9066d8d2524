//! The schedule of backups. A server claims each one first, so that only one of several makes it.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::db::statement::statement;
use super::db::write::Write;
use super::{Store, StoreError};

#[derive(Clone)]
pub struct BackupState {
    /// When the latest backup that succeeded was begun.
    pub succeeded_at: Option<Timestamp>,
    /// Why the latest attempt failed, if it did.
    pub failure: Option<String>,
    /// The end of a claim, or of the wait after a failure.
    pub held_until: Timestamp,
    claim: Option<Uuid>,
}

impl Store {
    pub async fn backup_state(&self) -> Result<BackupState, StoreError> {
        let query = "SELECT backup_succeeded_at, backup_failure, backup_held_until, backup_claim \
                     FROM installation";
        let state = self.row(statement!(query), |row| {
            Ok(BackupState {
                succeeded_at: row.optional_time()?,
                failure: row.take()?,
                held_until: row.time()?,
                claim: row.optional_id()?,
            })
        });
        state.await?.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }

    /// It is a conflict if another server has made or renewed a claim since `seen` was read.
    pub async fn claim_backup(
        &self,
        seen: &BackupState,
        claim: Uuid,
        until: Timestamp,
    ) -> Result<(), StoreError> {
        let is_as_seen = "SELECT 1 FROM installation \
                          WHERE backup_claim IS NOT DISTINCT FROM $1 AND backup_held_until = $2";
        let update = "UPDATE installation SET backup_claim = $1, backup_held_until = $2";
        let write = Write::from(vec![statement!(update, claim, until)]);
        self.writer
            .commit(write.only_if([statement!(is_as_seen, seen.claim, seen.held_until)]))
            .await
    }

    pub async fn hold_backup(&self, claim: Uuid, until: Timestamp) -> Result<(), StoreError> {
        let update = "UPDATE installation SET backup_held_until = $2 WHERE backup_claim = $1";
        self.writer.commit(vec![statement!(update, claim, until)]).await
    }

    pub async fn note_backup(&self, taken_at: Timestamp) -> Result<(), StoreError> {
        let update = "UPDATE installation \
                      SET backup_succeeded_at = $1, backup_failure = NULL, backup_held_until = 0";
        self.writer.commit(vec![statement!(update, taken_at)]).await
    }

    pub async fn note_failed_backup(
        &self,
        claim: Uuid,
        why: &str,
        retry_at: Timestamp,
    ) -> Result<(), StoreError> {
        let update = "UPDATE installation SET backup_failure = $2, backup_held_until = $3 \
                      WHERE backup_claim = $1";
        self.writer.commit(vec![statement!(update, claim, why, retry_at)]).await
    }
}
