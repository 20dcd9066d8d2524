//! The track, and what makes one playable.

use fupan_engine::InvalidOptions;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const CLASSIC_LENGTH: u32 = 100;
/// No roll of one die clears this many mines in a row.
const IMPASSABLE_MINES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = KnightRaceTile)]
pub enum Tile {
    Wheel,
    Mine,
    Pause,
    Tunnel,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = KnightRaceOptions)]
pub struct Options {
    /// The number of cells.
    #[schema(minimum = 20, maximum = 10000)]
    pub length: u32,
    /// A map of one's own. By default, the classic map, repeated every 100 cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tiles: Option<Tiles>,
    /// Practice games only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
}

/// The cells that hold each kind of tile.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = KnightRaceTiles)]
pub struct Tiles {
    wheel: Vec<u32>,
    mine: Vec<u32>,
    pause: Vec<u32>,
    tunnel: Vec<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = KnightRaceSetup)]
pub struct Setup {
    /// The cell that each seat starts on.
    pub positions: Vec<u32>,
}

impl Default for Options {
    fn default() -> Self {
        Self { length: CLASSIC_LENGTH, tiles: None, setup: None }
    }
}

impl Options {
    pub fn resolve(mut self, seats: usize) -> Result<Self, InvalidOptions> {
        InvalidOptions::unless_within("length", self.length, 20..=10_000)?;
        let length = self.length;
        self.tiles.get_or_insert_with(|| Tiles::classic(length)).check(length)?;
        if let Some(Setup { positions }) = &self.setup {
            if positions.len() != seats {
                let given = positions.len();
                return Err(InvalidOptions(format!(
                    "`setup.positions` has {given} cells for {seats} seats"
                )));
            }
            for (seat, &cell) in positions.iter().enumerate() {
                InvalidOptions::unless_within(
                    &format!("setup.positions[{seat}]"),
                    cell,
                    0..=length - 2,
                )?;
            }
        }
        Ok(self)
    }

    /// The tile on each cell, once the options are resolved.
    pub fn track(&self) -> Vec<Option<Tile>> {
        let mut track = vec![None; self.length as usize];
        for (tile, cell) in self.tiles.iter().flat_map(Tiles::placed) {
            track[cell as usize] = Some(tile);
        }
        track
    }
}

impl Tiles {
    fn classic(length: u32) -> Self {
        let repeated = |cells: &[u32]| {
            let laps = (0..length).step_by(CLASSIC_LENGTH as usize);
            let all = laps.flat_map(|lap| cells.iter().map(move |cell| lap + cell));
            all.filter(|&cell| cell < length - 1).collect()
        };
        Self {
            wheel: repeated(&[6, 23, 40, 55, 69, 83, 98]),
            mine: repeated(&[5, 13, 17, 33, 38, 50, 64, 80, 94]),
            pause: repeated(&[9, 27, 60, 93]),
            tunnel: repeated(&[20, 25, 45, 63, 72, 88, 90]),
        }
    }

    fn placed(&self) -> impl Iterator<Item = (Tile, u32)> {
        [
            (Tile::Wheel, &self.wheel),
            (Tile::Mine, &self.mine),
            (Tile::Pause, &self.pause),
            (Tile::Tunnel, &self.tunnel),
        ]
        .into_iter()
        .flat_map(|(tile, cells)| cells.iter().map(move |&cell| (tile, cell)))
    }

    fn check(&self, length: u32) -> Result<(), InvalidOptions> {
        let refuse = |why: String| Err(InvalidOptions(format!("in `tiles`, {why}")));
        let mut track = vec![None; length as usize];
        for (tile, cell) in self.placed() {
            if cell >= length {
                return refuse(format!(
                    "cell {cell} is off the track, which ends at {}",
                    length - 1
                ));
            }
            if cell == 0 || cell == length - 1 {
                return refuse(format!("cell {cell} is an end of the track, and must be plain"));
            }
            if track[cell as usize].replace(tile).is_some() {
                return refuse(format!("cell {cell} has two tiles"));
            }
        }
        match track
            .windows(IMPASSABLE_MINES)
            .position(|run| run == [Some(Tile::Mine); IMPASSABLE_MINES])
        {
            Some(first) => refuse(format!(
                "cells {first} to {} are six mines in a row, so a player could get stuck for good",
                first + IMPASSABLE_MINES - 1
            )),
            None => Ok(()),
        }
    }
}
