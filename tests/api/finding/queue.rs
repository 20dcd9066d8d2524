//! The queue.

use std::collections::HashMap;

use super::*;

const QUEUE: &str = "/v1/queue";

fn search(player: &Client, terms: &Value) -> Value {
    player.post(QUEUE, terms.clone()).ok()
}

fn found(player: &Client) -> Value {
    player.get(QUEUE).ok()["game"].take()
}

fn leave(player: &Client) {
    assert_eq!(player.send("DELETE", QUEUE, b"").status, 204);
}

fn read(player: &Client, game: &Value) -> Value {
    player.get(&format!("/v1/games/{}", text(game))).ok()
}

/// The game that these people have been seated in.
fn game_of(people: &[Client]) -> Game {
    let created = read(&people[0], &found(&people[0]));
    let holder = |seat: &Value| people.iter().find(|it| seat["player"] == it.id).unwrap().clone();
    let seats = items(&created["seats"]).iter().map(holder).collect();
    Game { id: text(&created["id"]).into(), seats, created }
}

fn timed() -> Value {
    json!({"ruleset": "jungle", "clock": {"per_prompt_seconds": 600}})
}

#[test]
fn two_who_name_only_a_game_are_seated_at_once_and_a_repeat_changes_nothing() {
    let server = Server::start();
    let both = people(&server, 2);
    let race = json!({"ruleset": "knight-race"});
    assert_eq!(both[0].get(QUEUE).ok()["status"], "idle");
    let first = both[0].with("idempotency-key", "first");
    assert_eq!(search(&first, &race), search(&both[0], &race));
    assert!(found(&both[0]).is_null());

    let id = search(&both[1], &race)["game"].take();
    assert_eq!([found(&both[0]), search(&both[0], &race)["game"].take()], [id.clone(), id.clone()]);
    assert_sound_at_format(&game_of(&both).finish(), 1);
    assert_eq!(search(&first, &race)["game"], id);
    assert_eq!(search(&both[0], &race)["status"], "searching");
    for _repeat in 0..2 {
        leave(&both[0]);
    }
    assert!(search(&both[1], &race)["game"].is_null());
}

#[test]
fn every_table_fills_and_only_with_those_who_want_it() {
    let server = Server::start();
    let [rated, clocked] = ["Rated", "Clocked"].map(|name| server.player(name));
    search(&rated, &json!({"ruleset": "jungle", "rated": true}));
    search(&clocked, &timed());
    let crowd = people(&server, 10);
    for (ruleset, seats) in every_table(&server) {
        let terms = json!({"ruleset": ruleset, "seats": seats});
        for (nth, player) in (1..).zip(&crowd[..seats]) {
            assert_eq!(search(player, &terms)["game"].is_string(), nth == seats, "{terms}");
        }
        let game = game_of(&crowd[..seats]);
        assert_eq!(json!([game.created["status"], game.seats.len()]), json!(["playing", seats]));
        game.play_at_random(&mut Dice(1), 1);
    }
    assert!(found(&rated).is_null() && found(&clocked).is_null());
}

#[test]
fn a_search_that_no_game_could_satisfy_is_refused_and_leaves_the_last_as_it_was() {
    let server = Server::start();
    let ada = server.player("Ada");
    let before = search(&ada, &json!({"ruleset": "jungle"}));
    for terms in [
        json!({"ruleset": "chess"}),
        json!({"ruleset": "hidden-jungle", "seats": 1}),
        json!({"ruleset": "jungle", "seats": 255}),
        json!({"ruleset": "jungle", "clock": {}}),
        json!({"ruleset": "knight-race", "options": {"setup": {"positions": [10, 0]}}}),
        json!({"ruleset": "knight-race", "options": {"length": 20}, "rated": true}),
    ] {
        ada.post(QUEUE, terms).refused(422, "invalid_options");
    }
    assert_eq!(ada.get(QUEUE).ok()["terms"], before["terms"]);
    program_of(&server, &ada).post(QUEUE, json!({"ruleset": "jungle"})).refused(403, "forbidden");
}

