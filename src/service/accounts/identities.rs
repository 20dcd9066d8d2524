//! Identities: signing in as somebody whom a provider has vouched for, and linking them to an account.

use fupan_record::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Accounts, Credentials, hash_token};
use crate::service::identity_providers::VerifiedIdentity;
use crate::service::{Code, Page, Result};
use crate::store::{SignInProof, StoreError, StoredIdentity, StoredPlayer};

const MOST_IDENTITIES: usize = 10;
const NAME_IF_NONE: &str = "Player";

/// Who you are at an OpenID Connect provider.
#[derive(Serialize, ToSchema)]
pub struct Identity {
    pub id: Uuid,
    issuer: String,
    /// The provider's own id for you.
    subject: String,
    linked_at: Timestamp,
}

impl From<StoredIdentity> for Identity {
    fn from(StoredIdentity { id, issuer, subject, linked_at }: StoredIdentity) -> Self {
        Self { id, issuer, subject, linked_at }
    }
}

/// What is used only if the identity has no account yet.
pub struct Newcomer<'a> {
    pub name: Option<&'a str>,
    pub sign_up_code: Option<&'a str>,
}

impl Accounts {
    pub async fn sign_in_as(
        &self,
        verified: &VerifiedIdentity,
        newcomer: Newcomer<'_>,
        user_agent: Option<&str>,
    ) -> Result<Credentials> {
        let identity = self.as_stored(verified);
        let player = match self.store.player_known_as(&identity).await? {
            Some(player) => player,
            None => self.sign_up_as(verified, &identity, newcomer).await?,
        };
        self.issue_token(player, SignInProof::Identity(&identity), self.signing_in_with(user_agent))
            .await
    }

    async fn sign_up_as(
        &self,
        verified: &VerifiedIdentity,
        identity: &StoredIdentity,
        newcomer: Newcomer<'_>,
    ) -> Result<StoredPlayer> {
        self.require_not_banned_as(identity).await?;
        if !verified.may_sign_up {
            self.sign_up.admit(newcomer.sign_up_code)?;
        }
        let name = match newcomer.name {
            Some(chosen) => self.allowed_name(chosen)?,
            None => {
                let usable = verified.names.iter().find_map(|name| self.allowed_name(name).ok());
                usable.unwrap_or_else(|| NAME_IF_NONE.into())
            }
        };
        let player = StoredPlayer { id: Uuid::new_v4(), name };
        match self.store.insert_player_known_as(&player, identity).await {
            // A repeat of this request got there first.
            Err(StoreError::Conflict) => {
                Ok(self.store.player_known_as(identity).await?.ok_or(StoreError::Conflict)?)
            }
            inserted => Ok(inserted.map(|()| player)?),
        }
    }

    /// Linking one that is already the player's changes nothing.
    pub async fn link(
        &self,
        player: Uuid,
        token: &str,
        verified: &VerifiedIdentity,
    ) -> Result<Identity> {
        // A teacher must be able to close every way into a pupil's account.
        if self.store.is_pupil(player).await? {
            return Err(Code::Forbidden
                .because("a pupil signs in with their card, and cannot link a log-in"));
        }
        let identity = self.as_stored(verified);
        let is_it =
            |it: &StoredIdentity| it.issuer == identity.issuer && it.subject == identity.subject;
        let linked = self.store.identities_of(player).await?;
        if !linked.iter().any(is_it) {
            self.require_not_banned_as(&identity).await?;
            if linked.len() >= MOST_IDENTITIES {
                return Err(Code::LimitReached
                    .because(format!("an account has at most {MOST_IDENTITIES} linked log-ins")));
            }
            match self.store.insert_identity(player, &identity, hash_token(token)).await {
                // This device has been signed out, or else somebody has the identity, perhaps this player.
                Err(StoreError::Conflict) => _ = self.authenticate(token).await?,
                inserted => inserted?,
            }
        }
        let linked = self.store.identities_of(player).await?.into_iter().find(is_it);
        linked
            .map(Identity::from)
            .ok_or_else(|| Code::IdentityTaken.because("that log-in belongs to another account"))
    }

    /// Oldest first.
    pub async fn identities(&self, player: Uuid) -> Result<Page<Identity>> {
        let identities = self.store.identities_of(player).await?;
        Ok(Page::whole(identities.into_iter().map(Identity::from).collect()))
    }

    pub async fn unlink(&self, player: Uuid, identity: Uuid) -> Result<()> {
        Ok(self.store.delete_identity(player, identity).await?)
    }

    fn as_stored(&self, verified: &VerifiedIdentity) -> StoredIdentity {
        StoredIdentity {
            id: Uuid::new_v4(),
            issuer: verified.issuer.clone(),
            subject: verified.subject.clone(),
            linked_at: self.clock.now(),
        }
    }
}
