//! Moves, their repeats and their rivals, and the ways in which a game ends.

use crate::support::*;

fn roll() -> Value {
    json!({"type": "roll"})
}

/// A race in which seat 0's first roll lands on a wheel, whatever it is.
fn race_to_a_wheel(server: &Server, seats: &str) -> Game {
    let options = json!({"tiles": {"wheel": [1, 2, 3, 4, 5, 6]}});
    Game::start(
        server,
        new_game("knight-race", seats, json!({"practice": true, "seed": SEED, "options": options})),
    )
}

#[test]
fn every_ruleset_is_played_to_the_end_from_offers_alone() {
    let server = Server::start();
    for ruleset in items(&server.stranger().get("/v1/rulesets").ok()["items"]) {
        let least = ruleset["min_seats"].as_u64().unwrap();
        for seats in least..=ruleset["max_seats"].as_u64().unwrap().min(least + 1) {
            let seats = format!("me{}", " open".repeat(seats as usize - 1));
            let game = Game::start(&server, new_game(text(&ruleset["id"]), &seats, json!({})));
            let replay = game.finish();
            assert_eq!(verify(&replay, &[]).code, 0);
            assert_all_agree(&game, "finished");
        }
    }
}

/// The view, the events, the list and the replay must tell of one ending.
#[track_caller]
pub fn assert_all_agree(game: &Game, status: &str) {
    let (view, replay) = (game.seen_by(0), game.replay().parse::<Value>().unwrap());
    let listed = game.seats[0].get("/v1/games?limit=1").ok()["items"][0].take();
    for telling in [&view, &listed, &replay] {
        assert_eq!((text(&telling["status"]), &telling["outcome"]), (status, &view["outcome"]));
    }
    assert_eq!(
        json!([view["waiting_for"], view["prompt"], listed["waiting_for"]]),
        json!([[], null, []])
    );
    let events = game.events(0);
    assert_eq!(
        events.iter().map(|event| event["seq"].as_u64().unwrap()).collect::<Vec<_>>(),
        (0..=view["seq"].as_u64().unwrap()).collect::<Vec<_>>()
    );
    let ending = items(&events.last().unwrap()["happenings"]).last().unwrap();
    assert_eq!((text(&ending["type"]), &ending["winners"]), ("ended", &view["outcome"]["winners"]));
    assert_eq!(items(&replay["entries"]).last().unwrap()["head"], view["head"]);
}

#[test]
fn a_repeated_move_gets_its_first_answer_again_even_after_a_restart() {
    let mut server = Server::start();
    let game = Game::start(&server, new_game("knight-race", "me open", json!({})));
    let first = game.answer(0, &json!(1), &roll());
    assert_eq!(first.json["happenings"][0]["type"], "rolled");
    assert_eq!(game.answer(0, &json!(1), &roll()).text, first.text);
    let replay = game.finish();
    server.restart();
    assert_eq!(game.answer(0, &json!(1), &roll()).text, first.text);
    assert_eq!(game.replay(), replay);
}

#[test]
fn a_move_for_the_wrong_prompt_says_why() {
    let server = Server::start();
    let game = race_to_a_wheel(&server, "me open");
    game.answer(1, &json!(1), &roll()).refused(409, "not_your_turn");
    game.answer(1, &json!(99), &roll()).refused(409, "not_your_turn");
    assert!(
        game.answer(0, &json!(99), &roll()).refused(409, "stale_prompt").contains("yours is 1")
    );
    game.play(0, roll()).ok();
    game.play(0, json!({"type": "advance"})).ok();
    for (seat, chosen) in [(0, json!({"type": "swap", "with": 1})), (1, json!({"type": "advance"}))]
    {
        let stale = game.answer(seat, &json!(2), &chosen);
        assert_eq!(stale.refused(409, "stale_prompt"), "prompt 2 was answered in entry 3");
        assert_eq!(stale.json["reason"], "answered");
    }
    game.seats[0].post(&game.path("/resign"), json!({})).ok();
    game.answer(1, &json!(3), &roll()).refused(409, "game_over");
}

