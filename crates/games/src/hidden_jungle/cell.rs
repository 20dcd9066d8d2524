//! Cells, `a1` to `i9`.

use std::fmt;
use std::ops::Range;

use fupan_engine::{Choice, Set};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const LARGEST_BOARD: u8 = 9;

/// A file and a row, such as `c4`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema,
)]
#[serde(into = "String", try_from = "String")]
#[schema(as = HiddenJungleCell, value_type = String, pattern = "^[a-i][1-9]$")]
pub struct Cell(u8);

pub type Cells = Set<Cell>;

impl Cell {
    /// Both count from 0.
    pub fn at(file: u8, row: u8) -> Self {
        Self(row * LARGEST_BOARD + file)
    }

    /// Whole rows of a board that is `size` wide.
    pub fn rows(size: u8, rows: Range<u8>) -> Cells {
        Cells::from_bits(rows.map(|row| ((1 << size) - 1) << (row * LARGEST_BOARD)).sum())
    }

    fn file_and_row(self) -> (u8, u8) {
        (self.0 % LARGEST_BOARD, self.0 / LARGEST_BOARD)
    }

    /// On the largest board.
    pub fn neighbours(self) -> Cells {
        let (file, row) = self.file_and_row();
        let sides = [
            (file.wrapping_sub(1), row),
            (file + 1, row),
            (file, row.wrapping_sub(1)),
            (file, row + 1),
        ];
        sides
            .into_iter()
            .filter(|&(file, row)| file.max(row) < LARGEST_BOARD)
            .map(|(file, row)| Self::at(file, row))
            .collect()
    }

    pub fn is_beside(self, other: Self) -> bool {
        let ((file, row), (other_file, other_row)) = (self.file_and_row(), other.file_and_row());
        file.abs_diff(other_file) + row.abs_diff(other_row) == 1
    }
}

impl Choice for Cell {
    fn code(self) -> u8 {
        self.0
    }

    fn from_code(code: u8) -> Self {
        Self(code)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, row) = self.file_and_row();
        write!(f, "{}{}", char::from(b'a' + file), row + 1)
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match *name.as_bytes() {
            [file @ b'a'..=b'i', row @ b'1'..=b'9'] => Ok(Self::at(file - b'a', row - b'1')),
            _ => Err(format!("{name:?} is not a cell; write a file and a row, like `c4`")),
        }
    }
}
