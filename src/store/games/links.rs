//! Viewing links.

use fupan_record::{Hex, Timestamp};
use uuid::Uuid;

use crate::store::accounts::revoking;
use crate::store::db::rows::Columns;
use crate::store::db::statement::statement;
use crate::store::{GameNumber, Store, StoreError};

pub struct StoredLink {
    pub id: Uuid,
    pub secret: Hex<16>,
    pub maker: Uuid,
    pub created_at: Timestamp,
}

impl Store {
    pub async fn links(&self, game: GameNumber) -> Result<Vec<StoredLink>, StoreError> {
        let query = statement!(
            "SELECT id, secret, maker, created_at FROM viewing_links WHERE game = $1 ORDER BY created_at, id",
            game
        );
        let link = |row: &mut Columns| {
            let id = row.id()?;
            let secret = row.optional_bytes()?;
            let maker = row.id()?;
            let created_at = row.time()?;
            Ok(secret.map(|secret| StoredLink { id, secret, maker, created_at }))
        };
        Ok(self.rows(query, link).await?.into_iter().flatten().collect())
    }

    /// Does nothing if the maker already has a link to this game.
    pub async fn insert_link(&self, game: GameNumber, link: &StoredLink) -> Result<(), StoreError> {
        let insert = statement!(
            "INSERT INTO viewing_links (game, maker, id, secret, created_at) VALUES ($1, $2, $3, $4, $5) \
             ON CONFLICT (game, maker) DO NOTHING",
            game,
            link.maker,
            link.id,
            link.secret.0,
            link.created_at,
        );
        self.writer.commit(vec![insert]).await
    }

    pub async fn delete_link(&self, game: Uuid, link: Uuid) -> Result<(), StoreError> {
        let delete = "DELETE FROM viewing_links WHERE game = (SELECT number FROM games WHERE id = $1) AND id = $2";
        self.writer.commit(revoking(game, vec![statement!(delete, game, link)])).await
    }
}
