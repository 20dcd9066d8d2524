//! What a referee can do, and the reason that goes with it.

use fupan_engine::Seat;
use fupan_engine::hash::digest;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Hex;
use super::name::steers_display;

const LONGEST_REASON: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Ruling {
    /// Stops the clocks, and refuses moves.
    Pause {},
    Resume {},
    AddTime {
        seat: Seat,
        #[schema(minimum = 1, maximum = 2592000)]
        seconds: u32,
    },
    /// Ends the game. With no winners it is a draw.
    Result {
        winners: Vec<Seat>,
    },
    /// In a practice game, undoes the move in entry `seq` and all later ones.
    TakeBack {
        seq: u32,
    },
}

/// A referee's words. The chain holds only their salted hash, so they can be erased.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RulingReason)]
pub struct Reason {
    /// The entry that they explain.
    pub seq: u32,
    pub text: String,
    #[schema(value_type = String)]
    pub salt: Hex<16>,
}

impl Reason {
    pub fn hash(&self) -> Hex<32> {
        Hex(digest("reason", &[&self.salt.0, self.text.as_bytes()]))
    }

    pub fn check_text(text: &str) -> Result<(), String> {
        if text.trim().is_empty()
            || text.chars().count() > LONGEST_REASON
            || text.chars().any(steers_display)
        {
            return Err(format!("a reason is one line of 1 to {LONGEST_REASON} characters"));
        }
        Ok(())
    }
}

/// The text that is kept beside a game's chain.
#[derive(Clone, Default)]
pub struct Labels {
    /// One for each seat.
    pub names: Vec<Option<String>>,
    /// In order of `seq`.
    pub reasons: Vec<Reason>,
}

impl Labels {
    pub fn reason_for(&self, seq: u32) -> Option<&str> {
        let place = self.reasons.binary_search_by_key(&seq, |reason| reason.seq).ok()?;
        Some(&self.reasons[place].text)
    }
}
