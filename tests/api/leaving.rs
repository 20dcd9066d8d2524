//! Leaving a game before it starts, and declining a rematch.

use crate::support::*;

#[track_caller]
fn leave(player: &Client, game: &Game) {
    let reply = player.post(&game.path("/leave"), json!({}));
    assert_eq!(reply.status, 204, "{}", reply.text);
}

fn public_table(creator: &Client) -> Game {
    let more = json!({"visibility": "public", "max_moves": 6});
    Game::create(creator, new_game("knight-race", "me open open", more))
}

#[test]
fn a_guest_can_leave_a_public_table_but_not_destroy_it() {
    let mut server = Server::start();
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| server.player(name));
    let mut game = public_table(&ada);
    cy.post(&game.path("/leave"), json!({})).refused(403, "forbidden");
    bo.post(&game.path("/join"), json!({"entropy": "b0b0"})).ok();
    bo.post(&game.path("/abort"), json!({})).refused(403, "forbidden");
    leave(&bo, &game);
    leave(&bo, &game);

    server.restart();
    let seen = game.seen_by(0);
    assert_eq!(json!([seen["status"], seen["seq"]]), json!(["waiting", 2]));
    assert_eq!(json!([seen["seats"][1]["kind"], seen["seats"][1]["name"]]), json!(["open", null]));
    assert_eq!(bo.get("/v1/games").ok()["items"], json!([]));
    assert_eq!(bo.get("/v1/open-games").ok()["items"][0]["open_seats"], json!([1, 2]));

    for (seat, guest) in [(1, cy), (2, di)] {
        guest.post(&game.path("/join"), json!({})).ok();
        game.seats[seat] = guest;
    }
    game.seats[1].post(&game.path("/leave"), json!({})).refused(409, "game_running");
    leave(&bo, &game);
    let file = game.finish();
    let mut replay: Value = file.parse().unwrap();
    assert_eq!(json!([replay["format_version"], replay["names"]]), json!([2, ["Ada", "Cy", "Di"]]));
    let output = verify(&file, &[]);
    assert!(output.code == 0 && output.text.contains("no player added any"), "{output:?}");
    bo.send("POST", "/v1/replays", file.as_bytes()).created();

    replay["format_version"] = json!(1);
    let output = verify(forgery::signed(replay, &forgery::key_of(&server)), &[]);
    assert!(output.code == 1 && output.text.contains("`format_version` must be 2"), "{output:?}");
}

#[test]
fn leaving_declines_an_invitation_and_the_seat_can_be_given_to_another() {
    let server = Server::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let seats = json!([{"kind": "me"}, {"kind": "invited", "player": bo.id}]);
    let game = Game::create(&ada, json!({"ruleset": "jungle", "seats": seats}));
    cy.post(&game.path("/leave"), json!({})).refused(404, "not_found");
    leave(&bo, &game);
    leave(&bo, &game);
    bo.get(&game.path("")).refused(404, "not_found");
    let invite = game.seen_by(0)["seats"][1]["invite"].take();
    assert_eq!(cy.post(&game.path("/join"), json!({"invite": invite})).ok()["status"], "playing");
}

#[test]
fn leaving_a_private_game_ends_ones_streams_and_links() {
    let server = Server::start();
    let bo = server.player("Bo");
    let game =
        Game::create(&server.player("Ada"), new_game("knight-race", "me open open", json!({})));
    bo.post(&game.path("/join"), json!({"invite": game.invite(1)})).ok();
    let link = bo.post(&game.path("/links"), json!({})).created();
    let by_link = |rest: &str| game.path(&format!("{rest}?link={}", text(&link["link"])));
    let mut streams =
        [bo.stream(&game.path("/stream")), server.stranger().stream(&by_link("/stream"))]
            .map(Result::unwrap);
    for stream in &mut streams {
        assert_eq!(stream.nth(1).unwrap()["seq"], 1);
    }
    leave(&bo, &game);
    assert!(streams.into_iter().all(|stream| stream.ends_cleanly()));
    server.stranger().get(&by_link("")).refused(404, "not_found");
}

#[test]
fn nobody_can_come_and_go_for_ever() {
    let server = Server::start();
    let bo = server.player("Bo");
    let game = public_table(&server.player("Ada"));
    for _ in 0..5 {
        bo.post(&game.path("/join"), json!({})).ok();
        leave(&bo, &game);
    }
    bo.post(&game.path("/join"), json!({})).refused(409, "limit_reached");
}

#[test]
fn a_rematch_that_was_declined_can_be_offered_again() {
    let server = Server::start();
    for (visibility, decline) in
        [("private", "/abort"), ("public", "/abort"), ("private", "/leave")]
    {
        let game =
            Game::start(&server, new_game("jungle", "me open", json!({"visibility": visibility})));
        let [ada, bo] = [&game.seats[0], &game.seats[1]];
        ada.post(&game.path("/resign"), json!({})).ok();
        let first = Game::create_at(ada, &game.path("/rematch"), json!({}));
        assert!(bo.post(&first.path(decline), json!({})).status < 300);

        let second = bo.post(&game.path("/rematch"), json!({})).created();
        assert_ne!(second["id"], first.id);
        assert_eq!(second["status"], "waiting");
        assert_eq!(bo.post(&game.path("/rematch"), json!({})).created()["id"], second["id"]);
        let taken = ada.post(&game.path("/rematch"), json!({})).created();
        assert_eq!(json!([taken["id"], taken["status"]]), json!([second["id"], "playing"]));
    }
}
