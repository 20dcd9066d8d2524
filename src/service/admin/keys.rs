//! The server's signing keys.

use serde::Serialize;
use utoipa::ToSchema;

use crate::record::{PublicKey, SigningKey, Timestamp};
use crate::service::{Code, Page, Result, Service, random_bytes};
use crate::store::StoreError;

/// A key that signs, or once signed, this server's replays and receipts.
#[derive(Serialize, ToSchema)]
#[schema(as = Key)]
pub struct KeyInfo {
    /// Ed25519, in hex: what `fupan verify --key` takes.
    pub public_key: PublicKey,
    /// Whether new files are signed with it.
    current: bool,
    created_at: Timestamp,
}

impl Service {
    /// Read each time, so that all servers change keys together.
    pub(in crate::service) async fn signing_key(&self) -> Result<SigningKey> {
        let current = self.store.signing_keys().await?.into_iter().find_map(|key| key.secret);
        current.ok_or_else(|| Code::Internal.because("the database has no signing key"))
    }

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

    pub async fn replace_signing_key(&self) -> Result<PublicKey, StoreError> {
        self.store.replace_signing_key(random_bytes(), self.clock.now()).await
    }
}
