//! How far to believe a card that is laid face down.

use crate::sanguosha::state::State;
use crate::sanguosha::terms::Kind;

/// How often a player who lacks a card claims it all the same, beside one who holds it.
const BLUFFING: f32 = 0.15;

/// The chance that a card from a hand of `held` is the kind that it is said to be.
pub fn chance_of_truth(game: &State, named: Kind, held: usize) -> f32 {
    let share = (named.cards() & game.deck).len() as f32 / game.deck.len() as f32;
    let lacks_it = (1.0 - share).powi(held as i32);
    (1.0 - lacks_it) / (1.0 - lacks_it + BLUFFING * lacks_it)
}
