//! Viewing links.

use serde::Serialize;

use utoipa::ToSchema;
use uuid::Uuid;

use crate::record::{Hex, Timestamp};
use crate::store::accounts::players::revocation;
use crate::store::db::rows::Columns;
use crate::store::db::statement::statement;
use crate::store::{GameNumber, Store, StoreError};

/// Lets its holder watch a private game, as the public would.
#[derive(Serialize, ToSchema)]
#[schema(as = ViewingLink)]
pub struct Link {
    pub id: Uuid,
    /// The secret, to be sent as `?link=`.
    #[schema(value_type = String)]
    pub link: Hex<16>,
    /// The player who made it.
    pub maker: Uuid,
    pub created_at: Timestamp,
}

impl Store {
    pub async fn links(&self, game: GameNumber) -> Result<Vec<Link>, StoreError> {
        let query = statement!(
            "SELECT id, secret, maker, created_at FROM viewing_links WHERE game = $1 ORDER BY created_at, id",
            game
        );
        let link = |row: &mut Columns| {
            let (id, secret, maker, created_at) =
                (row.id()?, row.optional_bytes()?, row.id()?, row.time()?);
            Ok(secret.map(|link| Link { id, link, maker, created_at }))
        };
        Ok(self.rows(query, link).await?.into_iter().flatten().collect())
    }

    /// Does nothing if the maker already has a link to this game.
    pub async fn insert_link(&self, game: GameNumber, link: &Link) -> Result<(), StoreError> {
        let insert = statement!(
            "INSERT INTO viewing_links (game, maker, id, secret, created_at) VALUES ($1, $2, $3, $4, $5) \
             ON CONFLICT (game, maker) DO NOTHING",
            game,
            link.maker,
            link.id,
            link.link.0,
            link.created_at,
        );
        self.writer.commit(vec![insert]).await
    }

    pub async fn delete_link(&self, game: GameNumber, id: Uuid) -> Result<(), StoreError> {
        let delete = statement!("DELETE FROM viewing_links WHERE game = $1 AND id = $2", game, id);
        self.writer.commit(vec![delete, revocation()]).await
    }
}
