//! Sanguosha over HTTP. Its rules are tested beside the engine.

use crate::support::twins::Twins;
use crate::support::*;

fn pass() -> Value {
    json!({"type": "pass"})
}

fn arranged(seats: &str, setup: Value) -> Value {
    new_game(
        "sanguosha",
        seats,
        json!({"practice": true, "visibility": "public", "options": {"setup": setup}}),
    )
}

/// The first offer to use a card as `key`, filled in with its first card and `targets`.
fn using(game: &Game, seat: usize, key: &str, targets: &[usize]) -> Value {
    let prompt = game.seen_by(seat)["prompt"].take();
    let offer = items(&prompt["offers"]).iter().find(|offer| offer["move"]["as"] == key).unwrap();
    json!({"type": "use", "as": key, "cards": [offer["picks"][0]["from"][0]], "targets": targets})
}

#[test]
fn eight_seats_play_to_the_end_from_offers_across_a_restart_in_a_negate_chain() {
    let mut server = Server::start();
    let game = Game::start(
        &server,
        new_game(
            "sanguosha",
            &["open"; 8].join(" ").replacen("open", "me", 1),
            json!({"practice": true, "seed": SEED}),
        ),
    );
    let (mut dice, mut restarts) = (Dice(8), 0);
    while let Some((seat, prompt)) = game.asked() {
        if prompt["chain"] == 1 && restarts < 2 {
            let before: Vec<_> = (0..8).map(|seat| game.seen_by(seat)).collect();
            server.restart();
            assert_eq!((0..8).map(|seat| game.seen_by(seat)).collect::<Vec<_>>(), before);
            restarts += 1;
        }
        game.answer(seat, &prompt["id"], &dice.build_move(&prompt)).ok();
    }
    assert_eq!((restarts, verify(game.replay(), &[]).code), (2, 0));
}

#[test]
fn the_first_negate_logged_counts_and_the_other_keeps_its_card() {
    let server = Server::start();
    let setup = json!({"turn": 0, "phase": "play", "seats": [{"hand": ["draw_two"]}, {"hand": ["negate"]}, {"hand": ["negate"]}]});
    let game = Game::start(&server, arranged("me open open", setup));
    game.play(0, using(&game, 0, "draw_two", &[])).ok();
    let asked = [1, 2].map(|seat| {
        (seat, game.seen_by(seat)["prompt"]["id"].take(), using(&game, seat, "negate", &[]))
    });
    game.play(0, pass()).ok();
    let replies = at_once(2, |rival| game.answer(asked[rival].0, &asked[rival].1, &asked[rival].2));
    let loser = replies.iter().position(|reply| reply.status != 200).unwrap();
    assert_eq!(
        json!([replies[1 - loser].status, replies[loser].json["reason"]]),
        json!([200, "overtaken"])
    );
    assert_eq!(game.seen_by(0)["view"]["seats"][loser + 1]["hand_size"], 1);
}

#[test]
fn a_player_with_no_answer_is_asked_like_one_who_has() {
    let server = Server::start();
    let table = |hand: [&str; 3], roles: [&str; 2]| {
        let seats = json!([
            {"role": "lord", "hand": ["slash:spade:7", "duel:spade:1"]},
            {"role": roles[0], "hp": 2, "hand": hand},
            {"role": roles[1]},
            {"role": "loyalist", "hp": 0},
        ]);
        let mut request =
            arranged("open open open open", json!({"turn": 0, "phase": "play", "seats": seats}));
        request["clock"] = json!({"per_prompt_seconds": 600});
        request
    };
    let tables = [
        table(["dodge", "negate", "peach"], ["rebel", "renegade"]),
        table(["dilu", "snatch", "harvest"], ["renegade", "rebel"]),
    ];
    // Seat 3 is dead, and so knows no more than anybody.
    let twins = Twins::start(&server, tables, &[0, 3]);
    twins
        .play(0, json!({"type": "use", "as": "slash", "cards": [30], "targets": [1]}))
        .refused(422, "illegal_move");
    twins.play(0, using(&twins.games[0], 0, "slash", &[1])).ok();
    twins.play(1, pass()).ok();
    twins.play(0, using(&twins.games[0], 0, "duel", &[1])).ok();
    // The Negate window, the Duel, and the rescue as far as seat 2.
    for seat in [1, 0, 2, 1, 0, 1] {
        twins.play(seat, pass()).ok();
    }
    assert_eq!(twins.games[0].seen_by(2)["prompt"]["kind"], "rescue");
}

#[test]
fn auto_pass_answers_only_when_passing_is_the_only_move_and_looks_like_any_pass() {
    let mut server = Server::start();
    let setup = json!({"turn": 0, "phase": "play", "seats": [{"hand": ["draw_two"]}, {"hand": ["negate"]}, {"hand": ["dodge"]}]});
    let game = Game::start(&server, arranged("me open open", setup));
    for seat in [1, 2] {
        let after = game.seats[seat].post(&game.path("/auto-pass"), json!({"enabled": true})).ok();
        assert_eq!(json!([after["seats"][seat]["auto_pass"], after["seq"]]), json!([true, 2]));
    }
    assert!(game.seen_by(0)["seats"][1].get("auto_pass").is_none());
    game.play(0, using(&game, 0, "draw_two", &[])).ok();
    game.play(0, pass()).ok();
    server.restart();
    // Watching the database, since a request for the game would wake it.
    wait_until(|| server.sql("SELECT count(*) FROM entries").unwrap() == ["6"]);
    assert_eq!(server.sql("SELECT count(*) FROM progress WHERE due IS NOT NULL").unwrap(), ["0"]);
    assert_eq!(game.seen_by(0)["waiting_for"], json!([1]));

    game.seats[1].post(&game.path("/auto-pass"), json!({"enabled": false})).ok();
    game.seats[2].post(&game.path("/auto-pass"), json!({"enabled": false})).ok();
    let replay: Value = game.finish().parse().unwrap();
    // It may have come before seat 0's pass, or after.
    let automatic =
        items(&replay["entries"])[4..=5].iter().find(|entry| entry["action"]["seat"] == 2);
    assert_eq!(
        automatic.unwrap()["action"],
        json!({"type": "move", "seat": 2, "prompt": 4, "move": pass()})
    );
}
