//! The server's signing keys. They are read from the database at each use, so that all servers change
//! keys together.

use std::sync::Arc;

use fupan_record::{PublicKey, SigningKey, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;

use crate::service::runtime::{Clock, random_bytes};
use crate::service::{Code, Page, Result};
use crate::store::{Store, StoreError};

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

#[derive(Clone)]
pub struct Keys {
    store: Arc<Store>,
    clock: Clock,
}

impl Keys {
    pub(in crate::service) fn new(store: &Arc<Store>, clock: &Clock) -> Self {
        Self { store: store.clone(), clock: clock.clone() }
    }

    pub(in crate::service) async fn ensure_one_exists(&self) -> Result<(), StoreError> {
        self.store.ensure_signing_key(random_bytes(), self.clock.now()).await
    }

    pub(in crate::service) async fn current(&self) -> Result<SigningKey> {
        let current = self.store.signing_keys().await?.into_iter().find_map(|key| key.secret);
        current.ok_or_else(|| Code::Internal.because("the database has no signing key"))
    }

    /// Newest first.
    pub async fn list(&self) -> Result<Page<KeyInfo>> {
        let keys = self.store.signing_keys().await?.into_iter().map(|key| KeyInfo {
            public_key: key.public_key,
            current: key.secret.is_some(),
            created_at: key.created_at,
        });
        Ok(Page::whole(keys.collect()))
    }

    pub async fn replace(&self) -> Result<PublicKey, StoreError> {
        self.store.replace_signing_key(random_bytes(), self.clock.now()).await
    }
}
