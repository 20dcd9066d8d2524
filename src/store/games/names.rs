//! The names that a player has given to seats.

use uuid::Uuid;

use crate::store::accounts::FORGET_SENTENCES;
use crate::store::db::statement::statement;
use crate::store::{Store, StoreError};

pub struct GivenName {
    pub game: Uuid,
    pub name: String,
    /// If not, the seat is a bot's, in a game that the player made.
    pub is_own_seat: bool,
}

impl Store {
    /// All that differ from `usual`.
    pub async fn names_given_by(
        &self,
        player: Uuid,
        usual: &str,
    ) -> Result<Vec<GivenName>, StoreError> {
        let query = "SELECT id, name, (m.seats >> CAST(seat AS INTEGER)) & 1 \
                     FROM members m JOIN games ON number = m.game JOIN seats s ON s.game = m.game \
                     WHERE m.player = $1 AND name <> $2 AND imported_signature IS NULL \
                     AND (((m.seats >> CAST(seat AS INTEGER)) & 1) = 1 OR (owner = $1 AND host IS NULL AND NOT EXISTS \
                         (SELECT 1 FROM members o WHERE o.game = m.game AND ((o.seats >> CAST(seat AS INTEGER)) & 1) = 1)))";
        self.rows(statement!(query, player, usual), |row| {
            Ok(GivenName { game: row.id()?, name: row.take()?, is_own_seat: row.flag()? })
        })
        .await
    }

    /// The analyses of the player's games are worded again when they are next asked for.
    pub async fn forget_sentences_about(&self, player: Uuid) -> Result<(), StoreError> {
        self.writer.commit(vec![statement!(FORGET_SENTENCES, player)]).await
    }
}
