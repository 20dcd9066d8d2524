//! What is settled when a game is created, and never changes.

use std::collections::BTreeSet;

use fupan_engine::{InvalidOptions, Level, Ruleset, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{AnyMove, AnyOptions, ClockRule, Hex, Timestamp};

/// The most moves that a game may be allowed.
pub const MOVE_LIMIT: u32 = 20_000;

const MOST_REFEREES: usize = 16;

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub clock: Option<ClockRule>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub referees: Vec<Uuid>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub fork: Option<Fork>,
    /// Set if the game was started as this level of the campaign.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub campaign_level: Option<u8>,
    /// Its result counts towards its players' ratings. It needs replay format 2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// Each person signs their acts, and their links feed the luck. It needs replay format 2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub signed: bool,
}

/// Who a seat was meant for at creation. The entries say who came.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum SeatPlan {
    Player {
        player: Uuid,
    },
    Open {},
    /// Kept for this player, who has yet to join.
    Invited {
        player: Uuid,
    },
    Bot {
        level: Level,
    },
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

/// Where a forked game begins: all that is needed to get there without the game it came from.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ReplayFork)]
pub struct Fork {
    pub game: Uuid,
    pub seq: u32,
    /// Whether this game's own seed takes over from there.
    pub fresh_chance: bool,
    pub stages: Vec<Stage>,
}

/// A stretch of play under one random stream. A fork of a fork may have several.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ForkStage)]
pub struct Stage {
    #[schema(value_type = String)]
    pub key: Hex<32>,
    pub plies: Vec<Ply>,
}

/// A move, or with no `move`, a seat leaving the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Ply {
    pub seat: Seat,
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = AnyMove, required = false)]
    pub chosen: Option<PackedMove>,
    /// From a signed game: the stream goes on under this key. It needs replay format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    pub key: Option<Box<Hex<32>>>,
}

/// A move as JSON text. As a `Value` it takes ten times the memory, and a fork may hold 20,000.
#[derive(Clone, Debug, PartialEq)]
pub struct PackedMove(Box<str>);

impl PackedMove {
    pub fn new(chosen: &Value) -> Self {
        Self(chosen.to_string().as_str().into())
    }

    pub fn unpack(&self) -> Value {
        serde_json::from_str(&self.0).expect("it was written from a value")
    }
}

impl Serialize for PackedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.unpack().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PackedMove {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::new(&Value::deserialize(deserializer)?))
    }
}

impl SeatPlan {
    /// Who holds the seat, or whom it is kept for.
    pub fn player(&self) -> Option<Uuid> {
        match *self {
            Self::Player { player } | Self::Invited { player } => Some(player),
            Self::Open {} | Self::Bot { .. } => None,
        }
    }
}

impl Fork {
    /// The work of getting there, in plies and changes of stream.
    pub fn length(&self) -> usize {
        self.stages.iter().map(|stage| stage.plies.len() + 1).sum()
    }
}

impl Header {
    /// What no header may be, whatever its ruleset.
    pub fn check(&self) -> Result<(), InvalidOptions> {
        InvalidOptions::unless_within("max_moves", self.max_moves, 1..=MOVE_LIMIT)?;
        self.clock.as_ref().map_or(Ok(()), ClockRule::check)?;
        if self.rated {
            self.check_fit_to_be_rated()?;
        }
        if self.signed {
            self.check_fit_to_be_signed()?;
        }
        Err(InvalidOptions(if !self.practice && (self.is_arranged() || self.fork.is_some()) {
            "`options.setup` needs `\"practice\": true`".into()
        } else if self.referees.len() > MOST_REFEREES {
            format!("a game has at most {MOST_REFEREES} referees")
        } else if self.inherited_plies() > MOVE_LIMIT as usize {
            format!("a fork begins after at most {MOVE_LIMIT} moves")
        } else {
            return Ok(());
        }))
    }

    fn seats_somebody_twice(&self) -> bool {
        let players: Vec<_> = self.seats.iter().filter_map(SeatPlan::player).collect();
        BTreeSet::from_iter(&players).len() < players.len()
    }

    fn shares_a_device(&self) -> bool {
        self.clock.is_some_and(|clock| clock.shared_device)
    }

    fn check_fit_to_be_signed(&self) -> Result<(), InvalidOptions> {
        let why = if self.practice {
            "a practice game cannot be signed"
        } else if self.seats_somebody_twice() || self.shares_a_device() {
            "in a signed game, each player has one seat and a device of their own"
        } else if !self.ready_check {
            "a signed game has a ready check"
        } else {
            return Ok(());
        };
        Err(InvalidOptions(why.into()))
    }

    fn check_fit_to_be_rated(&self) -> Result<(), InvalidOptions> {
        let has_a_bot = self.seats.iter().any(|seat| matches!(seat, SeatPlan::Bot { .. }));
        let why = if self.practice {
            "a practice game cannot be rated"
        } else if has_a_bot || self.seats_somebody_twice() || self.seats.len() < 2 {
            "a rated game needs two seats or more, with a different person in each"
        } else if !self.referees.is_empty() || self.max_moves != MOVE_LIMIT {
            "a rated game has no referee, and no limit of its own on moves"
        } else {
            return Ok(());
        };
        Err(InvalidOptions(why.into()))
    }

    /// What must be played through before this game's own first move. It is 0 unless it is a fork.
    pub fn inherited_plies(&self) -> usize {
        self.fork.as_ref().map_or(0, Fork::length)
    }

    /// The earliest replay format that has all of it.
    pub(crate) fn format_version(&self, ruleset: &dyn Ruleset) -> u32 {
        let mut plies = self.fork.iter().flat_map(|fork| &fork.stages).flat_map(|it| &it.plies);
        let forks_a_signed_game = plies.any(|ply| ply.key.is_some());
        let has_later_terms = self.rated || self.signed || self.shares_a_device();
        let has_later_options = ruleset.needs_replay_format_2(&self.options);
        if has_later_terms || has_later_options || forks_a_signed_game { 2 } else { 1 }
    }

    fn is_arranged(&self) -> bool {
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
