//! What an enemy army is likely to be, from what has been seen of it and from there being two of
//! each animal. Nothing here reads an enemy piece's `animal`.

use fupan_engine::{Choice, Draw};

use super::animal::{ARMY_SIZE, Animal, Animals, COPIES};
use super::army::{Army, Piece};

pub const KINDS: usize = Animal::ALL.len();
/// Every way to have 0, 1 or 2 of each animal left, as a number in base 3.
const STOCKS: usize = (COPIES + 1).pow(KINDS as u32);
const BALANCING_ROUNDS: usize = 3;

/// What a good player keeps in hand at first, out of reach: elephants, tigers and mice.
pub const RESERVES: Animals = Animals::from_bits(0b100_0011);
/// How many times likelier a deployment that keeps them is than any other one. There are 3,003 ways
/// to choose eight pieces, so before any evidence it is about even odds.
const PRUDENCE: usize = 3000;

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

/// Deals animals to an army's pieces, to fit what has been seen of them.
pub struct Dealer {
    any: Deals,
    prudent: Deals,
}

impl Dealer {
    pub fn new(army: &Army) -> Self {
        let duel = army.pieces.iter().any(|piece| piece.deployed);
        let if_prudent = |piece: Piece| match piece.deployed {
            true => piece.seems - RESERVES,
            false if duel => piece.seems & RESERVES,
            false => Animals::EMPTY,
        };
        Self {
            any: Deals::new(army.pieces.map(|piece| piece.seems)),
            prudent: Deals::new(army.pieces.map(if_prudent)),
        }
    }

    pub fn deal(&self, army: &mut Army, draw: &mut Draw) {
        let (any, prudent) = (self.any.count(), PRUDENCE * self.prudent.count());
        if draw.below(any + prudent) < any { &self.any } else { &self.prudent }.deal(army, draw);
    }
}

/// Every deal in which each piece is one of the animals that it seems, each as likely as the next.
struct Deals {
    seems: [Animals; ARMY_SIZE],
    /// For each stock of `n` animals, the ways to deal it to the first `n` pieces.
    ways: Vec<u32>,
}

impl Deals {
    fn new(seems: [Animals; ARMY_SIZE]) -> Self {
        let mut dealer = Self { seems, ways: vec![1] };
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

    fn count(&self) -> usize {
        self.ways[STOCKS - 1] as usize
    }

    fn deal(&self, army: &mut Army, draw: &mut Draw) {
        let (mut stock, mut nth) = (STOCKS - 1, draw.below(self.count()) as u32);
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
