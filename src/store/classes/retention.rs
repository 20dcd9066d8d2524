//! When classes were last used, and when the unused are to be deleted.

use fupan_record::Timestamp;
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{Store, StoreError};

/// For a row of `classes`. It is null if classes are kept for ever.
pub(super) const DELETES_AT: &str = "(SELECT CASE WHEN used_at + class_retention_ms > classes_kept_until \
    THEN used_at + class_retention_ms ELSE classes_kept_until END FROM installation)";

impl Store {
    /// If the period is a new one, no class is deleted before `kept_until`.
    pub async fn set_class_retention(
        &self,
        period_ms: Option<i64>,
        kept_until: Option<Timestamp>,
    ) -> Result<(), StoreError> {
        let differs = "SELECT 1 FROM installation WHERE class_retention_ms IS DISTINCT FROM $1";
        if !self.finds(statement!(differs, period_ms)).await? {
            return Ok(());
        }
        let update = "UPDATE installation SET class_retention_ms = $1, classes_kept_until = $2";
        self.writer.commit(vec![statement!(update, period_ms, kept_until)]).await
    }

    pub async fn note_class_use(&self, class: Uuid, now: Timestamp) -> Result<(), StoreError> {
        let update = "UPDATE classes SET used_at = $2 WHERE id = $1 AND used_at < $2";
        self.writer.commit(vec![statement!(update, class, now)]).await
    }

    pub async fn expired_classes(&self, now: Timestamp) -> Result<Vec<Uuid>, StoreError> {
        self.ids(statement!(format!("SELECT id FROM classes WHERE {DELETES_AT} <= $1"), now)).await
    }
}