#[test]
fn rolling_again_at_a_wheel_is_refused_and_spends_no_random_number() {
    let server = Server::start();
    let [careless, careful] = [true, false].map(|careless| {
        let game = race_to_a_wheel(&server, "me open");
        let at_wheel = game.play(0, roll()).ok();
        if careless {
            assert!(game.play(0, roll()).refused(422, "illegal_move").contains("advance"));
            assert_eq!(game.seen_by(0)["head"], at_wheel["head"]);
        }
        game.finish();
        game.events(0).iter().map(|event| event["happenings"].clone()).collect::<Vec<_>>()
    });
    assert_eq!(careless, careful);
}

#[test]
fn the_races_right_answers_hold_over_http() {
    let server = Server::start();
    let ada = server.player("Ada");
    // A seed whose first rolls are `values`, on a track with no tiles to get in the way.
    let seed_rolling = |values: &[u64]| {
        let rolls_so = |seed: &String| {
            let game = Game::create(
                &ada,
                new_game(
                    "knight-race",
                    "me me",
                    json!({"practice": true, "seed": seed, "options": {"tiles": {}}}),
                ),
            );
            values.iter().enumerate().all(|(turn, value)| {
                game.play(turn % 2, roll()).ok()["happenings"][0]["value"] == *value
            })
        };
        (0..).map(|number: u32| format!("{number:064x}")).find(rolls_so).unwrap()
    };
    let race = |positions: [u32; 2], values: &[u64]| {
        let more = json!({"practice": true, "seed": seed_rolling(values), "options": {"setup": {"positions": positions}}});
        Game::create(&ada, new_game("knight-race", "me me", more))
    };
    for (from, value, to) in [(97, 6, 99), (87, 1, 99), (0, 5, 0), (93, 1, 88)] {
        let after = race([from, 0], &[value]).play(0, roll()).ok();
        assert_eq!(
            (&after["view"]["positions"][0], after["status"] == "finished"),
            (&json!(to), to == 99)
        );
    }
    let game = race([8, 0], &[1, 6]);
    game.play(0, roll()).ok();
    game.play(1, roll()).ok();
    let swapped = game.play(1, json!({"type": "swap", "with": 0})).ok();
    assert_eq!(json!([swapped["view"]["positions"], swapped["waiting_for"]]), json!([[6, 9], [1]]));
}

