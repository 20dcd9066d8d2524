use fupan_engine::{Chance, Draw, Known};
use fupan_record::suite::{Suite, TestGame};
use serde_json::{Value, json};

use super::animal::FightResult;
use super::*;
use crate::tests::{Plant, Testable};

type Jungle = TestGame<HiddenJungle>;

const ME: Viewer = Viewer::Seat(Seat(0));
const THEM: Viewer = Viewer::Seat(Seat(1));

impl Testable for HiddenJungle {
    fn suite() -> Suite<Self> {
        Suite::new()
            .case(1, json!({"size": 5, "actions": 200, "mouse_beats_elephant": false}))
            .case(2, json!({"size": 5, "scouting": false}))
            .case(2, json!({"size": 9}))
            .case(2, json!({"setup": {"board": []}}))
    }

    /// Attacking a piece that is known to be stronger. A sure win over the last is right.
    fn plants() -> Vec<Plant<Self>> {
        let known_stronger = |seats, name| Plant {
            name,
            seats,
            theme: Some("known_stronger"),
            find: |known, draw| foregone_attack(known, FightResult::Lose, draw),
        };
        vec![
            known_stronger(2, "attacking a known stronger animal"),
            known_stronger(1, "attacking a known stronger animal, solo"),
            Plant {
                name: "a sure win over the last enemy",
                seats: 2,
                theme: None,
                find: |known, draw| {
                    let enemies = known.state().armies[enemy_of(known.seat()).index()].survivors();
                    foregone_attack(known, FightResult::Win, draw).filter(|_| enemies == 1)
                },
            },
        ]
    }
}

/// One that is sure to end in `result`, unless every attack is.
fn foregone_attack(
    known: &Known<HiddenJungle>,
    result: FightResult,
    draw: &mut Draw,
) -> Option<Move> {
    let game = known.state();
    let (army, enemy) =
        (&game.armies[known.seat().index()], &game.armies[enemy_of(known.seat()).index()]);
    let mut attacks = Vec::new();
    let mut can_do_better = result == FightResult::Win;
    for (defender, could_be) in enemy.pieces.iter().zip(enemy.deduced()) {
        let Place::Board(to) = defender.place else { continue };
        for attacker in army.pieces.iter().filter(|piece| piece.place.is_in_play()) {
            if could_be.iter().all(|it| attacker.animal.against(it, true) == result) {
                attacks.push(tactics::step(attacker.animal, attacker.place, to));
            } else {
                can_do_better = true;
            }
        }
    }
    attacks.get(draw.below(attacks.len().max(1))).filter(|_| can_do_better).cloned()
}

/// `board` lists pieces as `"a1 0 tiger"`.
fn setup(board: &[&str]) -> Value {
    let piece = |text: &&str| {
        let words: Vec<_> = text.split(' ').collect();
        json!({"cell": words[0], "side": words[1].parse::<u8>().unwrap(), "animal": words[2]})
    };
    json!({"setup": {"board": board.iter().map(piece).collect::<Vec<_>>()}})
}

fn summon(animal: &str, to: &str) -> Value {
    json!({"type": "summon", "animal": animal, "to": to})
}

fn shift(from: &str, to: &str) -> Value {
    json!({"type": "move", "from": from, "to": to})
}

fn could_be(game: &Jungle, viewer: Viewer, cell: &str) -> Value {
    let view = game.view(viewer);
    view["board"].as_array().unwrap().iter().find(|piece| piece["cell"] == cell).unwrap()["could_be"].clone()
}

#[test]
fn the_suite_catches_a_planted_leak() {
    // The board is listed in the army's own order, which is by rank. No animal is named.
    let leak = HiddenJungle::suite().find_leak(|game, viewer, unveiled| {
        let mut view = game.view(viewer, unveiled);
        view.board
            .sort_by_key(|piece| game.armies[piece.side.index()].find(Place::Board(piece.cell)));
        view
    });
    assert!(leak.unwrap().contains("can tell"));
}

#[test]
fn all_49_fights() {
    const NAMES: [&str; 7] = ["elephant", "tiger", "lion", "wolf", "dog", "cat", "mouse"];
    // A row for each attacker, a column for each defender.
    let usual = ["TWWWWWL", "LTWWWWW", "LLTWWWW", "LLLTWWW", "LLLLTWW", "LLLLLTW", "WLLLLLT"];
    let plain = ["TWWWWWW", "LTWWWWW", "LLTWWWW", "LLLTWWW", "LLLLTWW", "LLLLLTW", "LLLLLLT"];
    for (table, exception) in [(usual, true), (plain, false)] {
        for (attacker, row) in NAMES.iter().zip(table) {
            for (defender, result) in NAMES.iter().zip(row.chars()) {
                let mut options = setup(&[&format!("c3 1 {defender}")]);
                options["mouse_beats_elephant"] = exception.into();
                let mut game = Jungle::new(2, options, 0);
                game.play(0, summon(attacker, "c3"));
                let survivor = &game.view(Viewer::All)["board"][0];
                let expected = match result {
                    'W' => json!([0, attacker]),
                    'L' => json!([1, defender]),
                    _ => json!([null, null]),
                };
                assert_eq!(
                    json!([survivor["side"], survivor["animal"]]),
                    expected,
                    "{attacker} on {defender}"
                );
            }
        }
    }
}

