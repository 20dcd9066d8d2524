//! Tickets, each of which stands for a token in a stream's URL.

use fupan_record::Timestamp;
use uuid::Uuid;

use crate::store::db::statement::statement;
use crate::store::{Store, StoreError, TokenHash};

impl Store {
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
             WHERE tickets.hash = $1 AND game IS NOT DISTINCT FROM $2 AND expires_at > $3 \
             AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.player = tokens.player)",
            ticket,
            game,
            now,
        );
        self.row(query, |row| row.id()).await
    }

    pub async fn delete_expired_tickets(&self, now: Timestamp) -> Result<(), StoreError> {
        self.writer
            .commit(vec![statement!("DELETE FROM tickets WHERE expires_at <= $1", now)])
            .await
    }
}
