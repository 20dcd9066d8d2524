//! Tokens: issuing, checking, replacing and withdrawing them. Only a token's hash is stored.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use fupan_engine::hash::digest;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::bans::banned;
use super::{Accounts, Player, codes};
use crate::service::runtime::{Moment, random_bytes};
use crate::service::{Code, Error, Result};
use crate::store::{SignInDetails, SignInProof, StoredPlayer, TokenHash};

const PRESENCE_EVERY_MS: i64 = 60_000;
const PRESENCE_PATIENCE: Duration = Duration::from_secs(1);

/// Makes a leaked token easy for a scanner to spot.
const TOKEN_PREFIX: &str = "fupan_";
/// A token may be derived from an idempotency key, which then must not be guessable.
const SHORTEST_SECRET_KEY: usize = 16;

#[derive(Serialize, ToSchema)]
pub struct Credentials {
    #[serde(flatten)]
    pub(super) player: Player,
    /// For `Authorization: Bearer`. The server cannot show it again.
    pub(super) token: String,
}

/// Which of a player's tokens stop working.
#[derive(Clone, Copy)]
pub enum SignOut<'a> {
    Only(&'a str),
    AllBut(&'a str),
}

#[derive(Clone)]
pub struct CachedToken {
    pub(super) holder: Arc<Player>,
    /// For a program. Resetting a pupil's card withdraws their program's token too.
    pub(super) owner: Option<Uuid>,
    is_banned: bool,
    /// It is good only until a token of the holder's, or of its owner's, is revoked.
    checked_at: Moment,
    /// For a pupil: when their presence is next to be stored, in milliseconds.
    presence_due: Option<Arc<AtomicI64>>,
}

impl Accounts {
    pub async fn authenticate(&self, token: &str) -> Result<Arc<Player>> {
        Ok(self.check_token(token).await?.holder)
    }

    /// For the little that a banned player may still do.
    pub async fn authenticate_even_if_banned(&self, token: &str) -> Result<Arc<Player>> {
        Ok(self.find_token(token).await?.holder)
    }

    pub(super) async fn check_token(&self, token: &str) -> Result<CachedToken> {
        let found = self.find_token(token).await?;
        if found.is_banned { Err(banned()) } else { Ok(found) }
    }

    async fn find_token(&self, token: &str) -> Result<CachedToken> {
        let token = hash_token(token);
        let checked_at = self.revocations.fresh_now().await?;
        let cached = match self.tokens.get(&token) {
            Some(it) if !self.may_be_revoked(&it) => it,
            _ => Box::pin(self.look_up(token, checked_at)).await?,
        };
        if let Some(due) = &cached.presence_due {
            Box::pin(self.note_presence(token, due)).await;
        }
        Ok(cached)
    }

    fn may_be_revoked(&self, token: &CachedToken) -> bool {
        let mut subjects = token.owner.into_iter().chain([token.holder.id]);
        subjects.any(|subject| self.revocations.any_since(subject, token.checked_at))
    }

    async fn look_up(&self, token: TokenHash, checked_at: Moment) -> Result<CachedToken> {
        let Some(holder) = self.store.holder_of(token).await? else {
            return Err(
                Code::Unauthenticated.because("that token is not known here, or has been replaced")
            );
        };
        let presence_due = holder.is_pupil.then(Arc::default);
        let cached = CachedToken {
            holder: Arc::new(holder.player.into()),
            owner: holder.owner,
            is_banned: holder.is_banned,
            checked_at,
            presence_due,
        };
        self.tokens.insert(token, cached.clone());
        Ok(cached)
    }

    /// Any request shows that a pupil is in class. Reads must go on if that cannot be stored.
    async fn note_presence(&self, token: TokenHash, due: &AtomicI64) {
        let now = self.clock.now();
        let put_off = |due| (due <= now.0).then_some(now.0 + PRESENCE_EVERY_MS);
        if due.fetch_update(Relaxed, Relaxed, put_off).is_ok() {
            _ = tokio::time::timeout(PRESENCE_PATIENCE, self.store.note_presence(token, now)).await;
        }
    }

    pub async fn sign_out(&self, player: Uuid, which: SignOut<'_>) -> Result<()> {
        let store = self.store.clone();
        match which {
            SignOut::Only(token) => {
                let token = hash_token(token);
                self.revocations
                    .revoke(player, async move { store.delete_token(player, token).await })
                    .await
            }
            SignOut::AllBut(token) => {
                let kept = hash_token(token);
                self.revocations
                    .revoke(player, async move { store.delete_other_tokens(player, kept).await })
                    .await
            }
        }
    }

    /// The old token stops working at once. So that a lost reply does not lock its owner out, the
    /// new token is derived from the old one and the idempotency key, if there is one: the same
    /// request gets it again, though the server has not stored it.
    pub async fn replace_token(
        &self,
        old: &str,
        idempotency_key: Option<&str>,
    ) -> Result<Credentials> {
        let token = match idempotency_key {
            Some(key) if key.len() < SHORTEST_SECRET_KEY => {
                return Err(Code::MalformedRequest.because(format!(
                    "here an Idempotency-Key must be random, and {SHORTEST_SECRET_KEY} characters or more"
                )));
            }
            Some(key) => token_from(digest("next-token", &[old.as_bytes(), key.as_bytes()])),
            None => random_token(),
        };
        match self.authenticate(old).await {
            Ok(holder) => {
                let player = holder.id;
                let store = self.store.clone();
                let old = hash_token(old);
                let new = hash_token(&token);
                self.revocations
                    .revoke(player, async move { store.replace_token(player, old, new).await })
                    .await?;
            }
            // This may be a repeat, in which case the new token already works.
            Err(error) if error.code == Code::Unauthenticated => {}
            Err(error) => return Err(error),
        }
        let player = Arc::unwrap_or_clone(self.authenticate(&token).await?);
        Ok(Credentials { player, token })
    }

    pub(super) async fn sign_in_by_card(
        &self,
        typed: &str,
        idempotency_key: Option<&str>,
        details: SignInDetails,
    ) -> Result<Credentials> {
        let code = codes::as_stored(typed);
        let Some(pupil) = self.store.pupil_with_code(&code).await? else {
            return self.redeem_entry_code(&code, idempotency_key, details).await;
        };
        let credentials = self.issue_token(pupil, SignInProof::Card(&code), details).await?;
        self.store.note_presence(hash_token(&credentials.token), self.clock.now()).await?;
        Ok(credentials)
    }

    /// A tournament's card works once. With a random key, a repeat derives the same token again.
    async fn redeem_entry_code(
        &self,
        code: &str,
        idempotency_key: Option<&str>,
        details: SignInDetails,
    ) -> Result<Credentials> {
        let token = match idempotency_key {
            Some(key) if key.len() >= SHORTEST_SECRET_KEY => {
                token_from(digest("entry-token", &[code.as_bytes(), key.as_bytes()]))
            }
            _ => random_token(),
        };
        self.store.redeem_entry_code(code, hash_token(&token), details).await?;
        match self.store.holder_of(hash_token(&token)).await? {
            Some(holder) if holder.is_banned => Err(banned()),
            Some(holder) => Ok(Credentials { player: holder.player.into(), token }),
            None if self.store.is_used_entry_code(code).await? => {
                let why =
                    "that card has been used, and works only once; an organiser can give a new one";
                Err(Error { is_used_card: true, ..Code::WrongCard.because(why) })
            }
            None => Err(Code::WrongCard.because("that is not the code on any card")),
        }
    }

    pub(super) async fn issue_token(
        &self,
        player: StoredPlayer,
        proof: SignInProof<'_>,
        details: SignInDetails,
    ) -> Result<Credentials> {
        self.require_not_banned(player.id).await?;
        let token = random_token();
        self.store.insert_token(hash_token(&token), player.id, proof, details).await?;
        Ok(Credentials { player: player.into(), token })
    }
}

pub fn random_token() -> String {
    token_from(random_bytes())
}

fn token_from(secret: [u8; 32]) -> String {
    format!("{TOKEN_PREFIX}{}", hex::encode(secret))
}

/// A token has 256 random bits, so a fast hash is enough.
pub fn hash_token(token: &str) -> TokenHash {
    digest("token", &[token.as_bytes()])
}
