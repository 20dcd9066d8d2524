//! A class in safe mode.

use super::*;

const PRIVATE: &str = "Ann Smith, 7B, phone 555";

fn telling_table() -> Value {
    let bot = json!({"kind": "bot", "level": "easy", "name": "Ann's bot"});
    let seats = json!([{"kind": "me", "name": PRIVATE}, bot, {"kind": "open"}]);
    json!({"ruleset": "knight-race", "seats": seats, "visibility": "public"})
}

fn alias_of(pupil: &Client) -> Value {
    pupil.get("/v1/players/me").ok()["name"].take()
}

#[test]
fn its_pupils_meet_one_another_and_their_teacher_and_nobody_else() {
    let server = Server::start();
    let class = Class::new(&server, "Ann Smith\nBen Ito", true);
    let [ann, ben] = &class.pupils[..] else { panic!() };
    let program = program_of(&server, ann);
    let other_class = Class::new(&server, "Cai Wen", true);
    let own = open_table(ann, "me open open open");

    for outsider in [&server.player("Stranger"), &other_class.pupils[0], &other_class.teacher] {
        assert!(kept_apart(ann.post("/v1/games", table_for(&[outsider]))).contains("safe mode"));
        kept_apart(outsider.post("/v1/games", table_for(&[ann])));
        kept_apart(outsider.post("/v1/games", table_for(&[&program])));
        kept_apart(class.teacher.post("/v1/games", table_for(&[ann, outsider])));
        kept_apart(
            outsider.post("/v1/games", new_game("jungle", ALONE, json!({"referees": [ann.id]}))),
        );
        kept_apart(join(outsider, &own));
        let theirs = open_table(outsider, "me open");
        kept_apart(join(ann, &theirs));
        kept_apart(join(&program, &theirs));
        assert!(list(outsider, "/v1/open-games").iter().all(|game| game["id"] != own.id));
    }
    assert!(list(&server.stranger(), "/v1/open-games").iter().all(|game| game["id"] != own.id));
    assert_eq!(column(&list(ben, "/v1/open-games"), "id"), json!([own.id]));
    for insider in [ben, &class.teacher, &program] {
        join(insider, &own).ok();
    }

    let stranger = server.player("Stranger");
    let outside = Event::new(&stranger, "swiss");
    assert!(!kept_apart(outside.add(ann)).contains("safe mode"));
    kept_apart(outside.enter(ann));
    kept_apart(outside.post("/organisers", json!({"player": ann.id})));
    let inside = Event::new(&class.teacher, "swiss");
    inside.post("/class", json!({"class": class.id})).ok();
    kept_apart(inside.enter(&stranger));
    kept_apart(inside.post("/organisers", json!({"player": stranger.id})));
    kept_apart(class.teacher.send("POST", &inside.path("/roster"), b"Dee Park"));
    let mixed = Event::new(&class.teacher, "swiss");
    mixed.enter(&stranger).created();
    kept_apart(mixed.post("/class", json!({"class": class.id})));
}

#[test]
fn nothing_that_its_pupils_type_reaches_anybody_outside() {
    let server = Server::start();
    let class = Class::new(&server, "Ann Smith\nBen Ito", true);
    let [ann, ben] = &class.pupils[..] else { panic!() };
    let table = Game::create(ann, telling_table());
    assert_eq!(seat_names(ann, &table), json!([alias_of(ann), "Bot (easy)", null]));

    let refereed = Game::create(ben, new_game("jungle", ALONE, json!({"referees": [ann.id]})));
    let event = Event::new(&class.teacher, "swiss");
    let with_club = json!({"kind": "me", "invite": event.invite, "club": PRIVATE});
    ann.post(&event.path("/entrants"), with_club).refused(403, "forbidden");
    let entrant = event.enter(ann).created();
    event.enter(ben).created();
    let game =
        event.post("/rounds", json!({"number": 1})).created()["tables"][0]["games"][0].take();
    let withdraw = event.path(&format!("/entrants/{}/withdraw", text(&entrant["id"])));
    ben.post(&refereed.path("/resign"), json!({})).ok();
    let import = ann.send("POST", "/v1/replays", refereed.replay().as_bytes()).created();
    for reply in [
        ann.post(
            "/v1/tournaments",
            json!({"name": PRIVATE, "ruleset": "jungle", "format": "knockout"}),
        ),
        ann.post(
            &refereed.path("/rulings"),
            json!({"ruling": {"type": "pause"}, "reason": PRIVATE}),
        ),
        ann.post(&event.path("/protests"), json!({"game": game, "step": 0, "text": PRIVATE})),
        ann.post(&withdraw, json!({ "reason": PRIVATE })),
        ann.post(&format!("/v1/games/{}/links", text(&import["id"])), json!({})),
        event.post("/organisers", json!({"player": ann.id})),
    ] {
        assert!(reply.refused(403, "forbidden").contains("safe mode"));
    }
    ann.post(&withdraw, json!({})).ok();
    let report = json!({"kind": "player", "subject": ben.id, "reason": "other", "note": PRIVATE});
    assert!(ann.post("/v1/reports", report).created()["note"].is_null());
}

