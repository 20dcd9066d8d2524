//! The crosstable, the sheets and the TRF.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use super::Event;
use crate::support::*;

const ENTRY_LIST: &str = "Name,Rating,Club,FIDE ID\n\
    Di,1800,,\n=Cy,1900,,\n王伟,2000,浦东,CN1001\nAda,2100,Pudong,1503014\nEd,,,\nFlo,,,\n";

/// After round 1: Ada beat 王伟, Di did not come to play =Cy, Ed had the bye, and Flo asked for a half.
/// The entrants are in that order, which is that of their seeds.
fn after_one_round(server: &Server) -> (Event, Vec<Value>) {
    let mut event = Event::new(server, json!({"rounds": 2, "seeding": "rating"}));
    event.import(ENTRY_LIST).ok();
    event.sign_in_by_cards(server);
    let mut entrants = items(&event.get("")["entrants"]).to_vec();
    entrants.sort_by_key(|it| it["seed"].as_u64());
    let ids: Vec<_> = entrants.iter().map(|it| it["id"].clone()).collect();
    event.post("/byes", json!({"entrant": ids[5], "round": 1, "points": 0.5})).ok();
    let tables = json!([ids[..2], ids[2..4], ids[4..5]]);
    let round = json!({"number": 1, "tables": tables, "reason": "As drawn"});
    let tables = event.post("/rounds", round).created()["tables"].take();
    let game = event.sit_down(&tables[0]);
    game.seats[1].post(&game.path("/resign"), json!({})).ok();
    event.join(&ids[2], &tables[1]["games"][0]).ok();
    event.post("/no-shows", json!({"round": 1})).ok();
    (event, ids)
}

#[track_caller]
fn lines(reader: &Client, path: &str) -> Vec<String> {
    let reply = reader.get(path);
    assert_eq!(reply.status, 200, "{reply:?}");
    reply.text.trim_start_matches('\u{feff}').lines().map(|it| it.replace('"', "")).collect()
}

/// Of each player's line in a TRF: the points, the rank and the rounds.
fn trf_results(event: &Event) -> Vec<String> {
    let report = lines(&event.organiser, &event.path("/crosstable?format=trf"));
    report.iter().filter(|it| it.starts_with("001")).map(|it| it[80..].into()).collect()
}

#[test]
fn the_crosstable_tells_games_from_forfeits_byes_and_absences() {
    let server = Server::start();
    let (mut event, ids) = after_one_round(&server);
    let late = json!(event.enter(server.player("Late")));
    let first_round = |id: &Value| {
        let mut page = event.get(&format!("/crosstable?entrant={}", text(id)));
        assert_eq!(items(&page["items"]).len(), 1);
        page["items"][0]["rounds"][0].take()
    };
    assert_eq!(
        first_round(&ids[1]),
        json!({"kind": "played", "table": 1, "seat": 1, "points": 0.0, "partners": [], "opponents": [{"entrant": ids[0], "seat": 0}]})
    );
    let cells = ids.iter().chain([&late]).map(first_round);
    assert_eq!(
        Value::from_iter(cells.map(|it| json!([it["kind"], it["points"]]))),
        json!([
            ["played", 1.0],
            ["played", 0.0],
            ["forfeit_won", 1.0],
            ["forfeit_lost", 0.0],
            ["bye", 1.0],
            ["requested_bye", 0.5],
            ["absent", null]
        ])
    );

    let seated = event.start(2)[0]["entrants"][0].take();
    let line = event.get(&format!("/crosstable?entrant={}", text(&seated)))["items"][0].take();
    assert_eq!(
        json!([line["rounds"][1]["kind"], line["rounds"][1]["points"]]),
        json!(["playing", null])
    );
}

#[test]
fn ranked_lists_come_in_pages_that_join_up() {
    let server = Server::start();
    let (event, _) = after_one_round(&server);
    for list in ["/standings", "/crosstable"] {
        let first = event.get(&format!("{list}?limit=4"));
        let rest = event.get(&format!("{list}?limit=2&after={}", text(&first["next"])));
        let whole = event.get(list);
        assert_eq!(
            [items(&first["items"]), items(&rest["items"])].concat(),
            items(&whole["items"])
        );
        assert_eq!((items(&whole["items"]).len(), &rest["next"]), (6, &Value::Null));
        assert_eq!(event.get(&format!("{list}?entrant={}", event.id))["items"], json!([]));
        for query in [&format!("after={}", event.id), "after=x", "limit=0", "format=pdf"] {
            let path = event.path(&format!("{list}?{query}"));
            event.organiser.get(&path).refused(400, "malformed_request");
        }
    }
}

