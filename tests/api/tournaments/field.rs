//! Byes, coming back, seeding, and new cards.

use super::Event;
use crate::support::*;

#[test]
fn an_entrant_sits_a_round_out_for_nothing_or_is_given_a_half() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 2}));
    let ids = event.enter_people(&server, 2);
    event.enter_bots(2);
    let bye = |entrant: &str, round, points: Value| json!({"entrant": entrant, "round": round, "points": points});
    let asks = |body| event.players[&ids[0]].post(&event.path("/byes"), body);
    asks(bye(&ids[0], 1, json!(0.5))).refused(403, "forbidden");
    asks(bye(&ids[1], 1, json!(0))).refused(403, "forbidden");
    asks(json!({"entrant": ids[0], "round": 1})).refused(400, "malformed_request");
    for (round, points) in [(1, 1.0), (1, 0.25), (3, 0.5), (0, 0.5)] {
        event.post("/byes", bye(&ids[1], round, json!(points))).refused(422, "invalid_act");
    }
    asks(bye(&ids[0], 1, json!(0))).ok();
    asks(bye(&ids[0], 2, json!(0))).ok();
    assert_eq!(
        asks(bye(&ids[0], 2, Value::Null)).ok()["byes"],
        json!([{"round": 1, "points": 0.0}])
    );
    event.post("/byes", bye(&ids[1], 1, json!(0.5))).ok();

    assert_eq!(event.start(1).len(), 1);
    event.post("/byes", bye(&ids[1], 1, json!(0.5))).ok();
    event.post("/byes", bye(&ids[1], 1, json!(0))).refused(409, "not_now");
    wait_until(|| event.get("")["status"] == "between_rounds");
    assert_eq!([event.points()[&ids[0]], event.points()[&ids[1]]], [0.0, 0.5]);
    assert_eq!(items(&event.get("/pairing")["tables"]).len(), 2);
    event.assert_archive_is_sound();
}

#[test]
fn entering_again_brings_one_back_until_the_event_is_over() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1}));
    let ada = server.player("Ada");
    let id = event.enter(ada.clone());
    let withdraw = event.path(&format!("/entrants/{id}/withdraw"));
    ada.post(&withdraw, json!({})).ok();
    assert_eq!(event.enter(ada.clone()), id);
    assert_eq!(event.get("")["entrants"][0]["withdrawn"], false);

    ada.post(&withdraw, json!({})).ok();
    event.enter_bots(2);
    event.run();
    let entry = json!({"kind": "me", "invite": event.get("")["invite"]});
    for latecomer in [ada, server.player("Bo")] {
        latecomer.post(&event.path("/entrants"), entry.clone()).refused(409, "not_now");
    }
}

#[test]
fn ratings_seed_the_field_and_an_own_id_is_not_public() {
    let server = Server::start();
    let event = Event::new(&server, json!({"format": "knockout", "seeding": "rating"}));
    let invite = event.get("")["invite"].take();
    let enter = |rating: Value, number: &str| {
        let player = server.player("Wang Wei");
        let entry = json!({"kind": "me", "invite": invite, "rating": rating, "club": " Dragons ", "number": number});
        (player.post(&event.path("/entrants"), entry), player)
    };
    enter(json!(0), "CN0").0.refused(422, "invalid_act");
    enter(json!(1), "CN\n0").0.refused(422, "invalid_act");
    let (first, player) = enter(Value::Null, "CN1");
    let first = first.created()["id"].take();
    enter(json!(1500), "CN2").0.created();
    let field = |viewer: &Client| -> Value {
        let line = |it: &Value| json!([it["name"], it["seed"], it["club"], it["number"]]);
        items(&viewer.get(&event.path("")).ok()["entrants"]).iter().map(line).collect()
    };
    assert_eq!(
        field(&player),
        json!([["Wang Wei", 2, "Dragons", "CN1"], ["Wang Wei 2", 1, "Dragons", null]])
    );

    let entry = format!("/entrants/{}", text(&first));
    event.patch(&entry, json!({"club": null})).ok();
    event.patch(&entry, json!({"rating": 1800})).ok();
    assert_eq!(field(&server.stranger())[0], json!(["Wang Wei", 1, null, null]));
    assert_eq!(field(&event.organiser)[0][3], "CN1");
    assert_eq!(event.start(1)[0]["entrants"][0], first);
    event.patch(&entry, json!({"rating": 1000})).refused(409, "not_now");
}

