//! Positions as text: ranks 9 to 1 joined by `/`, digits for empty squares, then `w` or `b`.

use std::fmt;
use std::str::FromStr;

use fupan_engine::Seat;

use super::board::Animal::{self, Cat, Dog, Elephant, Lion, Panther, Rat, Tiger, Wolf};
use super::board::{Board, Piece};
use super::square::{FILES, RANKS, Square, Terrain};

pub const START: &str = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w";

/// In the order of [`Animal`].
const LETTERS: [(char, Animal); 8] = [
    ('r', Rat),
    ('c', Cat),
    ('w', Wolf),
    ('d', Dog),
    ('p', Panther),
    ('t', Tiger),
    ('l', Lion),
    ('e', Elephant),
];

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |Piece { side, animal }| match LETTERS[animal as usize].0 {
            letter if side == Seat(0) => letter.to_ascii_uppercase(),
            letter => letter,
        };
        let rank = |rank| {
            let squares: String = (0..FILES)
                .map(|file| self.piece(Square::at(file, rank)).map_or('.', letter))
                .collect();
            (1..=FILES)
                .rev()
                .fold(squares, |text, run| text.replace(&".".repeat(run.into()), &run.to_string()))
        };
        let ranks: Vec<_> = (0..RANKS).rev().map(rank).collect();
        write!(f, "{} {}", ranks.join("/"), ["w", "b"][self.turn.index()])
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut board = Self::EMPTY;
        let (ranks, turn) = text.trim().split_once(' ').unwrap_or((text, ""));
        board.turn = match turn.trim() {
            "w" => Seat(0),
            "b" => Seat(1),
            _ => return Err("it must end with ` w` or ` b`".into()),
        };
        if ranks.split('/').count() != usize::from(RANKS) {
            return Err(format!("it must have {RANKS} ranks, joined by `/`"));
        }
        for (rank, text) in (0..RANKS).rev().zip(ranks.split('/')) {
            let squares = read_rank(text).map_err(|why| format!("rank {} {why}", rank + 1))?;
            for (file, piece) in (0..).zip(squares).filter_map(|(file, piece)| Some((file, piece?)))
            {
                board.set_down(Square::at(file, rank), piece)?;
            }
        }
        if [Seat(0), Seat(1)].iter().any(|&side| board.squares_of(side).is_empty()) {
            return Err("each side needs a piece".into());
        }
        Ok(board)
    }
}

fn read_rank(text: &str) -> Result<Vec<Option<Piece>>, String> {
    let mut squares = Vec::new();
    for sign in text.chars() {
        match (sign.to_digit(10), LETTERS.iter().find(|it| it.0 == sign.to_ascii_lowercase())) {
            (Some(empty @ 1..), _) => squares.extend(vec![None; empty as usize]),
            (_, Some(&(_, animal))) => {
                squares.push(Some(Piece { side: Seat(sign.is_lowercase().into()), animal }))
            }
            _ => return Err(format!("has {sign:?}, which is not a piece")),
        }
    }
    if squares.len() == usize::from(FILES) {
        Ok(squares)
    } else {
        Err(format!("has {} squares, not {FILES}", squares.len()))
    }
}

impl Board {
    fn set_down(&mut self, square: Square, piece: Piece) -> Result<(), String> {
        let repeated =
            self.squares_of(piece.side).iter().any(|other| self.piece(other) == Some(piece));
        match square.terrain() {
            Some(Terrain::Den { .. }) => return Err(format!("{square} is a den")),
            Some(Terrain::Water) if piece.animal != Rat => {
                return Err(format!("{square} is water, where only a rat can be"));
            }
            _ if repeated => return Err(format!("{square} has its side's second of that animal")),
            _ => self.put(square, Some(piece)),
        };
        Ok(())
    }
}
