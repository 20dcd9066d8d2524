//! Bans. A banned player keeps their tokens, which every server checks again. If they delete their
//! account, the ban stays on its identities.

use fupan_engine::hash::digest;
use fupan_record::Timestamp;
use uuid::Uuid;

use super::ModerationLine;
use crate::store::accounts::{is_not_erased, revoking};
use crate::store::db::statement::{Statement, statement};
use crate::store::db::write::Write;
use crate::store::{Store, StoreError, StoredIdentity};

const IS_BANNED: &str = "EXISTS (SELECT 1 FROM bans WHERE player = $1 \
                         UNION ALL SELECT 1 FROM banned_identities WHERE player = $1)";

pub struct StoredBan {
    pub reason: Option<String>,
    pub since: Timestamp,
}

fn identity_hash(issuer: &str, subject: &str) -> [u8; 32] {
    digest("banned identity", &[issuer.as_bytes(), subject.as_bytes()])
}

impl Store {
    pub async fn ban_of(&self, player: Uuid) -> Result<Option<StoredBan>, StoreError> {
        let query = statement!("SELECT reason, created_at FROM bans WHERE player = $1", player);
        self.row(query, |row| Ok(StoredBan { reason: row.take()?, since: row.time()? })).await
    }

    /// Whether there is a ban to lift, on the account or on the identities that it had.
    pub async fn has_ban(&self, player: Uuid) -> Result<bool, StoreError> {
        self.finds(statement!(format!("SELECT 1 WHERE {IS_BANNED}"), player)).await
    }

    pub async fn is_banned_identity(&self, identity: &StoredIdentity) -> Result<bool, StoreError> {
        let hash = identity_hash(&identity.issuer, &identity.subject);
        self.finds(statement!("SELECT 1 FROM banned_identities WHERE hash = $1", hash)).await
    }

    /// For the start of the write that erases these players. It bans the identities of any who are banned.
    pub(in crate::store) async fn keeping_bans_of(
        &self,
        players: impl IntoIterator<Item = Uuid>,
    ) -> Result<Vec<Statement>, StoreError> {
        let query = "SELECT player, issuer, subject FROM identities WHERE player IN";
        let insert = "INSERT INTO banned_identities (hash, player) \
                      SELECT $1, player FROM bans WHERE player = $2 ON CONFLICT DO NOTHING";
        let identities = self.rows_for(query, players, "", |row| {
            Ok((row.id()?, row.take::<String>()?, row.take::<String>()?))
        });
        let keeping = |(player, issuer, subject): (Uuid, String, String)| {
            statement!(insert, identity_hash(&issuer, &subject), player)
        };
        Ok(identities.await?.into_iter().map(keeping).collect())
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
        let statements = vec![
            line.logged_if(IS_BANNED, None),
            statement!("DELETE FROM bans WHERE player = $1", line.subject),
            statement!("DELETE FROM banned_identities WHERE player = $1", line.subject),
        ];
        self.writer.commit(revoking(line.subject, statements)).await
    }
}
