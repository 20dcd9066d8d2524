//! Rulings at one table, no-shows, and protests.

use super::Event;
use crate::support::*;

#[test]
fn time_is_added_once_and_only_a_ruling_that_the_game_takes_is_logged() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1, "clock": {"bank_seconds": 3600}}));
    event.enter_people(&server, 2);
    let game = event.sit_down(&event.start(1)[0]);
    let left =
        || event.get("/games")["items"][0]["clocks"]["seats"][1]["remaining_ms"].as_i64().unwrap();
    let before = left();
    let ruling = json!({"game": game.id, "ruling": {"type": "add_time", "seat": 1, "seconds": 90}, "reason": "Wi-Fi"});
    game.seats[1].post(&event.path("/rulings"), ruling.clone()).refused(403, "forbidden");
    at_once(4, |_| {
        event
            .organiser
            .with("idempotency-key", "k")
            .post(&event.path("/rulings"), ruling.clone())
            .ok()
    });
    assert_eq!(left() - before, 90_000);
    assert!(game.events(0).last().unwrap().to_string().contains("Wi-Fi"));

    for refused in [
        json!({"type": "add_time", "seat": 2, "seconds": 90}),
        json!({"type": "result", "winners": [5]}),
        json!({"type": "take_back", "seq": 1}),
    ] {
        assert!((400..500).contains(&event.rule(&game.id, refused).status));
    }
    let elsewhere = Game::start(&server, new_game("jungle", "me open", json!({})));
    event.rule(&elsewhere.id, json!({"type": "pause"})).refused(422, "invalid_act");
    for _repeat in 0..2 {
        let after = event.rule(&game.id, json!({"type": "result", "winners": [1]})).ok();
        assert_eq!(after["rounds"][0]["tables"][0]["points"], json!([0.0, 1.0]));
    }
    event.rule(&game.id, json!({"type": "result", "winners": [0]})).refused(409, "game_over");
    assert_eq!(event.logged("rule").len(), 2);
    event.assert_archive_is_sound();
}

#[test]
fn a_table_that_a_ruling_paused_stays_so_when_the_event_is_resumed() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1}));
    event.enter_people(&server, 4);
    let games: Vec<_> = event.start(1).iter().map(|table| event.sit_down(table)).collect();
    let paused = || {
        Value::from_iter(items(&event.get("/games")["items"]).iter().map(|it| it["paused"].clone()))
    };
    let pause = json!({"game": games[0].id, "ruling": {"type": "pause"}, "reason": "A nosebleed"});
    let send_pause = || {
        event.organiser.with("idempotency-key", "k").post(&event.path("/rulings"), pause.clone())
    };
    event.post("/pause", json!({})).ok();
    send_pause().ok();
    event.rule(&games[1].id, json!({"type": "resume"})).refused(409, "not_now");
    event.post("/resume", json!({})).ok();
    assert_eq!(paused(), json!([true, false]));
    event.rule(&games[0].id, json!({"type": "resume"})).ok();
    send_pause().ok();
    assert_eq!(paused(), json!([false, false]));
}

#[test]
fn a_game_that_starts_as_the_event_is_paused_does_not_run_on() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1, "games_per_pairing": 12}));
    event.enter_people(&server, 2);
    let table = event.start(1).remove(0);
    for game in items(&table["games"]) {
        event.join(&table["entrants"][0], game).ok();
        at_once(2, |nth| match nth {
            0 => event.post("/pause", json!({})).status,
            _ => event.join(&table["entrants"][1], game).status,
        });
        let game = event.get(&format!("/games?game={}", text(game)))["items"][0].take();
        assert!(game["status"] == "waiting" || game["paused"] == true, "{game}");
        event.post("/resume", json!({})).ok();
    }
}

#[test]
fn one_no_show_pays_the_rest_of_a_table_a_bye_or_lets_them_play_on() {
    let server = Server::start();
    let plan = json!({"format": "tables", "rounds": 1, "ruleset": "sanguosha", "options": {}, "table_size": 5});
    let mut event = Event::new(&server, plan);
    event.enter_people(&server, 10);
    let tables = event.start(1);
    for table in &tables {
        items(&table["entrants"])[1..]
            .iter()
            .for_each(|it| _ = event.join(it, &table["games"][0]).ok());
    }
    event.post("/no-shows", json!({"round": 1, "table": 3})).refused(422, "invalid_act");
    let now =
        event.post("/no-shows", json!({"round": 1, "table": 1})).ok()["rounds"][0]["tables"].take();
    assert_eq!(
        json!([now[0]["points"], now[1]["points"]]),
        json!([[0.0, 1.0, 1.0, 1.0, 1.0], null])
    );

    let now =
        event.post("/no-shows", json!({"round": 1, "play_on": true})).ok()["rounds"][0]["tables"]
            .take();
    for repeat in [json!({"round": 1, "play_on": true}), json!({"round": 1, "table": 2})] {
        assert_eq!(event.post("/no-shows", repeat).ok()["rounds"][0]["tables"], now);
    }
    for (now, paired) in items(&now).iter().zip(&tables) {
        assert_eq!(now["forfeited"], json!([paired["entrants"][0]]));
    }
    assert_eq!(
        event.join(&tables[1]["entrants"][0], &tables[1]["games"][0]).ok()["status"],
        "aborted"
    );
    let rest = json!({"entrants": items(&now[1]["entrants"])[1..], "games": [now[1]["games"][1]]});
    event.sit_down(&rest).play_at_random(&mut Dice(1), usize::MAX);
    assert_eq!(event.get("")["status"], "finished");
    assert_eq!(items(&event.get("/games")["items"][2]["roles"]).len(), 4);
    for table in &tables {
        assert_eq!(forfeits_of(&event, table), json!([true, "forfeit_lost", 1, 1]));
    }
    event.assert_archive_is_sound();

    let excused =
        json!({"game": tables[0]["games"][0], "points": [1, 1, 1, 1, 1], "reason": "Ill"});
    event.post("/corrections", excused).ok();
    assert_eq!(forfeits_of(&event, &tables[0]), json!([false, "forfeit_won", 0, 0]));
}

