//! Names, profiles, search, and games against one player.

use super::*;

fn profile_of(player: &Client) -> String {
    format!("/v1/players/{}", player.id)
}

#[test]
fn a_new_name_shows_at_once_on_every_server_but_not_on_old_seats() {
    let server = Server::start();
    let [ada, bo] = ["Adda", "Bo"].map(|name| server.player(name));
    let event = new_tournament(&bo);
    enter(&event, &bo, &ada);
    let earlier = duel(&ada, &bo, "jungle", json!({}));
    let assert_called = |name: &str| {
        for nth in 0..server.count() {
            assert_eq!(ada.at(nth).get(ME).ok()["name"], name);
            assert_eq!(server.stranger().at(nth).get(&event).ok()["entrants"][0]["name"], name);
        }
    };
    for bad in ["", "A\nB", &"a".repeat(101)] {
        rename(&ada, bad).refused(422, "invalid_name");
    }
    assert_called("Adda");
    assert_eq!(rename(&ada, " Ada ").ok(), json!({"id": ada.id, "name": "Ada", "username": null}));
    assert_called("Ada");
    assert_eq!(earlier.seen_by(0)["seats"][0]["name"], "Adda");
    assert_eq!(duel(&ada, &bo, "jungle", json!({})).seen_by(0)["seats"][0]["name"], "Ada");
}

#[test]
fn a_profile_counts_only_public_games_and_a_list_has_only_my_own_with_them() {
    let server = Server::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let public = || json!({"visibility": "public"});
    let with_bo = [
        duel(&ada, &bo, "jungle", public()),
        duel(&ada, &bo, "knight-race", json!({})),
        duel(&ada, &bo, "jungle", json!({"visibility": "public", "practice": true})),
    ];
    with_bo.iter().for_each(|game| resign(game, 1));
    resign(&duel(&ada, &cy, "jungle", public()), 0);
    duel(&bo, &cy, "jungle", json!({"referees": [ada.id]}));

    let results = json!([{"ruleset": "jungle", "won": 1, "drawn": 0, "lost": 1}]);
    let profile =
        json!({"id": ada.id, "name": "Ada", "program": false, "results": results, "ratings": []});
    assert_eq!(cy.get(&profile_of(&ada)).ok(), profile);
    cy.get(&format!("/v1/players/{}", with_bo[0].id)).refused(404, "not_found");

    let against = |other: &Client| listed(&ada, &format!("/v1/games?opponent={}", other.id));
    let ids: Vec<_> = against(&bo).iter().rev().map(|game| text(&game["id"]).to_owned()).collect();
    assert_eq!(ids, with_bo.map(|game| game.id));
    assert_eq!([against(&cy).len(), against(&ada).len()], [1, 0]);
}

#[test]
fn only_a_whole_username_finds_somebody_and_never_a_pupil() {
    let server = Server::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let pupil = new_class(&server, &ada, "Zelda Realname").1.remove(0);
    set_username(&ada, "Countess");
    set_username(&pupil, "zelda");
    let search = |username: &str| listed(&bo, &format!("/v1/players?username={username}"));
    assert_eq!(search("COUNTESS"), [bo.get(&profile_of(&ada)).ok()]);
    for username in ["Count", "%25", "%00", "", "Ada", "zelda"] {
        assert!(search(username).is_empty(), "{username}");
    }
    bo.get("/v1/players").refused(400, "malformed_request");
    assert_eq!(bo.get(&profile_of(&pupil)).ok()["name"], pupil.get(ME).ok()["name"]);
    let received = bo.received.lock().unwrap().to_lowercase();
    assert!(!received.contains("countess") && !received.contains("zelda"));
}

#[test]
fn a_profile_does_not_give_away_a_name_that_a_tournament_hides() {
    let server = Server::start();
    let [shy, friend, organiser, onlooker] =
        ["Shyla", "Friend", "Organiser", "Onlooker"].map(|name| server.player(name));
    set_username(&shy, "quiet");
    duel(&shy, &friend, "jungle", json!({}));
    let event = new_tournament(&organiser);
    let entry = json!({"kind": "player", "player": shy.id});
    let entrant = organiser.post(&format!("{event}/entrants"), entry).created();
    // An invitation is no acquaintance.
    let seats = json!([{"kind": "me"}, {"kind": "invited", "player": shy.id}]);
    Game::create(&onlooker, json!({"ruleset": "jungle", "seats": seats}));

    let name_for = |asker: &Client| asker.get(&profile_of(&shy)).ok()["name"].take();
    assert_eq!([name_for(&shy), name_for(&friend)], ["Shyla"; 2]);
    assert_eq!(name_for(&onlooker), Value::Null);
    assert_eq!(listed(&onlooker, "/v1/players?username=quiet")[0]["name"], Value::Null);
    shy.post(&format!("{event}/entrants/{}/accept", text(&entrant["id"])), json!({})).ok();
    assert_eq!(name_for(&onlooker), "Shyla");
}
