//! When each member of a game was last in its lobby. Nothing in the record depends on it.

use fupan_engine::Seats;
use fupan_record::Timestamp;
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{GameNumber, Store, StoreError};

impl Store {
    pub async fn note_presence_in(
        &self,
        game: GameNumber,
        player: Uuid,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let update = "UPDATE members SET seen_at = $3 WHERE game = $1 AND player = $2";
        self.writer.commit(vec![statement!(update, game, player, now)]).await
    }

    pub async fn seats_seen_since(
        &self,
        game: GameNumber,
        time: Timestamp,
    ) -> Result<Seats, StoreError> {
        let query = "SELECT seats FROM members WHERE game = $1 AND seen_at >= $2";
        let held = self.rows(statement!(query, game, time), |row| row.seats()).await?;
        Ok(held.into_iter().flatten().collect())
    }
}
