//! Draws by agreement.

use super::*;

fn drawn() -> Value {
    json!({"winners": [], "reason": "agreement", "draw": true})
}

fn agreed(game: &Game) -> Value {
    game.seen_by(0)["draw_offer"]["agreed"].take()
}

fn vote_on(game: &Game, seat: usize, agree: bool, seen: &Value) -> Reply {
    game.seats[seat].post(&game.path("/draw-offers"), json!({"agree": agree, "seen": seen}))
}

#[test]
fn every_table_is_drawn_by_its_last_yes() {
    let server = Server::start();
    let crowd = people(&server, 10);
    for (ruleset, seats) in every_table(&server) {
        let game = seated(&crowd[..seats], &ruleset, json!({}));
        for seat in 0..seats {
            let outcome = if seat + 1 == seats { drawn() } else { Value::Null };
            let [first, repeat] = [(); 2].map(|()| vote(&game, seat, true).ok());
            assert_eq!([&first["outcome"], &first["seq"]], [&outcome, &repeat["seq"]]);
        }
        assert_sound_at_format(&game.replay(), 2);
    }
}

#[test]
fn an_offer_is_told_in_the_stream_the_list_the_text_and_the_analysis() {
    let server = Server::start();
    let game = seated(&people(&server, 2), "knight-race", json!({"options": {"length": 20}}));
    game.play_at_random(&mut Dice(1), 1);
    let seq = game.seen_by(0)["seq"].take();
    let mut stream = game.seats[1].stream(&game.path(&format!("/stream?after={seq}"))).unwrap();
    vote(&game, 0, true).ok();
    let told = stream.next().unwrap();
    assert_eq!(told["happenings"], json!([{"type": "draw_offered", "seat": 0}]));
    assert_eq!(told["position"]["draw_offer"], json!({"agreed": [0]}));
    assert_eq!(game.seats[1].get("/v1/games").ok()["items"][0]["asked"], json!([1]));
    let drawing = game.seats[1].with("accept", "text/plain").get(&game.path("")).text;
    assert!(drawing.contains("A draw is on offer from Player 0"), "{drawing}");

    assert!(vote(&game, 1, true).ok()["draw_offer"].is_null());
    vote(&game, 1, false).refused(409, "game_over");
    assert_eq!(game.analysis()["seats"][0]["result"], 0.5);
    let file = server.file("drawn.json");
    std::fs::write(&file, game.replay()).unwrap();
    let shown = fupan(&["show", file.to_str().unwrap()]).text;
    assert!(
        shown.contains("Player 1 agrees to a draw.") && shown.contains("the players agreed"),
        "{shown}"
    );
}

#[test]
fn an_offer_ends_with_a_no_a_move_or_a_resignation_and_a_late_copy_does_not_renew_it() {
    let server = Server::start();
    let game = seated(&people(&server, 3), "knight-race", json!({}));
    let seen = game.seen_by(0)["seq"].take();
    vote_on(&game, 0, true, &seen).ok();
    for _repeat in 0..2 {
        assert!(vote(&game, 1, false).ok()["draw_offer"].is_null());
    }
    vote(&game, 1, true).ok();
    vote_on(&game, 0, true, &seen).ok();
    assert_eq!(agreed(&game), json!([1]));

    game.play_at_random(&mut Dice(1), 1);
    assert!(agreed(&game).is_null());
    vote_on(&game, 2, true, &seen).refused(409, "not_now");

    vote(&game, 2, true).ok();
    resign(&game, 2);
    assert!(agreed(&game).is_null());
    vote(&game, 2, true).refused(409, "not_your_turn");
    vote(&game, 0, true).ok();
    assert_eq!(vote(&game, 1, true).ok()["outcome"], drawn());
}