#[test]
fn a_fight_names_no_animal_but_narrows_what_each_side_knows() {
    let mut game = Jungle::new(2, setup(&["a1 0 wolf", "f6 1 cat"]), 0);
    game.play(0, shift("a1", "f6"));
    let public = json!([
        {"type": "moved", "seat": 0, "animal": null, "from": "a1", "to": "f6"},
        {"type": "fought", "seat": 0, "cell": "f6", "result": "win"},
    ]);
    assert_eq!(json!(game.happenings(THEM)), public);
    assert_eq!(json!(game.happenings(Viewer::Public)), public);
    assert_eq!(could_be(&game, THEM, "f6"), json!(["elephant", "tiger", "lion", "wolf", "dog"]));
    assert_eq!(could_be(&game, ME, "f6"), json!(null));
    assert_eq!(
        game.view(ME)["sides"][1]["fallen"],
        json!([{"animal": null, "could_be": ["dog", "cat", "mouse"]}])
    );
}

#[test]
fn scouting_tells_the_actor_alone_about_the_four_cells_beside() {
    let board = ["c2 1 tiger", "b3 1 wolf", "d3 1 mouse", "d4 1 cat"];
    let mut game = Jungle::new(1, setup(&board), 0);
    game.play(0, summon("wolf", "c3"));
    let sightings = json!([{"cell": "c2", "result": "lose"}, {"cell": "b3", "result": "tie"}, {"cell": "d3", "result": "win"}]);
    assert_eq!(game.happenings(ME)[1]["sightings"], sightings);
    assert_eq!(
        game.happenings(Viewer::Public)[1],
        json!({"type": "scouted", "seat": 0, "cell": "c3", "sightings": null})
    );

    let mut options = setup(&board);
    options["scouting"] = false.into();
    let mut game = Jungle::new(1, options, 0);
    game.play(0, summon("wolf", "c3"));
    assert_eq!((game.facts.len(), could_be(&game, ME, "b3").as_array().unwrap().len()), (1, 7));
}

#[test]
fn what_a_piece_can_be_counts_the_two_of_each() {
    let mut game = Jungle::new(1, setup(&["b1 1 tiger", "a2 1 tiger", "f6 1 elephant"]), 0);
    game.play(0, summon("lion", "f6"));
    assert_eq!(could_be(&game, ME, "f6"), json!(["elephant", "tiger"]));
    game.play(0, summon("tiger", "a1"));
    assert_eq!(could_be(&game, ME, "f6"), json!(["elephant"]));
}

#[test]
fn a_duellist_must_fight_first_and_after_every_quiet_action() {
    let mut game = Jungle::new(2, setup(&["a6 1 cat", "b6 1 cat"]), 0);
    assert_eq!(
        game.try_play(0, summon("tiger", "a1")).unwrap_err(),
        r#"`to` is "a1", not one of ["a6","b6"]"#
    );
    game.play(0, summon("tiger", "a6"));
    game.play(1, shift("b6", "f1"));
    game.play(0, shift("a6", "f1"));
    assert!(game.try_play(1, summon("dog", "c3")).is_err());
    game.play(1, summon("tiger", "f1"));
    // With nothing to fight, nobody must.
    game.play(0, summon("dog", "c3"));
    game.play(1, summon("dog", "c3"));
    game.play(0, summon("cat", "c3"));
}

#[test]
fn a_duel_ends_within_79_actions() {
    for number in 0..300 {
        let mut game = Jungle::new(2, json!({}), number);
        let mut choices = Chance::numbered(number).draw("choices");
        let mut moves = 0;
        while let Some(seat) = game.state.awaited().first() {
            let offers = game.offers(seat);
            game.apply(seat, offers[choices.below(offers.len())].random(&mut choices));
            moves += 1;
        }
        assert!(moves <= 2 + 79);
    }
}

