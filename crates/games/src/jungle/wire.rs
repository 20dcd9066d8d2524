//! What clients send and receive.

use fupan_engine::{self as engine, Seat, Slot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{Animal, Piece};
use super::square::{Square, Terrain};

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = JungleOptions)]
pub struct Options {
    tiger_over_lion: bool,
    wolf_over_dog: bool,
    elephant_takes_rat: bool,
    /// A piece that captures its equal dies too, unless its equal was in its trap.
    equal_both_die: bool,
    /// Practice games only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = JungleSetup)]
pub struct Setup {
    /// Such as `l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w`.
    pub position: String,
}

#[derive(Clone, Copy, Default)]
pub struct HouseRules {
    pub tiger_over_lion: bool,
    pub wolf_over_dog: bool,
    pub elephant_takes_rat: bool,
    pub equal_both_die: bool,
}

impl Options {
    pub fn house_rules(&self) -> HouseRules {
        let Self { tiger_over_lion, wolf_over_dog, elephant_takes_rat, equal_both_die, setup: _ } =
            *self;
        HouseRules { tiger_over_lion, wolf_over_dog, elephant_takes_rat, equal_both_die }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = JungleMove)]
pub enum Move {
    Move { from: Square, to: Square },
}

impl engine::Move for Move {
    fn slot(&mut self, field: &str) -> Option<&mut dyn Slot> {
        let Self::Move { to, .. } = self;
        (field == "to").then_some(to)
    }
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = JungleQuestion)]
pub enum Question {
    Move,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = JungleHappening)]
pub enum Happening {
    Moved {
        seat: Seat,
        animal: Animal,
        from: Square,
        to: Square,
    },
    /// A piece of `side` leaves the board.
    Captured {
        side: Seat,
        animal: Animal,
        square: Square,
    },
}

#[derive(Serialize, ToSchema)]
#[schema(as = JungleView)]
pub struct View {
    /// Ranks 9 to 1, White in capitals, and then the side to move.
    pub position: String,
    /// Every square that has a piece or terrain.
    pub board: Vec<Spot>,
    pub plies: u32,
}

#[derive(Serialize, ToSchema)]
#[schema(as = JungleSpot)]
pub struct Spot {
    pub square: Square,
    pub piece: Option<Piece>,
    pub terrain: Option<Terrain>,
}
