//! What a ban does to an account. Its tokens stay, but serve only to see the ban, export, delete and sign out.

use fupan_record::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Accounts;
use crate::service::{Code, Error, Result};
use crate::store::{StoredBan, StoredIdentity};

#[derive(Serialize, ToSchema)]
pub struct Ban {
    #[schema(required)]
    reason: Option<String>,
    since: Timestamp,
}

impl From<StoredBan> for Ban {
    fn from(StoredBan { reason, since }: StoredBan) -> Self {
        Self { reason, since }
    }
}

pub(super) fn banned() -> Error {
    Code::Banned.because("an administrator has banned this account")
}

impl Accounts {
    /// For an identity that no account has. That of a banned player outlasts their account.
    pub(super) async fn require_not_banned_as(&self, identity: &StoredIdentity) -> Result<()> {
        if self.store.is_banned_identity(identity).await? { Err(banned()) } else { Ok(()) }
    }

    pub(super) async fn require_not_banned(&self, player: Uuid) -> Result<()> {
        if self.store.ban_of(player).await?.is_some() { Err(banned()) } else { Ok(()) }
    }
}
