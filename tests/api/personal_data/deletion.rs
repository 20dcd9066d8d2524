//! Deleting one's account, whatever it holds.

use super::*;

#[track_caller]
fn delete(player: &Client) {
    let reply = player.send("DELETE", ME, b"");
    assert_eq!(reply.status, 204, "{}", reply.text);
}

/// The server is left running, since stopping it would tidy its files. PostgreSQL's are its own affair.
#[track_caller]
fn assert_stored_nowhere(server: &Server, words: &[&str]) {
    let file = server.file("fupan.db");
    if server.store.is_postgres() {
        let backup = fupan(&["backup", file.to_str().unwrap(), "--database", &server.database()]);
        assert_eq!(backup.code, 0);
    }
    let mut bytes = std::fs::read(file).unwrap();
    bytes.extend(std::fs::read(server.file("fupan.db-wal")).unwrap_or_default());
    let stored = String::from_utf8_lossy(&bytes).to_lowercase();
    assert!(stored.contains("(erased)"));
    for word in words {
        assert!(!stored.contains(&word.to_lowercase()), "{word} is still stored");
    }
}

fn last_acts(reader: &Client, event: &str, count: usize) -> Vec<Value> {
    let log = listed(reader, &format!("{event}/log"));
    log[log.len() - count..].iter().map(|entry| entry["act"]["type"].clone()).collect()
}

