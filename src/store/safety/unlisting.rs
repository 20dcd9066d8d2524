//! Games and tournaments that an administrator has hidden.

use uuid::Uuid;

use super::ModerationLine;
use crate::store::accounts::revoking;
use crate::store::db::statement::statement;
use crate::store::{Store, StoreError};

const IS_UNLISTED: &str = "EXISTS (SELECT 1 FROM unlisted WHERE subject = $1)";

impl Store {
    pub async fn is_unlisted(&self, subject: Uuid) -> Result<bool, StoreError> {
        self.finds(statement!("SELECT 1 FROM unlisted WHERE subject = $1", subject)).await
    }

    /// Every server then reads the game or the tournament again, and checks the game's streams.
    pub async fn set_unlisted(
        &self,
        line: &ModerationLine,
        unlisted: bool,
    ) -> Result<(), StoreError> {
        let (is_a_change, change) = if unlisted {
            let insert = "INSERT INTO unlisted (subject) VALUES ($1) ON CONFLICT DO NOTHING";
            (format!("NOT {IS_UNLISTED}"), insert)
        } else {
            (IS_UNLISTED.into(), "DELETE FROM unlisted WHERE subject = $1")
        };
        let amend_game = "UPDATE progress SET version = version + 1, amended = version + 1 \
                          WHERE game = (SELECT number FROM games WHERE id = $1)";
        let revise_tournament = "UPDATE tournaments SET revision = revision + 1 WHERE id = $1";
        let mut statements = vec![line.logged_if(&is_a_change, None)];
        statements.extend(
            [change, amend_game, revise_tournament].map(|sql| statement!(sql, line.subject)),
        );
        self.writer.commit(revoking(line.subject, statements)).await
    }
}
