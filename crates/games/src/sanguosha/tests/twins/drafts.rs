//! Twins that part ways while the generals of a team mode are chosen.

use fupan_engine::{Rules, Seat, Viewer};
use fupan_record::suite::TestGame;
use fupan_record::{Action, Fold, Timestamp};
use serde_json::{Value, json};

use super::{assert_known_to, play, viewers};
use crate::sanguosha::Sanguosha;

/// `seat` picks as many generals as it must, passing over the first `skipped` on offer.
fn pick(game: &Fold, seat: Seat, skipped: usize) -> Fold {
    let prompt = json!(game.position(Viewer::Seat(seat)).prompt);
    let offered = &prompt["offers"][0]["picks"][0]["from"].as_array().unwrap()[skipped..];
    let chosen = match prompt["kind"].as_str() {
        Some("assign") => json!({"type": "assign", "generals": offered[..3]}),
        _ => json!({"type": "choose_general", "general": offered[0]}),
    };
    let action = Action::plain_move(seat, game.prompt_of(seat).unwrap(), chosen);
    game.with(Timestamp(0), &action).unwrap()
}

fn twins_by_the_pick_of(game: &Fold, seat: Seat) -> [Fold; 2] {
    [0, 1].map(|skipped| pick(game, seat, skipped))
}

fn after_the_draft(mode: &str) -> Fold {
    let mut game = play(&format!("mode {mode}; opening --"));
    while game.awaited().len() == 1 {
        game = pick(&game, game.awaited().first().unwrap(), 0);
    }
    game
}

#[test]
fn in_2v2_a_pick_is_known_to_the_team_until_all_have_picked() {
    let mut twins = twins_by_the_pick_of(&play("mode 2v2; opening --"), Seat(1));
    for next in [0, 2, 3] {
        assert_known_to("B C", &twins);
        twins = twins.map(|game| pick(&game, Seat(next), 0));
    }
    assert_known_to("all", &twins);
}

#[test]
fn in_2v2_everybody_sees_who_has_picked() {
    let game = play("mode 2v2; opening --");
    assert_known_to("all", &[1, 2].map(|seat| pick(&game, Seat(seat), 0)));
}

#[test]
fn everybody_sees_the_open_generals_and_who_takes_each() {
    for (mode, first_taker, laid_out) in [("3v3", Seat(4), 16), ("1v1", Seat(1), 6)] {
        let game = play(&format!("mode {mode}; opening --"));
        for viewer in viewers(&game) {
            let view = json!(game.position(viewer).view);
            assert_eq!(view["draft"].as_array().unwrap().len(), laid_out);
        }
        assert_known_to("all", &twins_by_the_pick_of(&game, first_taker));
    }
}

#[test]
fn in_3v3_an_assignment_is_known_to_its_leader_until_both_are_made() {
    let game = after_the_draft("3v3");
    for (leader, letter, rival) in [(1, "B", 4), (4, "E", 1)] {
        let twins = twins_by_the_pick_of(&game, Seat(leader));
        assert_known_to(letter, &twins);
        assert_known_to("all", &twins.map(|game| pick(&game, Seat(rival), 0)));
    }
}

#[test]
fn in_1v1_a_first_general_is_secret_until_both_are_picked() {
    let game = after_the_draft("1v1");
    // Some of the six were drafted face up, and some were dealt.
    for skipped in 1..6 {
        let twins = [0, skipped].map(|skipped| pick(&game, Seat(0), skipped));
        assert_known_to("A", &twins);
        assert_known_to("all", &twins.map(|game| pick(&game, Seat(1), 0)));
    }
}

/// One shuffle gives both the dealt and the open generals, so the twin is made by hand.
#[test]
fn in_1v1_the_dealt_generals_are_known_to_their_owner() {
    let one = TestGame::<Sanguosha>::new(2, json!({"mode": "1v1"}), 0);
    let viewers = [Viewer::Seat(Seat(0)), Viewer::Seat(Seat(1)), Viewer::Public];
    let is_told_of_the_deal = |viewer| {
        let is_the_deal = |it: &Value| it["type"] == "generals_dealt" && it["seat"] == 0;
        one.happenings(viewer).into_iter().find(is_the_deal).unwrap()["generals"].is_array()
    };
    assert_eq!(viewers.map(is_told_of_the_deal), [true, false, false]);

    let mut state = one.state.clone();
    state.0.player_mut(Seat(0)).reserve = state.0.unused_generals().iter().take(3).collect();
    let mut twins = [one.with_state(one.state.clone()), one.with_state(state)];
    let shown = |game: &TestGame<Sanguosha>, viewer: Viewer| {
        let asked = viewer.seat().filter(|&seat| game.state.awaited().contains(seat));
        let offers = asked.map(|seat| game.offers(seat));
        (game.view(viewer), game.happenings(viewer), game.state.awaited(), offers)
    };
    // Five picks end the draft. Each player then brings in a general whom they drafted.
    for _ in 0..7 {
        let game = &twins[0].state.0;
        let seat = game.awaited.first().unwrap();
        let drafted = game.player(seat).reserve & game.seen_generals;
        let general = game.draft.first().or(drafted.first());
        for game in &mut twins {
            game.play(seat.0, json!({"type": "choose_general", "general": general}));
        }
        let can_tell = |viewer| shown(&twins[0], viewer) != shown(&twins[1], viewer);
        assert_eq!(viewers.map(can_tell), [true, false, false]);
    }
    assert!(twins[0].state.0.players.iter().all(|player| player.is_revealed));
}
