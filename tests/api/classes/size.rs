//! A large class costs no more than what its pages show.

use super::{Class, column, resign};
use crate::support::*;

/// Two assignments of two games each. One game of the newer is over.
fn lesson(server: &Server) -> Class {
    let class = Class::new(server, "Ann\nBen\nCal\nDee");
    class.assign("pairs", "jungle", json!({}));
    class.assign("pairs", "knight-race", json!({}));
    resign(&class.game_of(&class.pupils()[0]));
    class
}

/// Without what changes by the second.
fn tables(class: &Class) -> Vec<Value> {
    let mut tables = class.list("/tables");
    for seat in tables.iter_mut().flat_map(|table| table["seats"].as_array_mut().unwrap()) {
        seat["waiting_seconds"] = seat["waiting_seconds"].is_number().into();
    }
    tables
}

#[test]
fn its_lists_fold_no_game_even_after_the_index_is_lost_and_made_again() {
    let mut server = Server::with(&WITH_METRICS);
    let class = lesson(&server);
    let pupil = &class.pupils()[0];
    wait_until(|| !class.list("/work").iter().all(|work| work["analysis"].is_null()));
    wait_until(|| server.sql("SELECT count(*) FROM analysis_claims").unwrap() == ["0"]);
    let lists = || (tables(&class), class.list("/work"), pupil.get("/v1/games").ok());
    let before = lists();
    let assert_nothing_is_folded = |server: &mut Server| {
        server.restart();
        assert_eq!(lists(), before);
        assert_eq!(Metrics::of(server).read("games_in_memory"), 0);
    };
    assert_nothing_is_folded(&mut server);

    server.sql("UPDATE progress SET snapshot = NULL").unwrap();
    assert_eq!(lists(), before);
    assert_nothing_is_folded(&mut server);

    server.kill();
    server.sql("UPDATE progress SET snapshot = '{'; DELETE FROM listings").unwrap();
    assert_eq!(fupan(&["check", "--rebuild", "--database", &server.database()]).code, 0);
    assert_nothing_is_folded(&mut server);
}

#[test]
fn its_tables_come_in_pages_with_or_without_those_that_are_over() {
    let server = Server::start();
    let class = lesson(&server);
    let all = class.list("/tables");
    let running: Vec<_> = all.iter().filter(|table| table["outcome"].is_null()).cloned().collect();
    assert_eq!((all.len(), running.len()), (4, 3));
    for (unfinished, expected) in [(false, all), (true, running)] {
        let first = class.path(&format!("/tables?limit=1&unfinished={unfinished}"));
        let mut page = class.teacher.get(&first).ok();
        let mut found = items(&page["items"]).to_vec();
        while let Some(next) = page["next"].as_str() {
            page = class.teacher.get(&format!("{first}&after={next}")).ok();
            found.extend_from_slice(items(&page["items"]));
        }
        assert_eq!(column(&found, "game"), column(&expected, "game"));
    }
    let elsewhere = lesson(&server).list("/tables")[0]["game"].take();
    let path = class.path(&format!("/tables?after={}", text(&elsewhere)));
    class.teacher.get(&path).refused(400, "malformed_request");
}

#[test]
fn an_exercise_from_very_late_in_a_game_is_not_set_for_all_at_once() {
    let server = Server::start();
    let names: Vec<_> = (0..300).map(|nth| format!("Pupil {nth}")).collect();
    let class = Class::new(&server, &names.join("\n"));
    let track = json!({"options": {"length": 10_000, "tiles": {}}});
    let game = Game::create(&class.teacher, new_game("knight-race", "easy easy", track));
    wait_until(|| class.teacher.get(&game.path("")).ok()["status"] == "finished");

    let exercise = json!({"kind": "exercise", "from": {"game": game.id, "at": 4000}});
    assert_eq!(
        class.post("/assignments", exercise).refused(409, "limit_reached"),
        "an exercise from so late a step can be set for at most 249 pupils at once"
    );
    assert!(class.list("/assignments").is_empty());
}
