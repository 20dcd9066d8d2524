//! Who has blocked whom.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::is_in_good_standing;
use crate::store::db::statement::statement;
use crate::store::db::write::Write;
use crate::store::{Store, StoreError};

impl Store {
    /// Each blocked player and the time, newest first.
    pub async fn blocks_by(&self, blocker: Uuid) -> Result<Vec<(Uuid, Timestamp)>, StoreError> {
        let query = "SELECT blocked, created_at FROM blocks WHERE blocker = $1 ORDER BY created_at DESC, blocked";
        self.rows(statement!(query, blocker), |row| Ok((row.id()?, row.time()?))).await
    }

    /// Each of `blockers`, with each person whom they have blocked.
    pub async fn blocks_among(
        &self,
        blockers: impl IntoIterator<Item = Uuid>,
    ) -> Result<Vec<(Uuid, Uuid)>, StoreError> {
        let query = "SELECT blocker, person FROM blocks WHERE blocker IN";
        self.rows_for(query, blockers, "", |row| Ok((row.id()?, row.id()?))).await
    }

    /// `person` is `blocked`, or its owner.
    pub async fn insert_block(
        &self,
        blocker: Uuid,
        blocked: Uuid,
        person: Uuid,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let insert = "INSERT INTO blocks (blocker, blocked, person, created_at) VALUES ($1, $2, $3, $4) \
                      ON CONFLICT DO NOTHING";
        let write = Write::from(vec![statement!(insert, blocker, blocked, person, now)]);
        self.writer.commit(write.only_if([is_in_good_standing(blocker)])).await
    }

    pub async fn delete_block(&self, blocker: Uuid, blocked: Uuid) -> Result<(), StoreError> {
        let delete = "DELETE FROM blocks WHERE blocker = $1 AND blocked = $2";
        self.writer.commit(vec![statement!(delete, blocker, blocked)]).await
    }
}
