//! What the operator or an administrator lets somebody do.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::from_word;
use crate::service::Result;
use crate::store::Store;

/// `teacher` and `organiser` count only on a server that restricts them.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ServerRole)]
pub enum Role {
    Administrator,
    Teacher,
    Organiser,
}

pub async fn roles_of(store: &Store, player: Uuid) -> Result<Vec<Role>> {
    Ok(store.roles_of(player).await?.iter().filter_map(|word| from_word(word)).collect())
}
