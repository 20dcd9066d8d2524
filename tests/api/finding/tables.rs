//! Tables that are waiting: what the list says of them, their creators' presence, and bots for their seats.

use super::*;

fn open_games(server: &Server) -> Vec<Value> {
    items(&server.stranger().get("/v1/open-games").ok()["items"]).to_vec()
}

fn fill(game: &Game, request: Value) -> Reply {
    game.seats[0].post(&game.path("/bots"), request)
}

#[test]
fn bots_fill_every_table_through_the_log() {
    let server = Server::start();
    let ada = server.player("Ada");
    for (ruleset, seats) in every_table(&server) {
        let kinds = format!("me{}", " open".repeat(seats - 1));
        let game = Game::create(&ada, new_game(&ruleset, &kinds, json!({"max_moves": 1})));
        for _repeat in 0..2 {
            let filled = fill(&game, json!({"level": "random"})).ok();
            assert!(items(&filled["seats"])[1..].iter().all(|it| it["level"] == "random"));
        }
        if let Some(prompt) = game.wait_for_bots() {
            game.answer(0, &prompt["id"], &prompt["default"]);
        }
        let replay = game.replay();
        assert_eq!(replay.matches(r#""type":"seat_bot""#).count(), seats - 1);
        assert_sound_at_format(&replay, 2);
    }
}

#[test]
fn only_the_creator_seats_a_bot_and_only_in_an_open_seat() {
    let server = Server::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let mut request = new_game("knight-race", "me open open open", json!({"visibility": "public"}));
    request["seats"][3] = json!({"kind": "invited", "player": cy.id});
    let game = Game::create(&ada, request);
    bo.post(&game.path("/join"), json!({})).ok();
    bo.post(&game.path("/bots"), json!({})).refused(403, "forbidden");
    for taken in [0, 1, 3] {
        fill(&game, json!({"seat": taken})).refused(409, "seat_taken");
    }
    fill(&game, json!({"seat": 200})).refused(422, "invalid_options");
    assert_eq!(fill(&game, json!({})).ok()["seats"][2]["name"], "Bot C");
    assert!(open_games(&server).is_empty());
    cy.post(&game.path("/join"), json!({"invite": game.invite(2)})).refused(409, "seat_taken");
    assert_eq!(cy.post(&game.path("/join"), json!({})).ok()["status"], "playing");

    let rated = Game::create(&ada, new_game("jungle", "me open", json!({"rated": true})));
    fill(&rated, json!({})).refused(403, "forbidden");
    let begun = Game::create(&ada, new_game("jungle", "me me", json!({})));
    fill(&begun, json!({})).refused(409, "game_running");
}

#[test]
fn an_open_game_shows_its_options_and_never_its_setup() {
    let server = Server::start();
    let ada = server.player("Ada");
    let arranged = json!({"hp": null, "setup": {"draw_pile": ["peach"]}});
    for (seats, more) in [
        ("me open open open open", json!({"visibility": "public", "rated": true})),
        ("me open", json!({"visibility": "public", "options": {"hp": [9, 1]}})),
        ("me open", json!({"visibility": "public", "options": arranged, "practice": true})),
    ] {
        Game::create(&ada, new_game("sanguosha", seats, more));
    }
    let [arranged, uneven, usual] = open_games(&server).try_into().unwrap();
    assert!(!arranged.to_string().contains("setup"));
    assert_eq!(
        json!([uneven["options"]["hp"], uneven["changed_options"]]),
        json!([[9, 1], ["hp"]])
    );
    assert_eq!(
        json!([usual["options"]["mode"], usual["changed_options"], usual["rated"]]),
        json!(["identity", [], true])
    );
}

#[test]
fn a_clock_does_not_start_on_a_creator_who_has_gone_away() {
    let server = Server::start();
    let guest = server.player("Guest");
    let timed = |seconds: u32| {
        let more = json!({"visibility": "public", "clock": {"per_prompt_seconds": seconds}});
        Game::create(&server.player("Host"), new_game("jungle", "me open", more))
    };
    let [reading, listing, listening] = [(); 3].map(|()| timed(600));
    let by_post = timed(24 * 60 * 60);
    assert_eq!(open_games(&server).len(), 4);
    server.sql("UPDATE waiting_creators SET here_until = 0").unwrap();
    assert_eq!(Vec::from_iter(open_games(&server).iter().map(|it| text(&it["id"]))), [&by_post.id]);
    let join = |game: &Game| guest.post(&game.path("/join"), json!({}));
    assert!(join(&reading).refused(409, "not_now").contains("creator is away"));

    reading.seen_by(0);
    listing.seats[0].get("/v1/games?my_turn=true").ok();
    let _notices = listening.seats[0].stream("/v1/notices").unwrap();
    wait_until(|| open_games(&server).len() == 4);
    for game in [reading, listing, listening, by_post] {
        assert_eq!(join(&game).ok()["status"], "playing");
    }
}

#[test]
fn with_the_creator_away_any_seat_but_the_last_can_be_taken() {
    let server = Server::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let more = json!({"clock": {"bank_seconds": 60}});
    let game = Game::create(&ada, new_game("knight-race", "me open open", more));
    server.sql("UPDATE waiting_creators SET here_until = 0").unwrap();
    bo.post(&game.path("/join"), json!({"invite": game.invite(1)})).ok();
    cy.post(&game.path("/join"), json!({"invite": game.invite(2)})).refused(409, "not_now");
}

#[test]
fn a_creator_who_already_follows_their_notices_is_seen_before_the_next_heartbeat() {
    let server = Server::start();
    let ada = server.player("Ada");
    let _notices = ada.stream("/v1/notices").unwrap();
    // A sighting is good for 30 seconds, and no heartbeat comes in the first 15.
    let seen = "SELECT 'seen' FROM waiting_creators JOIN players ON id = player \
                WHERE here_until - created_at BETWEEN 30000 AND 44999";
    // The opening of the stream could account for the first game, but not for the second.
    for games in 1..=2 {
        let more = json!({"clock": {"per_prompt_seconds": 2}});
        Game::create(&ada, new_game("jungle", "me open", more));
        wait_until(|| server.sql(seen).unwrap().len() == games);
    }
}
