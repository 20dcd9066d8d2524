//! The signing keys. They live in the database, so that a copy of it is a whole backup.

use sqlx::Row;

use super::statement::statement;
use super::{Store, StoreError, fixed};
use crate::record::{Hex, PublicKey, SigningKey, Timestamp};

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
        let rows = query.query().fetch_all(&self.readers).await?;
        rows.iter()
            .map(|row| {
                let secret =
                    row.try_get::<Option<&[u8]>, _>("secret")?.and_then(|it| it.try_into().ok());
                Ok(StoredKey {
                    public_key: PublicKey(Hex(fixed(row.try_get("public_key")?))),
                    secret: secret.map(SigningKey::new),
                    created_at: Timestamp(row.try_get("created_at")?),
                })
            })
            .collect()
    }

    /// Makes `secret` the current key, and erases the secrets of all earlier ones.
    pub async fn replace_signing_key(
        &self,
        secret: [u8; 32],
        now: Timestamp,
    ) -> Result<PublicKey, StoreError> {
        let public_key = SigningKey::new(&secret).public_key();
        let statements = vec![
            statement!("UPDATE signing_keys SET secret = NULL"),
            statement!(
                "INSERT INTO signing_keys (public_key, secret, created_at) VALUES ($1, $2, $3)",
                public_key.0.0,
                secret,
                now
            ),
        ];
        self.writer.commit(statements).await.map(|()| public_key)
    }
}