#[test]
fn switching_it_on_takes_back_what_was_typed_and_parts_them_from_outsiders() {
    let server = Server::start();
    let class = Class::new(&server, "Ann Smith", false);
    let ann = &class.pupils[0];
    let stranger = server.player("Stranger");
    let own = Game::create(ann, telling_table());
    assert_eq!(seat_names(&stranger, &own)[0], PRIVATE);
    let invitation = Game::create(&stranger, table_for(&[ann]));
    let switch =
        |by: &Client, is_on: bool| by.patch(&class.path(""), json!({ "safe_mode": is_on }));

    switch(ann, true).refused(403, "forbidden");
    assert_eq!(switch(&class.teacher, true).ok()["safe_mode"], true);
    assert_eq!(ann.get("/v1/players/me").ok()["safe_mode"], true);
    assert_eq!(seat_names(&stranger, &own), json!([alias_of(ann), "Bot (easy)", null]));
    ann.get(&invitation.path("")).refused(404, "not_found");
    kept_apart(join(&stranger, &own));

    switch(&class.teacher, false).ok();
    join(&stranger, &own).ok();
}

#[test]
fn in_a_tournament_that_they_entered_before_it_its_pupils_give_way_to_outsiders() {
    let server = Server::start();
    let class = Class::new(&server, "Ann Smith", false);
    let ann = &class.pupils[0];
    let [bo, cy] = ["Bo", "Cy"].map(|name| server.player(name));
    for (format, act) in [("swiss", "bye"), ("round_robin", "withdraw"), ("knockout", "withdraw")] {
        class.teacher.patch(&class.path(""), json!({"safe_mode": false})).ok();
        let event = Event::new(&cy, format);
        let bot = || event.post("/entrants", json!({"kind": "bot", "level": "easy"})).created();
        // Placed so that the format pairs Ann with Bo first.
        event.enter(ann).created();
        bot();
        if format == "swiss" {
            event.enter(&bo).created();
            bot();
        } else {
            bot();
            event.enter(&bo).created();
        }
        class.teacher.patch(&class.path(""), json!({"safe_mode": true})).ok();
        if format == "swiss" {
            let ids = event.entrants("id");
            let tables = json!([[ids[0], ids[2]], [ids[1], ids[3]]]);
            let by_hand = json!({"number": 1, "tables": tables, "reason": "So"});
            kept_apart(event.post("/rounds", by_hand));
        }
        event.post("/rounds", json!({"number": 1})).created();

        assert!(list(ann, &format!("/v1/games?opponent={}", bo.id)).is_empty(), "{format}");
        let log = list(&cy, &event.path("/log"));
        let giving_way = log.iter().find(|entry| entry["act"]["type"] == act).expect(format);
        assert_eq!(giving_way["by"], ann.id);
        event.post("/no-shows", json!({"round": 1})).ok();
        wait_until(|| cy.get(&event.path("/archive")).status == 200);
        assert_eq!(verify(cy.get(&event.path("/archive")).text, &[]).code, 0);
    }
}
