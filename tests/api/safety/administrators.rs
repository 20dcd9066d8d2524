//! Reports, and what administrators do about them.

use super::*;

fn ban_path(player: &Client) -> String {
    format!("/v1/admin/players/{}/ban", player.id)
}

/// Oldest first, less the making of the administrator.
fn acts(administrator: &Client) -> Value {
    let mut log = list(administrator, "/v1/admin/log");
    log.reverse();
    column(&log[1..], "act")
}

#[test]
fn the_operator_makes_lists_and_unmakes_them_beside_a_server() {
    let server = Server::start();
    let ada = server.player("Ada");
    ada.post("/v1/players/me/account", json!({"username": "ada", "password": "long enough"})).ok();
    let role =
        |words: &[&str]| fupan(&[&["role"], words, &["--database", &server.database()]].concat());
    ada.get("/v1/admin/log").refused(403, "forbidden");
    for _ in 0..2 {
        assert_eq!(role(&["grant", "administrator", "ADA"]).code, 0);
    }
    assert_eq!(role(&["list"]).text, format!("{}  Ada (ada): administrator\n", ada.id));
    assert_eq!(ada.get("/v1/players/me").ok()["roles"], json!(["administrator"]));
    let log = list(&ada, "/v1/admin/log");
    assert!(log.len() == 1 && log[0]["by"].is_null());

    let bo = server.player("Bo");
    let promotion = format!("/v1/admin/players/{}/roles/administrator", bo.id);
    ada.put(&promotion, json!({})).refused(403, "forbidden");
    ada.put(&ban_path(&ada), json!({})).refused(403, "forbidden");
    let pupil = &Class::new(&server, "Ann Lee", false).pupils[0];
    assert!(role(&["grant", "administrator", &pupil.id]).text.contains("can have no role"));
    assert!(role(&["grant", "administrator", "nobody"]).text.contains("no player has"));
    assert_eq!(role(&["revoke", "administrator", "ada"]).code, 0);
    ada.get("/v1/admin/log").refused(403, "forbidden");
}

#[test]
fn a_report_is_made_once_closed_once_and_erased_with_its_people() {
    let server = Server::start();
    let administrator = server.administrator();
    let [ada, rude] = ["Ada", "Rudolph"].map(|name| server.player(name));
    let report = |kind: &str, subject: &str| {
        let note = "Rudolph is rude";
        ada.post(
            "/v1/reports",
            json!({"kind": kind, "subject": subject, "reason": "spam", "note": note}),
        )
    };
    let private = Game::create(&rude, new_game("jungle", ALONE, json!({})));
    report("game", &private.id).refused(404, "not_found");
    let first = report("player", &rude.id).created();
    assert_eq!(report("player", &rude.id).created(), first);
    report("game", &open_table(&rude, "me open").id).created();
    report("tournament", &Event::new(&rude, "swiss").id).created();

    let open = list(&administrator, "/v1/admin/reports?open=true");
    assert_eq!(
        column(items(&column(&open, "subject")), "texts"),
        json!([["Cup"], ["Rudolph"], ["Rudolph"]])
    );
    assert!(open.iter().all(|it| it["subject"]["people"][0]["id"] == rude.id));
    let rest = format!("/v1/admin/reports?after={}", text(&open[1]["id"]));
    assert_eq!(list(&administrator, &rest), open[2..]);
    for upheld in [true, false] {
        let path = format!("/v1/admin/reports/{}/close", text(&first["id"]));
        assert_eq!(administrator.post(&path, json!({ "upheld": upheld })).ok()["status"], "upheld");
    }
    assert_eq!(list(&administrator, "/v1/admin/reports?open=false").len(), 1);
    assert_eq!(items(&ada.get("/v1/players/me/export").ok()["account"]["reports"]).len(), 3);

    administrator.put(&ban_path(&rude), json!({"reason": "Rudolph spams"})).ok();
    assert_eq!(rude.delete("/v1/players/me").status, 204);
    assert_eq!(acts(&administrator), json!(["uphold_report", "ban"]));
    for path in ["/v1/admin/log", "/v1/admin/reports", "/v1/admin/players"] {
        let shown = administrator.get(path).text;
        assert!(!shown.contains("Rudolph"), "{shown}");
    }

    let reported = (0..19).map(|_| report("player", &server.player("Another").id).status);
    assert_eq!(Vec::from_iter(reported)[17..], [201, 409]);
}