#[test]
fn deployment_is_in_ones_own_half_and_shown_only_when_both_are_done() {
    let mut game = Jungle::new(2, json!({"size": 5}), 0);
    let pieces =
        ["elephant_1", "elephant_2", "tiger_1", "lion_2", "wolf_1", "dog_1", "cat_1", "mouse_1"];
    let deploy = |last| json!({"type": "deploy", "pieces": pieces, "cells": ["a1", "b1", "c1", "d1", "e1", "a2", "b2", last]});
    assert!(game.try_play(0, deploy("c3")).unwrap_err().contains(r#"`cells` is "c3""#));
    assert_eq!(game.try_play(0, deploy("a1")).unwrap_err(), r#"`cells` has "a1" twice"#);
    game.play(0, deploy("c2"));
    assert_eq!(game.view(THEM)["board"], json!([]));
    assert_eq!(game.happenings(THEM), [json!({"type": "deployed", "seat": 0, "pieces": null})]);
    assert_eq!(
        game.view(ME)["sides"][0]["hand"],
        json!(["tiger", "lion", "wolf", "dog", "cat", "mouse"])
    );
    game.play(1, json!({"type": "deploy_at_random"}));
    let board = &game.view(THEM)["board"];
    assert_eq!(board.as_array().unwrap().len(), 16);
    assert_eq!((&board[0]["cell"], &board[0]["animal"]), (&json!("a1"), &json!(null)));
}

#[test]
fn solo_is_won_on_the_last_action_and_lost_after_it() {
    let play = |last: Value| {
        let mut game = Jungle::new(1, setup(&["f6 1 cat", "a1 0 dog"]), 0);
        for _ in 0..8 {
            game.play(0, shift("a1", "a2"));
            game.play(0, shift("a2", "a1"));
        }
        game.play(0, last);
        json!(game.state.outcome)
    };
    assert_eq!(
        play(summon("cat", "f6")),
        json!({"winners": [0], "reason": "wiped_out", "draw": false, "score": 13})
    );
    assert_eq!(
        play(summon("mouse", "f6")),
        json!({"winners": [], "reason": "out_of_actions", "draw": false})
    );
}

#[test]
fn trading_every_piece_is_a_draw() {
    let mut game = Jungle::new(1, json!({}), 0);
    for piece in game.view(Viewer::All)["board"].as_array().unwrap() {
        game.play(0, summon(piece["animal"].as_str().unwrap(), piece["cell"].as_str().unwrap()));
    }
    assert_eq!(game.state.outcome, Some(Outcome::drawn("both_wiped_out")));
}

#[test]
fn simple_solo_policies_win_as_often_as_was_simulated() {
    let percent_won = |policy: &dyn Fn(&Jungle, &mut Draw) -> Move| {
        let wins = (0..2000).filter(|&number| {
            let (mut game, mut draw) =
                (Jungle::new(1, json!({}), number), Chance::numbered(number).draw("choices"));
            while game.state.outcome.is_none() {
                let chosen = policy(&game, &mut draw);
                game.state.apply(Seat(0), chosen, &mut MoveContext::new(&mut game.chance));
            }
            !game.state.outcome.unwrap().winners.is_empty()
        });
        wins.count() / 20
    };
    let random = |game: &Jungle, draw: &mut Draw| {
        let offers = game.offers(Seat(0));
        offers[draw.below(offers.len())].random(draw)
    };
    let strongest_piece = |game: &Jungle, draw: &mut Draw| {
        let [own, enemy] = &game.state.armies;
        let to = enemy.cells().to_vec()[draw.below(enemy.cells().len())];
        let living = own.pieces.iter().filter(|piece| !matches!(piece.place, Place::Fallen(_)));
        let piece = living.min_by_key(|piece| piece.animal.code()).unwrap();
        match piece.place {
            Place::Board(from) => Move::Shift { from, to },
            _ => Move::Summon { animal: piece.animal, to },
        }
    };
    assert_eq!(percent_won(&random), 0);
    let strongest = percent_won(&strongest_piece);
    assert!((13..=19).contains(&strongest), "{strongest}% is far from 16%");
}

#[test]
fn bad_options_are_refused_by_name() {
    for (seats, options, cause) in [
        (1, json!({"size": 4}), "`size` is 4"),
        (2, json!({"size": 10}), "from 5 to 9"),
        (1, json!({"actions": 13}), "from 14 to 200"),
        (2, json!({"actions": 20}), "leave it out of a duel"),
        (1, json!({"scouting": "yes"}), "scouting: invalid type"),
        (1, setup(&["g1 1 cat"]), "g1 is off a board of size 6"),
        (1, setup(&["a0 1 cat"]), "\"a0\" is not a cell"),
        (2, setup(&["a1 1 cat", "a1 0 cat"]), "a1 has two pieces"),
        (2, setup(&["a1 1 cat", "a2 1 cat", "a3 1 cat"]), "a3 would be side 1's third \"cat\""),
        (2, setup(&["a1 2 cat"]), "the sides are 0 and 1"),
        (1, setup(&["a1 0 cat"]), "has no piece"),
    ] {
        let refusal = Jungle::refusal(seats, options);
        assert!(refusal.contains(cause), "{refusal}");
    }
}
