//! Sanguosha's packs and team modes, in all that lies round the game.

use crate::support::*;

fn game_of(server: &Server, seats: &str, options: Value) -> Game {
    Game::start(server, new_game("sanguosha", seats, json!({ "options": options })))
}

fn format_of(replay: &str) -> Value {
    replay.parse::<Value>().unwrap()["format_version"].take()
}

fn names_in(game: &Value) -> Vec<Value> {
    items(&game["seats"]).iter().map(|seat| seat["name"].clone()).collect()
}

#[test]
fn each_mode_is_played_to_its_end_by_the_offers_alone_and_its_replay_verifies() {
    let server = Server::start();
    for (mode, seats, teams, reason) in [
        ("1v1", "me me", json!([]), "generals_spent"),
        ("2v2", "me me me me", json!([[0, 3], [1, 2]]), "team_defeated"),
        ("3v3", "me me me me me me", json!([[0, 1, 2], [3, 4, 5]]), "leader_fell"),
    ] {
        let more = json!({"options": {"mode": mode}, "practice": true, "seed": "5eed".repeat(16)});
        let game = Game::start(&server, new_game("sanguosha", seats, more));
        assert_eq!(game.created["teams"], teams);
        let mut dice = Dice(1);
        let mut position = game.seen_by(0);
        while let Some(seat) = position["waiting_for"][0].as_u64() {
            assert!(mode != "1v1" || position["out_of_play"] == json!([]), "a seat comes back");
            if position["prompt"].is_null() || position["viewer"] != seat {
                position = game.seen_by(seat as usize);
            }
            let prompt = &position["prompt"];
            position = game.answer(seat as usize, &prompt["id"], &dice.build_move(prompt)).ok();
        }
        let outcome = &position["outcome"];
        assert_eq!(outcome["reason"], reason);
        assert!(mode == "1v1" || items(&teams).contains(&outcome["winners"]), "{outcome}");
        let replay = game.replay();
        assert_eq!(format_of(&replay), 2);
        assert_eq!(verify(&replay, &[]).code, 0);
    }
}

#[test]
fn only_a_game_that_uses_something_new_is_format_2() {
    let server = Server::start();
    let chained = json!({"setup": {"seats": [{"chained": true}, {}]}});
    for (options, version) in [
        (json!({}), 1),
        (json!({"mode": "identity", "packs": []}), 1),
        (json!({"packs": ["maneuvering"]}), 2),
        (json!({"packs": ["wind"]}), 2),
        (json!({"mode": "1v1", "packs": []}), 2),
        (chained, 2),
    ] {
        let more = json!({"options": options, "practice": true});
        let game = Game::start(&server, new_game("sanguosha", "me open", more));
        game.seats[1].post(&game.path("/resign"), json!({})).ok();
        let replay = game.replay();
        assert_eq!(format_of(&replay), version, "{options}");

        let reader = server.player("Reader");
        let imported = reader.send("POST", "/v1/replays", replay.as_bytes()).created();
        assert_eq!(reader.get(&format!("/v1/games/{}/replay", text(&imported["id"]))).text, replay);

        let mut relabelled: Value = replay.parse().unwrap();
        relabelled["format_version"] = json!(3 - version);
        let output = verify(relabelled.to_string(), &[]);
        assert!(
            output.code == 1 && output.text.contains(&format!("must be {version}")),
            "{output:?}"
        );
    }
}

#[test]
fn in_a_rematch_teams_stay_together_and_change_sides() {
    let server = Server::start();
    let game = game_of(&server, "me open open open", json!({"mode": "2v2"}));
    let resigned = game.seats[1].post(&game.path("/resign"), json!({})).ok();
    assert_eq!(resigned["outcome"]["winners"], json!([0, 3]));
    let rematches = game.seats.iter().map(|player| player.post(&game.path("/rematch"), json!({})));
    let rematch = rematches.collect::<Vec<_>>().pop().unwrap().created();
    assert_eq!(names_in(&rematch), ["Guest 1", "Ada", "Guest 3", "Guest 2"]);
}

#[test]
fn the_queue_seats_as_many_as_the_mode_takes() {
    let server = Server::start();
    let wanted = json!({"ruleset": "sanguosha", "options": {"mode": "2v2"}});
    let players = ["Ada", "Bo", "Cy", "Di"].map(|name| server.player(name));
    for player in &players {
        assert_eq!(player.post("/v1/queue", wanted.clone()).ok()["terms"]["seats"], 4);
    }
    wait_until(|| players[0].get("/v1/queue").ok()["status"] == "matched");
    assert_eq!(players[0].get("/v1/games").ok()["items"][0]["teams"], json!([[0, 3], [1, 2]]));

    let rated = json!({"ruleset": "sanguosha", "options": {"mode": "2v2"}, "rated": true});
    let refusal = server.player("Eve").post("/v1/queue", rated).refused(422, "invalid_options");
    assert!(refusal.contains("default options"), "{refusal}");
}

#[test]
fn the_arena_gives_each_of_two_bots_a_whole_team() {
    let options = r#"{"mode": "3v3"}"#;
    let output =
        fupan(&["arena", "sanguosha", "normal", "random", "--games", "6", "--options", options]);
    let rows: Vec<Vec<_>> =
        output.text.lines().skip(1).map(|it| it.split_whitespace().collect()).collect();
    let [normal, random] = &rows[..] else { panic!("{output:?}") };
    assert_eq!([normal[0], normal[1], normal[3]], ["normal", random[3], random[1]]);
    assert_eq!(fupan(&["simulate", "sanguosha", "--games", "2", "--options", options]).code, 0);
}