#[test]
fn a_ban_stops_every_way_in_at_once_and_leaves_nobody_waiting() {
    let server = Server::start();
    let administrator = server.administrator();
    let [ada, rude] = ["Ada", "Rude"].map(|name| server.player(name));
    let account = json!({"username": "rude", "password": "long enough"});
    rude.post("/v1/players/me/account", account.clone()).ok();
    let program = program_of(&server, &rude);
    let playing = Game::create(&ada, table_for(&[&rude]));
    join(&rude, &playing).ok();
    open_table(&rude, "me open");
    let event = Event::new(&ada, "swiss");
    event.enter(&rude).created();
    let watched = open_table(&ada, "me open");
    let ticket = rude.post("/v1/tickets", json!({"game": watched.id})).created();
    let by_ticket = watched.path(&format!("/stream?ticket={}", text(&ticket["ticket"])));
    let mut streams = [
        rude.stream(&watched.path("/stream")).unwrap(),
        program.stream(&watched.path("/stream")).unwrap(),
        server.stranger().stream(&by_ticket).unwrap(),
    ];
    assert!(streams.iter_mut().all(|stream| stream.next().is_some()));

    for _ in 0..2 {
        administrator.put(&ban_path(&rude), json!({"reason": "Spam"})).ok();
    }
    for nth in 0..server.count() {
        rude.at(nth).get("/v1/games").refused(403, "banned");
        program.at(nth).get("/v1/games").refused(403, "banned");
        assert!(server.stranger().at(nth).stream(&by_ticket).is_err());
    }
    server.stranger().post("/v1/sessions", account.clone()).refused(403, "banned");
    assert_eq!(rude.get("/v1/players/me").ok()["ban"]["reason"], "Spam");
    assert_eq!(ada.get(&playing.path("")).ok()["outcome"]["winners"], json!([0]));
    assert_eq!(column(&list(&ada, "/v1/open-games"), "id"), json!([watched.id]));
    assert_eq!(event.entrants("withdrawn"), json!([true]));
    kept_apart(event.add(&rude));
    kept_apart(ada.post("/v1/games", table_for(&[&program])));
    join(&server.player("Bo"), &watched).ok();
    assert!(streams.iter_mut().all(|stream| stream.next().is_none()));
    assert_eq!(
        column(&list(&administrator, "/v1/admin/players?banned=true"), "id"),
        json!([rude.id])
    );

    for _ in 0..2 {
        assert_eq!(administrator.delete(&ban_path(&rude)).status, 204);
    }
    rude.get("/v1/games").ok();
    program.get("/v1/games").ok();
    server.stranger().post("/v1/sessions", account).created();
    assert_eq!(acts(&administrator), json!(["ban", "unban"]));
}

#[test]
fn a_renaming_reaches_seats_bots_and_events() {
    let server = Server::start();
    let administrator = server.administrator();
    let [ada, rude] = ["Ada", "100% Rude"].map(|name| server.player(name));
    let seats = json!([{"kind": "me", "name": "Ruder"}, {"kind": "me"}, {"kind": "bot", "level": "easy", "name": "Rudest"}]);
    let game = Game::create(
        &rude,
        json!({"ruleset": "knight-race", "seats": seats, "visibility": "public"}),
    );
    let event = Event::new(&ada, "swiss");
    event.enter(&rude).created();
    for (search, found) in [("0%25%20rUDE", 1), ("%25", 1), ("_", 0), (&*rude.id, 1), ("", 3)] {
        assert_eq!(
            list(&administrator, &format!("/v1/admin/players?search={search}")).len(),
            found
        );
    }
    let page = administrator.get("/v1/admin/players?limit=2").ok();
    assert_eq!(
        list(&administrator, &format!("/v1/admin/players?after={}", text(&page["next"]))).len(),
        1
    );

    for _ in 0..2 {
        administrator
            .patch(&format!("/v1/admin/players/{}", rude.id), json!({"name": "Guest"}))
            .ok();
    }
    assert_eq!(rude.get("/v1/players/me").ok()["name"], "Guest");
    assert_eq!(seat_names(&ada, &game), json!(["Guest", "Guest 2", "Bot (easy)"]));
    assert_eq!(event.entrants("name"), json!(["Guest"]));
    assert_eq!(acts(&administrator), json!(["rename"]));
}