#[test]
fn the_sheets_tell_forfeits_from_games_and_keep_names_as_text() {
    let server = Server::start();
    let (event, _) = after_one_round(&server);
    let sheet = |list: &str| lines(&event.organiser, &event.path(&format!("/{list}format=csv")));
    let row =
        |list: &str, name: &str| sheet(list).into_iter().find(|it| it.contains(name)).unwrap();

    let standings = sheet("standings?");
    assert!(
        standings[0]
            .starts_with("Rank,Name,Points,Played,Byes,Buchholz,Sonneborn-Berger,Head to head,")
    );
    let figure = |name: &str, heading: &str| {
        let column = standings[0].split(',').position(|it| it == heading).unwrap();
        row("standings?", name).split(',').nth(column).unwrap().to_owned()
    };
    assert_eq!(["Played", "Forfeits lost"].map(|it| figure("Di", it)), ["0", "1"]);
    assert_eq!(
        ["Played", "Number", "Rating"].map(|it| figure("Ada", it)),
        ["1", "1503014", "2100"]
    );

    assert!(row("crosstable?", "Pudong").ends_with(",Ada,1503014,2100,Pudong,1,1,王伟,played"));
    assert!(row("crosstable?", "1800").ends_with(",Di,,1800,,0,0,'=Cy,forfeited"));
    let games = sheet("games?");
    assert!(games[1].starts_with("1,1,1,played,resignation,,,"), "{games:?}");
    assert!(games[1].ends_with(",Ada,1,1503014,2100,Pudong,王伟,0,CN1001,2000,浦东"), "{games:?}");
    assert!(games[2].starts_with("1,2,1,forfeit,"), "{games:?}");
    assert_eq!(sheet("games?ending=resignation&"), games[..2]);

    let in_chinese = event.organiser.with("accept-language", "zh");
    for (list, rows) in [("standings", 7), ("crosstable", 7), ("games", 3)] {
        let file = in_chinese.download(&event.path(&format!("/{list}?format=xlsx")));
        let cells = Xlsx::new(Cursor::new(file)).unwrap().worksheet_range_at(0).unwrap().unwrap();
        let width = sheet(&format!("{list}?"))[0].split(',').count();
        assert_eq!(cells.get_size(), (rows, width), "{list}");
        assert!(cells.headers().unwrap().iter().all(|it| !it.is_ascii()), "{list}");
        assert!(cells.cells().any(|(.., it)| *it == Data::String("=Cy".into())), "{list}");
    }
}

#[test]
fn an_entrants_number_reaches_only_them_and_the_organisers() {
    let server = Server::start();
    let (event, ids) = after_one_round(&server);
    let readers = [
        (&event.organiser, [true, true]),
        (&event.players[text(&ids[0])], [true, false]),
        (&server.stranger(), [false, false]),
    ];
    let files = ["standings?format=csv", "games?format=csv", "crosstable?format=csv"];
    for route in files.into_iter().chain(["standings", "crosstable", "crosstable?format=trf"]) {
        for (reader, expected) in readers {
            let shown = lines(reader, &event.path(&format!("/{route}"))).concat();
            assert_eq!(["1503014", "CN1001"].map(|it| shown.contains(it)), expected, "{route}");
            assert!(shown.contains("Pudong"), "{route}");
        }
    }
}

#[test]
fn the_trf_has_the_rounds_that_are_over_as_they_count() {
    let server = Server::start();
    let (event, ids) = after_one_round(&server);
    let rounds = || Vec::from_iter(trf_results(&event).iter().map(|it| it[11..].to_owned()));
    let first = ["   2 w 1", "   1 b 0", "   4 w +", "   3 b -", "0000 - U", "0000 - H"];
    assert_eq!(rounds(), first);
    let games = event.get("/games")["items"].take();
    event.start(2);
    assert_eq!(rounds(), first);
    event
        .post(
            "/corrections",
            json!({"game": games[0]["id"], "points": [0.5, 0.5], "reason": "Agreed"}),
        )
        .ok();
    assert_eq!(
        trf_results(&event)[..3],
        [" 0.5    3     2 w =", " 0.5    3     1 b =", " 1.0    1     4 w +"]
    );

    let one = event.path(&format!("/crosstable?format=trf&entrant={}", text(&ids[0])));
    event.organiser.get(&one).refused(400, "malformed_request");
    let tables = Event::new(&server, json!({"format": "tables", "table_size": 3, "rounds": 1}));
    let refusal = tables.organiser.get(&tables.path("/crosstable?format=trf"));
    assert!(refusal.refused(400, "malformed_request").contains("between two"));
}

#[test]
fn each_game_of_a_pairing_is_a_round_of_the_trf() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1, "games_per_pairing": 2}));
    let ids = event.enter_people(&server, 4);
    event.post("/byes", json!({"entrant": ids[3], "round": 1, "points": 0.5})).ok();
    let round = json!({"number": 1, "tables": [ids[..2], ids[2..3]], "reason": "As drawn"});
    let games = event.post("/rounds", round).created()["tables"][0]["games"].take();
    for (game, points) in items(&games).iter().zip([[1.0, 0.0], [0.5, 0.5]]) {
        for id in &ids[..2] {
            event.join(&json!(id), game).ok();
        }
        event
            .post("/corrections", json!({"game": game, "points": points, "reason": "Agreed"}))
            .ok();
    }
    assert_eq!(
        trf_results(&event),
        [
            " 1.5    2     2 w 1     2 b =",
            " 0.5    3     1 b 0     1 w =",
            " 2.0    1  0000 - U  0000 - U",
            " 0.5    4  0000 - H  0000 - Z"
        ]
    );
}
