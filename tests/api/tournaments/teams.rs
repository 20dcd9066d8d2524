//! Events of two teams a table: changing partners, and fixed teams.

use std::collections::HashSet;

use super::Event;
use crate::support::*;

fn event_of(server: &Server, mode: &str, format: &str) -> Event {
    let rounds = ["swiss", "tables"].contains(&format).then_some(3);
    let options = json!({ "mode": mode });
    Event::new(
        server,
        json!({"ruleset": "sanguosha", "options": options, "format": format, "rounds": rounds}),
    )
}

fn put_in(event: &Event, entrant: &str, team: &str) -> Reply {
    event.patch(&format!("/entrants/{entrant}"), json!({ "team": team }))
}

/// Teams `A`, `B` and so on, in the order of entry.
fn form_teams(event: &Event, entrants: &[String], size: usize) {
    for (members, team) in entrants.chunks(size).zip('A'..) {
        for member in members {
            put_in(event, member, &team.to_string()).ok();
        }
    }
}

/// Resigning before the first turn loses the game for the whole team.
fn lose(event: &Event, table: &Value, seat: usize) {
    let game = event.sit_down(table);
    game.seats[seat].post(&game.path("/resign"), json!({})).ok();
}

/// Each standing's team, rank and points.
fn team_table(event: &Event) -> Value {
    let standings = event.get("/standings");
    let rows = items(&standings["items"]).iter();
    let mut rows: Vec<_> = rows.map(|it| json!([it["team"], it["rank"], it["points"]])).collect();
    rows.dedup();
    rows.into()
}

#[test]
fn partners_change_and_each_of_the_winning_side_scores() {
    let server = Server::start();
    let mut event = event_of(&server, "2v2", "tables");
    let entrants = event.enter_people(&server, 3);
    let refusal = event.post("/rounds", json!({"number": 1})).refused(409, "not_now");
    assert!(refusal.contains("needs 4 entrants"), "{refusal}");
    put_in(&event, &entrants[0], "A").refused(422, "invalid_act");
    event.enter_people(&server, 2);
    assert_eq!(event.get("")["sides"], json!([[0, 3], [1, 2]]));

    let mut partnerships = HashSet::new();
    for round in 1..=3 {
        let [table, bye] = &event.start(round)[..] else { panic!("five make a table and a bye") };
        for seats in [[0, 3], [1, 2]] {
            let mut partners = seats.map(|seat| text(&table["entrants"][seat]).to_owned());
            partners.sort();
            assert!(partnerships.insert(partners));
        }
        assert_eq!(bye["points"], json!([0.5]));
        let points = if round < 3 {
            lose(&event, table, 2);
            json!([1.0, 0.0, 0.0, 1.0])
        } else {
            for entrant in &items(&table["entrants"])[1..] {
                event.join(entrant, &table["games"][0]).ok();
            }
            event.post("/no-shows", json!({"round": round, "play_on": true})).ok();
            json!([0.0, 0.5, 0.5, 0.5])
        };
        assert_eq!(event.get("")["rounds"][round as usize - 1]["tables"][0]["points"], points);
    }
    for standing in items(&event.get("/standings")["items"]) {
        assert_eq!(items(&standing["buchholz"]["terms"]).len(), 3 * 2, "two opponents a round");
    }
    let sheet = event.organiser.get(&event.path("/crosstable?format=csv")).text;
    assert!(sheet.lines().next().unwrap().ends_with(r#""Round 3 with""#), "{sheet}");
    event.assert_archive_is_sound();
}

#[test]
fn fixed_teams_sit_together_and_are_ranked_as_one() {
    let server = Server::start();
    let mut event = event_of(&server, "2v2", "swiss");
    let entrants = event.enter_people(&server, 8);
    let refusal = event.post("/rounds", json!({"number": 1})).refused(409, "not_now");
    assert!(refusal.contains("two teams"), "{refusal}");
    form_teams(&event, &entrants[..6], 2);
    let substitute = &entrants[6];
    for _ in 0..2 {
        assert_eq!(put_in(&event, substitute, " a ").ok()["team"], "A");
    }
    assert_eq!(event.logged("join_team").len(), 7);

    let [a1, a2, b1, b2, c1, c2] = [0, 1, 2, 3, 4, 5].map(|nth| &entrants[nth]);
    let split = json!({"number": 1, "reason": "Why not", "tables": [[a1, a2, b1, b2], [c1], [c2]]});
    assert!(event.post("/rounds", split).refused(422, "invalid_act").contains("sits together"));
    let tables = event.start(1);
    let seated = Value::from_iter(tables.iter().map(|table| table["entrants"].clone()));
    assert_eq!(seated, json!([[a1, b1, b2, a2], [c1], [c2]]));
    lose(&event, &tables[0], 1);
    put_in(&event, substitute, "B").refused(409, "not_now");

    // The substitute comes in, and the other team is one short.
    event.post(&format!("/entrants/{a1}/withdraw"), json!({})).ok();
    let table = &event.start(2)[0];
    assert_eq!(table["entrants"], json!([c2, substitute, a2, c1]));
    for entrant in [c1, a2, substitute] {
        event.join(&json!(entrant), &table["games"][0]).ok();
    }
    event.post("/no-shows", json!({"round": 2})).ok();
    assert_eq!(event.get("")["rounds"][1]["tables"][0]["points"], json!([0.0, 1.0, 1.0, 0.0]));
    assert_eq!(
        team_table(&event),
        json!([["A", 1, 2.0], ["B", 2, 1.0], ["C", 3, 1.0], [null, 4, 0.0]])
    );

    let sheet = event.organiser.get(&event.path("/games?format=csv")).text;
    assert!(sheet.lines().nth(1).unwrap().ends_with(r#","A","B","B","A""#), "{sheet}");
    event.organiser.get(&event.path("/crosstable?format=trf")).refused(400, "malformed_request");
    event.assert_archive_is_sound();
}

#[test]
fn three_teams_play_a_round_robin_and_a_knockout() {
    let server = Server::start();
    for (format, rounds, points) in
        [("round_robin", 3, [3.0, 2.0, 1.0]), ("knockout", 2, [2.0, 1.0, 0.0])]
    {
        let mut event = event_of(&server, "3v3", format);
        let entrants = event.enter_people(&server, 9);
        form_teams(&event, &entrants, 3);
        for round in 1..=rounds {
            for table in event.start(round).iter().filter(|it| it["points"].is_null()) {
                let place =
                    |seat: &usize| entrants.iter().position(|it| table["entrants"][*seat] == *it);
                lose(&event, table, (0..6).max_by_key(place).unwrap());
            }
        }
        assert_eq!(event.get("")["status"], "finished");
        assert_eq!(
            team_table(&event),
            json!([["A", 1, points[0]], ["B", 2, points[1]], ["C", 3, points[2]]])
        );
        event.assert_archive_is_sound();
    }
}

#[test]
fn the_size_of_a_table_follows_the_mode() {
    let server = Server::start();
    let event = event_of(&server, "1v1", "swiss");
    for (options, size) in
        [(json!({"mode": "3v3"}), 6), (json!({"mode": "2v2"}), 4), (json!(null), 2)]
    {
        assert_eq!(event.patch("", json!({ "options": options })).ok()["plan"]["table_size"], size);
    }
    for (field, value, cause) in
        [("table_size", 6, "takes 4 seats, not 6"), ("games_per_pairing", 2, "one game a round")]
    {
        let refusal = event.patch("", json!({"options": {"mode": "2v2"}, field: value}));
        assert!(refusal.refused(422, "invalid_options").contains(cause), "{}", refusal.text);
    }
}