#[test]
fn a_crowd_that_asks_twice_at_once_is_seated_once() {
    let server = Server::start();
    let crowd = people(&server, 30);
    let terms = json!({"ruleset": "knight-race", "seats": 3});
    at_once(2 * crowd.len(), |nth| search(&crowd[nth / 2], &terms));
    let mut tables = HashMap::<String, usize>::new();
    for player in &crowd {
        let games = player.get("/v1/games").ok()["items"].take();
        assert_eq!(items(&games).len(), 1);
        assert_eq!(games[0]["id"], found(player));
        *tables.entry(games[0]["id"].to_string()).or_default() += 1;
    }
    assert_eq!(Vec::from_iter(tables.into_values()), [3; 10]);
}

#[test]
fn a_clock_starts_only_when_everybody_has_heard_of_the_game() {
    let mut server = Server::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    search(&ada, &timed());
    server.sql("UPDATE searches SET seen_at = seen_at - 10001").unwrap();
    assert_eq!(search(&bo, &timed())["status"], "searching", "Ada has gone away");

    let missed = search(&cy, &timed());
    assert_eq!(missed["status"], "confirming");
    assert_eq!(read(&cy, &missed["game"])["status"], "waiting");
    server.kill();
    server.sql("UPDATE unconfirmed_matches SET due = 0").unwrap();
    server.sql("UPDATE searches SET seen_at = seen_at - 15000").unwrap();
    server.restart();
    wait_until(|| cy.get(QUEUE).ok()["status"] == "searching");
    assert_eq!(read(&cy, &missed["game"])["status"], "aborted");

    wait_until(|| [&ada, &cy].map(|it| it.get(QUEUE).ok()["status"] == "matched") == [true; 2]);
    assert_eq!(game_of(&[ada, cy]).created["status"], "playing");
}

#[test]
fn leaving_calls_off_a_match_that_has_not_begun() {
    let server = Server::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let started_at = search(&ada, &timed())["started_at"].take();
    let game = search(&bo, &timed())["game"].take();
    leave(&bo);
    let state = ada.get(QUEUE).ok();
    assert_eq!(
        json!([state["status"], state["game"], state["started_at"]]),
        json!(["searching", null, started_at])
    );
    assert_eq!(read(&ada, &game)["status"], "aborted");
}

#[test]
fn a_seat_that_is_given_up_calls_the_match_off_and_goes_to_no_bot() {
    let server = Server::start();
    let leaves = |guest: &Client, _: &Client, game: &str| {
        for _ in 0..2 {
            assert_eq!(guest.post(&format!("{game}/leave"), json!({})).status, 204);
        }
    };
    let blocks = |guest: &Client, creator: &Client, _: &str| guest.block(creator);
    let is_banned = |guest: &Client, _: &Client, _: &str| ban(&server, guest);
    type Way<'a> = &'a dyn Fn(&Client, &Client, &str);
    let ways: [Way; 3] = [&leaves, &blocks, &is_banned];
    for (nth, gives_it_up) in ways.into_iter().enumerate() {
        let terms = json!({"ruleset": "jungle", "clock": {"per_prompt_seconds": 600 + nth}});
        let [mut creator, mut guest] = ["Ada", "Bo"].map(|name| server.player(name));
        search(&creator, &terms);
        let id = search(&guest, &terms)["game"].take();
        if read(&guest, &id)["creator"] == guest.id {
            std::mem::swap(&mut creator, &mut guest);
        }
        let game = format!("/v1/games/{}", text(&id));
        gives_it_up(&guest, &creator, &game);
        assert_eq!(read(&creator, &id)["status"], "aborted", "{nth}");
        creator.post(&format!("{game}/bots"), json!({})).refused(409, "game_over");
        assert_ne!(found(&creator), id);
    }
}

#[test]
fn a_rated_search_is_matched_only_while_its_player_asks() {
    let server = Server::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let rated = json!({"ruleset": "jungle", "rated": true});
    search(&ada, &rated);
    server.sql("UPDATE searches SET seen_at = seen_at - 10001").unwrap();
    assert_eq!(search(&bo, &rated)["status"], "searching");
    wait_until(|| [&ada, &bo].map(|it| found(it).is_string()) == [true; 2]);
}

