//! The squares, `a1` to `g9`, and the terrain on them.

use std::fmt;

use fupan_engine::{Choice, Seat, Set};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const FILES: u8 = 7;
pub const RANKS: u8 = 9;
pub const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A file and a rank, such as `c4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(into = "String", try_from = "String")]
#[schema(as = JungleSquare, value_type = String, pattern = "^[a-g][1-9]$")]
pub struct Square(u8);

pub type Squares = Set<Square>;

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = JungleTerrain)]
pub enum Terrain {
    Water,
    Trap { side: Seat },
    Den { side: Seat },
}

impl Square {
    /// Both count from 0.
    pub fn at(file: u8, rank: u8) -> Self {
        Self(rank * FILES + file)
    }

    pub fn all() -> Squares {
        Squares::first_n((FILES * RANKS).into())
    }

    pub fn den(side: Seat) -> Self {
        Self::at(FILES / 2, side.0 * (RANKS - 1))
    }

    /// The three squares beside a side's den.
    pub fn traps(side: Seat) -> Squares {
        DIRECTIONS.into_iter().filter_map(|it| Self::den(side).step(it)).collect()
    }

    pub fn steps_to(self, other: Self) -> u8 {
        (self.0 % FILES).abs_diff(other.0 % FILES) + (self.0 / FILES).abs_diff(other.0 / FILES)
    }

    pub fn step(self, (across, up): (i8, i8)) -> Option<Self> {
        let file = (self.0 % FILES).checked_add_signed(across).filter(|&file| file < FILES)?;
        let rank = (self.0 / FILES).checked_add_signed(up).filter(|&rank| rank < RANKS)?;
        Some(Self::at(file, rank))
    }

    pub fn terrain(self) -> Option<Terrain> {
        let (file, rank) = (self.0 % FILES, self.0 / FILES);
        let side = Seat((rank > RANKS / 2).into());
        match (file, rank.min(RANKS - 1 - rank)) {
            (3, 0) => Some(Terrain::Den { side }),
            (2 | 4, 0) | (3, 1) => Some(Terrain::Trap { side }),
            (1 | 2 | 4 | 5, 3 | 4) => Some(Terrain::Water),
            _ => None,
        }
    }

    pub fn is_water(self) -> bool {
        self.terrain() == Some(Terrain::Water)
    }
}

impl Choice for Square {
    fn code(self) -> u8 {
        self.0
    }

    fn from_code(code: u8) -> Self {
        Self(code)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % FILES), self.0 / FILES + 1)
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match *name.as_bytes() {
            [file @ b'a'..=b'g', rank @ b'1'..=b'9'] => Ok(Self::at(file - b'a', rank - b'1')),
            _ => Err(format!("{name:?} is not a square from `a1` to `g9`")),
        }
    }
}
