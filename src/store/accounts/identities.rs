//! Identities: who players are at OpenID Connect providers.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::new_player;
use crate::store::db::statement::{Statement, statement};
use crate::store::db::write::Write;
use crate::store::{SignInProof, Store, StoreError, StoredPlayer, TokenHash};

pub struct StoredIdentity {
    pub id: Uuid,
    pub issuer: String,
    pub subject: String,
    pub linked_at: Timestamp,
}

impl StoredIdentity {
    fn linking_to(&self, player: Uuid) -> Statement {
        statement!(
            "INSERT INTO identities (issuer, subject, id, player, linked_at) VALUES ($1, $2, $3, $4, $5)",
            self.issuer.as_str(),
            self.subject.as_str(),
            self.id,
            player,
            self.linked_at,
        )
    }
}

impl Store {
    pub async fn player_known_as(
        &self,
        identity: &StoredIdentity,
    ) -> Result<Option<StoredPlayer>, StoreError> {
        let query = "SELECT p.id, name FROM identities JOIN players p ON p.id = player \
                     WHERE issuer = $1 AND subject = $2";
        let query = statement!(query, identity.issuer.as_str(), identity.subject.as_str());
        self.row(query, |row| row.player()).await
    }

    /// Oldest first.
    pub async fn identities_of(&self, player: Uuid) -> Result<Vec<StoredIdentity>, StoreError> {
        let query = "SELECT id, issuer, subject, linked_at FROM identities WHERE player = $1 \
                     ORDER BY linked_at, id";
        self.rows(statement!(query, player), |row| {
            Ok(StoredIdentity {
                id: row.id()?,
                issuer: row.take()?,
                subject: row.take()?,
                linked_at: row.time()?,
            })
        })
        .await
    }

    /// It is a conflict if somebody has that identity.
    pub async fn insert_player_known_as(
        &self,
        player: &StoredPlayer,
        identity: &StoredIdentity,
    ) -> Result<(), StoreError> {
        let insert = new_player(player.id, &player.name, identity.linked_at);
        self.writer.commit(vec![insert, identity.linking_to(player.id)]).await
    }

    /// It is a conflict if somebody has that identity, or the device that asks has been signed out.
    pub async fn insert_identity(
        &self,
        player: Uuid,
        identity: &StoredIdentity,
        by: TokenHash,
    ) -> Result<(), StoreError> {
        let write = Write::from(vec![identity.linking_to(player)]);
        self.writer.commit(write.only_if([SignInProof::Token(by).holds_for(player)])).await
    }

    pub async fn delete_identity(&self, player: Uuid, id: Uuid) -> Result<(), StoreError> {
        let delete = statement!("DELETE FROM identities WHERE player = $1 AND id = $2", player, id);
        self.writer.commit(vec![delete]).await
    }
}
