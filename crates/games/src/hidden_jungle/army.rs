//! One side's pieces, and what the other side has worked out about them.

use fupan_engine::Choice;

use super::animal::{ANY_ANIMAL, ARMY_SIZE, Animal, Animals, COPIES};
use super::cell::{Cell, Cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Hand,
    Board(Cell),
    /// The nth of its side to fall, from 0.
    Fallen(u8),
    /// Left out of the solo computer's arranged army.
    Unused,
}

impl Place {
    pub fn is_in_play(self) -> bool {
        matches!(self, Self::Hand | Self::Board(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub animal: Animal,
    pub place: Place,
    /// The animals that fit all that the enemy has seen of this piece.
    pub seems: Animals,
    /// The enemy pieces, by index, that have fought or scouted it. Everybody saw which they were.
    pub studied_by: u16,
    /// Whether its owner put it on the board before the first action.
    pub deployed: bool,
}

#[derive(Clone, Debug)]
pub struct Army {
    pub pieces: [Piece; ARMY_SIZE],
}

impl Army {
    pub fn in_hand() -> Self {
        let animal = |index: usize| Animal::from_code((index / COPIES) as u8);
        let piece = |index| Piece {
            animal: animal(index),
            place: Place::Hand,
            seems: ANY_ANIMAL,
            studied_by: 0,
            deployed: false,
        };
        Self { pieces: std::array::from_fn(piece) }
    }

    pub fn cells(&self) -> Cells {
        let cell = |piece: &Piece| match piece.place {
            Place::Board(cell) => Some(cell),
            _ => None,
        };
        self.pieces.iter().filter_map(cell).collect()
    }

    pub fn hand(&self) -> impl Iterator<Item = Animal> {
        self.pieces.iter().filter(|piece| piece.place == Place::Hand).map(|piece| piece.animal)
    }

    pub fn fallen(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| matches!(piece.place, Place::Fallen(_)))
    }

    pub fn survivors(&self) -> usize {
        self.pieces.iter().filter(|piece| piece.place.is_in_play()).count()
    }

    /// The index of the piece at `place`.
    pub fn find(&self, place: Place) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.place == place)
    }

    /// The index of a piece in hand. Offers and set-up checks have made sure that there is one.
    pub fn spare(&self, animal: Animal) -> usize {
        let is_spare = |piece: &Piece| piece.place == Place::Hand && piece.animal == animal;
        self.pieces.iter().position(is_spare).expect("only animals in hand are put down")
    }

    pub fn put_down(&mut self, animal: Animal, cell: Cell) {
        self.pieces[self.spare(animal)].place = Place::Board(cell);
    }

    pub fn bury(&mut self, index: usize) {
        self.pieces[index].place = Place::Fallen(self.fallen().count() as u8);
    }

    /// What each piece can still be, once the enemy also counts: there are only two of each.
    ///
    /// When as many pieces are confined to a group of animals as the group has pieces, no other
    /// piece is in that group. By Hall's theorem, nothing more can be deduced.
    pub fn deduced(&self) -> [Animals; ARMY_SIZE] {
        let seen = self.pieces.map(|piece| piece.seems);
        let mut deduced = seen;
        for group in (1..ANY_ANIMAL.bits()).map(Animals::from_bits) {
            let confined = |animals: Animals| (animals - group).is_empty();
            if seen.into_iter().filter(|&animals| confined(animals)).count() == COPIES * group.len()
            {
                for index in (0..ARMY_SIZE).filter(|&index| !confined(seen[index])) {
                    deduced[index] = deduced[index] - group;
                }
            }
        }
        deduced
    }
}
