//! Sharing the job, handing it over, and changing or deleting an event that has not started.

use super::Event;
use crate::support::*;

fn listed(player: &Client) -> Value {
    let page = player.get("/v1/tournaments").ok();
    items(&page["items"]).iter().map(|it| json!([it["name"], it["organising"]])).collect()
}

#[test]
fn a_co_organiser_acts_under_their_own_name_and_can_be_handed_the_event() {
    let server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    let [deputy, outsider] = ["Deputy", "Outsider"].map(|name| server.player(name));
    let who = |player: &Client| json!({"player": player.id});
    let public = || server.stranger().get(&event.path("")).ok();
    outsider.post(&event.path("/organisers"), who(&outsider)).refused(403, "forbidden");
    for _repeat in 0..2 {
        assert_eq!(
            event.post("/organisers", who(&deputy)).ok()["co_organisers"][0]["name"],
            "Deputy"
        );
    }
    assert!(!public().to_string().contains("Deputy"));
    assert_eq!(listed(&deputy), json!([["Open", true]]));
    event.post("/hand-over", who(&deputy)).refused(409, "not_now");
    event.post("/hand-over", who(&outsider)).refused(422, "invalid_act");

    let said =
        deputy.post(&event.path("/announcements"), json!({"text": "Lunch at one"})).created();
    assert_eq!(public()["announcements"], json!([said]));
    assert_eq!(json!([said["by"], public()["people"][1]["name"]]), json!([deputy.id, "Deputy"]));
    deputy.post(&event.path("/organisers"), who(&outsider)).refused(403, "forbidden");
    deputy.send("DELETE", &event.path(""), b"").refused(403, "forbidden");

    for _repeat in 0..2 {
        assert_eq!(event.post("/hand-over", who(&deputy)).ok()["organiser"], deputy.id);
    }
    assert_eq!(listed(&event.organiser), json!([["Open", true]]));
    let remove = |player: &Client| {
        deputy.send("DELETE", &event.path(&format!("/organisers/{}", player.id)), b"")
    };
    remove(&deputy).refused(422, "invalid_act");
    assert_eq!([remove(&event.organiser).status, remove(&event.organiser).status], [204, 204]);
    event.post("/pause", json!({})).refused(403, "forbidden");
    assert!(event.get("")["invite"].is_null() && listed(&event.organiser) == json!([]));
    assert_eq!(public()["people"][0]["name"], "Organiser");
    event.assert_archive_is_sound();
}

#[test]
fn an_event_is_edited_until_round_1() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 3, "check_in": true}));
    let entrants = event.enter_people(&server, 2);
    let player = &event.players[&entrants[0]];
    player.send("PATCH", &event.path(""), br#"{"name": "Mine"}"#).refused(403, "forbidden");
    event.patch("", json!({"policy": 1})).refused(400, "malformed_request");
    event.patch("", json!({"rounds": 0})).refused(422, "invalid_options");
    let changes = json!({"name": "Cup", "ruleset": "jungle", "format": "knockout", "rounds": null, "check_in": null});
    for _repeat in 0..2 {
        let plan = event.patch("", changes.clone()).ok()["plan"].take();
        assert_eq!(json!([plan["options"], plan["check_in"]]), json!([{}, false]));
    }
    assert_eq!((event.logged("edit").len(), listed(player)), (1, json!([["Cup", false]])));

    let game = event.sit_down(&event.start(1)[0]);
    assert_eq!(game.seen_by(0)["ruleset"], "jungle");
    event.patch("", json!({"name": "Mug"})).refused(409, "not_now");
    event.organiser.send("DELETE", &event.path(""), b"").refused(409, "not_now");
}

#[test]
fn a_deleted_event_leaves_every_list_and_its_cards_stop_working() {
    let server = Server::start();
    let mut event =
        Event::new(&server, json!({"rounds": 1, "starts_at": "2999-01-01T09:00:00+08:00"}));
    let entrant = event.enter(server.player("Ada"));
    event.organiser.send("POST", &event.path("/roster"), b"Bo Bell\nCy Cole").ok();
    let card = json!({"code": event.get("/cards")["items"][0]["code"]});
    assert_eq!(event.get("")["next_round_at"], "2999-01-01T01:00:00.000Z");

    assert_eq!(event.organiser.send("DELETE", &event.path(""), b"").status, 204);
    for rest in ["", "/log", "/archive", "/stream"] {
        event.organiser.get(&event.path(rest)).refused(404, "not_found");
    }
    assert_eq!(
        [listed(&event.organiser), listed(&event.players[&entrant])],
        [json!([]), json!([])]
    );
    server.stranger().post("/v1/sessions", card).refused(403, "wrong_card");
    assert_eq!(fupan(&["check", "--database", &server.database()]).code, 0);
}
