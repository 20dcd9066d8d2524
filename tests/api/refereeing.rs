//! Referees and takebacks.

use crate::support::twins::Twins;
use crate::support::*;

fn refereed(server: &Server, ruleset: &str, mut more: Value) -> (Game, Client) {
    let referee = server.player("Referee");
    more["referees"] = json!([referee.id]);
    (Game::start(server, new_game(ruleset, "me open", more)), referee)
}

fn rule(game: &Game, referee: &Client, ruling: Value) -> Reply {
    referee.post(&game.path("/rulings"), json!({"ruling": ruling, "reason": "A phone rang"}))
}

fn roll() -> Value {
    json!({"type": "roll"})
}

#[test]
fn each_ruling_is_an_entry_with_who_and_why_and_is_safe_to_repeat() {
    let mut server = Server::start();
    let (game, referee) = refereed(&server, "knight-race", json!({"clock": {"bank_seconds": 600}}));
    rule(&game, &game.seats[0], json!({"type": "pause"})).refused(403, "forbidden");
    let rulings = [
        json!({"type": "pause"}),
        json!({"type": "add_time", "seat": 1, "seconds": 60}),
        json!({"type": "resume"}),
        json!({"type": "result", "winners": [1]}),
    ];
    for (number, ruling) in rulings.iter().enumerate() {
        let keyed = referee.with("idempotency-key", &number.to_string());
        let answers = at_once(3, |_| rule(&game, &keyed, ruling.clone()).ok());
        assert!(answers.iter().all(|answer| answer["seq"] == number + 2));
        if number == 1 {
            game.play(0, roll()).refused(409, "game_paused");
            assert_eq!(
                json!([answers[0]["paused"], answers[0]["clocks"]["seats"][1]["remaining_ms"]]),
                json!([true, 660_000])
            );
            rule(&game, &keyed, rulings[2].clone()).refused(422, "idempotency_key_reused");
        }
    }
    server.restart();
    assert_eq!(
        rule(&game, &referee.with("idempotency-key", "0"), rulings[0].clone()).ok()["seq"],
        5
    );
    let pause = &game.events(0)[2];
    assert_eq!(
        json!([pause["happenings"], pause["reason"]]),
        json!([[{"type": "game_paused", "by": referee.id}], "A phone rang"])
    );
    assert!(
        referee
            .with("accept", "text/plain")
            .get(&game.path("/replay"))
            .text
            .contains("Reason: A phone rang")
    );

    let replay: Value = game.replay().parse().unwrap();
    assert!(
        verify(replay.to_string(), &[]).code == 0
            && !replay["entries"].to_string().contains("phone")
    );
    let mut reworded = replay.clone();
    reworded["reasons"][0]["text"] = "Ada cheated".into();
    assert!(
        verify(forgery::signed(reworded, &forgery::key_of(&server)), &[])
            .text
            .contains("first bad entry is 2")
    );
    server.sql("DELETE FROM reasons").unwrap();
    server.restart();
    assert!(verify(game.replay(), &[]).code == 0 && !game.replay().contains("phone"));
}

#[test]
fn impossible_clocks_and_rulings_are_refused() {
    let server = Server::start();
    let (game, referee) = refereed(&server, "knight-race", json!({}));
    let rows = server.row_counts();
    for (ruling, cause) in [
        (json!({"type": "add_time", "seat": 0, "seconds": 5}), "no clock"),
        (json!({"type": "result", "winners": [0, 0]}), "different seats"),
        (json!({"type": "result", "winners": [200]}), "seats of this game"),
    ] {
        assert!(rule(&game, &referee, ruling).refused(422, "invalid_ruling").contains(cause));
    }
    assert!(
        rule(&game, &referee, json!({"type": "take_back", "seq": 1}))
            .refused(409, "cannot_take_back")
            .contains("not a practice game")
    );
    game.seats[0].post(&game.path("/takebacks"), json!({"seq": 1})).refused(403, "forbidden");
    referee
        .post(&game.path("/rulings"), json!({"ruling": {"type": "pause"}, "reason": "\u{1b}[2J"}))
        .refused(422, "invalid_ruling");
    let nobody = json!({"referees": [game.id]});
    referee
        .post("/v1/games", new_game("knight-race", "me me", nobody))
        .refused(422, "unknown_player");
    for (more, cause) in [
        (json!({"clock": {}}), "either"),
        (json!({"clock": {"per_prompt_seconds": 0}}), "from 1 to"),
        (json!({"referees": vec![&referee.id; 17]}), "at most 16"),
    ] {
        assert!(
            referee
                .post("/v1/games", new_game("knight-race", "me me", more))
                .refused(422, "invalid_options")
                .contains(cause)
        );
    }
    assert_eq!(server.row_counts(), rows);
}

