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
        (json!({"format": "tables", "rounds": 2, "table_size": 3}), 7, 2, 6, None),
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
        for game in items(&event.get("/games")["items"]) {
            let winners = items(&game["outcome"]["winners"]);
            let scored = items(&game["points"]).iter().map(|it| it.as_f64().unwrap());
            let (won, lost): (Vec<_>, Vec<_>) =
                scored.enumerate().partition(|(seat, _)| winners.contains(&json!(seat)));
            assert!(won.iter().all(|won| lost.iter().all(|lost| won.1 > lost.1)), "{game}");
        }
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
        ("swiss", json!({"rounds": 3, "games_per_pairing": 201}), "`games_per_pairing` is 201"),
        ("swiss", json!({"rounds": 3, "duplicate": true}), "must be even"),
        ("swiss", json!({"rounds": 3, "starts_at": "2027-01-31 09:30"}), "with its zone"),
        ("swiss", json!({"rounds": 3, "starts_at": "9999-12-31T23:59:59-08:00"}), "`starts_at`"),
        ("swiss", json!({"rounds": 3, "break_seconds": 60}), "needs `auto_rounds`"),
        ("swiss", json!({"rounds": 3, "tie_breaks": ["wins", "wins"]}), "twice"),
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
