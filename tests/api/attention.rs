//! What a client needs so that nobody is left uninformed, or charged for time that they did not have.

use crate::support::*;

fn listed(player: &Client) -> Value {
    player.get("/v1/games?unfinished=true").ok()["items"][0].clone()
}

#[test]
fn the_list_says_who_is_asked_who_is_out_and_what_is_a_rematch() {
    let server = Server::start();
    let game =
        Game::start(&server, new_game("knight-race", "me open open", json!({"practice": true})));
    let [ada, bo, cy] = [0, 1, 2].map(|seat| &game.seats[seat]);
    assert_eq!(cy.post(&game.path("/resign"), json!({})).ok()["out_of_play"], json!([2]));
    let seq = game.play(0, json!({"type": "roll"})).ok()["seq"].take();
    ada.post(&game.path("/takebacks"), json!({"seq": seq})).ok();
    assert_eq!(json!([listed(bo)["asked"], listed(bo)["out_of_play"]]), json!([[1], [2]]));

    bo.post(&game.path("/resign"), json!({})).ok();
    assert!(listed(bo).is_null());
    let rematch = ada.post(&game.path("/rematch"), json!({})).created();
    assert_eq!(rematch["rematch_of"], game.id);
    assert_eq!(json!([listed(bo)["rematch_of"], listed(bo)["asked"]]), json!([game.id, [0, 1]]));
}

#[test]
fn a_lobby_knows_who_is_in_it() {
    let server = Server::start();
    let game =
        Game::start(&server, new_game("knight-race", "me open", json!({"ready_check": true})));
    let present = |seat: usize| {
        game.seats[seat].post(&game.path("/presence"), json!({})).ok()["present"].take()
    };
    assert_eq!([present(1), present(0)], [json!([1]), json!([0, 1])]);
    server.sql("UPDATE members SET seen_at = seen_at - 5001").unwrap();
    assert_eq!(present(0), json!([0]));
    server.player("Eve").post(&game.path("/presence"), json!({})).refused(404, "not_found");
    game.seats[0].post(&game.path("/join"), json!({})).ok();
    assert_eq!(present(0), json!([]));
}

#[test]
fn on_a_shared_device_only_the_seat_that_has_taken_it_is_charged() {
    let server = Server::start();
    let clock = json!({"per_prompt_seconds": 600, "shared_device": true});
    let game = Game::start(&server, new_game("hidden-jungle", "me me", json!({"clock": clock})));
    let running = || {
        let clocks = game.seen_by(0)["clocks"]["seats"].take();
        items(&clocks).iter().map(|it| it["deadline"].is_string()).collect::<Vec<_>>()
    };
    let take = |seat: u8| game.seats[0].post(&game.path("/device"), json!({"seat": seat})).ok();
    assert_eq!(running(), [false, false]);
    assert_eq!(take(0)["seq"], take(0)["seq"]);
    assert_eq!(running(), [true, false]);
    game.play(0, json!({"type": "deploy_at_random"})).ok();
    assert_eq!(running(), [false, false]);
    assert_eq!(take(1)["clocks"]["seats"][1]["remaining_ms"], 600_000);
    take(0);
    assert_eq!(running(), [false, true], "seat 0 is not awaited");

    game.seats[0].post(&game.path("/resign"), json!({"seat": 0})).ok();
    let replay = game.replay();
    assert_eq!(replay.parse::<Value>().unwrap()["format_version"], 2);
    assert_eq!(verify(replay, &[]).code, 0);
}

#[test]
fn games_that_one_is_only_named_in_can_be_left_out() {
    let server = Server::start();
    let [ada, eve] = ["Ada", "Eve"].map(|name| server.player(name));
    let own = Game::create(&ada, new_game("jungle", "me me", json!({})));
    let named_in = Game::create(&eve, new_game("jungle", "me me", json!({"referees": [ada.id]})));
    assert_eq!(listed(&ada)["id"], named_in.id);
    assert_eq!(ada.get("/v1/games?seated=true").ok()["items"][0]["id"], own.id);
}

#[test]
fn a_seat_can_be_taken_now_and_confirmed_later() {
    let server = Server::start();
    let more = json!({"ready_check": true, "visibility": "public"});
    let mut game = Game::create(&server.player("Host"), new_game("jungle", "open open", more));
    game.seats = ["Ada", "Bo"].map(|name| server.player(name)).into();
    let join = |seat: usize, body| game.seats[seat].post(&game.path("/join"), body).ok();
    for seat in [0, 0, 1] {
        assert_eq!(join(seat, json!({"ready": false}))["seats"][seat]["ready"], false);
    }
    assert_eq!(join(0, json!({"entropy": "aa"}))["status"], "waiting");
    assert_eq!(join(1, json!({"entropy": "bb"}))["seq"], 4);
    game.seats[0].post(&game.path("/resign"), json!({})).ok();
    assert_eq!(verify(game.replay(), &[]).code, 0);
}
