//! Entry lists with ratings, clubs and ids, and the cards that come of them.

use super::Event;
use crate::support::*;

impl Event {
    pub(super) fn import(&self, list: &str) -> Reply {
        self.organiser.send("POST", &self.path("/roster"), list.as_bytes())
    }

    pub(super) fn sign_in_by_cards(&mut self, server: &Server) {
        for card in items(&self.get("/cards")["items"]) {
            let session = sign_in(server, &card["code"]).created();
            let player =
                server.stranger().signed_in(text(&card["player"]), text(&session["token"]));
            self.players.insert(text(&card["entrant"]).into(), player);
        }
    }
}

fn sign_in(server: &Server, code: &Value) -> Reply {
    server.stranger().post("/v1/sessions", json!({ "code": code }))
}

fn details(people: &Value) -> Value {
    let of = |it: &Value| json!([it["name"], it["rating"], it["club"], it["number"]]);
    items(people).iter().map(of).collect()
}

#[test]
fn ratings_clubs_and_ids_are_previewed_kept_and_seeded_by() {
    let mut server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1, "seeding": "rating"}));
    let list = "No.;Name;FIDE ID;Rtg;Club/City\n1;Bo;0;unrated;-\n2;Ada;1503014;2.100,0;Pudong\n3;Cy;007;fast;\n";
    let expected = json!([
        ["Bo", null, null, null],
        ["Ada", 2100, "Pudong", "1503014"],
        ["Cy", null, null, "007"]
    ]);
    let preview =
        event.organiser.send("POST", &event.path("/roster?preview=true"), list.as_bytes()).ok();
    assert_eq!(
        [details(&preview["people"]), details(&preview["candidates"])],
        [expected.clone(), expected.clone()]
    );
    assert!(preview["notes"].to_string().contains("is not a rating"), "{preview}");
    assert_eq!(event.get("")["entrants"], json!([]));

    assert_eq!([(); 2].map(|()| event.import(list).ok()["added"].take()), [3, 0]);
    server.restart();
    let entrants = event.get("")["entrants"].take();
    assert_eq!(details(&entrants), expected);
    assert_eq!(
        Value::from_iter(items(&entrants).iter().map(|it| it["seed"].clone())),
        json!([2, 1, 3])
    );
}

#[test]
fn namesakes_are_told_apart_by_their_ids_on_cards_and_in_results() {
    let server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    event.import("name,id\nWang Wei,CN1001\n").ok();
    assert_eq!(event.import("name,id\nWang Wei,CN2002\nWang Wei,CN1001\n").ok()["added"], 1);
    for list in ["/cards", "/standings"] {
        let people = event.get(list)["items"].take();
        let mut people: Vec<_> =
            items(&people).iter().map(|it| (text(&it["number"]), text(&it["name"]))).collect();
        people.sort();
        assert_eq!([people[0].0, people[1].0], ["CN1001", "CN2002"]);
        assert!(people[0].1 == "Wang Wei" && people[1].1 != "Wang Wei", "{people:?}");
    }
    event.import("name,id\nAda,CN3\nBo,CN3\n").refused(422, "invalid_roster");
    assert_eq!(items(&event.get("")["entrants"]).len(), 2);
}

#[test]
fn a_used_card_is_told_from_a_wrong_one() {
    let server = Server::start();
    let event = Event::new(&server, json!({"rounds": 1}));
    event.import("Ada\nBo\n").ok();
    let cards = event.get("/cards")["items"].take();
    let is_used = |code: &Value| {
        let reply = sign_in(&server, code);
        reply.refused(403, "wrong_card");
        reply.json.get("used").cloned()
    };
    sign_in(&server, &cards[0]["code"]).created();
    assert_eq!(is_used(&json!(text(&cards[0]["code"]).to_lowercase())), Some(json!(true)));
    let replaced = event.post(&format!("/entrants/{}/card", text(&cards[1]["entrant"])), json!({}));
    assert!(replaced.status < 300, "{replaced:?}");
    assert_eq!([is_used(&cards[1]["code"]), is_used(&json!("ABCD-EFGH"))], [None, None]);
}
