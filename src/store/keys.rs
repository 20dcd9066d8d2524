//! The signing keys. They live in the database, so that a copy of it is a whole backup.

use fupan_record::{PublicKey, SigningKey, Timestamp};

use super::db::statement::{Statement, statement};
use super::{Store, StoreError};

pub struct StoredKey {
    pub public_key: PublicKey,
    /// Only the current key can still sign.
    pub secret: Option<SigningKey>,
    pub created_at: Timestamp,
}

impl Store {
    /// Newest first.
    pub async fn signing_keys(&self) -> Result<Vec<StoredKey>, StoreError> {
        let query = statement!(
            "SELECT public_key, secret, created_at FROM signing_keys ORDER BY number DESC"
        );
        self.rows(query, |row| {
            Ok(StoredKey {
                public_key: PublicKey::from_bytes(row.bytes()?.0),
                secret: row.optional_bytes()?.map(|secret| SigningKey::new(&secret.0)),
                created_at: row.time()?,
            })
        })
        .await
    }

    /// Makes `secret` the current key if there is none, even if two servers start at once.
    pub async fn ensure_signing_key(
        &self,
        secret: [u8; 32],
        now: Timestamp,
    ) -> Result<(), StoreError> {
        if self.finds(statement!("SELECT 1 FROM signing_keys WHERE secret IS NOT NULL")).await? {
            return Ok(());
        }
        self.writer.commit(vec![first_key(secret, now)]).await
    }

    /// Makes `secret` the current key, and erases the secrets of all earlier ones.
    pub async fn replace_signing_key(
        &self,
        secret: [u8; 32],
        now: Timestamp,
    ) -> Result<PublicKey, StoreError> {
        let erase = statement!("UPDATE signing_keys SET secret = NULL");
        self.writer.commit(vec![erase, first_key(secret, now)]).await?;
        Ok(SigningKey::new(&secret).public_key())
    }
}

fn first_key(secret: [u8; 32], now: Timestamp) -> Statement {
    statement!(
        "INSERT INTO signing_keys (public_key, secret, created_at) SELECT $1, $2, $3 \
         WHERE NOT EXISTS (SELECT 1 FROM signing_keys WHERE secret IS NOT NULL)",
        SigningKey::new(&secret).public_key().to_bytes(),
        secret,
        now
    )
}
