//! Who may make accounts, a teacher's consent, and an erased pupil's tournaments.

use super::{Class, column};
use crate::support::*;

/// The path of a new tournament.
fn tournament(organiser: &Client) -> String {
    let plan = json!({"name": "Cup", "ruleset": "jungle", "format": "knockout"});
    format!("/v1/tournaments/{}", text(&organiser.post("/v1/tournaments", plan).created()["id"]))
}

#[test]
fn where_sign_up_is_restricted_a_card_makes_no_more_accounts() {
    for flags in [["--sign-up", "closed"], ["--sign-up-code", "7B"]] {
        let open = Server::start();
        let class = Class::new(&open, "Ann");
        let pupil = class.pupils().remove(0);
        let cup = tournament(&class.teacher);
        let server = open.restarted_with(&flags);

        class.teacher.send("POST", &format!("{cup}/roster"), b"Ben").ok();
        let cards = class.teacher.get(&format!("{cup}/cards")).ok();
        let session = class.sign_in(text(&cards["items"][0]["code"])).created();
        let entrant = server.stranger().signed_in(text(&session["id"]), text(&session["token"]));
        for holder in [pupil, entrant] {
            let roster = format!("{}/roster", tournament(&holder));
            holder.send("POST", &roster, b"Rude").refused(403, "forbidden");
            holder.post("/v1/classes", json!({"name": "Mine"})).refused(403, "forbidden");
        }
    }
}

#[test]
fn pupils_are_shown_an_added_teacher_once_they_accept() {
    let server = Server::start();
    let class = Class::new(&server, "Ann");
    let pupil = class.pupils().remove(0);
    let [wu, xi] = ["Wu", "Xi"].map(|name| server.player(name));
    let teachers =
        |viewer: &Client| column(items(&viewer.get(&class.path("")).ok()["teachers"]), "name");
    class.post("/teachers", json!({"player": wu.id})).ok();
    let added = class.post("/teachers", json!({"player": xi.id})).ok();
    assert_eq!(added["invited_teachers"], json!([wu.id, xi.id]));
    assert_eq!(teachers(&class.teacher), json!(["Teacher", "Wu", "Xi"]));
    assert_eq!(teachers(&pupil), json!(["Teacher"]));
    assert_eq!(wu.get("/v1/classes").ok()["items"][0]["accepted"], false);

    for _ in 0..2 {
        assert_eq!(wu.post(&class.path("/accept"), json!({})).ok()["accepted"], true);
        class.post("/teachers", json!({"player": wu.id})).ok();
    }
    assert_eq!(xi.send("DELETE", &class.path(&format!("/teachers/{}", xi.id)), b"").status, 204);
    assert_eq!(xi.get("/v1/classes").ok()["items"], json!([]));
    assert_eq!(teachers(&pupil), json!(["Teacher", "Wu"]));
}

#[test]
fn a_class_that_its_last_teacher_refuses_goes_back_to_whoever_left_it() {
    let server = Server::start();
    let class = Class::new(&server, "Ann");
    let [wu, xi] = ["Wu", "Xi"].map(|name| server.player(name));
    let remove = |by: &Client, teacher: &Client| {
        by.send("DELETE", &class.path(&format!("/teachers/{}", teacher.id)), b"")
    };
    for colleague in [&wu, &xi] {
        class.post("/teachers", json!({"player": colleague.id})).ok();
    }
    for leaver in [&class.teacher, &wu, &xi] {
        assert_eq!(remove(leaver, leaver).status, 204);
        assert_eq!(leaver.get("/v1/classes").ok()["items"], json!([]));
    }
    assert_eq!(class.list("/cards").len(), 1);
    remove(&class.teacher, &class.teacher).refused(409, "limit_reached");

    // One who takes a class over has accepted it, and whoever they removed stays out.
    class.post("/teachers", json!({"player": wu.id})).ok();
    assert_eq!(remove(&wu, &class.teacher).status, 204);
    remove(&wu, &wu).refused(409, "limit_reached");
    class.teacher.get(&class.path("")).refused(404, "not_found");
}

#[test]
fn an_erased_pupil_is_withdrawn_from_tournaments_that_are_not_over() {
    let server = Server::start();
    let class = Class::new(&server, "Ann\nBen\nCal");
    let ann = class.pupils().remove(0);
    let [open, closed] = [(); 2].map(|()| tournament(&class.teacher));
    for cup in [&open, &closed] {
        class.teacher.post(&format!("{cup}/class"), json!({"class": class.id})).ok();
    }
    let head = class.teacher.post(&format!("{closed}/close"), json!({})).ok()["head"].take();
    let erased = class.teacher.send("DELETE", &class.path(&format!("/pupils/{}", ann.id)), b"");
    assert_eq!(erased.status, 204, "{}", erased.text);

    let entrants = class.teacher.get(&open).ok()["entrants"].take();
    let withdrawn: Vec<_> =
        items(&entrants).iter().filter(|it| it["withdrawn"] == true).cloned().collect();
    assert_eq!(column(&withdrawn, "player"), json!([ann.id]));
    assert_eq!(class.teacher.get(&closed).ok()["head"], head);

    let check_in = format!("{open}/entrants/{}/check-in", text(&withdrawn[0]["id"]));
    class.teacher.post(&check_in, json!({})).refused(403, "forbidden");
    let seats = json!([{"kind": "me"}, {"kind": "invited", "player": ann.id}]);
    for (path, body) in [
        (tournament(&class.teacher) + "/entrants", json!({"kind": "player", "player": ann.id})),
        (class.path("/teachers"), json!({"player": ann.id})),
        ("/v1/games".into(), json!({"ruleset": "jungle", "seats": seats})),
    ] {
        class.teacher.post(&path, body).refused(422, "unknown_player");
    }
}
