//! What the server does with no hand on it.

use super::Event;
use crate::support::*;

const LONG_AGO: &str = "2020-01-01T00:00:00Z";

fn wait_for_the_end(event: &Event) {
    wait_until(|| event.get("")["status"] == "finished");
}

#[test]
fn rounds_start_themselves_through_a_restart_and_each_only_once() {
    let mut server = Server::start();
    let event = Event::new(&server, json!({"format": "round_robin", "auto_rounds": true}));
    event.enter_bots(4);
    assert!(event.get("")["next_round_at"].is_null(), "round 1 needs a hand, or a time");
    event.patch("", json!({"starts_at": LONG_AGO})).ok();
    wait_until(|| event.get("")["status"] != "entering");
    server.kill();
    server.restart();
    wait_for_the_end(&event);
    let started = event.logged("start_round");
    assert!(started.len() == 3 && started.iter().all(|entry| entry["by"] == event.id));
    wait_until(|| server.sql("SELECT count(due) FROM tournaments").unwrap() == ["0"]);
    event.assert_archive_is_sound();
}

#[test]
fn a_start_that_is_due_waits_for_a_field_and_a_break_for_its_end_or_a_hand() {
    let server = Server::start();
    let plan =
        json!({"rounds": 2, "starts_at": LONG_AGO, "auto_rounds": true, "break_seconds": 3600});
    let event = Event::new(&server, plan);
    wait_until(|| server.sql("SELECT count(due) FROM tournaments").unwrap() == ["0"]);
    event.post("/pause", json!({})).ok();
    event.enter_bots(2);
    assert!(event.get("")["next_round_at"].is_null());
    event.post("/resume", json!({})).ok();
    wait_until(|| event.get("")["status"] == "between_rounds");
    let now = event.get("");
    assert!(text(&now["next_round_at"]) > text(&now["rounds"][0]["started_at"]));
    event.start(2);
    wait_for_the_end(&event);
}

#[test]
fn latecomers_forfeit_at_the_default_time() {
    let server = Server::start();
    let mut event =
        Event::new(&server, json!({"rounds": 2, "auto_rounds": true, "forfeit_after_seconds": 1}));
    let absent = event.enter(server.player("Ada"));
    event.enter_bots(1);
    let round = event.post("/rounds", json!({"number": 1})).created();
    assert!(text(&round["forfeit_at"]) > text(&round["started_at"]));
    wait_for_the_end(&event);
    let last = event.get("/standings")["items"][1].take();
    assert_eq!(
        json!([last["entrant"], last["played"], last["forfeits_lost"]]),
        json!([absent, 0, 2])
    );
    assert_eq!(event.logged("no_shows").len(), 2);
    event.assert_archive_is_sound();
}

#[test]
fn a_level_knockout_pairing_is_played_off_for_no_points() {
    let server = Server::start();
    let mut event =
        Event::new(&server, json!({"format": "knockout", "drawn_knockout": "play_off"}));
    event.enter_people(&server, 2);
    let first = event.sit_down(&event.start(1)[0]);
    assert_eq!(
        event.rule(&first.id, json!({"type": "result", "winners": []})).ok()["status"],
        "playing"
    );
    wait_until(|| items(&event.get("/games")["items"]).len() == 2);
    let extra = event.get("/games")["items"][1].take();
    assert_eq!(extra["kind"], "play_off");
    let game = event.sit_down(&json!({"entrants": extra["entrants"], "games": [extra["id"]]}));
    game.seats[1].post(&game.path("/resign"), json!({})).ok();
    let table = event.get("")["rounds"][0]["tables"][0].take();
    assert_eq!(
        json!([table["points"], table["winner"]]),
        json!([[0.5, 0.5], extra["entrants"][0]])
    );
    assert_eq!(event.get("/standings")["items"][0]["entrant"], extra["entrants"][0]);
    event.assert_archive_is_sound();
}

#[test]
fn a_play_off_has_a_default_time_of_its_own() {
    let server = Server::start();
    let plan =
        json!({"format": "knockout", "drawn_knockout": "play_off", "forfeit_after_seconds": 1});
    let mut event = Event::new(&server, plan);
    event.enter_people(&server, 2);
    let game = event.start(1)[0]["games"][0].take();
    wait_for_the_end(&event);
    std::thread::sleep(std::time::Duration::from_secs(1));
    event
        .post("/corrections", json!({"game": game, "points": [0.5, 0.5], "reason": "Upheld"}))
        .ok();
    wait_until(|| event.logged("no_shows").len() == 2);
    let time = |entry: &Value| chrono::DateTime::parse_from_rfc3339(text(&entry["at"])).unwrap();
    let allowed = time(&event.logged("no_shows")[1]) - time(&event.logged("play_off")[0]);
    assert!(allowed.num_seconds() >= 1, "{allowed}");
}
