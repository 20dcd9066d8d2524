//! One day: 33 players, two organisers, five rounds, a laptop that restarts, and a protest.

use std::collections::HashSet;

use super::Event;
use crate::support::*;

#[test]
fn thirty_three_players_five_rounds_a_kill_and_a_protest() {
    let mut server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 5}));
    let entrants = event.enter_people(&server, 33);
    let deputy = server.player("Deputy");
    event.post("/organisers", json!({"player": deputy.id})).ok();
    deputy
        .post(&event.path("/byes"), json!({"entrant": entrants[0], "round": 3, "points": 0.5}))
        .ok();
    let (mut met, mut byes, mut receipt) = (HashSet::new(), HashSet::new(), String::new());
    for number in 1..=5 {
        let preview = event.get("/pairing")["tables"].take();
        if number == 2 {
            let (organiser, path) = (event.organiser.clone(), event.path("/rounds"));
            std::thread::scope(|scope| {
                scope.spawn(|| {
                    at_once(20, |_| organiser.try_send("POST", &path, br#"{"number": 2}"#).is_ok())
                });
                event.get("");
                server.kill();
            });
            server.restart();
        }
        let replies = at_once(20, |_| event.start(number));
        let tables = &replies[0];
        assert!(
            replies.iter().all(|it| it == tables)
                && tables.len() == if number == 3 { 16 } else { 17 }
        );
        for (table, previewed) in tables.iter().zip(items(&preview)) {
            let mut pair: Vec<_> = items(&table["entrants"]).iter().map(Value::to_string).collect();
            pair.sort();
            assert_eq!(table["entrants"], previewed["entrants"]);
            assert!(if pair.len() == 1 { byes.insert(pair) } else { met.insert(pair) });
        }
        let games: Vec<_> = tables[..16].iter().map(|table| event.sit_down(table)).collect();
        games[0].play_at_random(&mut Dice(number), 2);
        event.post("/rounds", json!({"number": number + 1})).refused(409, "not_now");
        event.organiser.get(&event.path("/archive")).refused(409, "game_running");
        receipt = games[0].seats[0].get(&games[0].path("/receipt")).text;
        if number == 2 {
            server.restart();
        }
        if number == 4 {
            drop_a_table_and_protest(&event, &deputy, &games[0]);
        }
        at_once(games.len(), |nth| games[nth].play_at_random(&mut Dice(number), usize::MAX));
    }
    assert_eq!(server.sql("SELECT count(*) FROM games").unwrap(), ["80"]);
    assert_eq!(event.get("")["status"], "finished");
    assert_eq!(event.points().values().sum::<f64>(), 84.5);
    assert_eq!(event.get("")["protests"][0]["answer"]["by"], event.organiser.id);

    let checked =
        server.stranger().send("POST", &event.path("/receipts/verify"), receipt.as_bytes()).ok();
    assert_eq!(json!([checked["agrees"], checked["signed_by_this_server"]]), json!([true, true]));
    let (archive, dice) = (event.archive(), event.get("/audit")["dice"].take());
    for (face, count) in (1..).zip(items(&dice["counts"])) {
        assert_eq!(*count, archive.matches(&format!(r#""value":{face}}}"#)).count());
    }
    let key = server.stranger().get("/v1/keys").ok()["items"][0]["public_key"].take();
    let report = verify(&archive, &["--key", text(&key), "--json"]);
    assert!(report.code == 0 && report.text.contains(r#""games":80"#), "{report:?}");
}

fn drop_a_table_and_protest(event: &Event, deputy: &Client, game: &Game) {
    for kind in ["pause", "resume"] {
        let ruling = json!({"game": game.id, "ruling": {"type": kind}, "reason": "The Wi-Fi"});
        deputy.post(&event.path("/rulings"), ruling).ok();
    }
    let protest = json!({"game": game.id, "step": 3, "text": "I lost my turn"});
    let seq = game.seats[1].post(&event.path("/protests"), protest).created()["seq"].take();
    event
        .post(&format!("/protests/{seq}/answer"), json!({"upheld": false, "text": "You had it"}))
        .ok();
}

#[test]
fn an_organiser_who_plays_sees_no_more_than_any_player() {
    let server = Server::start();
    let mut event =
        Event::new(&server, json!({"ruleset": "sanguosha", "options": {}, "rounds": 1}));
    for player in
        [event.organiser.clone(), server.player("Bo"), server.player("Cy"), server.player("Dee")]
    {
        event.enter(player);
    }
    for table in event.start(1) {
        let game = event.sit_down(&table);
        let theirs = game.seats.iter().position(|it| it.id != event.organiser.id).unwrap();
        for viewer in ["all".into(), theirs.to_string()] {
            event.organiser.get(&game.path(&format!("?as={viewer}"))).refused(403, "forbidden");
        }
        let ruling = json!({"ruling": {"type": "result", "winners": [0]}, "reason": "I say so"});
        event.organiser.post(&game.path("/rulings"), ruling).refused(403, "forbidden");
    }
}

#[test]
fn pauses_no_shows_hand_pairings_and_corrections_are_logged_with_who_and_why() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 2, "check_in": true}));
    let ids: Vec<_> =
        (0..7).map(|nth| event.enter(server.player(&format!("Player {nth}")))).collect();
    for id in &ids[..6] {
        event.players[id].post(&event.path(&format!("/entrants/{id}/check-in")), json!({})).ok();
    }
    let round = |tables: &[&[String]], reason: Value| {
        event.post("/rounds", json!({"number": 1, "tables": tables, "reason": reason}))
    };
    let own = [&ids[4..6], &ids[2..4], &ids[..2]];
    assert!(round(&own, Value::Null).refused(422, "invalid_act").contains("`reason`"));
    assert!(round(&own[1..], json!("x")).refused(422, "invalid_act").contains("no table"));
    assert!(
        round(&[&own[..], &[&ids[6..]]].concat(), json!("x"))
            .refused(422, "invalid_act")
            .contains("checked in")
    );
    let tables = round(&own, json!("Siblings apart")).created()["tables"].take();
    let (playing, half_empty) =
        (event.sit_down(&tables[0]), format!("/v1/games/{}", text(&tables[1]["games"][0])));
    let join = || event.players[&ids[3]].post(&format!("{half_empty}/join"), json!({}));

    event.post("/pause", json!({"reason": "Fire drill"})).ok();
    playing.play(0, json!({"type": "roll"})).refused(409, "game_paused");
    join().refused(409, "game_paused");
    event.post("/resume", json!({})).ok();
    join().ok();
    event.players[&ids[2]]
        .post(&format!("{half_empty}/abort"), json!({}))
        .refused(403, "forbidden");
    let correction = json!({"game": playing.id, "points": [0.5, 0.5], "reason": "Agreed draw"});
    for _repeat in 0..2 {
        event.post("/no-shows", json!({"round": 1})).ok();
    }
    for _repeat in 0..2 {
        event.post("/corrections", correction.clone()).ok();
    }
    let points = event.points();
    assert_eq!(
        Vec::from_iter(ids.iter().map(|id| points[id])),
        [0.0, 0.0, 0.0, 1.0, 0.5, 0.5, 0.0]
    );
    assert_eq!(items(&event.get("/games?ending=closed")["items"]).len(), 1);
    assert_eq!(playing.seen_by(0)["outcome"]["reason"], "ruling");

    event.post(&format!("/entrants/{}/withdraw", ids[0]), json!({})).ok();
    event.enter_bots(1);
    let paired = event.get("/pairing").to_string();
    assert!(!paired.contains(&ids[0]) && paired.matches("entrants").count() == 3);
    let log = event.get("/log?after=13")["items"].take();
    let told: Vec<_> =
        items(&log).iter().map(|it| json!([it["act"]["type"], it["reason"]])).collect();
    let expected = json!([
        ["start_round", "Siblings apart"],
        ["pause", "Fire drill"],
        ["resume", null],
        ["no_shows", null],
        ["correct", "Agreed draw"],
        ["withdraw", null],
        ["enter", null]
    ]);
    assert!(
        json!(told) == expected && items(&log).iter().all(|it| it["by"] == event.organiser.id),
        "{log}"
    );
    assert_eq!(verify(event.archive(), &[]).code, 0);
    assert!(server.sql("DELETE FROM tournament_entries").unwrap_err().contains("append-only"));
}

#[test]
fn entrants_come_from_a_class_under_aliases_and_from_a_file_with_cards_that_work_once() {
    let server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    let class = event.organiser.post("/v1/classes", json!({"name": "7B"})).created()["id"].take();
    event
        .organiser
        .send(
            "POST",
            &format!("/v1/classes/{}/roster", text(&class)),
            b"Realname One\nRealname Two",
        )
        .ok();
    for _repeat in 0..2 {
        event.post("/class", json!({ "class": class })).ok();
        event.organiser.send("POST", &event.path("/roster"), "姓名\n张伟\n张伟".as_bytes()).ok();
    }
    let seen = server.stranger().get(&event.path("")).ok();
    assert!(
        items(&seen["entrants"]).len() == 4
            && seen["invite"].is_null()
            && !seen.to_string().contains("Realname")
    );

    let card = json!({"code": event.get("/cards")["items"][0]["code"]});
    let sign_in =
        |key| server.stranger().with("idempotency-key", key).post("/v1/sessions", card.clone());
    assert_eq!(sign_in("0123456789abcdef").created(), sign_in("0123456789abcdef").created());
    sign_in("fedcba9876543210").refused(403, "wrong_card");
    assert_eq!(event.start(1).len(), 2);
}

#[test]
fn a_late_repeat_of_the_no_shows_spares_the_next_round_and_two_absentees_have_not_drawn() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 2}));
    for name in ["Ada", "Bo"] {
        event.enter(server.player(name));
    }
    event.start(1);
    event.post("/no-shows", json!({"round": 2})).refused(409, "not_now");
    event.post("/no-shows", json!({"round": 1})).ok();
    let rows = event.get("/standings")["items"].take();
    let term = &rows[0]["sonneborn_berger"]["terms"][0];
    assert_eq!(json!([term["unplayed"], term["weight"]]), json!([true, 0.0]));
    assert_eq!(json!([rows[0]["played"], rows[0]["forfeits_lost"]]), json!([0, 1]));
    event.start(2);
    assert_eq!(event.post("/no-shows", json!({"round": 1})).ok()["status"], "playing");
}