#[test]
fn one_who_has_offered_five_times_can_only_accept() {
    let server = Server::start();
    let game = seated(&people(&server, 2), "jungle", json!({}));
    for refuser in [0, 1, 0, 1, 1] {
        vote(&game, 0, true).ok();
        vote(&game, refuser, false).ok();
    }
    vote(&game, 0, true).refused(409, "limit_reached");
    vote(&game, 1, true).ok();
    assert_eq!(vote(&game, 0, true).ok()["outcome"], drawn());
}

#[test]
fn a_shared_device_speaks_for_one_seat_or_for_all() {
    let server = Server::start();
    let game = Game::start(&server, new_game("knight-race", "me me me open", json!({})));
    let offer = |body| game.seats[0].post(&game.path("/draw-offers"), body);
    offer(json!({"agree": true, "seat": 3})).refused(403, "forbidden");
    offer(json!({"agree": true, "seat": 1})).ok();
    assert_eq!(agreed(&game), json!([1]));
    offer(json!({"agree": true})).ok();
    assert_eq!(agreed(&game), json!([0, 1, 2]));
}

#[test]
fn there_is_no_draw_with_a_bot_alone_before_play_or_in_a_pause() {
    let server = Server::start();
    let [ada, referee] = ["Ada", "Referee"].map(|name| server.player(name));
    let create = |ruleset, seats| {
        Game::create(&ada, new_game(ruleset, seats, json!({"referees": [referee.id]})))
    };
    vote(&create("jungle", "me easy"), 0, true).refused(409, "not_now");
    vote(&create("hidden-jungle", "me"), 0, true).refused(409, "not_now");
    vote(&Game::create_at(&ada, "/v1/campaign/1/games", json!({})), 0, true)
        .refused(409, "not_now");
    vote(&create("jungle", "me open"), 0, true).refused(409, "game_not_started");
    let paused = create("jungle", "me me");
    referee
        .post(&paused.path("/rulings"), json!({"ruling": {"type": "pause"}, "reason": "Bell"}))
        .ok();
    vote(&paused, 0, true).refused(409, "game_paused");
    referee.post(&paused.path("/draw-offers"), json!({"agree": true})).refused(403, "forbidden");
}

/// The path of an event whose first round has started, and its first game, in play.
fn first_game_of(server: &Server, plan: Value, entrants: usize) -> (String, Game) {
    let organiser = server.player("Organiser");
    let event = organiser.post("/v1/tournaments", plan).created();
    let path = format!("/v1/tournaments/{}", text(&event["id"]));
    let seats = people(server, entrants);
    for entrant in &seats {
        entrant
            .post(&format!("{path}/entrants"), json!({"kind": "me", "invite": event["invite"]}))
            .created();
    }
    let round = organiser.post(&format!("{path}/rounds"), json!({"number": 1})).created();
    let game =
        Game { id: text(&round["tables"][0]["games"][0]).into(), seats, created: Value::Null };
    for entrant in &game.seats {
        entrant.post(&game.path("/join"), json!({})).ok();
    }
    (path, game)
}

#[test]
fn in_a_tournament_two_may_share_the_point_but_a_table_may_not() {
    let server = Server::start();
    let onlooker = server.stranger();
    for format in ["round_robin", "knockout"] {
        let (event, game) = first_game_of(
            &server,
            json!({"name": "Cup", "ruleset": "jungle", "format": format}),
            2,
        );
        vote(&game, 0, true).ok();
        vote(&game, 1, true).ok();
        let standings = onlooker.get(&format!("{event}/standings")).ok();
        assert!(items(&standings["items"]).iter().all(|row| row["points"] == 0.5), "{standings}");
        let report = verify(onlooker.get(&format!("{event}/archive")).text, &[]);
        assert_eq!(report.code, 0, "{}", report.text);
    }
    let tables = json!({"name": "Cup", "ruleset": "knight-race", "format": "tables", "table_size": 3, "rounds": 1});
    vote(&first_game_of(&server, tables, 3).1, 0, true).refused(403, "forbidden");
}
