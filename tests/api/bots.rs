//! Bots as seats, and the arena.

use crate::support::*;

fn moves(replay: &str) -> Vec<Value> {
    let replay: Value = replay.parse().unwrap();
    items(&replay["entries"]).iter().map(|entry| entry["action"].clone()).collect()
}

fn seeded(ruleset: &str, seats: &str) -> Value {
    new_game(ruleset, seats, json!({"practice": true, "seed": SEED}))
}

#[test]
fn bots_alone_play_every_ruleset_out_and_a_seed_gives_the_same_game() {
    let server = Server::start();
    let ada = server.player("Ada");
    for (ruleset, seats) in [
        ("knight-race", "random easy normal hard"),
        ("hidden-jungle", "normal"),
        ("hidden-jungle", "easy normal"),
        ("jungle", "easy normal"),
        ("sanguosha", "normal easy"),
        ("sanguosha", "normal easy random normal normal"),
    ] {
        let [one, other] =
            [(); 2].map(|()| Game::create(&ada, seeded(ruleset, seats))).map(|game| {
                assert_eq!(game.wait_for_bots(), None);
                game.replay()
            });
        assert_eq!(verify(&one, &[]).code, 0);
        assert_eq!(moves(&one), moves(&other), "{ruleset}");
    }
}

#[test]
fn a_bots_seat_is_named_and_is_nobodys_to_take_see_or_play() {
    let server = Server::start();
    let game = Game::start(
        &server,
        new_game("sanguosha", "me hard hard", json!({"visibility": "public"})),
    );
    let seats = items(&game.created["seats"]);
    assert_eq!(
        json!([seats[1]["kind"], seats[1]["level"], seats[1]["player"]]),
        json!(["bot", "hard", null])
    );
    assert!(seats[1]["name"].is_string() && seats[1]["name"] != seats[2]["name"]);
    assert_eq!(json!([game.created["status"], seats[0]["auto_pass"]]), json!(["playing", true]));
    game.seats[0].get(&game.path("?as=1")).refused(403, "forbidden");
    game.seats[0].post(&game.path("/resign"), json!({"seat": 1})).refused(403, "forbidden");
    server.player("Bo").post(&game.path("/join"), json!({})).refused(409, "seat_taken");

    let with_a_guest = Game::start(&server, new_game("sanguosha", "me open hard", json!({})));
    assert_eq!(with_a_guest.created["seats"][0]["auto_pass"], false);
    let unknown =
        json!({"ruleset": "jungle", "seats": [{"kind": "me"}, {"kind": "bot", "level": "wizard"}]});
    assert!(
        game.seats[0]
            .post("/v1/games", unknown)
            .refused(400, "malformed_request")
            .contains("wizard")
    );
}

#[test]
fn bots_wake_after_a_kill() {
    let mut server = Server::start();
    let long = new_game("knight-race", "easy easy", json!({"options": {"length": 4000}}));
    let game = Game::start(&server, long);
    server.kill();
    assert_eq!(server.sql("SELECT status FROM progress").unwrap(), ["playing"]);
    server.restart();
    // Only the list is read, so nothing but the server itself can have woken them.
    wait_until(|| game.seats[0].get("/v1/games").ok()["items"][0]["status"] == "finished");
    assert_eq!(verify(game.replay(), &[]).code, 0);
}

#[test]
fn a_bot_is_asked_and_pauses_alike_whether_or_not_it_holds_the_card() {
    let server = Server::start();
    for held in ["dodge", "duel"] {
        let setup =
            json!({"phase": "play", "seats": [{"hand": ["slash", "duel"]}, {"hand": [held]}]});
        let more = json!({"practice": true, "options": {"setup": setup}});
        let game = Game::start(&server, new_game("sanguosha", "me hard", more));
        let slash = json!({"type": "use", "as": "slash", "cards": [0], "targets": [1]});
        assert_eq!(game.play(0, slash).ok()["waiting_for"], json!([1]));
        game.wait_for_bots();
        let events = game.events(0);
        let time =
            |seq: usize| chrono::DateTime::parse_from_rfc3339(text(&events[seq]["at"])).unwrap();
        assert_eq!(events[2]["seat"], 1);
        assert!((time(2) - time(1)).num_milliseconds() >= 59, "the pause hides the thinking");
    }
}

#[test]
fn a_bot_waits_out_a_pause_allows_takebacks_and_stays_for_a_rematch() {
    let server = Server::start();
    let referee = server.player("Referee");
    let more = json!({"practice": true, "referees": [referee.id]});
    let game = Game::start(&server, new_game("jungle", "me easy", more));
    let rule = |kind| {
        referee
            .post(&game.path("/rulings"), json!({"ruling": {"type": kind}, "reason": "Lunch"}))
            .ok()
    };
    game.play(0, json!({"type": "move", "from": "a3", "to": "a4"})).ok();
    rule("pause");
    rule("resume");
    assert!(game.wait_for_bots().is_some());
    assert_eq!(
        game.seats[0].post(&game.path("/takebacks"), json!({"seq": 1})).ok()["view"]["plies"],
        0
    );

    game.seats[0].post(&game.path("/resign"), json!({})).ok();
    let rematch = Game::create_at(&game.seats[0], &game.path("/rematch"), json!({}));
    assert_eq!(rematch.created["seats"][0]["level"], "easy");
    assert!(rematch.wait_for_bots().is_some());
}

/// The low end of the first bot's interval, as a percentage.
fn at_least(arguments: &str) -> f64 {
    let output = fupan(&Vec::from_iter(["arena"].into_iter().chain(arguments.split(' '))));
    assert_eq!(output.code, 0, "{}", output.text);
    let row: Vec<_> = output.text.lines().nth(1).unwrap().split_whitespace().collect();
    row[5].trim_end_matches('%').parse().unwrap()
}

#[test]
fn each_level_without_search_beats_the_one_below() {
    for ruleset in ["hidden-jungle", "jungle", "sanguosha"] {
        for pair in ["easy random", "normal easy"] {
            assert!(at_least(&format!("{ruleset} {pair} --games 300")) > 50.0, "{ruleset} {pair}");
        }
    }
    assert!(at_least("hidden-jungle normal --games 1000") > 76.0, "scouting beats counting alone");
}

#[test]
fn the_arena_names_what_is_wrong() {
    for (arguments, cause) in [
        ("chess easy easy", "there are knight-race"),
        ("jungle easy", "takes 2 to 2 seats"),
        ("jungle easy wizard", "the levels are"),
        ("sanguosha easy --campaign 18", "1 to 17"),
        ("jungle easy --campaign 1", "takes sanguosha"),
    ] {
        let output = fupan(&Vec::from_iter(["arena"].into_iter().chain(arguments.split(' '))));
        assert!(output.code == 2 && output.text.contains(cause), "{output:?}");
    }
}
