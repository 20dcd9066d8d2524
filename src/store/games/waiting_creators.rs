//! Whether the creator of a timed game is still there while it waits. Nothing in the record depends on it.

use fupan_record::Timestamp;
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{Attachments, Store, StoreError};

impl Attachments {
    pub fn waiting_creator(mut self, game: Uuid, player: Uuid, here_until: Timestamp) -> Self {
        let insert = "INSERT INTO waiting_creators (game, player, here_until) VALUES ($1, $2, $3)";
        self.write.statements.push(statement!(insert, game, player, here_until));
        self
    }
}

impl Store {
    pub async fn is_creator_away(&self, game: Uuid, now: Timestamp) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM waiting_creators WHERE game = $1 AND here_until < $2";
        self.finds(statement!(query, game, now)).await
    }

    /// Gives the time `here_until` to each game of these players that has one before `stale_before`, and
    /// forgets those that wait no longer.
    pub async fn keep_creators_here(
        &self,
        players: Vec<Uuid>,
        stale_before: Timestamp,
        here_until: Timestamp,
    ) -> Result<(), StoreError> {
        let query = "SELECT w.game, here_until, status FROM waiting_creators w \
                     JOIN games g ON g.id = w.game JOIN progress p ON p.game = g.number WHERE player IN";
        let games = self.rows_for(query, players, "", |row| {
            Ok((row.id()?, row.time()?, row.take::<&str>()? == "waiting"))
        });
        let mut statements = Vec::new();
        for (game, stored, is_waiting) in games.await? {
            if !is_waiting {
                statements.push(statement!("DELETE FROM waiting_creators WHERE game = $1", game));
            } else if stored < stale_before {
                let update = "UPDATE waiting_creators SET here_until = $2 WHERE game = $1";
                statements.push(statement!(update, game, here_until));
            }
        }
        if statements.is_empty() { Ok(()) } else { self.writer.commit(statements).await }
    }
}
