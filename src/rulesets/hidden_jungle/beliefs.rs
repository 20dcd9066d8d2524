//! What an enemy army is likely to be, from what has been seen of it and from there being two of
//! each animal. Nothing here reads an enemy piece's `animal`.

use super::animal::{ARMY_SIZE, Animal, Animals, COPIES};
use super::army::Army;
use crate::engine::{Choice, Draw};

pub const KINDS: usize = Animal::ALL.len();
/// Every way to have 0, 1 or 2 of each animal left, as a number in base 3.
const STOCKS: usize = (COPIES + 1).pow(KINDS as u32);
const BALANCING_ROUNDS: usize = 3;

/// A number for each animal.
pub type ByAnimal = [f32; KINDS];

/// The chance that each piece is each animal, near enough: each piece's chances are scaled to sum
/// to one, and each animal's to two, in turn.
pub fn odds(army: &Army) -> [ByAnimal; ARMY_SIZE] {
    let mut odds = army.pieces.map(|piece| {
        let seems = piece.seems.bits() as u8;
        std::array::from_fn(|animal| f32::from(seems >> animal & 1))
    });
    let mut scale: ByAnimal = [1.0; KINDS];
    for _ in 0..=BALANCING_ROUNDS {
        let mut totals: ByAnimal = [0.0; KINDS];
        for piece in &mut odds {
            let scaled: ByAnimal = std::array::from_fn(|animal| piece[animal] * scale[animal]);
            let share = scaled.iter().sum::<f32>().recip();
            *piece = scaled.map(|it| it * share);
            totals = std::array::from_fn(|animal| totals[animal] + piece[animal]);
        }
        scale = totals.map(|total| COPIES as f32 / total);
    }
    odds
}

/// Deals animals to an army's pieces, every deal that fits being as likely as the next.
pub struct Dealer {
    seems: [Animals; ARMY_SIZE],
    /// For each stock of `n` animals, the ways to deal it to the first `n` pieces.
    ways: Vec<u32>,
}

impl Dealer {
    pub fn new(army: &Army) -> Self {
        let mut dealer = Self { seems: army.pieces.map(|piece| piece.seems), ways: vec![1] };
        for stock in 1..STOCKS {
            let size: usize = Animal::ALL.iter().map(|&animal| Self::copies(stock, animal)).sum();
            let ways = dealer.choices(stock, size - 1).map(|(_, rest)| dealer.ways[rest]).sum();
            dealer.ways.push(ways);
        }
        dealer
    }

    fn unit(animal: Animal) -> usize {
        (COPIES + 1).pow(animal.code().into())
    }

    fn copies(stock: usize, animal: Animal) -> usize {
        stock / Self::unit(animal) % (COPIES + 1)
    }

    /// What a piece can be dealt, and the stock that each choice leaves.
    fn choices(&self, stock: usize, piece: usize) -> impl Iterator<Item = (Animal, usize)> + use<> {
        let in_stock = self.seems[piece].filter(|animal| Self::copies(stock, animal) > 0);
        in_stock.iter().map(move |animal| (animal, stock - Self::unit(animal)))
    }

    pub fn deal(&self, army: &mut Army, draw: &mut Draw) {
        let mut stock = STOCKS - 1;
        let mut nth = draw.below(self.ways[stock] as usize) as u32;
        for piece in (0..ARMY_SIZE).rev() {
            for (animal, rest) in self.choices(stock, piece) {
                if nth < self.ways[rest] {
                    (army.pieces[piece].animal, stock) = (animal, rest);
                    break;
                }
                nth -= self.ways[rest];
            }
        }
    }
}
