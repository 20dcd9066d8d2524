//! Two signed games that differ only in one seat's secret look alike to everybody else.

use fupan_engine::Chance;

use super::*;
use crate::signing::sample::Keyring;

/// All that a viewer is told. The head is left out, since it is keyed by the seed and so tells nothing.
fn told(fold: &Fold, viewer: Viewer) -> Value {
    let mut position = json!(fold.position(viewer));
    position["head"].take();
    let labels = Labels { names: vec![None; fold.occupants().len()], reasons: Vec::new() };
    let events: Vec<_> = fold.steps().map(|step| step.event(viewer, &labels)).collect();
    json!([position, events])
}

/// The first seat that is awaited makes either of two moves. Only it and its `confidants` can tell which.
fn assert_choice_is_secret(game: &SignedGame, confidants: Seats) {
    let chooser = game.fold.awaited().first().unwrap();
    let mut choices = Chance::numbered(1).draw("generals");
    let mut choose = || game.fold.game().unwrap().random_move(chooser, &mut choices);
    let one = choose();
    let other = std::iter::repeat_with(choose).take(100).find(|other| *other != one).unwrap();
    let [twin, other_twin] = [one, other].map(|chosen| {
        let action = game.keyrings[chooser.index()].clone().play(&game.fold, chooser, chosen);
        game.fold.with(Timestamp(0), &action).unwrap()
    });

    let is_told = |viewer| told(&twin, viewer) != told(&other_twin, viewer);
    let seats = Seats::first_n(game.keyrings.len());
    assert_eq!(seats.filter(|seat| is_told(Viewer::Seat(seat))), Seats::of(chooser) | confidants);
    assert!(!is_told(Viewer::Public));
}

#[test]
fn a_signed_secret_choice_shows_in_nothing_that_another_viewer_is_told() {
    let mut game = begun("sanguosha", 5, 1);
    // The Lord chooses a general openly, and then the others do in secret.
    game.play(1);
    assert_choice_is_secret(&game, Seats::EMPTY);
}

#[test]
fn in_a_team_mode_it_shows_only_to_a_partner_in_2v2() {
    assert_choice_is_secret(&in_mode("2v2", 4, 1).begun(), Seats::of(Seat(3)));
    for (mode, seats, picks_of_the_draft) in [("3v3", 6, 15), ("1v1", 2, 5)] {
        let mut game = in_mode(mode, seats, 1).begun();
        game.play(picks_of_the_draft);
        assert_choice_is_secret(&game, Seats::EMPTY);
    }
}

#[test]
fn the_public_cannot_tell_two_seeds_that_give_zuo_ci_different_forms() {
    let zuo_ci = json!("zuo_ci");
    let keyrings: Vec<_> = (0..4).map(|seat| Keyring::numbered(seat, 9)).collect();
    let with_the_same_players = |number| {
        let mut game = in_mode("2v2", 4, number);
        game.keyrings.clone_from(&keyrings);
        game.begun()
    };
    // A general for each seat that both games offer it.
    let common = |one: &SignedGame, other: &SignedGame| -> Option<Vec<Value>> {
        let pairs = offers(one).into_iter().zip(offers(other)).skip(1);
        let others = pairs.map(|(one, other)| one.into_iter().find(|it| other.contains(it)));
        std::iter::once(Some(zuo_ci.clone())).chain(others).collect()
    };
    let mut earlier: Vec<SignedGame> = Vec::new();
    let games = (0..200).map(with_the_same_players);
    let found = games.filter(|game| offers(game)[0].contains(&zuo_ci)).find_map(|game| {
        let twin = earlier.iter().enumerate().find_map(|(nth, it)| Some((nth, common(it, &game)?)));
        let Some((nth, generals)) = twin else {
            earlier.push(game);
            return None;
        };
        Some(([earlier.swap_remove(nth), game], generals))
    });
    let (twins, generals) = found.expect("two games offer the same generals");

    let [twin, other_twin] = twins.map(|mut game| {
        for (seat, general) in Seats::first_n(4).iter().zip(&generals) {
            choose_general(&mut game, seat, general);
        }
        game.fold
    });
    assert_ne!(happened(&twin, "forms_drawn"), happened(&other_twin, "forms_drawn"));
    assert_eq!(told(&twin, Viewer::Public), told(&other_twin, Viewer::Public));
}
