//! Pupils. Each is also a player, whose name is their alias.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::exists;
use crate::store::accounts::{new_player, revoking, sign_programs_out};
use crate::store::db::statement::statement;
use crate::store::db::write::Write;
use crate::store::{Idempotency, Store, StoreError, StoredPlayer, TokenHash};

#[derive(Clone)]
pub struct Pupil {
    pub id: Uuid,
    /// Its place in the class's list.
    pub position: u32,
    pub name: String,
    pub number: Option<String>,
    pub alias: String,
    /// Kept as it is, since a card can be printed again.
    pub code: String,
    pub seen_at: Option<Timestamp>,
}

impl Store {
    pub async fn pupils(&self, class: Uuid) -> Result<Vec<Pupil>, StoreError> {
        let query = statement!(
            "SELECT player, position, real_name, number, name, code, seen_at \
             FROM pupils JOIN players ON id = player WHERE class = $1 ORDER BY position",
            class
        );
        self.rows(query, |row| {
            Ok(Pupil {
                id: row.id()?,
                position: row.count()?,
                name: row.take()?,
                number: row.take()?,
                alias: row.take()?,
                code: row.take()?,
                seen_at: row.optional_time()?,
            })
        })
        .await
    }

    /// Fails with a conflict if a position has been taken meanwhile, as by a rival import, or the class
    /// has been deleted.
    pub async fn save_pupils(
        &self,
        class: Uuid,
        new: &[Pupil],
        changed: &[Pupil],
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let insert = |it: &Pupil| {
            let pupil = "INSERT INTO pupils (player, class, position, real_name, number, code) \
                         VALUES ($1, $2, $3, $4, $5, $6)";
            [
                new_player(it.id, &it.alias, now),
                statement!(
                    pupil,
                    it.id,
                    class,
                    it.position,
                    it.name.as_str(),
                    it.number.as_deref(),
                    it.code.as_str()
                ),
            ]
        };
        let update = |it: &Pupil| {
            let update = "UPDATE pupils SET real_name = $2, number = $3 WHERE player = $1";
            statement!(update, it.id, it.name.as_str(), it.number.as_deref())
        };
        let statements = new.iter().flat_map(insert).chain(changed.iter().map(update));
        self.writer.commit(Write::from(Vec::from_iter(statements)).only_if([exists(class)])).await
    }

    pub async fn pupil_with_code(&self, code: &str) -> Result<Option<StoredPlayer>, StoreError> {
        let query = statement!(
            "SELECT id, name FROM pupils JOIN players ON id = player WHERE code = $1",
            code
        );
        self.row(query, |row| row.player()).await
    }

    /// Does nothing if the token has been withdrawn meanwhile.
    pub async fn note_presence(&self, token: TokenHash, now: Timestamp) -> Result<(), StoreError> {
        let update = "UPDATE pupils SET seen_at = $2 WHERE player IN (SELECT player FROM tokens WHERE hash = $1)";
        let use_class = "UPDATE classes SET used_at = $2 WHERE used_at < $2 AND id IN \
                         (SELECT class FROM pupils p JOIN tokens t ON t.player = p.player WHERE hash = $1)";
        self.writer
            .commit(vec![statement!(update, token, now), statement!(use_class, token, now)])
            .await
    }

    /// Closes every other way in too, since whoever had the old card may have made one.
    pub async fn replace_code(
        &self,
        pupil: Uuid,
        code: &str,
        idempotency: Option<Idempotency>,
    ) -> Result<(), StoreError> {
        let statements = vec![
            statement!(
                "UPDATE pupils SET code = $2, seen_at = NULL WHERE player = $1",
                pupil,
                code
            ),
            statement!("DELETE FROM accounts WHERE player = $1", pupil),
            statement!("DELETE FROM tokens WHERE player = $1", pupil),
            sign_programs_out(pupil),
        ];
        self.commit_idempotent(idempotency, pupil, revoking(pupil, statements)).await.map(drop)
    }
}
