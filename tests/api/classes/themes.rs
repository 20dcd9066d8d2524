//! A class's mistakes: summed by theme, listed, and found quickly first.

use super::*;

const NO_CLAIMS: &str = "SELECT count(*) FROM analysis_claims";

fn themes(class: &Class, reader: &Client, query: &str) -> Vec<Value> {
    let read = || reader.get(&class.path(&format!("/themes{query}"))).ok();
    wait_until(|| read()["pending"] == 0);
    items(&read()["items"]).to_vec()
}

fn mistakes(class: &Class, reader: &Client, query: &str) -> Vec<Value> {
    items(&reader.get(&class.path(&format!("/mistakes{query}"))).ok()["items"]).to_vec()
}

/// A knockout of two pupils, in which the first advances into a lead that the other is sure to swap for.
fn tournament(organiser: &Client, pupils: &[Client]) -> (String, Game) {
    let options = json!({"length": 20, "tiles": {"wheel": [1, 2, 3, 4, 5, 6]}});
    let plan =
        json!({"name": "Cup", "ruleset": "knight-race", "format": "knockout", "options": options});
    let id = text(&organiser.post("/v1/tournaments", plan).created()["id"]).to_owned();
    let post =
        |rest: &str, body| organiser.post(&format!("/v1/tournaments/{id}{rest}"), body).created();
    let enter =
        |it: &Client| post("/entrants", json!({"kind": "player", "player": it.id}))["id"].take();
    let table: Vec<_> = pupils.iter().map(enter).collect();
    let round = post("/rounds", json!({"number": 1, "tables": [table], "reason": "Fixed"}));
    let game = text(&round["tables"][0]["games"][0]).into();
    let game = Game { id: game, seats: pupils.to_vec(), created: Value::Null };
    for pupil in pupils {
        pupil.post(&game.path("/join"), json!({})).ok();
    }
    game.play(0, json!({"type": "roll"})).ok();
    game.play(0, json!({"type": "advance"})).ok();
    resign(&game);
    (id, game)
}

#[test]
fn themes_come_costliest_first_with_who_a_trend_and_an_example() {
    let mut server = Server::start();
    let class = Class::new(&server, "Ada\nBo\nCy");
    let pupils = class.pupils();
    let [ada, bo, cy] = [0, 1, 2].map(|nth| &pupils[nth]);
    let first = class.assign("exercise", "knight-race", wheel_at(10, &[ada, bo]));
    let games = [ada, bo].map(|pupil| class.blunder(pupil));
    // On a longer track, advancing is right but does not win.
    let mut longer = wheel_at(10, &[cy]);
    longer["options"]["length"] = 100.into();
    longer["options"]["setup"]["positions"][1] = 17.into();
    let second = class.assign("exercise", "knight-race", longer);
    class.blunder(cy);
    // Neither another ruleset nor a game that never began is in a trend.
    for ready_check in [false, true] {
        let ruleset = if ready_check { "knight-race" } else { "jungle" };
        let other = class.assign("pairs", ruleset, json!({ "ready_check": ready_check }));
        class.post(&format!("/assignments/{other}/close"), json!({})).ok();
    }

    let all = themes(&class, &class.teacher, "");
    assert_eq!(column(&all, "theme"), json!(["missed_win", "bad_swap"]));
    assert_eq!(json!([column(&all, "count"), all[1]["pupils"]]), json!([[2, 1], [cy.id]]));
    assert!([ada, bo].iter().all(|it| items(&all[0]["pupils"]).contains(&json!(it.id))));
    let trend = items(&all[0]["trend"]);
    assert_eq!(
        json!([column(trend, "lesson"), column(trend, "games"), column(trend, "count")]),
        json!([[first, second], [2, 1], [2, 0]])
    );
    let chinese = themes(&class, &class.teacher.with("accept-language", "zh"), "");
    assert!(text(&all[0]["name"]).is_ascii() && !text(&chinese[0]["name"]).is_ascii());

    let own = themes(&class, bo, "");
    assert_eq!(own, themes(&class, &class.teacher, &format!("?pupil={}", bo.id)));
    assert_eq!(
        json!([column(&own, "pupils"), own[0]["example"]]),
        json!([[[bo.id]], {"game": games[1].id, "seq": BLUNDER, "pupil": bo.id}])
    );
    for list in ["themes", "mistakes"] {
        bo.get(&class.path(&format!("/{list}?pupil={}", ada.id))).refused(404, "not_found");
    }

    let listed = mistakes(&class, &class.teacher, "");
    assert_eq!(column(&listed, "theme"), json!(["missed_win", "missed_win", "bad_swap"]));
    assert_eq!(mistakes(&class, &class.teacher, "?theme=bad_swap"), listed[2..]);
    assert_eq!(mistakes(&class, cy, ""), listed[2..]);
    let next = class.teacher.get(&class.path("/mistakes?limit=1")).ok()["next"].take();
    assert_eq!(mistakes(&class, &class.teacher, &format!("?after={}", text(&next))), listed[1..]);
    class.teacher.get(&class.path("/mistakes?after=x")).refused(400, "malformed_request");

    // They are read from no analysis's body.
    server.sql("UPDATE analyses SET body = 'unreadable'").unwrap();
    server.restart();
    assert_eq!(class.list("/themes"), all);
}

