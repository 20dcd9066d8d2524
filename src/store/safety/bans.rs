//! Bans. A banned player keeps their tokens, which every server checks again.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::ModerationLine;
use crate::store::accounts::{is_not_erased, revoking};
use crate::store::db::statement::statement;
use crate::store::db::write::Write;
use crate::store::{Store, StoreError};

const IS_BANNED: &str = "EXISTS (SELECT 1 FROM bans WHERE player = $1)";

pub struct StoredBan {
    pub reason: Option<String>,
    pub since: Timestamp,
}

impl Store {
    pub async fn ban_of(&self, player: Uuid) -> Result<Option<StoredBan>, StoreError> {
        let query = statement!("SELECT reason, created_at FROM bans WHERE player = $1", player);
        self.row(query, |row| Ok(StoredBan { reason: row.take()?, since: row.time()? })).await
    }

    /// Bans the line's subject, or gives their ban another reason.
    pub async fn ban(&self, line: &ModerationLine, reason: Option<&str>) -> Result<(), StoreError> {
        let player = line.subject;
        let is_new =
            "NOT EXISTS (SELECT 1 FROM bans WHERE player = $1 AND reason IS NOT DISTINCT FROM $3)";
        let insert = "INSERT INTO bans (player, reason, created_at) VALUES ($1, $2, $3) \
                      ON CONFLICT (player) DO UPDATE SET reason = excluded.reason";
        let statements =
            vec![line.logged_if(is_new, reason), statement!(insert, player, reason, line.at)];
        let write = Write::from(revoking(player, statements));
        self.writer.commit(write.only_if([is_not_erased(player)])).await
    }

    pub async fn unban(&self, line: &ModerationLine) -> Result<(), StoreError> {
        let delete = statement!("DELETE FROM bans WHERE player = $1", line.subject);
        let statements = vec![line.logged_if(IS_BANNED, None), delete];
        self.writer.commit(revoking(line.subject, statements)).await
    }
}
