//! What the operator allows.

use super::*;

#[test]
fn by_default_everything_is_allowed() {
    let server = Server::start();
    assert_eq!(server.stranger().get("/v1/server").ok(), json!({"sign_up": "open"}));
    server.player("Admin").post("/v1/classes", json!({"name": "7B"})).created();
}

#[test]
fn a_refused_word_gets_into_no_text_that_strangers_see() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}toad\r\n\r\n笨蛋\r\n").unwrap();
    let server = Server::with(&["--refused-words", file.path().to_str().unwrap()]);
    for name in ["ＴＯＡＤ", "大笨蛋", "Admin", "Bot (hard)"] {
        server.stranger().post("/v1/players", json!({ "name": name })).refused(422, "invalid_name");
    }
    let [ada, bo] = ["Toadstool", "Bo"].map(|name| server.player(name));
    let refereed = Game::create(&bo, new_game("jungle", ALONE, json!({"referees": [ada.id]})));
    let event = Event::new(&ada, "swiss");
    let entrant = format!("/entrants/{}", text(&event.enter(&bo).created()["id"]));
    let seated = |seat: Value| json!({"ruleset": "jungle", "seats": [{"kind": "me"}, seat]});
    let bad = "A toad";
    for reply in [
        ada.patch("/v1/players/me", json!({ "name": bad })),
        ada.post("/v1/programs", json!({ "name": bad })),
        ada.post("/v1/classes", json!({ "name": bad })),
        ada.post("/v1/games", seated(json!({"kind": "me", "name": bad}))),
        ada.post("/v1/games", seated(json!({"kind": "bot", "level": "easy", "name": bad}))),
        ada.post(&refereed.path("/rulings"), json!({"ruling": {"type": "pause"}, "reason": bad})),
        ada.post(
            "/v1/tournaments",
            json!({"name": bad, "ruleset": "jungle", "format": "knockout"}),
        ),
        ada.patch(&event.path(""), json!({ "name": bad })),
        ada.patch(&event.path(&entrant), json!({ "club": bad })),
        ada.send("POST", &event.path("/roster"), b"name\nAnn Lee\nMister Toad"),
        event.post("/entrants", json!({"kind": "me", "club": bad})),
        event.post("/entrants", json!({"kind": "bot", "level": "easy", "name": bad})),
        event.post("/announcements", json!({ "text": bad })),
        bo.post(&event.path(&format!("{entrant}/withdraw")), json!({ "reason": bad })),
    ] {
        assert!(
            reply.status == 422 && reply.text.contains("this server refuses"),
            "{}",
            reply.text
        );
    }
    assert_eq!(list(&ada, &event.path("/log")).len(), 2);
}

#[test]
fn a_bad_flag_stops_the_server_and_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let beside = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    std::fs::write(beside("words.xlsx"), b"PK\x03\x04\x14\0\0\0").unwrap();
    for (flag, value, why) in [
        ("--refused-words", beside("words.xlsx"), "not plain text"),
        ("--refused-words", beside("missing.txt"), "missing.txt"),
        ("--terms", "terms.html".into(), "https://"),
    ] {
        let database = beside("fupan.db");
        let output =
            fupan(&["serve", "--listen", "127.0.0.1:0", "--database", &database, flag, &value]);
        assert!(output.code == 2 && output.text.contains(why), "{output:?}");
    }
}

#[test]
fn only_the_approved_teach_and_organise() {
    let terms = "https://school.example/terms#games";
    let server =
        Server::with(&["--teachers", "approved", "--organisers", "approved", "--terms", terms]);
    let rules =
        json!({"sign_up": "open", "terms": terms, "restricted_roles": ["teacher", "organiser"]});
    assert_eq!(server.stranger().get("/v1/server").ok(), rules);
    let administrator = server.administrator();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let plan = json!({"name": "Cup", "ruleset": "jungle", "format": "knockout"});
    for (role, route, body, staff) in [
        ("teacher", "/v1/classes", json!({"name": "7B"}), "teachers"),
        ("organiser", "/v1/tournaments", plan, "organisers"),
    ] {
        let approval = |player: &Client| format!("/v1/admin/players/{}/roles/{role}", player.id);
        ada.post(route, body.clone()).refused(403, "forbidden");
        assert_eq!(administrator.put(&approval(&ada), json!({})).status, 204);
        let made = ada.post(route, body.clone()).created();
        let share = || {
            ada.post(&format!("{route}/{}/{staff}", text(&made["id"])), json!({"player": bo.id}))
        };
        share().refused(403, "forbidden");
        administrator.put(&approval(&bo), json!({}));
        share().ok();
        assert_eq!(administrator.delete(&approval(&ada)).status, 204);
        ada.post(route, body).refused(403, "forbidden");
    }
}
