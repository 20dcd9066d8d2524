//! A damaged record stops only itself.

use super::Event;
use crate::support::*;

#[test]
fn a_damaged_game_holds_up_its_own_table_until_it_is_given_points() {
    for loses_its_snapshot in [false, true] {
        let mut server = Server::start();
        let mut event = Event::new(&server, json!({"rounds": 2}));
        event.enter_people(&server, 4);
        let games: Vec<_> = event.start(1).iter().map(|table| event.sit_down(table)).collect();
        server.kill();
        let first = "game = (SELECT MIN(number) FROM games)";
        server.tamper(&format!("UPDATE entries SET at = at + 1 WHERE seq = 1 AND {first}"));
        if loses_its_snapshot {
            server.tamper(&format!("UPDATE progress SET snapshot = NULL WHERE {first}"));
        }
        server.restart();
        games[0].seats[0].get(&games[0].path("")).refused(500, "record_altered");

        event.post("/pause", json!({})).ok();
        event.post("/resume", json!({})).ok();
        games[1].play_at_random(&mut Dice(1), usize::MAX);
        assert_eq!(event.points().values().sum::<f64>(), 1.0);
        assert!(
            event.post("/rounds", json!({"number": 2})).refused(409, "not_now").contains("table 1")
        );

        let correction = json!({"game": games[0].id, "points": [0.5, 0.5], "reason": "The disk"});
        for _repeat in 0..2 {
            assert_eq!(
                event.post("/corrections", correction.clone()).ok()["status"],
                "between_rounds"
            );
        }
        assert_eq!(games[0].seats[0].get("/v1/games?unfinished=true").ok()["items"], json!([]));
        let listed = event.get("/games")["items"].take();
        assert_eq!(json!([listed[0]["damaged"], listed[1]["damaged"]]), json!([true, false]));
        let report = verify(event.archive(), &["--json"]);
        assert!(report.code == 0 && report.text.contains(&games[0].id), "{report:?}");
        event.start(2);
    }
}

#[test]
fn writing_a_game_off_ends_the_embargo_on_its_deal() {
    let mut server = Server::start();
    let mut event =
        Event::new(&server, json!({"rounds": 1, "games_per_pairing": 2, "duplicate": true}));
    event.enter_people(&server, 2);
    let table = event.start(1).remove(0);
    let first = event.sit_down(&table);
    first.play_at_random(&mut Dice(1), usize::MAX);
    server.kill();
    server.tamper("UPDATE entries SET at = at + 1 WHERE game = (SELECT MAX(number) FROM games)");
    server.restart();
    first.seats[0].get(&first.path("/replay")).refused(409, "embargoed");
    event
        .post(
            "/corrections",
            json!({"game": table["games"][1], "points": [0, 0], "reason": "The disk"}),
        )
        .ok();
    first.seats[0].get(&first.path("/replay")).ok();
}

#[test]
fn the_archive_names_a_finished_game_that_was_damaged_later() {
    let mut server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    event.enter_bots(2);
    event.run();
    let game = event.get("/games")["items"][0].take();
    server.kill();
    server.tamper("UPDATE entries SET at = at + 1 WHERE seq = 2");
    server.restart();
    let why = event.organiser.get(&event.path("/archive")).refused(500, "record_altered");
    assert!(why.contains(text(&game["id"])) && why.contains("correction"), "{why}");
    event
        .post(
            "/corrections",
            json!({"game": game["id"], "points": game["points"], "reason": "As played"}),
        )
        .ok();
    event.assert_archive_is_sound();
}

#[test]
fn a_log_that_no_longer_parses_is_called_altered_and_stops_no_list() {
    let mut server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    server.kill();
    server.tamper("UPDATE tournament_entries SET entry = 'not JSON'");
    let check = fupan(&["check", "--database", &server.database()]);
    assert!(check.code == 1 && check.text.contains(&event.id), "{check:?}");
    server.restart();
    event.organiser.get(&event.path("")).refused(500, "record_altered");
    assert_eq!(event.organiser.get("/v1/tournaments").ok()["items"], json!([]));
}
