//! What is settled when a game is created, and never changes.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Hex, Timestamp};
use crate::rulesets::AnyOptions;

/// The most moves that a game may be allowed.
pub const MOVE_LIMIT: u32 = 20_000;

/// The option that holds an arranged position, in every ruleset.
const SETUP: &str = "setup";

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ReplayHeader)]
pub struct Header {
    pub id: Uuid,
    pub ruleset: String,
    pub rules_version: u32,
    /// Every option, with defaults filled in.
    #[schema(value_type = AnyOptions)]
    pub options: Value,
    pub seats: Vec<SeatPlan>,
    pub visibility: Visibility,
    pub practice: bool,
    pub ready_check: bool,
    /// The game is drawn after this many moves.
    pub max_moves: u32,
    pub creator: Uuid,
    pub created_at: Timestamp,
    #[schema(value_type = String)]
    pub commitment: Hex<32>,
}

/// Who a seat was meant for at creation. The entries say who came.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum SeatPlan {
    Player { player: Uuid },
    Open {},
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    /// Anybody may watch.
    Public,
    /// Only the players, the creator and the holders of a viewing link know of it.
    #[default]
    Private,
}

impl Header {
    pub fn is_arranged(&self) -> bool {
        !self.options[SETUP].is_null()
    }

    /// The options less the arranged position, which is a secret.
    pub fn public_options(&self) -> Value {
        let mut options = self.options.clone();
        if let Some(fields) = options.as_object_mut() {
            fields.shift_remove(SETUP);
        }
        options
    }
}
