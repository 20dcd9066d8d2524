//! The options, and what makes an arranged board possible.

use fupan_engine::{InvalidOptions, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::animal::{Animal, COPIES};
use super::cell::{Cell, Cells, LARGEST_BOARD};

const SOLO_ACTIONS: u32 = 17;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = HiddenJungleOptions)]
pub struct Options {
    /// The width and height of the board.
    #[schema(minimum = 5, maximum = 9)]
    pub size: u32,
    /// Whether stepping onto an empty cell tells you about the enemies beside it.
    pub scouting: bool,
    pub mouse_beats_elephant: bool,
    /// Solo only: the actions allowed for clearing the board, 17 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 14, maximum = 200)]
    pub actions: Option<u32>,
    /// Practice games only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
}

/// Replaces the deal or the deployment. A player's other pieces are in hand.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = HiddenJungleSetup)]
pub struct Setup {
    pub board: Vec<Placement>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = HiddenJunglePlacement)]
pub struct Placement {
    pub cell: Cell,
    pub side: Seat,
    pub animal: Animal,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 6, scouting: true, mouse_beats_elephant: true, actions: None, setup: None }
    }
}

impl Options {
    pub fn resolve(mut self, seats: usize) -> Result<Self, InvalidOptions> {
        InvalidOptions::unless_within("size", self.size, 5..=LARGEST_BOARD.into())?;
        let solo = seats == 1;
        if solo {
            InvalidOptions::unless_within(
                "actions",
                *self.actions.get_or_insert(SOLO_ACTIONS),
                14..=200,
            )?;
        } else if self.actions.is_some() {
            return Err(InvalidOptions(
                "`actions` limits a solo game; leave it out of a duel".into(),
            ));
        }
        if let Some(setup) = &self.setup {
            setup
                .check(self.size as u8, solo)
                .map_err(|why| InvalidOptions(format!("in `setup`, {why}")))?;
        }
        Ok(self)
    }
}

impl Setup {
    fn check(&self, size: u8, solo: bool) -> Result<(), String> {
        let mut taken = Cells::EMPTY;
        for (index, &Placement { cell, side, animal }) in self.board.iter().enumerate() {
            if side.index() > 1 {
                return Err(format!(
                    "the piece on {cell} is of side {side}, but the sides are 0 and 1"
                ));
            }
            if !Cell::rows(size, 0..size).contains(cell) {
                return Err(format!("{cell} is off a board of size {size}"));
            }
            if taken.contains(cell) {
                return Err(format!("{cell} has two pieces"));
            }
            taken.insert(cell);
            let alike = |other: &&Placement| (other.side, other.animal) == (side, animal);
            if self.board[..index].iter().filter(alike).count() == COPIES {
                let animal = serde_json::json!(animal);
                return Err(format!("{cell} would be side {side}'s third {animal}"));
            }
        }
        if solo && self.board.iter().all(|placement| placement.side == Seat(0)) {
            return Err("the computer, side 1, has no piece on the board".into());
        }
        Ok(())
    }
}
