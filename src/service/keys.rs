//! The server's signing keys.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Page, Result, Service, random_bytes};
use crate::record::{PublicKey, SigningKey, Timestamp};
use crate::store::{Store, StoreError};

/// A key that signs, or once signed, this server's replays and receipts.
#[derive(Serialize, ToSchema)]
#[schema(as = Key)]
pub struct KeyInfo {
    /// Ed25519, in hex: what `fupan verify --key` takes.
    public_key: PublicKey,
    /// Whether new files are signed with it.
    current: bool,
    created_at: Timestamp,
}

pub(super) async fn current_or_new(
    store: &Store,
    now: Timestamp,
) -> Result<SigningKey, StoreError> {
    if let Some(key) = store.signing_keys().await?.into_iter().find_map(|key| key.secret) {
        return Ok(key);
    }
    let secret = random_bytes();
    store.replace_signing_key(secret, now).await?;
    Ok(SigningKey::new(&secret))
}

impl Service {
    /// Newest first.
    pub async fn public_keys(&self) -> Result<Page<KeyInfo>> {
        let keys = self.store.signing_keys().await?.into_iter();
        let info = keys.map(|key| KeyInfo {
            public_key: key.public_key,
            current: key.secret.is_some(),
            created_at: key.created_at,
        });
        Ok(Page::whole(info.collect()))
    }

    /// The new key signs from the next start on.
    pub async fn replace_signing_key(&self) -> Result<PublicKey, StoreError> {
        self.store.replace_signing_key(random_bytes(), self.clock.now()).await
    }
}
