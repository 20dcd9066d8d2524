//! Players, and the hashes of their tokens.

use serde::Serialize;
use sqlx::Row;
use utoipa::ToSchema;
use uuid::Uuid;

use super::statement::statement;
use super::{Store, StoreError, fixed, uuid};
use crate::record::Timestamp;

pub type TokenHash = [u8; 32];

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Player {
    pub id: Uuid,
    pub name: String,
}

impl Store {
    pub async fn insert_player(
        &self,
        player: &Player,
        token: TokenHash,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let statements = vec![
            statement!(
                "INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)",
                player.id,
                player.name.as_str(),
                now
            ),
            statement!("INSERT INTO tokens (hash, player) VALUES ($1, $2)", token, player.id),
        ];
        self.writer.commit(statements).await
    }

    pub async fn player_with(&self, token: TokenHash) -> Result<Option<Player>, StoreError> {
        let query = statement!(
            "SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = $1",
            token
        );
        let Some(row) = query.query().fetch_optional(&self.readers).await? else { return Ok(None) };
        Ok(Some(Player { id: uuid(row.try_get("id")?), name: row.try_get("name")? }))
    }

    pub async fn insert_token(&self, token: TokenHash, player: Uuid) -> Result<(), StoreError> {
        self.writer
            .commit(vec![statement!(
                "INSERT INTO tokens (hash, player) VALUES ($1, $2)",
                token,
                player
            )])
            .await
    }

    pub async fn tokens_of(&self, player: Uuid) -> Result<Vec<TokenHash>, StoreError> {
        let query = statement!("SELECT hash FROM tokens WHERE player = $1", player);
        query
            .query()
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(|row| Ok(fixed(row.try_get(0)?)))
            .collect()
    }

    pub async fn delete_tokens(&self, tokens: &[TokenHash]) -> Result<(), StoreError> {
        let delete = |&token: &TokenHash| statement!("DELETE FROM tokens WHERE hash = $1", token);
        self.writer.commit(Vec::from_iter(tokens.iter().map(delete))).await
    }

    pub async fn has_player(&self, id: Uuid) -> Result<bool, StoreError> {
        Ok(statement!("SELECT 1 FROM players WHERE id = $1", id)
            .query()
            .fetch_optional(&self.readers)
            .await?
            .is_some())
    }

    pub async fn insert_ticket(
        &self,
        ticket: TokenHash,
        token: TokenHash,
        game: Option<Uuid>,
        expires_at: Timestamp,
    ) -> Result<(), StoreError> {
        let insert = "INSERT INTO tickets (hash, token, game, expires_at) VALUES ($1, $2, $3, $4)";
        self.writer.commit(vec![statement!(insert, ticket, token, game, expires_at)]).await
    }

    /// Whose ticket this is, if it is for this stream, has not expired, and its token still works.
    pub async fn ticket_holder(
        &self,
        ticket: TokenHash,
        game: Option<Uuid>,
        now: Timestamp,
    ) -> Result<Option<Uuid>, StoreError> {
        let query = statement!(
            "SELECT player FROM tickets JOIN tokens ON tokens.hash = token \
             WHERE tickets.hash = $1 AND game IS NOT DISTINCT FROM $2 AND expires_at > $3",
            ticket,
            game,
            now,
        );
        let row = query.query().fetch_optional(&self.readers).await?;
        row.map(|row| Ok(uuid(row.try_get(0)?))).transpose()
    }

    pub async fn delete_expired_tickets(&self, now: Timestamp) -> Result<(), StoreError> {
        self.writer
            .commit(vec![statement!("DELETE FROM tickets WHERE expires_at <= $1", now)])
            .await
    }

    /// Does nothing if `old` is no longer a token.
    pub async fn replace_token(&self, old: TokenHash, new: TokenHash) -> Result<(), StoreError> {
        self.writer
            .commit(vec![statement!("UPDATE tokens SET hash = $2 WHERE hash = $1", old, new)])
            .await
    }
}
