//! Players, and the hashes of their tokens.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::revoking;
use crate::store::db::statement::{Statement, statement};
use crate::store::db::write::Write;
use crate::store::{Store, StoreError};

pub type TokenHash = [u8; 32];

#[derive(Clone, Debug)]
pub struct StoredPlayer {
    pub id: Uuid,
    pub name: String,
}

pub struct TokenHolder {
    pub player: StoredPlayer,
    pub is_pupil: bool,
    /// For a program.
    pub owner: Option<Uuid>,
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

pub(in crate::store) fn sign_out(player: Uuid, but: Option<TokenHash>) -> Vec<Statement> {
    let delete = "DELETE FROM tokens WHERE player = $1 AND hash IS DISTINCT FROM $2";
    revoking(player, vec![statement!(delete, player, but)])
}

pub(in crate::store) fn new_player(id: Uuid, name: &str, now: Timestamp) -> Statement {
    statement!("INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)", id, name, now)
}

pub(super) fn new_token(token: TokenHash, player: Uuid) -> Statement {
    statement!("INSERT INTO tokens (hash, player) VALUES ($1, $2)", token, player)
}

impl Store {
    pub async fn insert_player(
        &self,
        player: &StoredPlayer,
        token: TokenHash,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.writer
            .commit(vec![new_player(player.id, &player.name, now), new_token(token, player.id)])
            .await
    }

    pub async fn holder_of(&self, token: TokenHash) -> Result<Option<TokenHolder>, StoreError> {
        let query = "SELECT id, name, (SELECT COUNT(*) FROM pupils p WHERE p.player = id), \
                     (SELECT owner FROM programs p WHERE p.player = id) \
                     FROM tokens t JOIN players ON id = t.player WHERE hash = $1";
        self.row(statement!(query, token), |row| {
            Ok(TokenHolder {
                player: row.player()?,
                is_pupil: row.flag()?,
                owner: row.optional_id()?,
            })
        })
        .await
    }

    /// Fails with a conflict if `proof` has been withdrawn since it was checked.
    pub async fn insert_token(
        &self,
        token: TokenHash,
        player: Uuid,
        proof: Proof<'_>,
    ) -> Result<(), StoreError> {
        self.writer
            .commit(Write::from(vec![new_token(token, player)]).only_if([proof.holds_for(player)]))
            .await
    }

    pub async fn delete_token(&self, player: Uuid, token: TokenHash) -> Result<(), StoreError> {
        let delete = statement!("DELETE FROM tokens WHERE hash = $1", token);
        let absent = statement!("UPDATE pupils SET seen_at = NULL WHERE player = $1", player);
        self.writer.commit(revoking(player, vec![delete, absent])).await
    }

    /// Fails with a conflict if `kept` itself has been withdrawn.
    pub async fn delete_other_tokens(
        &self,
        player: Uuid,
        kept: TokenHash,
    ) -> Result<(), StoreError> {
        let write = Write::from(sign_out(player, Some(kept)));
        self.writer.commit(write.only_if([Proof::Token(kept).holds_for(player)])).await
    }

    /// One who was erased does not count.
    pub async fn has_player(&self, id: Uuid) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM players WHERE id = $1 \
                     AND NOT EXISTS (SELECT 1 FROM erased_players WHERE player = $1)";
        self.finds(statement!(query, id)).await
    }

    /// Does nothing if `old` is no longer a token.
    pub async fn replace_token(
        &self,
        player: Uuid,
        old: TokenHash,
        new: TokenHash,
    ) -> Result<(), StoreError> {
        let replace = statement!("UPDATE tokens SET hash = $2 WHERE hash = $1", old, new);
        self.writer.commit(revoking(player, vec![replace])).await
    }
}
