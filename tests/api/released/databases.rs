//! The installation in `tests/golden/release-1`, as SQLite left it and as PostgreSQL did.

use crate::endings::{UNREAD, feed, games_in};
use crate::support::*;

fn frozen(name: &str) -> String {
    format!("{GOLDEN}/release-1/{name}")
}

pub fn frozen_file() -> Database {
    let database = Database::file();
    std::fs::copy(frozen("fupan.db"), &database.location).unwrap();
    database
}

pub fn serve(database: Database) -> Server {
    let check = fupan(&["check", "--database", &database.location]);
    assert!(check.code == 0 && check.text.contains(" 0 damaged"), "{check:?}");
    // Its unfinished games have been idle for as long as the release is old.
    Server::stopped(database, 1, &["--idle-days", "100000", "--rate-limit", "off"]).started()
}

/// Whether `now` has all that `then` had. Fields may have been added since.
fn still_says(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| still_says(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| still_says(now, then))
        }
        _ => now == then,
    }
}

/// `users.json` has the installation's credentials, and what its server told their holders.
pub fn carry_on(server: &Server) {
    let users: Value = std::fs::read_to_string(frozen("users.json")).unwrap().parse().unwrap();
    let person = |name: &Value| server.stranger().signed_in("", text(&users["tokens"][text(name)]));
    let (ada, bo) = (person(&json!("Ada")), person(&json!("Bo")));
    for told in items(&users["told"]) {
        let now = person(&told["to"]).get(text(&told["path"])).ok();
        assert!(still_says(&now, &told["reply"]), "{} is now {now}", told["path"]);
    }
    for repeat in items(&users["repeats"]) {
        let sender = person(&repeat["by"]).with("idempotency-key", text(&repeat["key"]));
        let now = sender.post(text(&repeat["path"]), repeat["body"].clone());
        assert!(still_says(&now.json, &repeat["reply"]), "{now:?}");
    }
    for sign_in in items(&users["sign_ins"]) {
        server.stranger().post("/v1/sessions", sign_in.clone()).created();
    }
    let is_sound = |file: String| verify(file, &["--key", text(&users["key"])]).code == 0;
    for id in items(&users["finished"]) {
        let game = Game { id: text(id).into(), seats: vec![ada.clone()], created: Value::Null };
        assert!(is_sound(game.replay()) && game.analysis().is_object(), "{id}");
    }
    for id in items(&users["unfinished"]) {
        let game = Game {
            id: text(id).into(),
            seats: vec![ada.clone(), bo.clone()],
            created: Value::Null,
        };
        game.play_at_random(&mut Dice(1), 10);
        ada.post(&game.path("/resign"), json!({})).ok();
        assert!(is_sound(game.replay()), "{id}");
    }

    let (class, pupil) = (text(&users["class"]), person(&json!("Pupil")));
    let exercise = Game {
        id: text(&users["exercise"]).into(),
        seats: vec![pupil.clone()],
        created: Value::Null,
    };
    exercise.answer(0, &exercise.seen_by(0)["prompt"]["id"], &json!({"type": "roll"})).ok();
    pupil.post(&exercise.path("/resign"), json!({})).ok();
    pupil.get(&exercise.path("/replay")).refused(409, "embargoed");
    for it in items(&ada.get(&format!("{class}/assignments")).ok()["items"]) {
        ada.post(&format!("{class}/assignments/{}/close", text(&it["id"])), json!({})).ok();
    }
    assert!(is_sound(exercise.replay()));
    ada.post(&format!("{class}/assignments"), json!({"kind": "pairs", "ruleset": "jungle"}))
        .created();

    let tournament = text(&users["tournament"]);
    ada.post(&format!("{tournament}/rounds"), json!({"number": 2})).created();
    wait_until(|| ada.get(tournament).ok()["status"] == "finished");
    let archive = || ada.get(&format!("{tournament}/archive")).text;
    assert!(is_sound(archive()) && archive().contains(r#""fupan-archive","format_version":1"#));
    assert!(ada.get(tournament).ok()["plan"].get("policy").is_none());
    ada.post(&format!("{tournament}/announcements"), json!({"text": "Thank you"})).created();
    assert!(is_sound(archive()) && archive().contains(r#""fupan-archive","format_version":2"#));
}

#[test]
fn the_first_releases_file_opens_verifies_and_plays_on() {
    carry_on(&serve(frozen_file()));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_first_releases_postgres_database_opens_verifies_and_plays_on() {
    let database = postgres();
    database.sql(&std::fs::read_to_string(frozen("postgres.sql")).unwrap()).unwrap();
    carry_on(&serve(database));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_installation_is_copied_whole_in_either_direction() {
    let (file, there, back) = (frozen_file(), postgres(), Database::file());
    let copy = |from: &str, to: &str| fupan(&["copy", "--from", from, "--to", to]);
    // This brings it up to date.
    assert_eq!(fupan(&["check", "--database", &file.location]).code, 0);
    for (from, to) in [(&file, &there), (&there, &back)] {
        let copied = copy(&from.location, &to.location);
        assert!(copied.code == 0 && copied.text.contains(" 0 damaged"), "{copied:?}");
    }
    assert!(copy(&file.location, &there.location).text.contains("is not empty"));
    for server in [serve(there), serve(back)] {
        assert!(copy(&server.database(), &Database::file().location).text.contains("is in use"));
        carry_on(&server);
    }
}

/// The upgrade puts the games that had ended on the feed, and analyses only those that end later.
fn feeds_its_history_and_analyses_none_of_it(database: Database) {
    database.sql("DELETE FROM analyses; DELETE FROM analysis_claims").unwrap();
    let server = serve(database);
    let history = "(SELECT game, at FROM progress JOIN games ON number = game \
                   WHERE outcome IS NOT NULL AND imported_signature IS NULL)";
    let mut ended = games_in(&server, history, "at, t.game");
    assert_eq!(feed(&server), ended);
    let of_classes = "SELECT count(*) FROM endings e JOIN games g ON g.number = e.game JOIN classes c ON c.id = host";
    assert_ne!(server.sql(of_classes).unwrap(), ["0"]);

    let users: Value = std::fs::read_to_string(frozen("users.json")).unwrap().parse().unwrap();
    let exercise = text(&users["exercise"]);
    let pupil = server.stranger().signed_in("", text(&users["tokens"]["Pupil"]));
    pupil.post(&format!("/v1/games/{exercise}/resign"), json!({})).ok();
    ended.push(exercise.into());
    assert_eq!(feed(&server), ended);
    wait_until(|| server.sql(UNREAD).unwrap() == ["0"]);
    wait_until(|| server.sql("SELECT count(*) FROM analysis_claims").unwrap() == ["0"]);
    assert_eq!(games_in(&server, "analyses", "game"), [exercise]);
}

#[test]
fn the_first_releases_file_gains_the_feed_of_endings() {
    feeds_its_history_and_analyses_none_of_it(frozen_file());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_first_releases_postgres_database_gains_the_feed_of_endings() {
    let database = postgres();
    database.sql(&std::fs::read_to_string(frozen("postgres.sql")).unwrap()).unwrap();
    feeds_its_history_and_analyses_none_of_it(database);
}

#[test]
fn an_analysis_that_the_first_release_stored_is_redone_and_its_comments_stay() {
    let server = serve(frozen_file());
    let users: Value = std::fs::read_to_string(frozen("users.json")).unwrap().parse().unwrap();
    let teacher = server.stranger().signed_in("", text(&users["tokens"]["Ada"]));
    let read = |rest: &str| teacher.get(&format!("{}{rest}", text(&users["class"]))).ok();
    let comments = read("/comments");
    let id = text(&comments["items"][0]["game"]).to_owned();
    let method = "SELECT DISTINCT method FROM analyses a JOIN games g ON g.number = a.game \
                  JOIN comments c ON c.game = g.id";
    assert_eq!(server.sql(method).unwrap(), ["1"]);

    assert_ne!(read("/themes")["pending"], 0);
    wait_until(|| read("/themes")["pending"] == 0);
    assert_ne!(server.sql(method).unwrap(), ["1"]);
    let analysis = teacher.get(&format!("/v1/games/{id}/analysis")).ok();
    assert!(analysis["seats"][0].get("accuracy").is_some(), "{analysis}");
    assert_eq!(read("/comments"), comments);
}
