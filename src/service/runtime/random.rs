//! Randomness from the operating system.

use fupan_engine::{Chance, Draw};

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies randomness");
    bytes
}

/// A random stream that belongs to no game, for shuffling pupils and making codes.
pub fn random_draw() -> Draw {
    Chance::new(&random_bytes()).draw("service")
}
