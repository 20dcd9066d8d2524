//! Playing on a socket.

use std::io::{BufRead, BufReader};

use super::*;

/// Requires that a follow sends what the stream does, up to the game's last entry so far.
fn assert_is_the_stream(game: &Game, client: &Client, viewer: Value) {
    let count = game.seen_by(0)["seq"].as_u64().unwrap() as usize + 1;
    let query = format!("/stream?as={}", viewer.to_string().trim_matches('"'));
    let stream = client.get_unread(&game.path(&query)).into_body().into_reader();
    let lines = BufReader::new(stream).lines().map(Result::unwrap);
    let sent = lines.filter_map(|line| Some(line.strip_prefix("data: ")?.to_owned()));
    let sent: Vec<_> = sent.take(count).collect();
    assert_eq!(sent.len(), count);
    let mut socket = client.socket();
    let id = socket.follow(follow(game, json!({"as": viewer})));
    for data in sent {
        assert_eq!(socket.next_text(id), format!(r#"{{"type":"entry","id":{id},"body":{data}}}"#));
    }
}

#[test]
fn every_game_is_played_and_masked_as_over_http() {
    let server = Server::start();
    let mut dice = Dice(1);
    for (ruleset, seats) in [
        ("knight-race", "me open open"),
        ("jungle", "me open"),
        ("hidden-jungle", "me open"),
        ("sanguosha", "me open open open open"),
    ] {
        let more = json!({"practice": true, "seed": SEED, "max_moves": 12});
        let game = Game::start(&server, new_game(ruleset, seats, more));
        let mut sockets: Vec<_> = game.seats.iter().map(Client::browsers_socket).collect();
        let follows: Vec<_> =
            sockets.iter_mut().map(|socket| socket.follow(follow(&game, json!({})))).collect();
        for (nth, (seat, prompt)) in std::iter::from_fn(|| game.asked()).enumerate() {
            let body = json!({"prompt": prompt["id"], "move": dice.build_move(&prompt)});
            let moved = sockets[seat].ask(move_in(&game, body.clone()));
            assert_eq!(moved.text, game.seats[seat].post(&game.path("/moves"), body).text);
            moved.ok();
            if nth == 7 {
                assert_is_the_stream(&game, &game.seats[1], json!(1));
                assert_is_the_stream(&game, &game.seats[1], json!("public"));
            }
        }
        assert_is_the_stream(&game, &game.seats[0], json!("all"));
        for (seat, (socket, id)) in sockets.iter_mut().zip(follows).enumerate() {
            let entries = std::iter::from_fn(|| socket.next(id));
            let viewers = entries.map(|entry| entry["position"]["viewer"].clone());
            assert_eq!(Vec::from_iter(viewers), vec![json!(seat); game.events(seat).len()]);
        }
    }
}

#[test]
fn a_repeat_gets_the_first_answer_on_any_device_and_after_a_kill() {
    let mut server = Server::start();
    let game = race(&server);
    let mut socket = game.seats[0].socket();
    // More at once than may be in flight.
    let ids: Vec<_> = (0..100).map(|_| socket.send(roll(&game, 1)).unwrap()).collect();
    let first = game.answer(0, &json!(1), &json!({"type": "roll"})).ok();
    for id in ids {
        assert_eq!(socket.answer_to(Some(id)).unwrap().ok(), first);
    }
    server.restart();
    let mut second_device = game.seats[0].browsers_socket();
    assert_eq!(second_device.ask(roll(&game, 1)).ok(), first);
    let minimal = second_device.ask(with(roll(&game, 1), json!({"minimal": true}))).ok();
    assert_eq!(minimal, json!({"seq": 2, "head": first["head"]}));
    assert_eq!(game.seen_by(0)["seq"], 2);
}

#[test]
fn a_move_is_refused_in_the_words_of_http_in_either_language() {
    let server = Server::start();
    let game = race(&server);
    game.play_at_random(&mut Dice(1), 2);
    let outsider = server.player("Eve");
    for language in ["en", "zh-CN"] {
        for (client, body) in [
            (&game.seats[0], json!({"prompt": 1, "move": {"type": "swap", "with": 1}})),
            (&game.seats[0], json!({"prompt": 3, "move": {"type": "fly"}})),
            (&game.seats[0], json!({"prompt": 3, "move": {"type": "roll"}, "proof": 7})),
            (&game.seats[1], json!({"prompt": 3, "move": {"type": "roll"}})),
            (&outsider, json!({"prompt": 3, "move": {"type": "roll"}})),
        ] {
            let reader = client.with("accept-language", language);
            let over_http = reader.post(&game.path("/moves"), body.clone());
            assert!(over_http.status >= 400);
            assert_eq!(reader.socket().ask(move_in(&game, body.clone())).json, over_http.json);
            let mut socket = client.socket();
            socket.ask(json!({"type": "authenticate", "language": language})).ok();
            assert_eq!(socket.ask(move_in(&game, body)).json, over_http.json);
        }
    }
    assert_eq!(game.seen_by(0)["seq"], 3);
}

#[test]
fn a_signed_game_is_played_with_proofs() {
    let server = Server::start();
    let table = SignedGame::start(&server, new_game("jungle", "me open", json!({"max_moves": 6})));
    let mut sockets = [0, 1].map(|seat| table.client(seat).socket());
    let mut dice = Dice(1);
    while let Some((seat, seen)) = table.asked() {
        let signed = table.signers[seat].answer(&seen, &dice.build_move(&seen["prompt"]));
        let request = move_in(&table.game, signed);
        sockets[seat].ask(with(request.clone(), json!({"proof": null}))).refused(422, "bad_proof");
        assert_eq!(sockets[seat].ask(request.clone()).ok(), sockets[seat].ask(request).ok());
    }
    assert_eq!(verify(table.game.replay(), &[]).code, 0);
}

#[test]
fn a_failed_commit_is_a_503_and_the_move_can_be_sent_again() {
    let server = Server::start();
    let game = race(&server);
    let mut socket = game.seats[0].socket();
    server.fail_commits();
    socket.ask(roll(&game, 1)).refused(503, "overloaded");
    server.let_commits_pass();
    assert_eq!(socket.ask(roll(&game, 1)).ok()["seq"], 2);
}
