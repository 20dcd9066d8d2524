//! What games at tables are worth.

use fupan_engine::Seat;
use serde_json::json;

use super::event::Event;
use crate::Action;

/// The points at one table of `seats`, when its last seats resign or do not come.
fn points(ruleset: &str, policy: u32, table_size: usize, seats: usize, came: bool) -> Vec<f64> {
    let mut event = Event::new(json!({
        "ruleset": ruleset, "format": "tables", "rounds": 1, "table_size": table_size, "policy": policy,
    }));
    let entrants = event.enter_many(seats);
    event.start(vec![entrants.clone()], true);
    let game = event.state.fixtures()[0].game;
    if came {
        event.begin(game);
        for seat in (1..seats as u8).rev().map(Seat) {
            event.log_in_game(game, &Action::plain_resignation(seat));
        }
    } else {
        event.award(game, &entrants[..seats - 1]);
    }
    event.results.get(game).unwrap().points.clone()
}

#[test]
fn a_duel_at_tables_pays_its_winner_alone() {
    assert_eq!(points("sanguosha", 2, 4, 2, true), [2.0, 0.0]);
    assert_eq!(points("knight-race", 2, 4, 2, true), [3.0, 0.0]);
}

#[test]
fn a_game_that_a_no_show_left_unplayed_is_worth_a_bye() {
    assert_eq!(points("sanguosha", 2, 8, 8, false), [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0]);
    assert_eq!(points("knight-race", 2, 4, 4, false), [1.5, 1.5, 1.5, 0.0]);
}

#[test]
fn the_first_policy_still_pays_what_its_archives_hold() {
    assert_eq!(points("sanguosha", 1, 4, 2, true), [3.0, 2.0]);
    assert_eq!(points("sanguosha", 1, 8, 8, false), [4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 0.0]);
}
