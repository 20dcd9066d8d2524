//! What clients send and receive.

use fupan_engine::{self as engine, Seat, Slot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::animal::{Animal, FightResult, PieceName};
use super::cell::Cell;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = HiddenJungleMove)]
pub enum Move {
    /// Each of `pieces` goes on the cell at the same place in `cells`.
    Deploy {
        pieces: Vec<PieceName>,
        cells: Vec<Cell>,
    },
    DeployAtRandom {},
    Summon {
        animal: Animal,
        to: Cell,
    },
    #[serde(rename = "move")]
    Shift {
        from: Cell,
        to: Cell,
    },
}

impl engine::Move for Move {
    fn slot(&mut self, field: &str) -> Option<&mut dyn Slot> {
        match (self, field) {
            (Self::Deploy { pieces, .. }, "pieces") => Some(pieces),
            (Self::Deploy { cells, .. }, "cells") => Some(cells),
            (Self::Summon { animal, .. }, "animal") => Some(animal),
            (Self::Shift { from, .. }, "from") => Some(from),
            (Self::Summon { to, .. } | Self::Shift { to, .. }, "to") => Some(to),
            _ => None,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = HiddenJungleQuestion)]
pub enum Question {
    Deploy,
    Act { must_fight: bool },
}

/// Whatever the viewer may not know is null.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = HiddenJungleHappening)]
pub enum Happening {
    Deployed {
        seat: Seat,
        #[schema(required)]
        pieces: Option<Vec<Standing>>,
    },
    /// Where a side's pieces stand as the first action is awaited.
    LinedUp { side: Seat, pieces: Vec<Standing> },
    Summoned {
        seat: Seat,
        #[schema(required)]
        animal: Option<Animal>,
        to: Cell,
    },
    Moved {
        seat: Seat,
        #[schema(required)]
        animal: Option<Animal>,
        from: Cell,
        to: Cell,
    },
    /// `result` is for the attacker, `seat`.
    Fought { seat: Seat, cell: Cell, result: FightResult },
    Scouted {
        seat: Seat,
        cell: Cell,
        #[schema(required)]
        sightings: Option<Vec<Sighting>>,
    },
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = HiddenJungleStanding)]
pub struct Standing {
    pub cell: Cell,
    #[schema(required)]
    pub animal: Option<Animal>,
}

/// How the scout would fare against the enemy on `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = HiddenJungleSighting)]
pub struct Sighting {
    pub cell: Cell,
    pub result: FightResult,
}

#[derive(Serialize, ToSchema)]
#[schema(as = HiddenJungleView)]
pub struct View {
    pub size: u8,
    /// In the order of the cells. During deployment, only the viewer's own pieces.
    pub board: Vec<BoardPiece>,
    /// Sides 0 and 1. The solo computer is side 1.
    pub sides: Vec<Side>,
    /// Null in a duel.
    #[schema(required)]
    pub actions_left: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = HiddenJungleBoardPiece)]
pub struct BoardPiece {
    pub cell: Cell,
    pub side: Seat,
    #[serde(flatten)]
    pub identity: Identity,
}

#[derive(Serialize, ToSchema)]
#[schema(as = HiddenJungleIdentity)]
pub struct Identity {
    /// Null for an enemy piece until the end.
    #[schema(required)]
    pub animal: Option<Animal>,
    /// What the piece can still be, for all that its enemy has learned. Only that enemy sees it.
    #[schema(required)]
    pub could_be: Option<Vec<Animal>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = HiddenJungleSide)]
pub struct Side {
    pub on_board: usize,
    pub in_hand: usize,
    /// The animals in hand, for their owner.
    #[schema(required)]
    pub hand: Option<Vec<Animal>>,
    /// In the order in which they fell.
    pub fallen: Vec<Identity>,
}
