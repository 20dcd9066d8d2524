//! Players and their tokens. Only a token's hash is stored.

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Code, Error, Result, Service, detached, random_bytes};
use crate::engine::hash::digest;
use crate::record::Name;
use crate::store::{Player, StoreError, TokenHash};

/// Makes a leaked token easy for a scanner to spot.
const TOKEN_PREFIX: &str = "fupan_";
/// With the old token, the key of a replacement yields the new one, so it must not be guessable.
const SHORTEST_REPLACEMENT_KEY: usize = 16;

#[derive(Serialize, ToSchema)]
pub struct Credentials {
    #[serde(flatten)]
    player: Player,
    /// For `Authorization: Bearer`. The server cannot show it again.
    token: String,
}

/// Which of a player's tokens stop working.
#[derive(Clone, Copy)]
pub enum SignOut<'a> {
    Only(&'a str),
    AllBut(&'a str),
}

impl Service {
    pub async fn sign_up(&self, name: &str) -> Result<Credentials> {
        let player = Player { id: Uuid::new_v4(), name: Name::new(name)?.into() };
        let token = token_from(random_bytes());
        self.store.insert_player(&player, hash(&token), self.clock.now()).await?;
        Ok(Credentials { player, token })
    }

    pub(super) async fn issue_token(&self, player: Player) -> Result<Credentials> {
        let token = token_from(random_bytes());
        self.store.insert_token(hash(&token), player.id).await?;
        Ok(Credentials { player, token })
    }

    /// A tournament's card works once. With a random key, a repeat derives the same token again.
    pub(super) async fn redeem_entry_code(
        &self,
        code: &str,
        key: Option<&str>,
    ) -> Result<Option<Credentials>> {
        let key = key.filter(|key| key.len() >= SHORTEST_REPLACEMENT_KEY);
        let token = token_from(key.map_or_else(random_bytes, |key| {
            digest("entry-token", &[code.as_bytes(), key.as_bytes()])
        }));
        self.store.redeem_entry_code(code, hash(&token)).await?;
        Ok(self.store.player_with(hash(&token)).await?.map(|player| Credentials { player, token }))
    }

    pub async fn sign_out(self: &Arc<Self>, player: Uuid, which: SignOut<'_>) -> Result<()> {
        let (service, mut tokens) = (self.clone(), self.store.tokens_of(player).await?);
        match which {
            SignOut::Only(token) => tokens.retain(|&it| it == hash(token)),
            SignOut::AllBut(token) => tokens.retain(|&it| it != hash(token)),
        }
        self.revoking_tokens_of(player, async move { service.store.delete_tokens(&tokens).await })
            .await
    }

    /// Runs `delete` to its end, and then has all of a player's tokens looked up afresh.
    pub(super) async fn revoking_tokens_of(
        self: &Arc<Self>,
        player: Uuid,
        delete: impl Future<Output = Result<(), StoreError>> + Send + 'static,
    ) -> Result<()> {
        let (service, known) = (self.clone(), self.store.tokens_of(player).await?);
        detached(async move {
            let deleted = delete.await;
            // Removing by key also voids a look-up that is under way. The sweep finds any token newer than the list.
            known.iter().for_each(|token| _ = service.tokens.remove(token));
            service.tokens.retain(|_, holder| holder.id != player);
            service.note_revocation();
            Ok(deleted?)
        })
        .await
    }

    pub async fn authenticate(&self, token: &str) -> Result<Arc<Player>> {
        let hash = hash(token);
        let look_up =
            async { Ok(Arc::new(self.store.player_with(hash).await?.ok_or_else(unknown_token)?)) };
        self.tokens.get_or_insert_async(&hash, look_up).await
    }

    /// The old token stops working at once. So that a lost reply does not lock its owner out, the
    /// new token is derived from the old one and the idempotency key, if there is one: the same
    /// request gets it again, though the server has not stored it.
    pub async fn replace_token(
        self: &Arc<Self>,
        old: &str,
        idempotency_key: Option<&str>,
    ) -> Result<Credentials> {
        let token = token_from(match idempotency_key {
            Some(key) if key.len() < SHORTEST_REPLACEMENT_KEY => {
                let why = format!(
                    "here an Idempotency-Key must be random, and {SHORTEST_REPLACEMENT_KEY} characters or more"
                );
                return Err(Code::MalformedRequest.because(why));
            }
            Some(key) => digest("next-token", &[old.as_bytes(), key.as_bytes()]),
            None => random_bytes(),
        });
        if self.authenticate(old).await.is_ok() {
            let (service, old, new) = (self.clone(), hash(old), hash(&token));
            detached(async move {
                let replaced = service.store.replace_token(old, new).await;
                // This also voids a look-up of the old token that is still under way.
                service.tokens.remove(&old);
                service.note_revocation();
                Ok(replaced?)
            })
            .await?;
        }
        Ok(Credentials { player: Player::clone(&*self.authenticate(&token).await?), token })
    }
}

fn unknown_token() -> Error {
    Code::Unauthenticated.because("that token is not known here, or has been replaced")
}

fn token_from(secret: [u8; 32]) -> String {
    format!("{TOKEN_PREFIX}{}", hex::encode(secret))
}

/// A token has 256 random bits, so a fast hash is enough.
pub(super) fn hash(token: &str) -> TokenHash {
    digest("token", &[token.as_bytes()])
}
