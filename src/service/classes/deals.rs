//! Choosing and naming an exercise's deal. In a game of dice, some deals never give the pupil a choice.

use fupan_engine::hash::digest;
use fupan_engine::{Rulesets, Seat};
use fupan_record::bots::Turn;
use fupan_record::{Action, Fold, Header, Hex, Seed};
use uuid::Uuid;

use crate::service::runtime::random_bytes;

const MOST_DEALS: usize = 20;
/// A pupil who has had no choice by then has had a dull game.
const MOST_ENTRIES: u32 = 400;

pub(super) fn deal_with_secret(class: Uuid, secret: &str) -> Uuid {
    Uuid::from_bytes(digest("deal", &[class.as_bytes(), secret.as_bytes()]).as_chunks().0[0])
}

/// The deal of every exercise that begins at a step of `game`.
pub(super) fn deal_from_game(class: Uuid, game: Uuid) -> Uuid {
    deal_with_secret(class, &game.to_string())
}

/// A random seed, and if one can be found, such that `pupil` gets a choice in a game with this header.
pub(super) fn seed_with_a_choice(rulesets: &Rulesets, header: &Header, pupil: Seat) -> Hex<32> {
    let gives_a_choice = |seed: &[u8; 32]| {
        Fold::create(rulesets, header.clone(), Seed::new(*seed))
            .is_ok_and(|fold| reaches_a_choice(fold, pupil).is_some())
    };
    let mut seeds = std::iter::repeat_with(random_bytes).take(MOST_DEALS);
    Hex(seeds.find(gives_a_choice).unwrap_or_else(random_bytes))
}

/// Until the first choice, the seed decides everything, the bots' moves too.
fn reaches_a_choice(mut fold: Fold, pupil: Seat) -> Option<()> {
    while fold.seq() < MOST_ENTRIES {
        let action = match fold.prompt(pupil) {
            Some(prompt) if prompt.has_a_choice() => return Some(()),
            Some(prompt) => Action::plain_move(pupil, prompt.id, prompt.default),
            None => Turn::next(&fold)?.think(),
        };
        fold = fold.with(fold.last_entry().at, &action).ok()?;
    }
    None
}