#[test]
fn a_window_widens_a_bot_is_offered_and_a_forgotten_search_lapses() {
    let server = Server::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let rated = json!({"ruleset": "sanguosha", "rated": true});
    assert_eq!(search(&ada, &rated)["bot_offered"], false);
    server.sql("UPDATE searches SET rating = 9000").unwrap();
    assert!(search(&bo, &rated)["game"].is_null());
    server.sql("UPDATE searches SET started_at = started_at - 300000").unwrap();
    wait_until(|| found(&ada).is_string());
    assert_eq!(read(&bo, &found(&bo))["rated"], true);

    cy.post("/v1/queue/bots", json!({})).refused(409, "not_now");
    search(&cy, &json!({"ruleset": "sanguosha", "seats": 5, "rated": true}));
    server.sql("UPDATE searches SET started_at = started_at - 20000").unwrap();
    assert_eq!(cy.get(QUEUE).ok()["bot_offered"], true);
    let taken = at_once(2, |_| cy.post("/v1/queue/bots", json!({"level": "easy"})).ok());
    assert_eq!(taken[0], taken[1]);
    let game = read(&cy, &taken[0]["game"]);
    assert_eq!(items(&game["seats"]).iter().filter(|it| it["level"] == "easy").count(), 4);
    assert_eq!(json!([game["status"], game["rated"]]), json!(["playing", false]));

    server.sql("UPDATE searches SET seen_at = seen_at - 600001").unwrap();
    wait_until(|| server.sql("SELECT count(*) FROM searches").unwrap() == ["0"]);
}

#[test]
fn a_match_is_told_by_notice_and_by_webhook() {
    let receiver = Receiver::accepting();
    let server = receiver.server();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let notices = ada.at(0).stream("/v1/notices").unwrap();
    search(&ada, &json!({"ruleset": "jungle"}));
    let game = search(&bo.at(server.count() - 1), &json!({"ruleset": "jungle"}))["game"].take();
    for mut stream in [notices, bo.stream("/v1/notices").unwrap()] {
        assert_eq!(stream.find(|it| it["type"] == "matched").unwrap()["game"], game);
    }
    let bodies = receiver.all_from(&server);
    assert_eq!(Vec::from_iter(bodies.iter().map(|it| text(&it["type"]))), ["matched", "your_turn"]);
    assert_eq!(bodies[0]["data"]["game"], game);
    assert_eq!(items(&bodies[0]["data"]["players"]).len(), 2);
}

#[test]
fn a_search_is_in_the_export_and_goes_with_the_account() {
    let server = Server::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let terms = search(&ada, &json!({"ruleset": "jungle"}))["terms"].take();
    assert_eq!(ada.get("/v1/players/me/export").ok()["account"]["search"], terms);
    assert_eq!(ada.send("DELETE", "/v1/players/me", b"").status, 204);
    assert!(search(&bo, &json!({"ruleset": "jungle"}))["game"].is_null());
    assert_eq!(server.sql("SELECT count(*) FROM searches").unwrap(), ["1"]);
}

#[test]
fn blocks_bans_and_safe_classes_keep_people_apart_and_hold_nobody_else_up() {
    let server = Server::start();
    let [ada, rude, banned, cy, teacher] =
        ["Ada", "Rudolph", "Banned", "Cy", "Teacher"].map(|name| server.player(name));
    let (_, pupils) =
        new_class(&server, &teacher, json!({"name": "7B", "safe_mode": true}), "Yan\nZelda");
    let jungle = json!({"ruleset": "jungle"});
    ada.block(&rude);
    search(&banned, &jungle);
    ban(&server, &banned);
    for player in [&pupils[0], &rude, &ada] {
        assert!(search(player, &jungle)["game"].is_null());
    }
    assert_eq!(search(&cy, &jungle)["game"].as_str(), Some(text(&found(&rude))));
    assert_eq!(search(&pupils[1], &jungle)["game"].as_str(), Some(text(&found(&pupils[0]))));
    assert!(found(&ada).is_null());
}
