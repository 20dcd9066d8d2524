//! Nobody learns what their seat may not know.

use crate::support::twins::Twins;
use crate::support::*;

fn arranged(seats: &str, board: &[&str]) -> Value {
    new_game(
        "hidden-jungle",
        seats,
        json!({"practice": true, "visibility": "public", "options": jungle_setup(board)}),
    )
}

fn summon(animal: &str, to: &str) -> Value {
    json!({"type": "summon", "animal": animal, "to": to})
}

#[test]
fn two_untouched_enemies_changing_places_make_no_difference_to_any_reply() {
    let server = Server::start();
    let boards = [
        ["a6 1 elephant", "f6 1 mouse", "c3 1 wolf"],
        ["a6 1 mouse", "f6 1 elephant", "c3 1 wolf"],
    ];
    let twins = Twins::start(&server, boards.map(|board| arranged("open", &board)), &[0]);
    twins.play(0, summon("lion", "c2")).ok();
    twins.play(0, json!({"type": "move", "from": "c2", "to": "c3"})).ok();
    for illegal in [
        summon("cat", "c3"),
        summon("cat", "i9"),
        json!({"type": "move", "from": "a6", "to": "a1"}),
        json!({"type": "pass"}),
    ] {
        twins.play(0, illegal).refused(422, "illegal_move");
    }
}

#[test]
fn a_duellist_learns_nothing_of_the_other_deployment_hand_or_scouting() {
    let server = Server::start();
    let request = new_game("hidden-jungle", "open open", json!({"visibility": "public"}));
    let twins = Twins::start(&server, [request.clone(), request], &[0]);
    let deploy = |pieces: &str, cells: &str| json!({"type": "deploy", "pieces": pieces.split(' ').collect::<Vec<_>>(), "cells": cells.split(' ').collect::<Vec<_>>()});
    let theirs = [
        deploy(
            "cat_1 elephant_1 elephant_2 tiger_1 tiger_2 lion_1 lion_2 wolf_1",
            "a4 b4 c4 d4 e4 f4 a5 b5",
        ),
        deploy("mouse_1 mouse_2 cat_1 cat_2 dog_1 dog_2 wolf_1 wolf_2", "b5 a5 f4 e4 a4 c4 b4 d4"),
    ];
    twins.play_each(1, theirs.clone()).ok();
    // Whether a guess at the other's answer is right must not show in the refusal.
    let guesses = twins
        .games
        .each_ref()
        .map(|game| game.answer(0, &json!(2), &theirs[0]).refused(409, "stale_prompt"));
    assert_eq!(guesses[0], guesses[1]);

    twins
        .play(
            0,
            deploy(
                "lion_1 lion_2 cat_1 cat_2 dog_1 dog_2 wolf_1 wolf_2",
                "a1 b1 c1 d1 e1 f1 a2 b2",
            ),
        )
        .ok();
    twins.play(0, json!({"type": "move", "from": "a1", "to": "a4"})).ok();
    twins.play_each(1, [summon("mouse", "c2"), summon("elephant", "c2")]).ok();
}

#[test]
#[should_panic(expected = "the twins differ")]
fn the_twin_test_notices_a_difference_that_the_viewer_may_know() {
    let server = Server::start();
    Twins::start(
        &server,
        [["a1 0 cat", "f6 1 dog"], ["a1 0 wolf", "f6 1 dog"]].map(|board| arranged("open", &board)),
        &[0],
    );
}

#[test]
fn no_reply_before_the_end_and_no_log_line_holds_the_seed_or_a_token() {
    let server = Server::start();
    let game = Game::start(&server, new_game("hidden-jungle", "me open", json!({})));
    game.play_at_random(&mut Dice(2), 6);
    for (_, path, _) in contract::operations()
        .filter(|(method, _, it)| method == "GET" && it["tags"][0] != "streams")
    {
        for query in ["", "?as=all", "?at=0"] {
            game.seats[1].get(
                &(path.replace("{id}", &game.id).replace("{ruleset}", "hidden-jungle") + query),
            );
        }
    }
    game.seats[1].post(&game.path("/resign"), json!({})).ok();
    let mut exposed: String =
        game.seats.iter().map(|seat| seat.received.lock().unwrap().clone()).collect();
    exposed += &Value::from_iter(game.seats[1].stream(&game.path("/stream")).unwrap()).to_string();
    let replay: Value = game.replay().parse().unwrap();
    exposed += &server.log();
    assert!(
        exposed.contains(text(&replay["header"]["commitment"])) && exposed.contains("listening")
    );

    let tokens = game.seats.iter().map(|seat| &seat.token["fupan_".len()..]);
    for secret in tokens.chain([text(&replay["seed"])]) {
        let start = &hex::decode(secret).unwrap()[..9];
        let listed = format!("{start:?}").replace(['[', ']'], "");
        for spelling in
            [hex::encode(start), hex::encode_upper(start), listed.replace(' ', ""), listed]
        {
            assert!(!exposed.contains(&spelling), "{spelling}");
        }
        assert!(!exposed.replace('-', "+").replace('_', "/").contains(&base64(start)));
    }
}

fn base64(bytes: &[u8]) -> String {
    let alphabet: Vec<char> =
        ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    let groups = bytes.chunks(3).map(|it| u32::from_be_bytes([0, it[0], it[1], it[2]]));
    groups
        .flat_map(|group| [18, 12, 6, 0].map(|shift| alphabet[(group >> shift) as usize & 63]))
        .collect()
}
