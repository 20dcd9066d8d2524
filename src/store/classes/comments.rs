//! Comments on pupils' games.

use fupan_record::Timestamp;
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{Idempotency, Store, StoreError};

#[derive(Clone)]
pub struct StoredComment {
    pub id: Uuid,
    pub game: Uuid,
    pub pupil: Uuid,
    pub seq: u32,
    pub author: Uuid,
    pub text: String,
    pub shared: bool,
    pub reply_to: Option<Uuid>,
    pub created_at: Timestamp,
    pub edited_at: Option<Timestamp>,
}

impl Store {
    /// A class's, or those about one pupil, oldest first.
    pub async fn comments(
        &self,
        class: Uuid,
        pupil: Option<Uuid>,
    ) -> Result<Vec<StoredComment>, StoreError> {
        let query = statement!(
            "SELECT id, game, pupil, seq, author, words, shared, reply_to, created_at, edited_at \
             FROM comments WHERE class = $1 AND ($2 IS NULL OR pupil = $2) ORDER BY number",
            class,
            pupil
        );
        self.rows(query, |row| {
            Ok(StoredComment {
                id: row.id()?,
                game: row.id()?,
                pupil: row.id()?,
                seq: row.count()?,
                author: row.id()?,
                text: row.take()?,
                shared: row.flag()?,
                reply_to: row.optional_id()?,
                created_at: row.time()?,
                edited_at: row.optional_time()?,
            })
        })
        .await
    }

    /// Stores nothing if the pupil has been erased meanwhile.
    pub async fn insert_comment(
        &self,
        it: &StoredComment,
        idempotency: Option<Idempotency>,
    ) -> Result<Uuid, StoreError> {
        let insert = statement!(
            "INSERT INTO comments (id, class, game, pupil, seq, author, words, shared, reply_to, created_at) \
             SELECT $1, class, $2, player, $4, $5, $6, $7, $8, $9 FROM pupils WHERE player = $3",
            it.id,
            it.game,
            it.pupil,
            it.seq,
            it.author,
            it.text.as_str(),
            it.shared,
            it.reply_to,
            it.created_at,
        );
        self.commit_idempotent(idempotency, it.id, vec![insert]).await
    }

    /// Its replies are shared if it is.
    pub async fn update_comment(&self, it: &StoredComment) -> Result<(), StoreError> {
        let statements = vec![
            statement!(
                "UPDATE comments SET words = $2, edited_at = $3 WHERE id = $1",
                it.id,
                it.text.as_str(),
                it.edited_at
            ),
            statement!(
                "UPDATE comments SET shared = $2 WHERE pupil = $3 AND $1 IN (id, reply_to)",
                it.id,
                it.shared,
                it.pupil
            ),
        ];
        self.writer.commit(statements).await
    }

    /// With its replies.
    pub async fn delete_comment(&self, it: &StoredComment) -> Result<(), StoreError> {
        let delete = statement!(
            "DELETE FROM comments WHERE pupil = $2 AND $1 IN (id, reply_to)",
            it.id,
            it.pupil
        );
        self.writer.commit(vec![delete]).await
    }
}
