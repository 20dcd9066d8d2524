//! A block, on every road by which two can meet.

use super::*;

#[test]
fn neither_can_bring_the_other_to_a_table() {
    let server = Server::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let played = Game::create(&ada, table_for(&[&bo]));
    join(&bo, &played).ok();
    bo.post(&played.path("/resign"), json!({})).ok();
    let programs = [program_of(&server, &ada), program_of(&server, &bo)];
    ada.block(&bo);
    ada.block(&bo);

    for (one, other, others_program) in [(&ada, &bo, &programs[1]), (&bo, &ada, &programs[0])] {
        kept_apart(one.post("/v1/games", table_for(&[other])));
        kept_apart(one.post("/v1/games", table_for(&[others_program])));
        let refereed = new_game("knight-race", ALONE, json!({"referees": [other.id]}));
        kept_apart(one.post("/v1/games", refereed));
        kept_apart(one.post(&played.path("/rematch"), json!({})));
        let fork = json!({"at": 1, "seats": table_for(&[other])["seats"]});
        kept_apart(one.post(&played.path("/forks"), fork));

        let own = open_table(one, "me open");
        let thirds = open_table(&cy, "me open open");
        join(one, &thirds).ok();
        for (table, invite) in [(&own, own.invite(1)), (&thirds, thirds.invite(2))] {
            kept_apart(join(other, table));
            kept_apart(join(others_program, table));
            kept_apart(other.post(&table.path("/join"), json!({"invite": invite})));
            assert!(list(other, "/v1/open-games").iter().all(|game| game["id"] != table.id));
            assert!(list(&cy, "/v1/open-games").iter().any(|game| game["id"] == table.id));
        }
    }
    kept_apart(cy.post("/v1/games", table_for(&[&ada, &bo])));

    assert_eq!(column(&list(&ada, "/v1/players/me/blocks"), "name"), json!(["Bo"]));
    assert!(list(&bo, "/v1/players/me/blocks").is_empty());
    assert_eq!(ada.get("/v1/players/me/export").ok()["account"]["blocks"][0]["player"], bo.id);
    assert_eq!(ada.delete(&format!("/v1/players/me/blocks/{}", bo.id)).status, 204);
    bo.post("/v1/games", table_for(&[&ada])).created();

    let block = |id: &str| ada.put(&format!("/v1/players/me/blocks/{id}"), json!({}));
    block(&programs[0].id).refused(422, "invalid_act");
    block(&played.id).refused(404, "not_found");
    ada.block(&programs[1]);
    kept_apart(bo.post("/v1/games", table_for(&[&ada])));
}

#[test]
fn of_two_who_sit_down_at_once_only_one_is_seated() {
    let server = Server::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    ada.block(&bo);
    for _ in 0..5 {
        let table = open_table(&cy, "me open open");
        let mut statuses = at_once(2, |nth| join([&ada, &bo][nth], &table).status);
        statuses.sort();
        assert_eq!(statuses, [200, 403]);
    }
}

#[test]
fn their_invitations_go_and_no_more_come() {
    let server = Server::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let invite = || bo.with("idempotency-key", "once").post("/v1/games", table_for(&[&ada]));
    let invitation = invite().created();
    Game::create(&bo, new_game("knight-race", "me open", json!({"referees": [ada.id]})));
    let [entered, shared] = [0, 1].map(|_| Event::new(&bo, "swiss"));
    let entrant = entered.add(&ada).created();
    let share = || shared.post("/organisers", json!({"player": ada.id}));
    share().ok();
    let class = bo.post("/v1/classes", json!({"name": "Rude"})).created();
    let teach = || {
        bo.post(&format!("/v1/classes/{}/teachers", text(&class["id"])), json!({"player": ada.id}))
    };
    teach().ok();

    ada.block(&bo);
    for path in ["/v1/games?status=waiting", "/v1/tournaments", "/v1/classes"] {
        assert!(list(&ada, path).is_empty(), "{path}");
    }
    assert_eq!(entered.entrants("withdrawn"), json!([true]));
    assert_eq!(invite().created()["id"], invitation["id"]);
    kept_apart(teach());
    let check_in = format!("/entrants/{}/check-in", text(&entrant["id"]));
    assert_eq!([share().status, entered.post(&check_in, json!({})).status], [403, 403]);
    let fresh = Event::new(&bo, "swiss");
    kept_apart(fresh.add(&ada));
    kept_apart(fresh.post("/organisers", json!({"player": ada.id})));
    kept_apart(Event::new(&ada, "swiss").enter(&bo));
}

#[test]
fn in_somebody_elses_tournament_a_block_changes_no_pairing() {
    let server = Server::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    ada.block(&bo);
    for format in ["swiss", "round_robin", "knockout"] {
        let event = Event::new(&cy, format);
        event.enter(&ada).created();
        event.enter(&bo).created();
        let round = event.post("/rounds", json!({"number": 1})).created();
        let join = format!("/v1/games/{}/join", text(&round["tables"][0]["games"][0]));
        ada.post(&join, json!({})).ok();
        assert_eq!(bo.post(&join, json!({})).ok()["status"], "playing");
        assert!(list(&cy, &event.path("/log")).iter().all(|entry| entry["reason"].is_null()));
    }
}

#[test]
fn a_class_is_paired_around_a_block() {
    let server = Server::start();
    let class = Class::new(&server, "Ann Lee\nBen Ito", false);
    let [ann, ben] = &class.pupils[..] else { panic!() };
    ann.block(ben);
    let pairs = json!({"kind": "pairs", "ruleset": "jungle", "bot": "random"});
    assert_eq!(class.teacher.post(&class.path("/assignments"), pairs).created()["games"], 2);
    let teacher = format!("/v1/players/me/blocks/{}", class.teacher.id);
    ann.put(&teacher, json!({})).refused(422, "invalid_act");
}
