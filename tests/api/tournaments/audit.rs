//! The audit, receipts, and what `fupan verify` says of an archive.

use super::Event;
use crate::support::forgery::signed;
use crate::support::*;

fn resign(game: &Game) {
    game.seats[0].post(&game.path("/resign"), json!({})).ok();
}

fn audit_of(event: &Event, game: &Game) -> Reply {
    event.organiser.get(&event.path(&format!("/audit/games/{}", game.id)))
}

fn can_only_pass(prompt: &Value) -> bool {
    matches!(prompt["offers"].as_array().map(Vec::as_slice), Some([it]) if it["move"]["type"] == "pass")
}

fn moves_in(audit: &Value) -> u64 {
    items(&audit["entrants"]).iter().map(|it| it["moves"].as_u64().unwrap()).sum()
}

#[test]
fn an_automatic_pass_is_told_from_a_persons_once_the_game_is_over() {
    let mut server = Server::start();
    let mut event =
        Event::new(&server, json!({"ruleset": "sanguosha", "options": {}, "rounds": 1}));
    event.enter_people(&server, 2);
    let table = &event.start(1)[0];
    let game = event.sit_down(table);
    game.seats[1].post(&game.path("/auto-pass"), json!({"enabled": true})).ok();
    let mut dice = Dice(1);
    let mut sent = [0, 0];
    let has_passed = || server.sql("SELECT count(*) FROM automatic_passes").unwrap() != ["0"];
    while let Some((seat, prompt)) = game.asked().filter(|_| !has_passed()) {
        if seat == 1 && can_only_pass(&prompt) {
            wait_until(has_passed);
        } else if !prompt.is_null() {
            game.answer(seat, &prompt["id"], &dice.build_move(&prompt)).ok();
            sent[seat] += 1;
        }
    }
    audit_of(&event, &game).refused(409, "game_running");
    assert_eq!(moves_in(&event.get("/audit")), 0);
    resign(&game);

    server.restart();
    let audit = audit_of(&event, &game).ok();
    let passes = items(&audit["automatic_passes"]);
    let replay: Value = game.replay().parse().unwrap();
    assert!(!passes.is_empty());
    for pass in passes {
        let action = &replay["entries"][pass["seq"].as_u64().unwrap() as usize]["action"];
        assert_eq!(
            json!([pass["seat"], action["seat"], action["move"]]),
            json!([1, 1, {"type": "pass"}])
        );
    }
    let whole = event.get("/audit");
    for (seat, automatic) in [0, passes.len()].into_iter().enumerate() {
        let own = &audit["entrants"][seat];
        assert_eq!(json!([own["moves"], own["automatic_passes"]]), json!([sent[seat], automatic]));
        assert!(
            own["entrant"] == table["entrants"][seat] && items(&whole["entrants"]).contains(own)
        );
    }
    let unknown = event.path(&format!("/audit/games/{}", event.id));
    event.organiser.get(&unknown).refused(404, "not_found");
}

#[test]
fn a_game_adds_nothing_while_its_deal_is_in_play() {
    let server = Server::start();
    let plan = json!({"rounds": 1, "games_per_pairing": 2, "duplicate": true, "options": {}});
    let mut event = Event::new(&server, plan);
    event.enter_people(&server, 2);
    event.start(1);
    let untouched = event.get("/audit");
    let listed = event.get("/games")["items"].take();
    let [first, second] = [0, 1].map(|nth| {
        let (id, entrants) = (&listed[nth]["id"], items(&listed[nth]["entrants"]));
        entrants.iter().for_each(|entrant| _ = event.join(entrant, id).ok());
        let seats = entrants.iter().map(|it| event.players[text(it)].clone()).collect();
        Game { id: text(id).into(), seats, created: Value::Null }
    });
    first.play_at_random(&mut Dice(1), 3);
    resign(&first);
    assert_eq!(event.get("/audit"), untouched);
    audit_of(&event, &first).refused(409, "embargoed");
    resign(&second);
    assert_eq!([moves_in(&event.get("/audit")), moves_in(&audit_of(&event, &first).ok())], [3, 3]);
}