#[test]
fn afterwards_the_games_verify_and_the_name_is_nowhere() {
    const NAME: &str = "Wolfeschlegel";
    let server = Server::start();
    let sign_up = server.stranger().with("user-agent", "Wolfphone");
    let wolf = signed_in(&server, &sign_up.post("/v1/players", json!({ "name": NAME })).created());
    let bo = server.player("Bo");
    set_username(&wolf, "Steinhausen");
    let program = wolf.post("/v1/programs", json!({"name": "Wolfeschlegel's engine"})).created();
    let program = signed_in(&server, &program);
    let short = json!({"options": {"length": 20}});
    let finished = duel(&bo, &wolf, "knight-race", short.clone());
    finished.play(0, json!({"type": "roll"})).ok();
    resign(&finished, 1);
    finished.analysis();
    wolf.send("POST", "/v1/replays", finished.replay().as_bytes()).created();
    let link = wolf.post(&finished.path("/links"), json!({})).created();
    let through_link = finished.path(&format!("?link={}", text(&link["link"])));
    server.stranger().get(&through_link).ok();
    let programs_game = duel(&bo, &program, "knight-race", short);
    let event = new_tournament(&bo);
    let entrant = format!("{event}/entrants/{}", enter(&event, &bo, &wolf));
    bo.send("PATCH", &entrant, br#"{"club": "Bergerdorff"}"#).ok();
    let seats = json!([{"kind": "me"}, {"kind": "invited", "player": wolf.id}]);
    let invite = json!({"ruleset": "jungle", "seats": seats});
    let invite_once = || bo.with("idempotency-key", "once").post("/v1/games", invite.clone());
    let invited = format!("/v1/games/{}", text(&invite_once().created()["id"]));
    wolf.post(&format!("{invited}/join"), json!({})).ok();
    let pages = [finished.path(""), programs_game.path(""), invited, event.clone()];
    for nth in 0..server.count() {
        assert!(pages.iter().all(|page| bo.at(nth).get(page).text.contains(NAME)));
        wolf.at(nth).get(ME).ok();
        program.at(nth).get(ME).ok();
    }

    delete(&wolf);
    for nth in 0..server.count() {
        for page in &pages {
            assert!(!bo.at(nth).get(page).ok().to_string().contains(NAME), "{page}");
        }
        for gone in [&wolf, &program] {
            gone.at(nth).get(ME).refused(401, "unauthenticated");
            bo.get(&format!("/v1/players/{}", gone.id)).refused(404, "not_found");
        }
    }
    for game in [&finished, &programs_game] {
        assert_eq!(verify(game.replay(), &[]).code, 0);
    }
    assert!(!finished.analysis().to_string().contains(NAME));
    assert!(!invite_once().created().to_string().contains(NAME));
    assert_eq!(bo.get(&event).ok()["entrants"][0]["withdrawn"], true);
    server.stranger().get(&through_link).refused(404, "not_found");
    bo.post("/v1/games", invite.clone()).refused(422, "unknown_player");
    assert_stored_nowhere(&server, &[NAME, "Steinhausen", "Bergerdorff", "Wolfphone"]);
    set_username(&bo, "Steinhausen");
}

#[test]
fn nobody_is_left_waiting_at_a_table() {
    let server = Server::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let in_play = duel(&bo, &ada, "jungle", json!({}));
    let mut two_seats = Game::create(&ada, new_game("knight-race", "me me open", json!({})));
    bo.post(&two_seats.path("/join"), json!({"invite": two_seats.invite(2)})).ok();
    two_seats.seats[0] = bo.clone();
    let table = || new_game("knight-race", "me open open", json!({"visibility": "public"}));
    let own_table = Game::create(&ada, table());
    let others_table = Game::create(&bo, table());
    ada.post(&others_table.path("/join"), json!({})).ok();

    delete(&ada);
    let read = |game: &Game| bo.get(&game.path("")).ok();
    assert_eq!(read(&in_play)["outcome"]["winners"], json!([0]));
    assert_eq!(read(&two_seats)["outcome"]["winners"], json!([2]));
    assert_eq!(verify(two_seats.replay(), &[]).code, 0);
    assert_eq!(read(&own_table)["status"], "aborted");
    assert_eq!(read(&others_table)["status"], "waiting");
    assert_eq!(read(&others_table)["seats"][1]["kind"], "open");
}

#[test]
fn a_class_stays_with_a_colleague_and_goes_with_its_only_teacher() {
    let server = Server::start();
    let [teacher, colleague] = ["Wolfeschlegel", "Colleague"].map(|name| server.player(name));
    let (_, orphans) = new_class(&server, &teacher, "Quentin Realname");
    let (shared, pupils) = new_class(&server, &teacher, "Zelda Realname");
    teacher.post(&format!("{shared}/teachers"), json!({"player": colleague.id})).ok();
    let exercise = json!({"kind": "exercise", "ruleset": "jungle"});
    teacher.post(&format!("{shared}/assignments"), exercise).created();
    let game = game_of(&shared, &pupils[0]);
    let comments = format!("{shared}/comments");
    let comment = |author: &Client, words: &str| {
        let comment = json!({"game": game.id, "pupil": pupils[0].id, "seq": 0, "text": words});
        author.post(&comments, comment).created()
    };
    let thread = comment(&teacher, "See me. Mr Wolfeschlegel");
    colleague.post(&comments, json!({"reply_to": thread["id"], "text": "Agreed"})).created();
    let kept = comment(&colleague, "Good start");

    pupils[0].send("DELETE", ME, b"").refused(403, "forbidden");
    delete(&teacher);
    orphans[0].get(ME).refused(401, "unauthenticated");
    let class = colleague.get(&shared).ok();
    assert_eq!(class["teachers"], json!([{"id": colleague.id, "name": "Colleague"}]));
    assert_eq!(listed(&colleague, &comments), [kept]);
    assert_eq!(game.seen_by(0)["status"], "playing");
    assert_stored_nowhere(&server, &["Wolfeschlegel", "Quentin"]);
    // Refusing it cannot hand the class back to somebody who is gone.
    let refusal = colleague.send("DELETE", &format!("{shared}/teachers/{}", colleague.id), b"");
    refusal.refused(409, "limit_reached");
}

#[test]
fn a_chiefs_tournament_is_handed_over_or_closed_or_deleted() {
    let server = Server::start();
    let [chief, heir, bo, cy] = ["Chief", "Heir", "Bo", "Cy"].map(|name| server.player(name));
    let [shared, started, unstarted] = [(); 3].map(|()| new_tournament(&chief));
    for event in [&shared, &started] {
        chief.post(&format!("{event}/organisers"), json!({"player": heir.id})).ok();
    }
    heir.post(&format!("{shared}/organisers/accept"), json!({})).ok();
    for player in [&bo, &cy] {
        enter(&started, &chief, player);
    }
    let round = chief.post(&format!("{started}/rounds"), json!({"number": 1})).created();
    let game = format!("/v1/games/{}", text(&round["tables"][0]["games"][0]));
    for player in [&bo, &cy] {
        player.post(&format!("{game}/join"), json!({})).ok();
    }
    chief.post(&format!("{started}/pause"), json!({})).ok();

    delete(&chief);
    assert_eq!(last_acts(&bo, &shared, 2), ["hand_over", "remove_organiser"]);
    assert_eq!(
        listed(&heir, "/v1/tournaments").iter().filter(|it| it["organiser"] == heir.id).count(),
        1
    );
    assert_eq!(last_acts(&bo, &started, 2), ["close", "resume"]);
    bo.get(&unstarted).refused(404, "not_found");
    assert_eq!(cy.get(&game).ok()["paused"], false);

    delete(&bo);
    assert_eq!(cy.get(&game).ok()["outcome"]["reason"], "resignation");
    for event in [&shared, &started] {
        let archive = cy.get(&format!("{event}/archive")).text;
        assert!(!archive.contains("Chief") && !archive.contains("\"Bo\""));
        assert_eq!(verify(archive, &[]).code, 0);
    }
}

#[test]
fn a_table_that_a_ruling_paused_is_resumed_when_no_organiser_is_left() {
    let server = Server::start();
    for closes_it_first in [false, true] {
        let [chief, bo, cy] = ["Chief", "Bo", "Cy"].map(|name| server.player(name));
        let event = new_tournament(&chief);
        for player in [&bo, &cy] {
            enter(&event, &chief, player);
        }
        let round = chief.post(&format!("{event}/rounds"), json!({"number": 1})).created();
        let id = &round["tables"][0]["games"][0];
        let game = format!("/v1/games/{}", text(id));
        for player in [&bo, &cy] {
            player.post(&format!("{game}/join"), json!({})).ok();
        }
        let pause = json!({"game": id, "ruling": {"type": "pause"}, "reason": "Wi-Fi"});
        chief.post(&format!("{event}/rulings"), pause).ok();
        if closes_it_first {
            chief.post(&format!("{event}/close"), json!({})).ok();
        }

        delete(&chief);
        assert_eq!(cy.get(&game).ok()["paused"], false);
        bo.post(&format!("{game}/resign"), json!({})).ok();
        assert_eq!(verify(cy.get(&format!("{event}/archive")).text, &[]).code, 0);
    }
}

#[test]
fn a_deletion_that_fails_half_way_can_be_asked_for_again() {
    let server = Server::start();
    let [wolf, bo] = ["Wolfeschlegel", "Bo"].map(|name| server.player(name));
    duel(&bo, &wolf, "jungle", json!({}));
    server.fail_commits();
    assert!(wolf.send("DELETE", ME, b"").status >= 500);
    server.let_commits_pass();
    delete(&wolf);
    assert_stored_nowhere(&server, &["Wolfeschlegel"]);
    wolf.send("DELETE", ME, b"").refused(401, "unauthenticated");
}

#[test]
fn the_names_that_it_gave_to_bots_go_too() {
    let mut server = Server::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let bot = json!({"kind": "bot", "level": "easy", "name": "Zqxbotname"});
    let create = |by: &Client, seats: Value| {
        Game::create(by, json!({"ruleset": "knight-race", "seats": seats, "visibility": "public"}))
    };
    let _damaged = create(&ada, json!([{"kind": "me"}, bot]));
    let unseated = create(&ada, json!([{"kind": "open"}, bot]));
    let played = create(&ada, json!([{"kind": "me"}, {"kind": "open"}, bot]));
    bo.post(&played.path("/join"), json!({})).ok();
    for player in [&ada, &bo] {
        player.post(&played.path("/resign"), json!({})).ok();
    }
    bo.post(&played.path("/rematch"), json!({})).created();
    let rivals_bot = json!({"kind": "bot", "level": "easy", "name": "Rover"});
    let rivals = create(&bo, json!([{"kind": "open"}, rivals_bot]));
    ada.post(&rivals.path("/join"), json!({})).ok();
    server.kill();
    server.tamper("UPDATE entries SET at = at + 1 WHERE game = (SELECT MIN(number) FROM games)");
    server.restart();

    delete(&ada);
    let bot_in =
        |game: &Game, seat: usize| bo.get(&game.path("")).ok()["seats"][seat]["name"].take();
    assert_eq!(
        [bot_in(&unseated, 1), bot_in(&played, 2), bot_in(&rivals, 1)],
        ["Bot (easy)", "Bot (easy)", "Rover"]
    );
    assert_stored_nowhere(&server, &["Zqxbotname"]);
}
