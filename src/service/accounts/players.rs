//! Players and their tokens. Only a token's hash is stored.

use std::sync::Arc;

use serde::Serialize;
use subtle::ConstantTimeEq;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::hash::digest;
use crate::record::Name;
use crate::service::{Code, Error, Result, Service, random_bytes};
use crate::store::{Player, Proof, TokenHash};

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

/// Who may become a player. Pupils, and entrants from a file, are made by their teacher or organiser.
#[derive(Clone)]
pub enum SignUp {
    Open,
    WithCode(String),
    Closed,
}

impl SignUp {
    fn admit(&self, shown: Option<&str>) -> Result<()> {
        let hash = |code: &str| digest("sign-up", &[code.trim().as_bytes()]);
        let refuse = |why| Err(Code::WrongSignUpCode.because(why));
        match (self, shown) {
            (Self::Open, _) => Ok(()),
            (Self::WithCode(code), Some(it)) if hash(it).ct_eq(&hash(code)).into() => Ok(()),
            (Self::WithCode(_), Some(_)) => refuse("that is not this server's sign-up code"),
            (Self::WithCode(_), None) => {
                refuse("signing up here needs the `code` that the operator gives out")
            }
            (Self::Closed, _) => {
                Err(Code::SignUpClosed.because("this server takes no new players"))
            }
        }
    }
}

/// Which of a player's tokens stop working.
#[derive(Clone, Copy)]
pub enum SignOut<'a> {
    Only(&'a str),
    AllBut(&'a str),
}

impl Service {
    pub fn sign_up_rule(&self) -> &SignUp {
        &self.settings.sign_up
    }

    pub async fn sign_up(&self, name: &str, code: Option<&str>) -> Result<Credentials> {
        self.settings.sign_up.admit(code)?;
        let player = Player { id: Uuid::new_v4(), name: Name::new(name)?.into() };
        let token = token_from(random_bytes());
        self.store.insert_player(&player, hash(&token), self.clock.now()).await?;
        Ok(Credentials { player, token })
    }

    pub(in crate::service) async fn issue_token(
        &self,
        player: Player,
        proof: Proof<'_>,
    ) -> Result<Credentials> {
        let token = token_from(random_bytes());
        self.store.insert_token(hash(&token), player.id, proof).await?;
        Ok(Credentials { player, token })
    }

    /// A tournament's card works once. With a random key, a repeat derives the same token again.
    pub(in crate::service) async fn redeem_entry_code(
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
        let service = self.clone();
        match which {
            SignOut::Only(token) => {
                let token = hash(token);
                self.revoking(async move { service.store.delete_token(token).await }).await
            }
            SignOut::AllBut(token) => {
                let kept = hash(token);
                self.revoking(async move { service.store.delete_other_tokens(player, kept).await })
                    .await
            }
        }
    }

    pub async fn authenticate(&self, token: &str) -> Result<Arc<Player>> {
        self.ask_for_news(None).await?;
        // Counted before the look-up, so that a revocation during it voids what it finds.
        let (hash, count) = (hash(token), self.revocations.count());
        if let Some((player, _)) = self.tokens.get(&hash).filter(|&(_, then)| then == count) {
            return Ok(player);
        }
        let player =
            Arc::new(Box::pin(self.store.player_with(hash)).await?.ok_or_else(unknown_token)?);
        self.tokens.insert(hash, (player.clone(), count));
        Ok(player)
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
        match self.authenticate(old).await {
            Ok(_) => {
                let (service, old, new) = (self.clone(), hash(old), hash(&token));
                self.revoking(async move { service.store.replace_token(old, new).await }).await?;
            }
            Err(error) if error.code == Code::Unauthenticated => {}
            Err(error) => return Err(error),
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
pub(in crate::service) fn hash(token: &str) -> TokenHash {
    digest("token", &[token.as_bytes()])
}