#[test]
fn a_pupil_gets_nothing_from_under_embargo_and_the_example_avoids_it() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    let [ada, bo] = [&pupils[0], &pupils[1]];
    class.assign("exercise", "knight-race", wheel_at(10, &[bo]));
    let open = class.blunder(bo);
    let held = class.assign("exercise", "knight-race", wheel_at(12, &[ada, bo]));
    class.blunder(ada);
    assert_eq!(
        ada.get(&class.path("/themes")).ok(),
        json!({"items": [], "next": null, "pending": 0})
    );
    let all = themes(&class, &class.teacher, "");
    assert_eq!(json!([all[0]["count"], all[0]["example"]["game"]]), json!([2, open.id]));
    assert!(themes(&class, ada, "").is_empty() && mistakes(&class, ada, "").is_empty());

    class.post(&format!("/assignments/{held}/close"), json!({})).ok();
    assert_eq!(column(&themes(&class, ada, ""), "count"), json!([1]));
    class.assign("exercise", "knight-race", wheel_at(12, &[bo]));
    assert!(themes(&class, ada, "").is_empty() && mistakes(&class, ada, "").is_empty());
}

#[test]
fn games_in_a_teachers_tournament_count_and_those_in_anybody_elses_do_not() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    let (_, foreign) = tournament(&server.player("Stranger"), &pupils);
    let (cup, game) = tournament(&class.teacher, &pupils);
    let analysed = || crate::endings::games_in(&server, "analyses", "game");
    wait_until(|| !analysed().is_empty());
    assert_eq!(analysed(), [game.id.as_str()], "it is analysed unasked");

    let [theme] = &themes(&class, &class.teacher, "")[..] else { panic!("not one theme") };
    let example = &theme["example"];
    assert_eq!(json!([example["game"], example["pupil"]]), json!([game.id, pupils[0].id]));
    let trend = items(&theme["trend"]);
    assert_eq!(
        json!([column(trend, "lesson"), column(trend, "title"), column(trend, "games")]),
        json!([[cup], ["Cup"], [1]])
    );
    assert!(themes(&class, &pupils[1], "").is_empty());
    class.teacher.get(&game.path(&format!("/puzzles/{}", example["seq"]))).ok();
    let set = |game: &Game| class.post("/puzzles", json!({"game": game.id, "seq": example["seq"]}));
    set(&foreign).refused(404, "not_found");

    // The game is public, so nothing may lead from the puzzle to it.
    let puzzle = class.path(&format!("/puzzles/{}", text(&set(&game).created()["id"])));
    let told = pupils[1].get(&puzzle).text
        + &pupils[1].post(&format!("{puzzle}/attempts"), json!({"move": swap()})).text
        + &pupils[1].post(&format!("{puzzle}/attempts"), json!({"give_up": true})).text;
    assert!(told.contains("Seat 1") && told.contains("1号位"), "{told}");
    let then =
        pupils[1].get(&game.path(&format!("?at={}", example["seq"].as_u64().unwrap() - 1))).ok();
    let seats = items(&then["seats"]).iter().flat_map(|it| [&it["name"], &it["player"]]);
    for clue in
        seats.chain(["id", "tournament", "created_at", "commitment", "head"].map(|it| &then[it]))
    {
        assert!(!told.contains(text(clue)), "{clue} is in {told}");
    }
}

