//! Somebody whom the organiser enters is not named in public until they agree.

use super::Event;
use crate::support::*;

/// Enters a new player, and returns them with the path of their entry.
fn add(server: &Server, event: &Event, name: &str) -> (Client, String) {
    let player = server.player(name);
    let entry = event.post("/entrants", json!({"kind": "player", "player": player.id})).created();
    assert_eq!(json!([entry["name"], entry["accepted"]]), json!([name, false]));
    (player, event.path(&format!("/entrants/{}", text(&entry["id"]))))
}

fn names(viewer: &Client, event: &Event) -> Value {
    let tournament = viewer.get(&event.path("")).ok();
    items(&tournament["entrants"]).iter().map(|it| it["name"].clone()).collect()
}

#[test]
fn accepting_checking_in_or_joining_makes_a_name_public_and_nothing_else_does() {
    let server = Server::start();
    let public = server.stranger();
    let event = Event::new(&server, json!({"rounds": 1}));
    let [ann, ben, cal, dee] =
        ["Ann Ames", "Ben Bell", "Cal Cole", "Dee Dunn"].map(|name| add(&server, &event, name));
    event.organiser.post(&format!("{}/check-in", dee.1), json!({})).ok();
    event.organiser.post(&format!("{}/accept", dee.1), json!({})).refused(403, "forbidden");
    assert_eq!(names(&public, &event), json!(["#1", "#2", "#3", "#4"]));
    assert_eq!(names(&ben.0, &event), json!(["#1", "Ben Bell", "#3", "#4"]));

    for _ in 0..2 {
        assert_eq!(ann.0.post(&format!("{}/accept", ann.1), json!({})).ok()["accepted"], true);
    }
    ben.0.post(&format!("{}/check-in", ben.1), json!({})).ok();
    let tables = event.start(1);
    let own = cal.0.get("/v1/games").ok()["items"][0]["id"].take();
    let joined = cal.0.post(&format!("/v1/games/{}/join", text(&own)), json!({})).ok();
    assert!(items(&joined["seats"]).iter().any(|seat| seat["name"] == "Cal Cole"));
    assert_eq!(names(&public, &event), json!(["Ann Ames", "Ben Bell", "Cal Cole", "#4"]));

    event.post("/no-shows", json!({"round": 1})).ok();
    for rest in ["/standings", "/standings?format=csv", "/games", "/log", "/audit", "/archive"] {
        assert_eq!(public.get(&event.path(rest)).status, 200, "{rest}");
    }
    for table in &tables {
        public.get(&format!("/v1/games/{}/replay", text(&table["games"][0]))).ok();
    }
    assert!(!public.received.lock().unwrap().contains("Dee Dunn"));
    assert_eq!(verify(public.get(&event.path("/archive")).text, &[]).code, 0);
    assert_eq!(names(&event.organiser, &event)[3], "Dee Dunn");
}

#[test]
fn one_who_refuses_cannot_be_brought_back_by_anybody_else() {
    let server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    let (ann, entry) = add(&server, &event, "Ann");
    let listed = || items(&ann.get("/v1/tournaments").ok()["items"]).len();
    assert_eq!(listed(), 1);
    for _ in 0..2 {
        assert_eq!(ann.post(&format!("{entry}/withdraw"), json!({})).ok()["withdrawn"], true);
    }
    event.organiser.post(&format!("{entry}/check-in"), json!({})).refused(403, "forbidden");
    event.post("/entrants", json!({"kind": "player", "player": ann.id})).refused(403, "forbidden");
    event.post("/organisers", json!({"player": ann.id})).refused(403, "forbidden");
    assert_eq!((listed(), names(&server.stranger(), &event)), (0, json!(["#1"])));

    ann.post(&format!("{entry}/check-in"), json!({})).ok();
    assert_eq!((listed(), names(&server.stranger(), &event)), (1, json!(["Ann"])));
}
