//! Finding a game, rematches and forks.

use crate::support::*;

fn open_games(server: &Server, query: &str) -> Vec<Value> {
    let page = server.stranger().get(&format!("/v1/open-games?{query}")).ok();
    items(&page["items"]).iter().map(|game| json!([game["id"], game["open_seats"]])).collect()
}

#[test]
fn the_open_games_are_those_that_a_stranger_can_join() {
    let server = Server::start();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let public = json!({"visibility": "public"});
    let race = Game::create(&ada, new_game("knight-race", "me open open", public.clone()));
    let duel = Game::create(&ada, new_game("hidden-jungle", "open me", public));
    Game::create(&ada, new_game("knight-race", "me open", json!({})));
    let kept = Game::create(
        &ada,
        json!({"ruleset": "knight-race", "visibility": "public", "seats": [{"kind": "me"}, {"kind": "invited", "player": bo.id}]}),
    );
    assert_eq!(open_games(&server, ""), [json!([duel.id, [0]]), json!([race.id, [1, 2]])]);
    assert_eq!(
        open_games(&server, "ruleset=knight-race"),
        open_games(&server, &format!("after={}", duel.id))
    );

    for game in [&race, &duel] {
        bo.post(&game.path("/join"), json!({})).ok();
    }
    assert_eq!(open_games(&server, ""), [json!([race.id, [2]])]);
    server.player("Cy").post(&kept.path("/join"), json!({})).refused(409, "seat_taken");
}

#[test]
fn an_invited_player_finds_the_game_and_takes_the_seat_without_a_secret() {
    let server = Server::start();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let game = Game::create(
        &ada,
        json!({"ruleset": "knight-race", "seats": [{"kind": "me"}, {"kind": "invited", "player": bo.id}]}),
    );
    assert_eq!(bo.get("/v1/games?status=waiting").ok()["items"][0]["my_seats"], json!([1]));
    assert_eq!(bo.get(&game.path("")).ok()["seats"][1]["kind"], "invited");
    let joined = bo.post(&game.path("/join"), json!({})).ok();
    assert_eq!(json!([joined["status"], joined["seats"][1]["name"]]), json!(["playing", "Bo"]));
    bo.post(&game.path("/resign"), json!({})).ok();
    assert_eq!(verify(game.replay(), &[]).code, 0);
}

#[test]
fn both_players_asking_at_once_get_one_rematch_with_the_seats_rotated() {
    let server = Server::start();
    let game = Game::start(
        &server,
        new_game(
            "knight-race",
            "me open",
            json!({"options": {"length": 30}, "clock": {"bank_seconds": 600}}),
        ),
    );
    let ask = |seat: usize| game.seats[seat].post(&game.path("/rematch"), json!({}));
    ask(0).refused(409, "game_running");
    game.finish();
    let ids = at_once(4, |turn| ask(turn % 2).created()["id"].take());
    assert!(ids.iter().all(|id| *id == ids[0] && *id != game.id));
    let rematch = ask(0).created();
    assert_eq!(
        json!([rematch["status"], rematch["seats"][0]["name"], rematch["seats"][1]["name"]]),
        json!(["playing", "Guest 1", "Ada"])
    );
    assert_eq!(
        [&rematch["options"], &rematch["clock"]],
        [&game.created["options"], &game.created["clock"]]
    );
}

#[test]
fn a_fork_starts_from_any_entry_with_fresh_chance_unless_asked_and_its_replay_stands_alone() {
    let server = Server::start();
    let game = Game::start(
        &server,
        new_game(
            "sanguosha",
            "me open",
            json!({"visibility": "public", "practice": true, "seed": SEED}),
        ),
    );
    let pupil = server.player("Pupil");
    pupil.post(&game.path("/forks"), json!({"at": 1})).refused(409, "game_running");
    game.play_at_random(&mut Dice(3), 10);
    game.seats[0].post(&game.path("/resign"), json!({})).ok();
    for at in [0, 12, 99] {
        assert!(
            pupil
                .post(&game.path("/forks"), json!({ "at": at }))
                .refused(422, "invalid_options")
                .contains("not under way")
        );
    }
    let all = |game: &Game, at: u64| {
        pupil.get(&game.path(&format!("?as=all&at={at}"))).ok()["view"].take()
    };
    let fork = |of: &Game, request: Value| Game::create_at(&pupil, &of.path("/forks"), request);
    let later = |fork: &Game| {
        fork.play_at_random(&mut Dice(5), 12);
        all(fork, 12)
    };
    let [same, again, fresh] =
        [false, false, true].map(|fresh| fork(&game, json!({"at": 6, "fresh_chance": fresh})));
    assert!(
        [&same, &fresh]
            .iter()
            .all(|fork| all(fork, 0) == all(&game, 6) && fork.created["practice"] == true)
    );
    let futures = [&same, &again, &fresh].map(later);
    assert!(futures[0] == futures[1] && futures[0] != futures[2]);

    fresh.seats[0].post(&fresh.path("/resign"), json!({"seat": 0})).ok();
    let keyed = || {
        Game::create_at(
            &pupil.with("idempotency-key", "k"),
            &fresh.path("/forks"),
            json!({"at": 5}),
        )
    };
    let grandchild = keyed();
    assert_eq!((all(&grandchild, 0), &keyed().id), (all(&fresh, 5), &grandchild.id));
    same.seats[0].post(&same.path("/resign"), json!({"seat": 0})).ok();
    assert_eq!(
        pupil.post(&same.path("/rematch"), json!({})).created()["fork"]["fresh_chance"],
        true
    );
    let replay = grandchild.finish();
    Server::start().player("Elsewhere").send("POST", "/v1/replays", replay.as_bytes()).created();
}

#[test]
fn a_rematch_seats_a_holder_of_several_and_keeps_their_auto_pass() {
    let server = Server::start();
    let game = Game::start(&server, new_game("knight-race", "me me open", json!({"max_moves": 1})));
    assert_eq!(
        game.seats[0].post(&game.path("/join"), json!({"auto_pass": true})).ok()["seats"][0]["auto_pass"],
        true
    );
    game.finish();
    let [_, rematch] =
        [2, 0].map(|seat| game.seats[seat].post(&game.path("/rematch"), json!({})).created());
    assert_eq!(
        json!([rematch["status"], rematch["seats"][2]["auto_pass"]]),
        json!(["playing", true])
    );
}