#[test]
fn a_list_fills_in_what_an_entrant_lacks_and_tells_namesakes_by_their_ids() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 1}));
    let id = event.enter(server.player("Li Wei"));
    event.patch(&format!("/entrants/{id}"), json!({"club": "Puxi"})).ok();
    let upload = |rows: &str| {
        let file = format!("Name,Rating,Club,ID\n{rows}");
        event.organiser.send("POST", &event.path("/roster"), file.as_bytes()).ok()["added"].take()
    };
    assert_eq!(upload("Li Wei,1500,Pudong,CN1"), 0);
    assert_eq!(upload("Li Wei,1700,Pudong,CN2\nLi Wei,1600,Pudong,CN1"), 1);
    let line = |it: &Value| json!([it["name"], it["rating"], it["club"], it["number"]]);
    let field = Value::from_iter(items(&event.get("")["entrants"]).iter().map(line));
    assert_eq!(
        field,
        json!([["Li Wei", 1500, "Puxi", "CN1"], ["Li Wei 2", 1700, "Pudong", "CN2"]])
    );
}

fn sign_in(server: &Server, card: &Value) -> Client {
    let session = server.stranger().post("/v1/sessions", json!({"code": card["code"]})).created();
    server.stranger().signed_in(text(&session["id"]), text(&session["token"]))
}

#[test]
fn a_new_card_opens_an_account_that_the_event_made_and_signs_its_old_device_out() {
    let server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    event.organiser.send("POST", &event.path("/roster"), b"Ada Ames\nBo Bell").ok();
    let first = event.get("/cards")["items"][0].take();
    let lost_phone = sign_in(&server, &first);
    let game = format!("/v1/games/{}/join", text(&event.start(1)[0]["games"][0]));
    let route = event.path(&format!("/entrants/{}/card", text(&first["entrant"])));
    lost_phone.post(&route, json!({})).refused(403, "forbidden");

    let ask = || event.organiser.with("idempotency-key", "once").post(&route, json!({}));
    let card = ask().ok();
    assert!(
        card["same_player"] == true && card == ask().ok() && event.logged("new_card").len() == 1
    );
    lost_phone.post(&game, json!({})).refused(401, "unauthenticated");
    sign_in(&server, &card).post(&game, json!({})).ok();
    ask().refused(409, "not_now");
}

#[test]
fn a_new_card_never_opens_an_account_that_is_somebodys_own() {
    let server = Server::start();
    let mut event = Event::new(&server, json!({"rounds": 2}));
    let ada = server.player("Ada");
    let own = event.enter(ada.clone());
    event.organiser.send("POST", &event.path("/roster"), b"Name\nBo Bell\nCy Cole").ok();
    let cys_card = event.get("/cards")["items"][1].take();
    let cy = sign_in(&server, &cys_card);
    Game::create(&cy, new_game("jungle", "me open", json!({})));
    let bos_card = event.get("/cards")["items"][0].take();
    let bo = sign_in(&server, &bos_card);
    let account = json!({"username": "bo.bell", "password": "a long enough phrase"});
    assert!(bo.post("/v1/players/me/account", account).status < 300);
    event.start(1);
    event.post("/no-shows", json!({"round": 1})).ok();

    for (entrant, old) in
        [(own.as_str(), ada), (text(&bos_card["entrant"]), bo), (text(&cys_card["entrant"]), cy)]
    {
        let card = event.post(&format!("/entrants/{entrant}/card"), json!({})).ok();
        assert!(card["same_player"] == false && card["player"] != old.id);
        old.get("/v1/players/me").ok();
        event.players.insert(entrant.into(), sign_in(&server, &card));
    }
    event.sit_down(&event.start(2)[0]).play_at_random(&mut Dice(1), usize::MAX);
    event.post(&format!("/entrants/{own}/card"), json!({})).refused(409, "not_now");
    event.assert_archive_is_sound();
}