#[test]
fn what_is_unlisted_is_left_to_those_who_have_a_part_in_it() {
    let server = Server::start();
    let administrator = server.administrator();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let table = open_table(&ada, "me open");
    let event = Event::new(&ada, "swiss");
    event.enter(&bo).created();
    let mut following = cy.stream(&event.path("/stream")).unwrap();
    following.next().unwrap();
    let paths = [&table.id, &event.id].map(|id| format!("/v1/admin/unlisted/{id}"));
    for path in paths.iter().chain(&paths) {
        assert_eq!(administrator.put(path, json!({})).status, 204);
    }

    assert!(list(&cy, "/v1/open-games").is_empty());
    for reader in [&cy, &administrator, &server.stranger()] {
        for path in
            [table.path(""), event.path(""), event.path("/standings"), event.path("/stream")]
        {
            reader.get(&path).refused(404, "not_found");
        }
    }
    join(&cy, &table).refused(404, "not_found");
    event.enter(&cy).refused(404, "not_found");
    event.add(&cy).refused(403, "forbidden");
    assert!(following.next().is_none());
    assert_eq!(ada.get(&table.path("")).ok()["visibility"], "private");
    assert_eq!(list(&ada, "/v1/games")[0]["visibility"], "private");
    assert_eq!(bo.get(&event.path("")).ok()["unlisted"], true);
    assert_eq!(fupan(&["check", "--database", &server.database()]).code, 0);

    for path in &paths {
        assert_eq!(administrator.delete(path).status, 204);
    }
    join(&cy, &table).ok();
    event.enter(&cy).created();
    assert_eq!(acts(&administrator), json!(["unlist", "unlist", "relist", "relist"]));
}

#[test]
fn a_rescue_shows_the_administrator_no_pupil_and_cannot_be_hidden() {
    let server = Server::start();
    let administrator = server.administrator();
    let class = Class::new(&server, "Zelda Realname", true);
    let pupil = &class.pupils[0];
    let account = json!({"username": "Zelda Realname", "password": "long enough"});
    pupil.post("/v1/players/me/account", account).ok();
    assert!(list(&administrator, "/v1/admin/players?search=Realname").is_empty());
    administrator.get(&format!("/v1/admin/players/{}", pupil.id)).ok();
    let file = administrator.get(&format!("/v1/admin/players/{}", class.teacher.id)).ok();
    assert_eq!(file["classes"][0]["id"], class.id);

    let rescue = |to: &Client| {
        administrator.post("/v1/admin/rescues", json!({"class": class.id, "player": to.id}))
    };
    rescue(&administrator).refused(403, "forbidden");
    rescue(pupil).refused(403, "forbidden");
    let banned = server.player("Banned");
    administrator.put(&ban_path(&banned), json!({})).ok();
    assert!(rescue(&banned).refused(403, "forbidden").contains("banned"));
    let anew = server.player("Teacher, anew");
    assert_eq!([rescue(&anew).status, rescue(&anew).status], [204, 204]);
    assert_eq!(anew.get(&class.path("")).ok()["pupils"][0]["name"], "Zelda Realname");
    assert_eq!(anew.delete(&class.path(&format!("/teachers/{}", anew.id))).status, 204);

    for reader in [&class.teacher, pupil] {
        let rescues = reader.get(&class.path("")).ok()["rescues"].take();
        assert_eq!(column(items(&rescues), "teacher"), json!(["Teacher, anew"]));
    }
    assert_eq!(acts(&administrator), json!(["ban", "rescue"]));
    assert!(!administrator.received.lock().unwrap().contains("Realname"));
}