#[test]
fn a_referee_may_look_at_live_secrets_and_the_replay_shows_it() {
    let server = Server::start();
    for route in [None, Some("?as=all"), Some("/events?as=all"), Some("/stream?as=all")] {
        let (game, referee) = refereed(&server, "hidden-jungle", json!({}));
        game.play_at_random(&mut Dice(1), 2);
        assert!(referee.get(&game.path("")).ok()["view"]["board"][0]["animal"].is_null());
        referee.get(&game.path("?as=0")).refused(403, "forbidden");
        if let Some(route) = route {
            referee.stream(&game.path(route)).unwrap();
            assert_eq!(
                game.events(0)[4]["happenings"],
                json!([{"type": "referee_looked", "by": referee.id}])
            );
            let all = referee.get(&game.path("?as=all")).ok();
            assert_eq!(
                json!([all["view"]["board"][0]["animal"].is_string(), all["seq"], all.get("seed")]),
                json!([true, 4, null])
            );
        }
        assert_eq!(verify(game.finish(), &[]).text.contains("a referee looked"), route.is_some());
    }
}

#[test]
fn a_referee_who_takes_a_seat_is_only_a_player() {
    let server = Server::start();
    let (ada, referee) = (server.player("Ada"), server.player("Referee"));
    let game =
        Game::create(&ada, new_game("hidden-jungle", "me open", json!({"referees": [referee.id]})));
    let stream = referee.stream(&game.path("/stream?as=all&after=0")).unwrap();
    referee.post(&game.path("/join"), json!({"invite": game.invite(1)})).ok();
    assert!(stream.into_iter().all(|entry| entry["position"]["status"] == "waiting"));
    referee.get(&game.path("?as=all")).refused(403, "forbidden");
    rule(&game, &referee, json!({"type": "pause"})).refused(403, "forbidden");
}

#[test]
fn a_takeback_needs_consent_is_a_new_entry_and_gives_no_second_roll() {
    let server = Server::start();
    let (game, referee) =
        refereed(&server, "knight-race", json!({"practice": true, "options": {"tiles": {}}}));
    let (start, first) = (game.seen_by(0), game.play(0, roll()).ok());
    let vote = |seat: usize, agree: bool| {
        game.seats[seat].post(&game.path("/takebacks"), json!({"seq": 2, "agree": agree})).ok()
    };
    game.seats[0]
        .post(&game.path("/takebacks"), json!({"seq": 1}))
        .refused(409, "cannot_take_back");
    assert_eq!(
        [vote(0, true), vote(0, true)].map(|it| json!([it["seq"], it["takeback"]])),
        [(); 2].map(|()| json!([3, {"seq": 2, "agreed": [0]}]))
    );
    assert!(vote(1, false)["takeback"].is_null());
    let late_repeat = game.seats[0].post(&game.path("/takebacks"), json!({"seq": 2, "seen": 2}));
    assert_eq!(late_repeat.ok()["seq"], 4);
    vote(0, true);
    assert!(game.play(1, roll()).ok()["takeback"].is_null());
    vote(1, true);
    let undone = vote(0, true);
    assert_eq!(
        json!([undone["seq"], undone["view"], undone["prompt"]["id"]]),
        json!([8, start["view"], 4])
    );

    for (prompt, chosen) in [(3, roll()), (1, json!({"type": "advance"}))] {
        assert_eq!(game.answer(0, &json!(prompt), &chosen).json["reason"], "taken_back");
    }
    assert_eq!(game.answer(0, &json!(1), &roll()).ok(), first);
    assert_eq!(game.play(0, roll()).ok()["happenings"], first["happenings"]);
    assert_eq!(json!([vote(0, true)["seq"], vote(1, true)["seq"]]), json!([9, 9]));

    assert_eq!(
        rule(&game, &referee, json!({"type": "take_back", "seq": 9})).ok()["view"],
        start["view"]
    );
    assert_eq!(verify(game.finish(), &[]).code, 0);
}

#[test]
fn neither_a_takeback_nor_a_fork_shows_what_was_hidden() {
    let server = Server::start();
    let arranged = |board: [&str; 3]| {
        new_game(
            "hidden-jungle",
            "open open",
            json!({"practice": true, "visibility": "public", "options": jungle_setup(&board)}),
        )
    };
    let twins = Twins::start(
        &server,
        [["a6 1 lion", "b6 1 dog", "c6 1 cat"], ["a6 1 dog", "b6 1 lion", "c6 1 cat"]]
            .map(arranged),
        &[0],
    );
    let summon = |animal, to| json!({"type": "summon", "animal": animal, "to": to});
    twins.play(0, summon("tiger", "c6")).ok();
    twins.play_each(1, [summon("wolf", "f1"), summon("mouse", "f1")]).ok();
    for seat in [1, 0] {
        twins.games.iter().for_each(|game| {
            _ = game.seats[seat].post(&game.path("/takebacks"), json!({"seq": 4})).ok()
        });
        twins.assert_alike();
    }
    twins.play_each(1, [summon("cat", "f1"), summon("tiger", "f1")]).ok();

    let forks = twins.games.each_ref().map(|game| {
        game.seats[1].post(&game.path("/resign"), json!({})).ok();
        (
            game.path("/forks"),
            json!({"at": 7, "seats": [{"kind": "open"}, {"kind": "open"}], "visibility": "public"}),
        )
    });
    Twins::start_at(&server, forks, &[0]).play(0, summon("dog", "e5")).ok();
}
