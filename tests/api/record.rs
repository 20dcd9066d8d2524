//! The database itself: append-only, checked, and rebuilt.

use crate::support::*;

fn race_under_way(server: &Server) -> Game {
    let game = Game::start(server, new_game("knight-race", "me open", json!({})));
    game.play_at_random(&mut Dice(1), 4);
    game
}

#[test]
fn the_database_refuses_to_change_the_record() {
    let server = Server::start();
    race_under_way(&server);
    for table in ["entries", "games"] {
        let column = if table == "games" { "seed" } else { "head" };
        for sql in [
            format!("UPDATE {table} SET {column} = x'00'"),
            format!("DELETE FROM {table}"),
            if server.store.is_postgres() {
                format!("TRUNCATE {table}")
            } else {
                format!("REPLACE INTO {table} SELECT * FROM {table}")
            },
        ] {
            assert!(server.sql(&sql).unwrap_err().contains("append-only"), "{sql}");
        }
    }
    assert!(server.store.is_postgres() || server.sql("PRAGMA journal_mode").unwrap() == ["wal"]);
}

#[test]
fn the_database_refuses_a_second_entry_with_the_same_number() {
    let server = Server::start();
    race_under_way(&server);
    let columns = "game, seq, at, action, fingerprint, head";
    for seq in [0, 5] {
        let again = format!(
            "INSERT INTO entries ({columns}) SELECT {columns} FROM entries WHERE seq = {seq}"
        );
        let refusal = server.sql(&again).unwrap_err();
        assert!(refusal.contains("append-only") || refusal.contains("unique"), "{refusal}");
    }
}

/// Logs entries of no game, until the last is the file's entry `number`.
fn fill_up_to(server: &Server, number: usize) {
    let fill = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT MAX(number) + 1 FROM entries UNION ALL SELECT n + 1 FROM numbers WHERE n < {number}) \
         INSERT INTO entries (game, seq, at, action, fingerprint, head) SELECT -1, n, 0, '', x'', x'' FROM numbers"
    );
    server.sql(&fill).unwrap();
}

#[test]
fn a_log_is_found_whole_across_the_blocks_of_a_file_and_a_lost_index_is_rebuilt() {
    let mut server = Server::on(Database::file());
    let games = [race_under_way(&server), race_under_way(&server)];
    let logs = || games.each_ref().map(|game| game.events(0));
    for block_ends_at in [2047, 4095] {
        fill_up_to(&server, block_ends_at - 2);
        // These are the last two of one block, and the first two of the next.
        for game in games.iter().chain(&games) {
            game.play_at_random(&mut Dice(1), 1);
            let before = logs();
            server.restart();
            assert_eq!(logs(), before);
        }
    }
    let before = logs();
    server.kill();
    server.sql("DELETE FROM entry_index WHERE block = 1").unwrap();
    assert!(fupan(&["check", "--database", &server.database()]).text.contains("2 damaged"));
    assert_eq!(fupan(&["check", "--rebuild", "--database", &server.database()]).code, 0);
    server.restart();
    assert_eq!(logs(), before);
}

#[test]
fn an_altered_game_refuses_loudly_and_the_others_go_on() {
    for (alteration, entry) in [
        ("UPDATE entries SET at = at + 1 WHERE game = 1 AND seq = 3", 3),
        ("UPDATE entries SET action = '1' || substr(action, 2) WHERE game = 1 AND seq = 2", 2),
        ("UPDATE entries SET fingerprint = 'x' WHERE game = 1 AND seq = 4", 4),
        ("DELETE FROM entries WHERE game = 1 AND seq = 2", 2),
        (
            "UPDATE games SET header = replace(header, '\"length\":100', '\"length\":101') WHERE number = 1",
            0,
        ),
    ] {
        let mut server = Server::start();
        let (altered, sound) = (race_under_way(&server), race_under_way(&server));
        server.kill();
        server.tamper(alteration);
        let check = fupan(&["check", "--rebuild", "--database", &server.database()]);
        assert!(
            check.code == 1
                && check.text.contains(&altered.id)
                && check.text.contains("2 games checked, 1 damaged"),
            "{check:?}"
        );

        server.restart();
        assert!(
            altered.seats[1]
                .get(&altered.path(""))
                .refused(500, "record_altered")
                .contains(&format!("entry {entry} "))
        );
        altered.answer(0, &json!(5), &json!({"type": "roll"})).refused(500, "record_altered");
        sound.seats[0].get(&altered.path("")).refused(404, "not_found");
        assert!(server.log().contains(&altered.id));
        sound.play_at_random(&mut Dice(1), 2);
    }
}

