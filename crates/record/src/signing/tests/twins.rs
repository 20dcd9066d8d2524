//! Two signed games that differ only in one seat's secret look alike to everybody else.

use fupan_engine::{Chance, Viewer};

use super::*;

/// All that a viewer is told. The head is left out, since it is keyed by the seed and so tells nothing.
fn told(fold: &Fold, viewer: Viewer) -> Value {
    let mut position = json!(fold.position(viewer));
    position["head"].take();
    let labels = Labels { names: vec![None; fold.occupants().len()], reasons: Vec::new() };
    let events: Vec<_> = fold.steps().map(|step| step.event(viewer, &labels)).collect();
    json!([position, events])
}

#[test]
fn a_signed_secret_choice_shows_in_nothing_that_another_viewer_is_told() {
    let mut game = begun("sanguosha", 5, 1);
    // The Lord chooses a general openly, and then the others do in secret.
    game.play(1);
    let chooser = game.fold.awaited().first().unwrap();
    let mut choices = Chance::numbered(1).draw("generals");
    let mut choose = || game.fold.game().unwrap().random_move(chooser, &mut choices);
    let one = choose();
    let other = std::iter::repeat_with(choose).take(100).find(|other| *other != one).unwrap();
    let [twin, other_twin] = [one, other].map(|chosen| {
        let action = game.keyrings[chooser.index()].clone().play(&game.fold, chooser, chosen);
        game.fold.with(Timestamp(0), &action).unwrap()
    });

    let other_seats = Seats::first_n(5).without(chooser).iter().map(Viewer::Seat);
    for viewer in other_seats.chain([Viewer::Public]) {
        assert_eq!(told(&twin, viewer), told(&other_twin, viewer));
    }
    assert_ne!(told(&twin, Viewer::Seat(chooser)), told(&other_twin, Viewer::Seat(chooser)));
}