#[test]
fn a_damaged_game_is_listed_and_the_others_still_count() {
    let mut server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1, "options": {}}));
    event.enter_people(&server, 4);
    let games: Vec<_> = event.start(1).iter().map(|table| event.sit_down(table)).collect();
    for (game, moves) in games.iter().zip([5, 2]) {
        game.play_at_random(&mut Dice(1), moves);
        resign(game);
    }
    assert_eq!(moves_in(&event.get("/audit")), 7);
    server.kill();
    server.tamper("DELETE FROM entries WHERE seq = 6");
    server.restart();
    let audit = server.stranger().get(&event.path("/audit")).ok();
    assert_eq!((moves_in(&audit), &audit["damaged"]), (2, &json!([games[0].id])));
    audit_of(&event, &games[0]).refused(500, "record_altered");

    let correction = json!({"game": games[0].id, "points": [0, 1], "reason": "As both agree"});
    event.post("/corrections", correction).ok();
    assert_eq!(event.get("/audit"), audit);
    let report = verify(event.archive(), &[]);
    let written_off = format!("game {} was written off", games[0].id);
    assert!(report.code == 0 && report.text.contains(&written_off), "{report:?}");
}

#[test]
fn verify_says_who_paired_each_round_and_which_receipts_agree() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 3}));
    event.enter_people(&server, 2);
    let files = ["game.json", "log.json"].map(|it| server.file(it).to_str().unwrap().to_owned());
    for number in 1..=3 {
        let mut round = json!({ "number": number });
        if number == 2 {
            let own = event.get("/pairing")["tables"][0]["entrants"].take();
            round = json!({"number": 2, "tables": [[own[1], own[0]]], "reason": "By the window"});
        }
        let game = event.sit_down(&event.post("/rounds", round).created()["tables"][0]);
        std::fs::write(&files[0], game.seats[0].get(&game.path("/receipt")).text).unwrap();
        resign(&game);
    }
    std::fs::write(&files[1], event.get("/receipt").to_string()).unwrap();
    let (archive, last_game) =
        (event.archive(), event.get("/games?round=3")["items"][0]["id"].take());
    let flags = ["--receipt", &files[0], "--receipt", &files[1], "--json"];
    let report = verify(&archive, &flags[..4]);
    for words in [
        "rounds 1, 3 were paired by the program",
        "round 2 was paired by hand",
        &format!("game {} agrees with the receipt for its entry 2", text(&last_game)),
        "the tournament's log agrees with the receipt for its entry 5",
    ] {
        assert!(report.code == 0 && report.text.contains(words), "{words}: {report:?}");
    }
    let report: Value = verify(&archive, &flags).text.parse().unwrap();
    let honoured = items(&report["receipts"]).iter().map(|it| json!([it["game"], it["seq"]]));
    assert_eq!(Value::from_iter(honoured), json!([[last_game, 2], [null, 5]]));

    let alone = fupan(&["verify", &files[1]]);
    assert!(alone.code == 2 && alone.text.contains("give it as --receipt"), "{alone:?}");
    let other = verify(Event::new(&server, json!({"rounds": 1})).archive(), &flags[2..4]);
    assert!(other.code == 1 && other.text.contains("no archive of that tournament"), "{other:?}");
}

#[test]
fn a_log_that_was_cut_short_or_rewritten_is_caught_by_a_receipt() {
    let mut server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    let check = |event: &Event, receipt: &str| {
        event.organiser.send("POST", &event.path("/log/receipts/verify"), receipt.as_bytes())
    };
    event.post("/pause", json!({"reason": "Fire drill"})).ok();
    let receipt = server.stranger().get(&event.path("/receipt")).text;
    let path = server.file("receipt.json");
    std::fs::write(&path, &receipt).unwrap();
    assert_eq!(
        check(&event, &receipt).ok(),
        json!({"seq": 1, "signed_by_this_server": true, "agrees": true})
    );
    let home_made =
        signed(receipt.parse().unwrap(), &ed25519_dalek::SigningKey::from_bytes(&[7; 32]));
    assert_eq!(check(&event, &home_made).ok()["signed_by_this_server"], false);
    check(&event, &receipt.replace(r#""seq":1"#, r#""seq":0"#)).refused(400, "malformed_request");

    server.kill();
    server.tamper("DELETE FROM tournament_entries WHERE seq = 1");
    server.restart();
    let is_caught = |words: &str| {
        assert_eq!(check(&event, &receipt).ok()["agrees"], false);
        let report = verify(event.archive(), &["--receipt", path.to_str().unwrap()]);
        assert!(report.code == 1 && report.text.contains(words), "{report:?}");
    };
    is_caught("cut short");
    event.post("/pause", json!({"reason": "Lunch"})).ok();
    is_caught("rewritten");
    check(&Event::new(&server, json!({"rounds": 1})), &receipt).refused(422, "invalid_act");
}
