//! The entries of a tournament's log. Nothing in it is secret, so its chain needs no key.

use fupan_engine::Level;
use fupan_engine::hash::digest;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Plan;
use crate::{Hex, Timestamp, json};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentEntry)]
pub struct LogEntry {
    pub seq: u32,
    pub at: Timestamp,
    /// The organiser, or a player acting for themselves.
    pub by: Uuid,
    pub act: Act,
    #[schema(required)]
    pub reason: Option<String>,
    #[schema(value_type = String)]
    pub head: Hex<32>,
}

/// People are in it by id alone, so that a name can be erased.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = TournamentAct)]
pub enum Act {
    /// Entry 0, and no other.
    Create {
        plan: Box<Plan>,
    },
    Enter {
        entrant: Uuid,
        contestant: Contestant,
    },
    /// It also brings back one who had withdrawn.
    CheckIn {
        entrant: Uuid,
    },
    Withdraw {
        entrant: Uuid,
    },
    StartRound {
        number: u32,
        tables: Vec<PairedTable>,
        by_hand: bool,
    },
    /// These entrants had not come to their games in the current round, and forfeit them.
    NoShows {
        round: u32,
        entrants: Vec<Uuid>,
    },
    /// A game counts as these points, by seat, whatever happened in it.
    Correct {
        game: Uuid,
        points: Vec<f64>,
    },
    Pause {},
    Resume {},
    /// No more rounds will be played.
    Close {},
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Contestant {
    Player { player: Uuid },
    Bot { level: Level, name: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PairedTable {
    pub entrants: Vec<Uuid>,
    pub games: Vec<PairedGame>,
}

/// The commitment binds the game's seed before anybody has joined it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PairedGame {
    pub id: Uuid,
    #[schema(value_type = String)]
    pub commitment: Hex<32>,
}

impl Contestant {
    pub fn player(&self) -> Option<Uuid> {
        if let Self::Player { player } = self { Some(*player) } else { None }
    }
}

impl LogEntry {
    /// What `head` must be, after an entry whose head was `previous`.
    pub(super) fn link(&self, previous: Hex<32>) -> Hex<32> {
        let unlinked = json::canonical(&Self { head: previous, ..self.clone() });
        Hex(digest("tournament", &[unlinked.as_bytes()]))
    }
}