#[test]
fn a_third_tiger_is_refused_and_one_on_the_board_still_fights() {
    let server = Server::start();
    let options = jungle_setup(&["f6 1 wolf", "f5 1 elephant"]);
    let game = Game::start(
        &server,
        new_game("hidden-jungle", "me", json!({"practice": true, "options": options})),
    );
    let tiger = |to| game.play(0, json!({"type": "summon", "animal": "tiger", "to": to}));
    tiger("a1").ok();
    tiger("a2").ok();
    assert!(tiger("f6").refused(422, "illegal_move").starts_with(r#"`animal` is "tiger""#));
    let after = game.play(0, json!({"type": "move", "from": "a1", "to": "f6"})).ok();
    assert_eq!(
        after["happenings"][1],
        json!({"type": "fought", "seat": 0, "cell": "f6", "result": "win"})
    );
    assert_eq!(after["view"]["actions_left"], 14);
}

#[test]
fn both_deployments_at_once_both_apply() {
    let server = Server::start();
    for round in 0..5 {
        let game = Game::start(&server, new_game("hidden-jungle", "me open", json!({})));
        let prompts = [0, 1].map(|seat| game.seen_by(seat)["prompt"].take());
        at_once(2, |seat| {
            game.answer(seat, &prompts[seat]["id"], &Dice(round).build_move(&prompts[seat])).ok()
        });
        let after = game.seen_by(0);
        assert_eq!(
            (items(&after["view"]["board"]).len(), &after["prompt"]["kind"]),
            (16, &json!("act"))
        );
    }
}

#[test]
fn of_fifty_rival_moves_one_wins_with_or_without_a_cache() {
    for entries in ["100000", "0"] {
        let server = Server::with(&["--cache-entries", entries]);
        let game =
            Game::start(&server, new_game("hidden-jungle", "me", json!({"options": {"size": 9}})));
        let cell =
            |index: usize| format!("{}{}", char::from(b'a' + index as u8 % 9), index / 9 + 1);
        let replies = at_once(50, |index| {
            game.answer(
                0,
                &json!(1),
                &json!({"type": "summon", "animal": "cat", "to": cell(index)}),
            )
        });
        let (won, lost): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
        lost.iter().for_each(|reply| _ = reply.refused(409, "stale_prompt"));
        assert_eq!((won.len(), &game.seen_by(0)["head"]), (1, &won[0].json["head"]));
    }
}

#[test]
fn resigning_leaves_the_others_playing_and_is_safe_to_repeat() {
    let server = Server::start();
    let game = race_to_a_wheel(&server, "me me open");
    let resign = |seat: usize, body| game.seats[seat].post(&game.path("/resign"), body);
    assert!(resign(0, json!({})).refused(400, "malformed_request").contains("several seats"));
    resign(0, json!({"seat": 2})).refused(403, "forbidden");
    let first = resign(0, json!({"seat": 0})).ok();
    assert_eq!(
        json!([first["status"], first["waiting_for"], first["viewer"]]),
        json!(["playing", [1], 1])
    );
    assert_eq!(game.answer(0, &json!(1), &roll()).json["reason"], "resigned");
    assert_eq!(resign(2, json!({})).ok()["outcome"]["winners"], json!([1]));
    assert_eq!(resign(0, json!({"seat": 0})).ok(), first);
    resign(0, json!({"seat": 1})).refused(409, "game_over");
    assert_all_agree(&game, "finished");
}

#[test]
fn a_game_that_reaches_its_length_limit_is_drawn() {
    let server = Server::start();
    let game = Game::start(
        &server,
        new_game("knight-race", "me open", json!({"max_moves": 3, "options": {"tiles": {}}})),
    );
    assert_eq!(verify(game.finish(), &[]).code, 0);
    let end = game.seen_by(0);
    assert_eq!(
        json!([end["seq"], end["outcome"]]),
        json!([4, {"winners": [], "reason": "move_limit", "draw": true}])
    );
    assert_all_agree(&game, "finished");
}

#[test]
fn a_move_that_prefers_a_minimal_answer_gets_its_seq_and_head_alone() {
    let server = Server::start();
    let game = Game::start(&server, new_game("knight-race", "me me", json!({})));
    let roll = json!({"prompt": 1, "move": {"type": "roll"}});
    // Our own client would hold the answer to the schema of a whole one.
    let send = |preferences: &str| {
        let mut reply = ureq::post(format!("http://{}{}", server.address(), game.path("/moves")))
            .header("authorization", format!("Bearer {}", game.seats[0].token))
            .header("prefer", preferences)
            .content_type("application/json")
            .send(roll.to_string())
            .unwrap();
        let body: Value = reply.body_mut().read_to_string().unwrap().parse().unwrap();
        (reply.headers().get("preference-applied").is_some_and(|it| it == "return=minimal"), body)
    };
    let first = send("return=minimal");
    let whole = game.seats[0].post(&game.path("/moves"), roll.clone()).ok();
    assert_eq!(first, (true, json!({"seq": 1, "head": whole["head"]})));
    game.play_at_random(&mut Dice(1), 2);
    assert_eq!(send(r#"wait=5, Return = "minimal"; why=size"#), first);
    for other in ["return=representation, return=minimal", "minimal", ""] {
        assert_eq!(send(other), (false, whole.clone()), "{other}");
    }
}