#[test]
fn a_correction_can_be_made_again_under_a_new_key_but_not_by_a_repeat() {
    let server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    event.enter_bots(2);
    let game = event.start(1)[0]["games"][0].clone();
    for (key, sent, standing) in [("a", 1, 1.0), ("b", 0, 0.0), ("a", 1, 0.0), ("c", 1, 1.0)] {
        let correction = json!({"game": game, "points": [sent, 1 - sent], "reason": "Appeal"});
        event
            .organiser
            .with("idempotency-key", key)
            .post(&event.path("/corrections"), correction)
            .ok();
        assert_eq!(event.get("/games")["items"][0]["points"][0], standing);
    }
}

#[test]
fn after_a_pause_and_a_resumption_at_once_the_games_are_as_the_tournament_is() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1}));
    for nth in 0..6 {
        event.enter(server.player(&format!("Player {nth}")));
    }
    event.start(1).iter().for_each(|table| _ = event.sit_down(table));
    for _ in 0..10 {
        at_once(2, |nth| {
            let act = event.path(["/pause", "/resume"][nth]);
            event.organiser.at(nth % server.count()).post(&act, json!({})).ok()
        });
        let paused = event.get("")["paused"].take();
        assert!(items(&event.get("/games")["items"]).iter().all(|game| game["paused"] == paused));
    }
}

#[test]
fn the_games_and_standings_are_read_without_folding_a_game() {
    let mut server = Server::with(&WITH_METRICS);
    let mut event = Event::new(&server, json!({"rounds": 2}));
    event.enter_bots(3);
    event.enter(server.player("Ada"));
    event.start(1);
    wait_until(|| items(&event.get("/games")["items"]).iter().any(|it| it["status"] == "finished"));
    let pages = || ["", "/games", "/standings"].map(|rest| event.get(rest));
    let before = pages();
    wait_until(|| server.sql(crate::endings::UNREAD).unwrap() == ["0"]);
    server.restart();
    assert_eq!(pages(), before);
    assert_eq!(Metrics::of(&mut server).read("games_in_memory"), 0);
}
