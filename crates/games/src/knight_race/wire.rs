//! What clients send and receive.

use fupan_engine::{self as engine, Seat, Slot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::options::Tile;

// The braces matter: serde lets a unit variant ignore unknown fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = KnightRaceMove)]
pub enum Move {
    Roll {},
    /// On a wheel: go forward 10.
    Advance {},
    /// On a wheel: change places with another player.
    Swap {
        with: Seat,
    },
}

impl engine::Move for Move {
    fn slot(&mut self, field: &str) -> Option<&mut dyn Slot> {
        match (self, field) {
            (Self::Swap { with }, "with") => Some(with),
            _ => None,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = KnightRaceQuestion)]
pub enum Question {
    Roll,
    Wheel,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = KnightRaceHappening)]
pub enum Happening {
    Rolled {
        seat: Seat,
        value: u8,
    },
    /// `tile` is what moved the token, or null for the die.
    Moved {
        seat: Seat,
        from: u32,
        to: u32,
        #[schema(required)]
        tile: Option<Tile>,
    },
    ReachedWheel {
        seat: Seat,
    },
    /// `seat` goes from `from` to `to`, and `with` the other way.
    Swapped {
        seat: Seat,
        with: Seat,
        from: u32,
        to: u32,
    },
    Paused {
        seat: Seat,
    },
    MissedRoll {
        seat: Seat,
    },
}

/// The track itself is in the game's options.
#[derive(Serialize, ToSchema)]
#[schema(as = KnightRaceView)]
pub struct View {
    /// Each seat's cell; null once it has resigned.
    pub positions: Vec<Option<u32>>,
    /// The seats that will miss their next roll.
    pub owing_a_roll: Vec<Seat>,
}
