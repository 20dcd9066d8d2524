//! Idempotency keys: a request that creates something does so once.

use uuid::Uuid;

use super::db::statement::statement;
use super::db::write::Write;
use super::{Store, StoreError};

/// Ties a request that creates something to a key of the caller's choosing.
#[derive(Clone, Copy)]
pub struct Idempotency {
    pub player: Uuid,
    pub key_hash: [u8; 32],
    pub request_hash: [u8; 32],
}

impl Store {
    /// Commits `write`, which creates `id`, unless the key has been used. Returns what the key
    /// created, now or earlier.
    pub(super) async fn commit_idempotent(
        &self,
        idempotency: Option<Idempotency>,
        id: Uuid,
        write: impl Into<Write>,
    ) -> Result<Uuid, StoreError> {
        let Some(Idempotency { player, key_hash, request_hash }) = idempotency else {
            self.writer.commit(write).await?;
            return Ok(id);
        };
        let mut write = write.into();
        let claim = "INSERT INTO idempotency_keys (player, key_hash, request, created) VALUES ($1, $2, $3, $4)";
        write.statements.insert(0, statement!(claim, player, key_hash, request_hash, id));
        match self.writer.commit(write).await {
            Err(StoreError::Conflict) => {}
            result => return result.map(|()| id),
        }
        self.created_with(idempotency).await?.ok_or(StoreError::Conflict)
    }

    /// What an earlier request with this key created. Ask before any check that a repeat might fail.
    pub async fn created_with(
        &self,
        idempotency: Option<Idempotency>,
    ) -> Result<Option<Uuid>, StoreError> {
        let Some(Idempotency { player, key_hash, request_hash }) = idempotency else {
            return Ok(None);
        };
        let earlier =
            "SELECT created, request FROM idempotency_keys WHERE player = $1 AND key_hash = $2";
        match self
            .row(statement!(earlier, player, key_hash), |row| Ok((row.id()?, row.bytes()?.0)))
            .await?
        {
            Some((_, request)) if request != request_hash => Err(StoreError::KeyReused),
            earlier => Ok(earlier.map(|(created, _)| created)),
        }
    }
}
