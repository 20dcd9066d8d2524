//! Whether a move costs more late in a game than early.

use crate::fupan::Storage;
use crate::load::{Hearing, Load};
use crate::report::{Row, Target, Unit};
use crate::timings::Timings;

/// New games play moves 1 to 20, and old ones 901 to 1,100 in ten such windows.
const WINDOW: usize = 20;
const WINDOWS: usize = 10;
const HEAD_START: usize = 900;
const NEVER_REACHED: usize = 2000;

pub async fn run() -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let mut load = Load::warmed_up(&servers, Hearing::Replies).await;
    let mut old_games = load.start_races(NEVER_REACHED).await;
    load.play(&mut old_games, HEAD_START).await;

    // They take turns, so that a change in the machine's speed falls on both.
    let (mut early, mut late) = (Timings::default(), Timings::default());
    for _ in 0..WINDOWS {
        let mut new_games = load.start_races(NEVER_REACHED).await;
        early.add(load.play(&mut new_games, WINDOW).await);
        late.add(load.play(&mut old_games, WINDOW).await);
    }
    vec![
        Row::new("Move 1,000 of a game, median under load", late.median(), Unit::Seconds)
            .beside("move 10", Ok(early.median()))
            .target(Target::UnderTimes(1.3)),
    ]
}
