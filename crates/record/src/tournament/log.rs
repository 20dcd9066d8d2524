//! The entries of a tournament's log. Nothing in it is secret, so its chain needs no key.

use fupan_engine::Level;
use fupan_engine::hash::digest;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{KeyProof, Plan, Policy};
use crate::{Hex, PublicKey, Ruling, SeatPlan, Timestamp, json};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentEntry)]
pub struct LogEntry {
    pub seq: u32,
    pub at: Timestamp,
    /// An organiser, a player acting for themselves, or the tournament's own id for what its plan calls for.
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
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rating: Option<u32>,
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
    /// Before round 1.
    Edit {
        plan: Box<Plan>,
    },
    /// Before round 1. Nothing follows it.
    Delete {},
    AddOrganiser {
        player: Uuid,
    },
    RemoveOrganiser {
        player: Uuid,
    },
    /// A co-organiser and the chief organiser change places.
    HandOver {
        player: Uuid,
    },
    Rate {
        entrant: Uuid,
        #[schema(required)]
        rating: Option<u32>,
    },
    /// In an event of fixed teams, the entrant plays for the team of this name. Null takes them off it.
    JoinTeam {
        entrant: Uuid,
        #[schema(required)]
        team: Option<String>,
    },
    /// The entrant is given a card that signs in as `player`, who sits for them from the next round on.
    NewCard {
        entrant: Uuid,
        player: Uuid,
    },
    /// The entrant will sit out a round for these points. Null takes that back.
    Bye {
        entrant: Uuid,
        round: u32,
        #[schema(required)]
        points: Option<f64>,
    },
    /// A ruling at one table. The game's own log has it too.
    Rule {
        game: Uuid,
        ruling: Ruling,
    },
    /// One more game at a level table, from 1, of the current round.
    PlayOff {
        table: u32,
        game: PairedGame,
    },
    /// Those who came to a table of the current round play this game instead of its own.
    PlayOn {
        table: u32,
        entrants: Vec<Uuid>,
        game: PairedGame,
    },
    /// The game's record is damaged. It has no replay, and only a correction gives it points.
    WriteOff {
        game: Uuid,
    },
    /// The words are the entry's `reason`, here and in the next two.
    Announce {},
    /// `step` is an entry of the game's log.
    Protest {
        entrant: Uuid,
        game: Uuid,
        step: u32,
    },
    /// `protest` is the entry that lodged it.
    Answer {
        protest: u32,
        upheld: bool,
    },
    /// In a signed tournament, the entrant's own word that this is their key from now on.
    BindKey {
        entrant: Uuid,
        /// The key before it is gone, so the new one signs.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        lost: bool,
        proof: KeyProof,
    },
    /// The key that the entrant is bringing to this game is theirs from now on. The game's log has the proof.
    AdoptKey {
        entrant: Uuid,
        game: Uuid,
        key: PublicKey,
        /// The key before it did not sign for it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        lost: bool,
    },
}

impl Act {
    /// The earliest archive format that has this act.
    pub(super) fn format_version(&self) -> u32 {
        match self {
            Self::Create { plan } | Self::Edit { plan } if plan.signed => 3,
            Self::Create { plan } if plan.policy == Policy::V1 => 1,
            Self::Enter { rating: None, .. }
            | Self::CheckIn { .. }
            | Self::Withdraw { .. }
            | Self::StartRound { .. }
            | Self::NoShows { .. }
            | Self::Correct { .. }
            | Self::Pause {}
            | Self::Resume {}
            | Self::Close {} => 1,
            _ => 2,
        }
    }

    pub(super) fn needs_words(&self) -> bool {
        matches!(
            self,
            Self::Correct { .. }
                | Self::StartRound { by_hand: true, .. }
                | Self::Rule { .. }
                | Self::Announce {}
                | Self::Protest { .. }
                | Self::Answer { .. }
        )
    }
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

    pub fn seat_plan(&self) -> SeatPlan {
        match *self {
            Self::Player { player } => SeatPlan::Player { player },
            Self::Bot { level, .. } => SeatPlan::Bot { level },
        }
    }
}

impl LogEntry {
    /// What `head` must be, after an entry whose head was `previous`.
    pub(super) fn link(&self, previous: Hex<32>) -> Hex<32> {
        let unlinked = json::canonical(&Self { head: previous, ..self.clone() });
        Hex(digest("tournament", &[unlinked.as_bytes()]))
    }
}
