//! Twin games differ in one secret. Whoever may not know it must be shown exactly the same in both,
//! and whoever may must be able to tell them apart.
//!
//! Twins are written as one [script](super::script), in which `{one|other}` is where they differ.
//! The statement `known to A C` says who can tell them apart from all that they have been shown so
//! far. `known to all` includes spectators, and `known to nobody` excludes even the viewer `all`.

mod asking;
mod cards;
mod drafts;
mod forms;
mod in_the_open;

use fupan_engine::{Seat, Viewer};
use fupan_record::Fold;
use serde_json::{Value, json};

use super::script::play;

macro_rules! twins {
    ($($name:ident: $script:expr,)*) => {
        $(#[test] fn $name() { $crate::sanguosha::tests::twins::check($script); })*
    };
}
use twins;

fn check(script: &str) {
    let mut parts = script.split("known to ");
    let mut so_far = parts.next().unwrap().to_string();
    assert!(so_far != script, "it does not say who knows");
    for part in parts {
        let (knowers, more) = part.split_once([';', '\n']).unwrap_or((part, ""));
        assert_known_to(knowers, &play_both(&so_far));
        so_far += more;
    }
    play_both(&so_far);
}

fn play_both(script: &str) -> [Fold; 2] {
    [0, 1].map(|twin| {
        // The pieces alternate: shared, in braces, shared, and so on.
        let pieces = script.split(['{', '}']).enumerate();
        let own = pieces.map(|(place, piece)| piece.split('|').nth(twin * (place % 2)).unwrap());
        play(&own.collect::<String>())
    })
}

fn viewers(game: &Fold) -> Vec<Viewer> {
    let seats = (0..game.header().seats.len() as u8).map(|seat| Viewer::Seat(Seat(seat)));
    seats.chain([Viewer::Public, Viewer::All]).collect()
}

/// At each entry: the happenings, and the position with its view, prompt and awaited seats.
fn shown_to(viewer: Viewer, game: &Fold) -> Vec<Value> {
    let shown = game.steps().zip(0..).map(|(step, seq)| {
        let mut position = json!(game.at(seq).position(viewer));
        // It is a hash of the whole record, the arrangement included.
        position["head"] = Value::Null;
        json!([step.happenings(viewer), position])
    });
    shown.collect()
}

#[track_caller]
fn assert_known_to(knowers: &str, [one, other]: &[Fold; 2]) {
    let may_know = |viewer| match (knowers, viewer) {
        ("nobody", _) => false,
        ("all", _) | (_, Viewer::All) => true,
        (_, Viewer::Public) => false,
        (_, Viewer::Seat(seat)) => knowers.contains(char::from(b'A' + seat.0)),
    };
    for viewer in viewers(one) {
        let (first, second) = (shown_to(viewer, one), shown_to(viewer, other));
        if may_know(viewer) {
            assert!(first != second, "{viewer:?} cannot tell, but it is known to {knowers}");
        } else {
            assert_eq!(first, second, "{viewer:?} can tell, but it is known to {knowers}");
        }
    }
}

#[test]
#[should_panic = "Seat(2)) can tell, but it is known to A"]
fn a_viewer_who_knows_too_much_is_caught() {
    check("A is liu_bei holds {peach|duel} -- A invokes rende with ? on C; known to A");
}

#[test]
#[should_panic = "Seat(1)) cannot tell, but it is known to A B"]
fn a_viewer_who_knows_too_little_is_caught() {
    check("A holds {peach|duel} -- known to A B");
}