#[test]
fn a_banned_teacher_takes_neither_the_class_nor_the_complaint_with_their_account() {
    let server = Server::start();
    let administrator = server.administrator();
    let [class, other] = [(); 2].map(|()| Class::new(&server, "Zelda Realname", false));
    let pupil = &class.pupils[0];
    let waiting = || list(&administrator, "/v1/admin/classes-without-teachers");
    for teacher in [&class.teacher, &other.teacher] {
        let report =
            json!({"kind": "player", "subject": teacher.id, "reason": "other", "note": "Mr Toad"});
        pupil.post("/v1/reports", report).created();
    }
    administrator.put(&ban_path(&class.teacher), json!({})).ok();
    assert!(waiting().is_empty());
    for teacher in [&class.teacher, &other.teacher] {
        assert_eq!(teacher.delete("/v1/players/me").status, 204);
    }

    assert_eq!(pupil.get(&class.path("")).ok()["teachers"], json!([]));
    let [report] = list(&administrator, "/v1/admin/reports?open=true").try_into().unwrap();
    assert_eq!(json!([report["subject"]["id"], report["note"]]), json!([class.teacher.id, null]));
    assert_eq!(column(&waiting(), "id"), json!([class.id]));
    let rest = format!("/v1/admin/classes-without-teachers?after={}", class.id);
    assert!(list(&administrator, &rest).is_empty());

    let anew = server.player("Anew");
    let rescue = json!({"class": class.id, "player": anew.id});
    assert_eq!(administrator.post("/v1/admin/rescues", rescue).status, 204);
    assert_eq!(anew.get(&class.path("")).ok()["pupils"][0]["name"], "Zelda Realname");
    assert!(waiting().is_empty());
    assert!(!administrator.received.lock().unwrap().contains("Realname"));
}

#[test]
fn a_reported_tournament_shows_all_that_was_typed_into_it() {
    let server = Server::start();
    let [ada, rude, shy] = ["Ada", "Rude", "Shy"].map(|name| server.player(name));
    let event = Event::new(&rude, "swiss");
    event.post("/announcements", json!({"text": "Toads, all"})).created();
    let entry = json!({"kind": "me", "invite": event.invite, "club": "Newts"});
    let entrant = ada.post(&event.path("/entrants"), entry).created();
    event.add(&shy).created();
    let withdraw = format!("/entrants/{}/withdraw", text(&entrant["id"]));
    event.post(&withdraw, json!({"reason": "A toad"})).ok();
    let report = json!({"kind": "tournament", "subject": event.id, "reason": "harassment"});
    ada.post("/v1/reports", report).created();
    assert_eq!(
        list(&server.administrator(), "/v1/admin/reports")[0]["subject"]["texts"],
        json!(["Cup", "Toads, all", "A toad", "Ada", "#2", "Newts"])
    );
}

#[test]
fn they_see_whether_backups_are_being_made() {
    let unscheduled = Server::start().administrator().get("/v1/admin/backups").ok();
    assert_eq!(
        unscheduled,
        json!({"interval_seconds": null, "succeeded_at": null, "failed": false})
    );

    let folder = tempfile::tempdir().unwrap();
    let server = Server::with(&["--backup-dir", folder.path().to_str().unwrap()]);
    let administrator = server.administrator();
    let status = || administrator.get("/v1/admin/backups").ok();
    wait_until(|| status()["succeeded_at"].is_string());
    server.sql("UPDATE installation SET backup_failure = 'the disk is full'").unwrap();
    assert_eq!(json!([status()["interval_seconds"], status()["failed"]]), json!([86400, true]));
}

#[test]
fn an_act_that_cannot_be_logged_is_not_done() {
    let server = Server::start();
    let administrator = server.administrator();
    let ada = server.player("Ada");
    server.sql("ALTER TABLE moderation_log RENAME TO out_of_reach").unwrap();
    assert_eq!(administrator.put(&ban_path(&ada), json!({})).status, 503);
    server.sql("ALTER TABLE out_of_reach RENAME TO moderation_log").unwrap();
    ada.get("/v1/games").ok();
}