/// What the round, the crosstable and the standings say of the first entrant at a table of round 1.
fn forfeits_of(event: &Event, table: &Value) -> Value {
    let entrant = &table["entrants"][0];
    let row = |list| event.get(&format!("/{list}?entrant={}", text(entrant)))["items"][0].take();
    let tables = event.get("")["rounds"][0]["tables"].take();
    let is_listed = items(&tables).iter().any(|it| items(&it["forfeited"]).contains(entrant));
    let kind = row("crosstable")["rounds"][0]["kind"].take();
    let standing = row("standings");
    json!([is_listed, kind, standing["forfeits_lost"], standing["games_forfeited"]])
}

#[test]
fn one_who_plays_a_first_game_and_not_the_second_forfeits_only_that() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1, "games_per_pairing": 2}));
    event.enter_people(&server, 2);
    let table = event.start(1).remove(0);
    let no_shows =
        || event.post("/no-shows", json!({"round": 1})).ok()["rounds"][0]["tables"][0].take();
    let first = event.sit_down(&table);
    assert!(no_shows()["points"].is_null());
    first.seats[1].post(&first.path("/resign"), json!({})).ok();
    assert!(no_shows()["points"].is_null(), "both are between games");
    event.join(&table["entrants"][1], &table["games"][1]).ok();
    let table = no_shows();
    assert_eq!(json!([table["points"], table["forfeited"]]), json!([[1.0, 1.0], []]));
    let absentee =
        event.get(&format!("/standings?entrant={}", text(&table["entrants"][0])))["items"][0]
            .take();
    assert_eq!(json!([absentee["forfeits_lost"], absentee["games_forfeited"]]), json!([0, 1]));
}

#[test]
fn a_late_repeat_of_the_no_shows_forfeits_nobody_new() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1, "games_per_pairing": 2}));
    event.enter_people(&server, 4);
    let table = event.start(1).remove(0);
    let first = event.sit_down(&table);
    let call = || {
        event
            .organiser
            .with("idempotency-key", "k")
            .post(&event.path("/no-shows"), json!({"round": 1}))
            .ok()
    };
    assert_eq!(call()["games_over"], 2);
    first.seats[1].post(&first.path("/resign"), json!({})).ok();
    event.join(&table["entrants"][1], &table["games"][1]).ok();
    assert_eq!(call()["games_over"], 3);
}

#[test]
fn a_correction_gives_no_more_than_a_game_can() {
    let server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    event.enter_bots(2);
    let game = event.start(1)[0]["games"][0].take();
    let slip = json!({"game": game, "points": [5, 5], "reason": "A draw"});
    assert!(event.post("/corrections", slip).refused(422, "invalid_act").contains("0 to 1 "));
}

#[test]
fn a_protest_is_lodged_once_by_a_player_of_the_game_and_answered_once() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1}));
    event.enter_people(&server, 4);
    let games: Vec<_> = event.start(1).iter().map(|table| event.sit_down(table)).collect();
    let lodge = |player: &Client, step, words: &str| {
        player.post(
            &event.path("/protests"),
            json!({"game": games[0].id, "step": step, "text": words}),
        )
    };
    let player = &games[0].seats[0];
    for outsider in [&event.organiser, &games[1].seats[0]] {
        lodge(outsider, 1, "Unfair").refused(403, "forbidden");
    }
    assert!(lodge(player, 99, "Unfair").refused(422, "invalid_act").contains("no step 99"));
    lodge(player, 1, "").refused(422, "invalid_act");
    let protest = lodge(player, 1, "Unfair").created();
    assert_eq!(lodge(player, 1, "Unfair").created(), protest);

    let route = format!("/protests/{}/answer", protest["seq"]);
    let answer = json!({"upheld": false, "text": "Heard, and dismissed"});
    player.post(&event.path(&route), answer.clone()).refused(403, "forbidden");
    event.post("/protests/0/answer", answer.clone()).refused(404, "not_found");
    let answered = event.post(&route, answer.clone()).ok();
    assert_eq!(event.post(&route, answer).ok(), answered);
    event.post(&route, json!({"upheld": true, "text": "Or not"})).refused(409, "not_now");
    assert_eq!(event.logged("answer")[0]["reason"], "Heard, and dismissed");
}
