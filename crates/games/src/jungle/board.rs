//! A position, and the moves from it. It knows nothing of how the game got there.

use fupan_engine::{Choice, Seat};
use serde::Serialize;
use utoipa::ToSchema;

use super::square::{DIRECTIONS, FILES, RANKS, Square, Squares, Terrain};
use super::wire::HouseRules;

/// Weakest first, by the default rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = JungleAnimal)]
pub enum Animal {
    Rat,
    Cat,
    Wolf,
    Dog,
    Panther,
    Tiger,
    Lion,
    Elephant,
}

impl Animal {
    fn strength(self, rules: HouseRules) -> u8 {
        (match self {
            Self::Tiger if rules.tiger_over_lion => Self::Lion,
            Self::Lion if rules.tiger_over_lion => Self::Tiger,
            Self::Wolf if rules.wolf_over_dog => Self::Dog,
            Self::Dog if rules.wolf_over_dog => Self::Wolf,
            other => other,
        }) as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = JunglePiece)]
pub struct Piece {
    pub side: Seat,
    pub animal: Animal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    squares: [Option<Piece>; (FILES * RANKS) as usize],
    occupied: [Squares; 2],
    pub turn: Seat,
}

impl Board {
    pub const EMPTY: Self =
        Self { squares: [None; _], occupied: [Squares::EMPTY; 2], turn: Seat(0) };

    pub fn piece(&self, square: Square) -> Option<Piece> {
        self.squares[usize::from(square.code())]
    }

    pub fn squares_of(&self, side: Seat) -> Squares {
        self.occupied[side.index()]
    }

    /// Returns what was there.
    pub fn put(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        self.occupied = self.occupied.map(|squares| squares.without(square));
        piece.inspect(|piece| self.occupied[piece.side.index()].insert(square));
        std::mem::replace(&mut self.squares[usize::from(square.code())], piece)
    }

    pub fn destinations(&self, from: Square, rules: HouseRules) -> Squares {
        let Some(piece) = self.piece(from) else { return Squares::EMPTY };
        let landings = DIRECTIONS
            .into_iter()
            .filter_map(|direction| self.landing(piece.animal, from, direction));
        landings.filter(|&to| self.may_land(piece, from, to, rules)).collect()
    }

    fn landing(&self, animal: Animal, from: Square, direction: (i8, i8)) -> Option<Square> {
        let mut to = from.step(direction)?;
        while to.is_water() && animal != Animal::Rat {
            // Only a rat can be in the water, and one there blocks the jump.
            if !matches!(animal, Animal::Lion | Animal::Tiger) || self.piece(to).is_some() {
                return None;
            }
            to = to.step(direction)?;
        }
        Some(to)
    }

    fn may_land(&self, piece: Piece, from: Square, to: Square, rules: HouseRules) -> bool {
        let Some(target) = self.piece(to) else {
            return to.terrain() != Some(Terrain::Den { side: piece.side });
        };
        match (piece.animal, target.animal) {
            _ if target.side == piece.side || from.is_water() != to.is_water() => false,
            _ if to.terrain() == Some(Terrain::Trap { side: piece.side }) => true,
            (Animal::Rat, Animal::Elephant) => true,
            (Animal::Elephant, Animal::Rat) => rules.elephant_takes_rat,
            (attacker, defender) => attacker.strength(rules) >= defender.strength(rules),
        }
    }

    /// Makes a legal move, and returns the piece that it captures.
    pub fn play(&mut self, from: Square, to: Square, rules: HouseRules) -> Option<Piece> {
        let (side, mover) = (self.turn, self.put(from, None));
        let captured = self.put(to, mover);
        let equals = mover.map(|it| it.animal) == captured.map(|it| it.animal);
        // A trapped piece is no match for anything.
        if rules.equal_both_die && equals && to.terrain() != Some(Terrain::Trap { side }) {
            self.put(to, None);
        }
        self.turn = side.next(2);
        captured
    }

    pub fn has_entered_the_den(&self, side: Seat) -> bool {
        self.squares_of(side).contains(Square::den(side.next(2)))
    }
}