#[test]
fn drifted_rules_are_told_from_altered_data() {
    let mut server = Server::start();
    let game = race_under_way(&server);
    game.seats[0].post(&game.path("/resign"), json!({})).ok();
    // An intact chain whose fingerprint this engine does not reach is what other rules leave.
    let mut replay: Value = game.replay().parse().unwrap();
    replay["entries"][3]["fingerprint"] = "0123456789abcdef".into();
    let updates = items(&forgery::rechained(replay)["entries"]).iter().fold(String::new(), |sql, entry| {
        let (fingerprint, head) = (text(&entry["fingerprint"]), text(&entry["head"]));
        format!("{sql} UPDATE entries SET fingerprint = x'{fingerprint}', head = x'{head}' WHERE seq = {};", entry["seq"])
    });
    server.tamper(&updates);
    server.restart();
    assert!(game.seats[0].get(&game.path("")).refused(500, "rules_drifted").contains("entry 3"));
}

#[test]
fn the_indexes_are_rebuilt_from_the_logs() {
    let mut server = Server::start();
    let game = race_under_way(&server);
    let (ada, guest) = (&game.seats[0], &game.seats[1]);
    let solo = Game::create(ada, new_game("hidden-jungle", "me", json!({})));
    guest.send("POST", "/v1/replays", solo.finish().as_bytes()).created();
    let lists = || {
        [
            ada.get("/v1/games").ok(),
            guest.get("/v1/games").ok(),
            guest.get("/v1/games?imported=true").ok(),
        ]
    };
    let before = lists();

    server.kill();
    server.sql("DELETE FROM progress WHERE game = 1; UPDATE progress SET status = 'playing'; UPDATE members SET seats = 0; DELETE FROM members WHERE game = 2").unwrap();
    assert_eq!(fupan(&["check", "--rebuild", "--database", &server.database()]).code, 0);
    server.restart();
    assert_eq!(lists(), before);
}

#[test]
fn a_name_can_be_erased_and_the_replay_still_verifies() {
    let mut server = Server::start();
    let game = race_under_way(&server);
    game.finish();
    server.sql("UPDATE seats SET name = NULL WHERE seat = 1").unwrap();
    server.restart();
    let replay = game.replay();
    assert!(!replay.contains("Guest") && verify(&replay, &[]).code == 0);
}

#[test]
fn a_replaced_signing_key_voids_no_old_replay() {
    let server = Server::start();
    let game = race_under_way(&server);
    let old_replay = game.finish();
    assert_eq!(fupan(&["replace-key", "--database", &server.database()]).code, 0);
    let keys = server.stranger().get("/v1/keys").ok()["items"].take();
    assert_eq!(json!([keys[0]["current"], keys[1]["current"]]), json!([true, false]));
    let [new, old] = [0, 1].map(|index| text(&keys[index]["public_key"]));
    assert_eq!(
        [verify(&old_replay, &["--key", old]).code, verify(game.replay(), &["--key", new]).code],
        [0, 0]
    );
    assert_eq!(
        [
            verify(&old_replay, &["--key", new]).code,
            verify(&old_replay, &["--key", new, "--key", old]).code
        ],
        [1, 0]
    );
}

#[test]
fn a_database_that_is_not_ours_or_is_from_a_later_version_is_refused() {
    let mut later = Server::start();
    later.kill();
    later
        .sql("INSERT INTO _sqlx_migrations VALUES (9999, 'later', CURRENT_TIMESTAMP, true, x'00', 0)")
        .unwrap();
    let foreign = Server::stopped(Database::new(), 1, &[]);
    foreign.sql("CREATE TABLE recipes (name TEXT)").unwrap();
    for (server, cause) in [(later, "a later version"), (foreign, "some other program")] {
        let contents = || (server.row_counts(), std::fs::read(server.file("fupan.db")).ok());
        let before = contents();
        let start = fupan(&["serve", "--listen", "127.0.0.1:0", "--database", &server.database()]);
        assert!(start.code == 2 && start.text.contains(cause), "{start:?}");
        assert!(contents() == before);
    }
}

#[test]
fn a_log_shorter_than_its_index_is_refused_until_the_operator_vouches_for_it() {
    let mut server = Server::start();
    let game = race_under_way(&server);
    server.tamper("DELETE FROM entries WHERE seq = 5");
    server.restart();
    assert!(
        game.seats[0].get(&game.path("")).refused(500, "record_altered").contains("has 5 entries")
    );
    server.kill();
    let rebuild = |flags: &[&str]| {
        fupan(&[&["check", "--rebuild", "--database", &server.database()], flags].concat()).code
    };
    assert_eq!([rebuild(&[]), rebuild(&["--trust-logs"])], [1, 0]);
    server.restart();
    assert_eq!(game.seen_by(0)["seq"], 4);
}
