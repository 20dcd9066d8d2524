//! Players, and the hashes of their tokens.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::{SignInDetails, StoredIdentity, is_not_erased, revoking};
use crate::store::db::statement::{Statement, statement};
use crate::store::db::write::Write;
use crate::store::{ModerationLine, Store, StoreError};

pub type TokenHash = [u8; 32];

/// Has every server read the names in a player's tournaments again.
pub(super) const REVISE_TOURNAMENTS: &str = "UPDATE tournaments SET revision = revision + 1 \
    WHERE id IN (SELECT tournament FROM tournament_members WHERE player = $1)";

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
    /// Also for a program whose owner is.
    pub is_banned: bool,
}

/// What somebody has shown to be a player.
#[derive(Clone, Copy)]
pub enum SignInProof<'a> {
    Token(TokenHash),
    PasswordHash(&'a str),
    Card(&'a str),
    Identity(&'a StoredIdentity),
}

impl SignInProof<'_> {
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
            Self::Identity(it) => statement!(
                "SELECT 1 FROM identities WHERE player = $1 AND issuer = $2 AND subject = $3",
                player,
                it.issuer.as_str(),
                it.subject.as_str()
            ),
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

pub(super) fn new_token(token: TokenHash, player: Uuid, details: SignInDetails) -> Statement {
    let insert =
        "INSERT INTO tokens (hash, player, signed_in_at, user_agent) VALUES ($1, $2, $3, $4)";
    statement!(insert, token, player, details.at, details.user_agent)
}

fn renaming(player: Uuid, name: &str) -> Write {
    let statements = vec![
        statement!("UPDATE players SET name = $2 WHERE id = $1", player, name),
        statement!(REVISE_TOURNAMENTS, player),
    ];
    revoking(player, statements).into()
}

impl Store {
    pub async fn insert_player(
        &self,
        player: &StoredPlayer,
        token: TokenHash,
        details: SignInDetails,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let statements =
            vec![new_player(player.id, &player.name, now), new_token(token, player.id, details)];
        self.writer.commit(statements).await
    }

    /// It is a conflict if the device that asks has been signed out, as by an erasure. It counts as a
    /// revocation, since servers keep the name with each token.
    pub async fn rename_player(
        &self,
        player: Uuid,
        name: &str,
        by: TokenHash,
    ) -> Result<(), StoreError> {
        self.writer
            .commit(renaming(player, name).only_if([SignInProof::Token(by).holds_for(player)]))
            .await
    }

    /// An administrator's renaming of the line's subject.
    pub async fn impose_name(&self, line: &ModerationLine, name: &str) -> Result<(), StoreError> {
        let mut write = renaming(line.subject, name);
        write.statements.push(line.logged_if("TRUE", None));
        self.writer.commit(write.only_if([is_not_erased(line.subject)])).await
    }

    pub async fn signed_up_at(&self, player: Uuid) -> Result<Option<Timestamp>, StoreError> {
        let query = statement!("SELECT created_at FROM players WHERE id = $1", player);
        self.row(query, |row| row.time()).await
    }

    pub async fn holder_of(&self, token: TokenHash) -> Result<Option<TokenHolder>, StoreError> {
        let query = "SELECT id, name, (SELECT COUNT(*) FROM pupils p WHERE p.player = id), \
                     (SELECT owner FROM programs p WHERE p.player = id), \
                     (SELECT COUNT(*) FROM bans b WHERE b.player IN (id, (SELECT owner FROM programs p WHERE p.player = id))) \
                     FROM tokens t JOIN players ON id = t.player WHERE hash = $1";
        self.row(statement!(query, token), |row| {
            Ok(TokenHolder {
                player: row.player()?,
                is_pupil: row.flag()?,
                owner: row.optional_id()?,
                is_banned: row.flag()?,
            })
        })
        .await
    }

    /// Fails with a conflict if `proof` has been withdrawn since it was checked.
    pub async fn insert_token(
        &self,
        token: TokenHash,
        player: Uuid,
        proof: SignInProof<'_>,
        details: SignInDetails,
    ) -> Result<(), StoreError> {
        let write = Write::from(vec![new_token(token, player, details)]);
        self.writer.commit(write.only_if([proof.holds_for(player)])).await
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
        self.writer.commit(write.only_if([SignInProof::Token(kept).holds_for(player)])).await
    }

    /// One who was erased does not count.
    pub async fn has_player(&self, id: Uuid) -> Result<bool, StoreError> {
        Ok(self.player(id).await?.is_some())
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
