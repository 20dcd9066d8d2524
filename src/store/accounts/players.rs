//! Players, and the hashes of their tokens.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::record::Timestamp;
use crate::store::db::statement::{Statement, statement};
use crate::store::db::write::Write;
use crate::store::{Store, StoreError};

pub type TokenHash = [u8; 32];

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Player {
    pub id: Uuid,
    pub name: String,
}

/// What somebody has shown to be a player.
#[derive(Clone, Copy)]
pub enum Proof<'a> {
    Token(TokenHash),
    PasswordHash(&'a str),
    Card(&'a str),
}

impl Proof<'_> {
    pub(in crate::store) fn holds_for(self, player: Uuid) -> Statement {
        match self {
            Self::Token(it) => {
                statement!("SELECT 1 FROM tokens WHERE player = $1 AND hash = $2", player, it)
            }
            Self::PasswordHash(it) => statement!(
                "SELECT 1 FROM accounts WHERE player = $1 AND password_hash = $2",
                player,
                it
            ),
            Self::Card(it) => {
                statement!("SELECT 1 FROM pupils WHERE player = $1 AND code = $2", player, it)
            }
        }
    }
}

pub(in crate::store) fn sign_out(player: Uuid, but: Option<TokenHash>) -> [Statement; 2] {
    let delete = "DELETE FROM tokens WHERE player = $1 AND hash IS DISTINCT FROM $2";
    [statement!(delete, player, but), revocation()]
}

/// Goes with every write that withdraws a token or a link.
pub(in crate::store) fn revocation() -> Statement {
    statement!("UPDATE installation SET revocations = revocations + 1")
}

pub(in crate::store) fn new_player(id: Uuid, name: &str, now: Timestamp) -> Statement {
    statement!("INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)", id, name, now)
}

fn new_token(token: TokenHash, player: Uuid) -> Statement {
    statement!("INSERT INTO tokens (hash, player) VALUES ($1, $2)", token, player)
}

impl Store {
    pub async fn insert_player(
        &self,
        player: &Player,
        token: TokenHash,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.writer
            .commit(vec![new_player(player.id, &player.name, now), new_token(token, player.id)])
            .await
    }

    pub async fn player_with(&self, token: TokenHash) -> Result<Option<Player>, StoreError> {
        let query = statement!(
            "SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = $1",
            token
        );
        self.row(query, |row| row.player()).await
    }

    /// Fails with a conflict if `proof` has been withdrawn since it was checked.
    pub async fn insert_token(
        &self,
        token: TokenHash,
        player: Uuid,
        proof: Proof<'_>,
    ) -> Result<(), StoreError> {
        self.writer
            .commit(Write::from(vec![new_token(token, player)]).given([proof.holds_for(player)]))
            .await
    }

    pub async fn delete_token(&self, token: TokenHash) -> Result<(), StoreError> {
        let delete = statement!("DELETE FROM tokens WHERE hash = $1", token);
        self.writer.commit(vec![delete, revocation()]).await
    }

    /// Fails with a conflict if `kept` itself has been withdrawn.
    pub async fn delete_other_tokens(
        &self,
        player: Uuid,
        kept: TokenHash,
    ) -> Result<(), StoreError> {
        let write = Write::from(Vec::from(sign_out(player, Some(kept))));
        self.writer.commit(write.given([Proof::Token(kept).holds_for(player)])).await
    }

    pub async fn has_player(&self, id: Uuid) -> Result<bool, StoreError> {
        self.finds(statement!("SELECT 1 FROM players WHERE id = $1", id)).await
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
        self.row(query, |row| row.id()).await
    }

    pub async fn delete_expired_tickets(&self, now: Timestamp) -> Result<(), StoreError> {
        self.writer
            .commit(vec![statement!("DELETE FROM tickets WHERE expires_at <= $1", now)])
            .await
    }

    /// Does nothing if `old` is no longer a token.
    pub async fn replace_token(&self, old: TokenHash, new: TokenHash) -> Result<(), StoreError> {
        self.writer
            .commit(vec![
                statement!("UPDATE tokens SET hash = $2 WHERE hash = $1", old, new),
                revocation(),
            ])
            .await
    }
}
