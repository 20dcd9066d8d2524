//! Each format, played out by bots. The pairing's own tests cover its rules.

use super::Event;
use crate::support::*;

#[test]
fn every_format_plays_to_its_end_and_its_archive_is_sound() {
    let server = Server::start();
    for (plan, bots, rounds, games, points) in [
        (json!({"format": "round_robin"}), 5, 5, 10, Some(15.0)),
        (json!({"format": "double_round_robin"}), 4, 6, 12, Some(12.0)),
        (json!({"format": "knockout", "games_per_pairing": 2}), 6, 3, 10, Some(14.0)),
        (json!({"format": "tables", "rounds": 2}), 7, 2, 4, Some(24.0)),
        (
            json!({"format": "tables", "rounds": 1, "ruleset": "sanguosha", "options": {}, "table_size": 5}),
            8,
            1,
            2,
            None,
        ),
    ] {
        let event = Event::new(&server, plan.clone());
        event.enter_bots(bots);
        event.run();
        let counts =
            [&event.get("")["rounds"], &event.get("/games")["items"]].map(|it| items(it).len());
        assert_eq!(counts, [rounds, games], "{plan}");
        assert!(points.is_none_or(|total| total == event.points().values().sum::<f64>()), "{plan}");
        assert!(
            points.is_some() || event.points().values().all(|it| [0.0, 1.0, 2.0, 4.0].contains(it))
        );
        assert_eq!(verify(event.archive(), &[]).code, 0, "{plan}");
        event.post("/rounds", json!({"number": rounds + 1})).refused(409, "not_now");
    }
}

#[test]
fn the_second_game_of_a_pairing_has_the_seats_exchanged() {
    let server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1, "games_per_pairing": 2}));
    event.enter_bots(2);
    event.run();
    let games = event.get("/games")["items"].take();
    assert_eq!(games[0]["entrants"][0], games[1]["entrants"][1]);
    let total = games[0]["points"][0].as_f64().unwrap() + games[1]["points"][1].as_f64().unwrap();
    assert_eq!(event.points()[text(&games[0]["entrants"][0])], total);
    assert!(
        event
            .organiser
            .get(&event.path("/standings?format=csv"))
            .text
            .starts_with("\u{feff}\"Rank\",\"Name\",\"Points\"")
    );
}

#[test]
fn a_plan_that_cannot_be_played_is_refused_by_name() {
    let server = Server::start();
    let organiser = server.player("Organiser");
    for (format, more, cause) in [
        ("swiss", json!({}), "needs `rounds`"),
        ("swiss", json!({"rounds": 0}), "`rounds` is 0"),
        ("swiss", json!({"rounds": 3, "games_per_pairing": 3}), "`games_per_pairing` is 3"),
        ("swiss", json!({"rounds": 3, "role_points": {"lord": 1}}), "no role"),
        (
            "swiss",
            json!({"rounds": 3, "options": {"setup": {"position": "l6/7/7/7/7/7/7/7/L6 w"}}}),
            "`setup`",
        ),
        ("tables", json!({"rounds": 3}), "2 to 2 seats"),
    ] {
        let mut plan = json!({"name": "Open", "ruleset": "jungle", "format": format});
        plan.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let refusal = organiser.post("/v1/tournaments", plan).refused(422, "invalid_options");
        assert!(refusal.contains(cause), "{refusal}");
    }
}
