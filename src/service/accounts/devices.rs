//! A player's devices, each of which is one token.

use fupan_record::{Timestamp, steers_display};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Accounts;
use super::tokens::hash_token;
use crate::service::{Page, Result};
use crate::store::{SignInDetails, TokenHash};

const LONGEST_USER_AGENT: usize = 256;

#[derive(Serialize, ToSchema)]
pub struct Device {
    /// It changes when the device's token is replaced.
    pub id: Uuid,
    /// Whether it is the one that asks.
    current: bool,
    /// Null if the server kept no note of it.
    #[schema(required)]
    signed_in_at: Option<Timestamp>,
    /// The `User-Agent` that it signed in with.
    #[schema(required)]
    user_agent: Option<String>,
}

/// Half of a token's hash, which opens nothing.
fn id_of(token: TokenHash) -> Uuid {
    Uuid::from_bytes(token.as_chunks().0[0])
}

impl Accounts {
    pub(super) fn signing_in_with(&self, user_agent: Option<&str>) -> SignInDetails {
        let printable = |text: &str| {
            text.chars().filter(|&c| !steers_display(c)).take(LONGEST_USER_AGENT).collect()
        };
        SignInDetails { at: Some(self.clock.now()), user_agent: user_agent.map(printable) }
    }

    /// Newest first.
    pub async fn devices(&self, player: Uuid, asking_token: &str) -> Result<Page<Device>> {
        let asking = hash_token(asking_token);
        let shown = |(token, details): (TokenHash, SignInDetails)| Device {
            id: id_of(token),
            current: token == asking,
            signed_in_at: details.at,
            user_agent: details.user_agent,
        };
        Ok(Page::whole(self.store.devices_of(player).await?.into_iter().map(shown).collect()))
    }

    /// Does nothing if the player has no such device.
    pub async fn sign_device_out(&self, player: Uuid, device: Uuid) -> Result<()> {
        let mut tokens = self.store.devices_of(player).await?.into_iter().map(|(token, _)| token);
        let Some(token) = tokens.find(|&token| id_of(token) == device) else { return Ok(()) };
        let store = self.store.clone();
        self.revocations
            .revoke(player, async move { store.delete_device(player, token).await })
            .await
    }
}