#[test]
fn a_quick_pass_feeds_the_themes_and_nothing_else() {
    let server = Server::start();
    let class = Class::new(&server, "Ada");
    let ada = &class.pupils()[0];
    class.assign("exercise", "knight-race", wheel_at(10, &[ada]));
    let game = class.blunder(ada);
    wait_until(|| server.sql(crate::endings::UNREAD).unwrap() == ["0"]);
    wait_until(|| server.sql(NO_CLAIMS).unwrap() == ["0"]);
    let full = themes(&class, ada, "");
    // As if another server had made the quick pass, and were now making the full one.
    let elsewhere = "UPDATE mistakes SET quick = 1; DELETE FROM analyses;
        INSERT INTO analysis_claims SELECT number, id, id, 9000000000000, 50 FROM games";
    server.sql(elsewhere).unwrap();

    let quick = ada.get(&class.path("/themes")).ok();
    assert_eq!(json!([quick["items"], quick["pending"]]), json!([full, 1]));
    assert!(class.list("/mistakes").is_empty() && class.list("/work")[0]["analysis"].is_null());
    assert!(class.list("/progress")[0]["accuracy"].is_null());
    let waiting = [
        ada.get(&game.path("/analysis")),
        ada.get(&game.path("/puzzles/2")),
        ada.post(&game.path("/puzzles/2/attempts"), json!({"give_up": true})),
        class.post("/puzzles", json!({"game": game.id, "seq": BLUNDER})),
    ];
    assert_eq!(waiting.map(|reply| reply.status), [202; 4]);
    assert!(class.list("/puzzles").is_empty());

    server.sql("UPDATE analysis_claims SET held_until = 0").unwrap();
    assert_eq!(themes(&class, ada, ""), full);
    assert_eq!(class.list("/mistakes").len(), 1);
}

#[test]
fn outdated_analyses_are_redone_with_a_quick_pass_first_if_more_than_eight_wait() {
    let server = Server::on(Database::file());
    let class = Class::new(&server, "Ada\nBo\nCy\nDee\nEd\nFay\nGus\nHal\nIda");
    let assignment = class.assign("exercise", "knight-race", short_race());
    class.post(&format!("/assignments/{assignment}/close"), json!({})).ok();
    wait_until(|| server.sql(crate::endings::UNREAD).unwrap() == ["0"]);
    let note_passes = "CREATE TABLE passes (quick);
        CREATE TRIGGER noting AFTER UPDATE ON mistakes WHEN OLD.method = 0 OR OLD.quick = 1
        BEGIN INSERT INTO passes VALUES (NEW.quick); END";
    server.sql(note_passes).unwrap();
    for (games, passes) in [(8, "0 of 8"), (9, "9 of 18")] {
        wait_until(|| server.sql(NO_CLAIMS).unwrap() == ["0"]);
        let outdate = |table| format!("UPDATE {table} SET method = 0 WHERE game <= {games};");
        server.sql(&(outdate("analyses") + &outdate("mistakes") + "DELETE FROM passes")).unwrap();
        themes(&class, &class.teacher, "");
        let counted = server.sql("SELECT sum(quick) || ' of ' || count(*) FROM passes");
        assert_eq!(counted.unwrap(), [passes]);
    }
}

#[test]
fn a_damaged_game_is_not_waited_for() {
    let mut server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    class.assign("exercise", "knight-race", wheel_at(10, &[&pupils[0], &pupils[1]]));
    pupils.iter().for_each(|pupil| _ = class.blunder(pupil));
    server.kill();
    server.tamper(
        "DELETE FROM analyses; DELETE FROM mistakes; DELETE FROM analysis_claims;
         UPDATE entries SET at = at + 1 WHERE game = 1",
    );
    server.restart();
    assert_eq!(column(&themes(&class, &class.teacher, ""), "pupils"), json!([[pupils[1].id]]));
}
