//! Following games: streams, long polls, ETags, notices and CORS.

use crate::moves::assert_all_agree;
use crate::support::*;

fn race(server: &Server) -> Game {
    Game::start(
        server,
        new_game("knight-race", "me open", json!({"options": {"length": 10_000, "tiles": {}}})),
    )
}

fn seqs(messages: impl Iterator<Item = Value>) -> Vec<u64> {
    messages.map(|message| message["seq"].as_u64().unwrap()).collect()
}

#[test]
fn a_stream_gives_each_entry_with_the_viewers_position_and_then_ends() {
    let server = Server::start();
    let game = Game::start(&server, new_game("hidden-jungle", "me open", json!({})));
    let stream = game.seats[1].stream(&game.path("/stream")).unwrap();
    game.finish();
    let (messages, events): (Vec<_>, _) = (stream.collect(), game.events(1));
    assert_eq!(messages.len(), events.len());
    for (mut message, event) in messages.into_iter().zip(&events) {
        let position = message.as_object_mut().unwrap().shift_remove("position").unwrap();
        let then = game.seats[1].get(&game.path(&format!("?as=1&at={}", event["seq"]))).ok();
        assert_eq!(message, *event);
        assert!(position.as_object().unwrap().iter().all(|(field, value)| then[field] == *value));
    }
    let reconnect = |seq: usize| {
        game.seats[1].with("last-event-id", &seq.to_string()).get(&game.path("/stream?after=0"))
    };
    assert_eq!(reconnect(events.len() - 1).status, 204);
    reconnect(events.len()).refused(400, "malformed_request");
}

#[test]
fn a_stream_resumes_across_a_kill_with_no_gap_or_repeat_and_is_not_held_back() {
    for cache in ["100000", "0"] {
        let mut server = Server::with(&["--cache-entries", cache]);
        let game = race(&server);
        let ticket = game.seats[0].post("/v1/tickets", json!({"game": game.id})).created();
        let (browser, url) = (
            server.stranger().with("accept-encoding", "gzip, br"),
            game.path(&format!("/stream?ticket={}", text(&ticket["ticket"]))),
        );
        let mut seen = seqs(browser.stream(&url).unwrap().take(2));
        for _ in 0..3 {
            let mut stream = browser
                .with("last-event-id", &seen.last().unwrap().to_string())
                .stream(&url)
                .unwrap();
            game.play_at_random(&mut Dice(1), 5);
            seen.extend(seqs(stream.by_ref().take(3)));
            server.restart();
        }
        assert_eq!(seen, Vec::from_iter(0..11));
    }
}

#[test]
fn for_every_kind_of_ending_the_stream_view_list_and_replay_agree() {
    let server = Server::start();
    let referee = server.player("Referee");
    for (reason, status) in [
        ("reached_goal", "finished"),
        ("resignation", "finished"),
        ("move_limit", "finished"),
        ("ruling", "finished"),
        ("timeout", "finished"),
        ("called_off", "aborted"),
    ] {
        let more = match reason {
            "move_limit" => json!({"max_moves": 2}),
            "timeout" => json!({"clock": {"per_prompt_seconds": 1}}),
            _ => json!({"referees": [referee.id]}),
        };
        let game = Game::create(
            &server.player("Ada"),
            new_game("knight-race", if status == "aborted" { "me open" } else { "me me" }, more),
        );
        let stream = game.seats[0].stream(&game.path("/stream")).unwrap();
        match reason {
            "resignation" => _ = game.seats[0].post(&game.path("/resign"), json!({"seat": 0})).ok(),
            "ruling" => _ = referee
                .post(
                    &game.path("/rulings"),
                    json!({"ruling": {"type": "result", "winners": []}, "reason": "Lights out"}),
                )
                .ok(),
            "called_off" => _ = game.seats[0].post(&game.path("/abort"), json!({})).ok(),
            "timeout" => {}
            _ => _ = game.finish(),
        }
        let (last, view) = (stream.last().unwrap()["position"].take(), game.seen_by(0));
        assert_eq!(
            json!([last["status"], last["outcome"], last["head"], view["outcome"]["reason"]]),
            json!([status, view["outcome"], view["head"], reason])
        );
        assert_all_agree(&game, status);
    }
}

#[test]
fn a_ticket_opens_one_stream_and_nothing_else_and_is_never_logged() {
    let server = Server::start();
    let (game, stranger) = (race(&server), server.stranger());
    let ada = &game.seats[0];
    let other = Game::create(ada, new_game("knight-race", "me me", json!({})));
    let ticket =
        text(&ada.post("/v1/tickets", json!({"game": game.id})).created()["ticket"]).to_owned();
    let mut stream =
        stranger.stream(&game.path(&format!("/stream?after=0&ticket={ticket}"))).unwrap();
    assert_eq!(stream.next().unwrap()["position"]["viewer"], 0);
    for url in [
        other.path("/stream?ticket=") + &ticket,
        format!("/v1/notices?ticket={ticket}"),
        game.path("/stream?ticket=") + &game.id,
        game.path("/stream?ticket=") + &ada.token,
    ] {
        stranger.get(&url).refused(401, "unauthenticated");
    }
    stranger.get(&game.path(&format!("/stream?as=1&ticket={ticket}"))).refused(403, "forbidden");
    stranger
        .signed_in("", &ticket)
        .post(&game.path("/resign"), json!({}))
        .refused(401, "unauthenticated");
    server.player("Cy").post("/v1/tickets", json!({"game": game.id})).refused(404, "not_found");
    assert!(!server.log().contains(&ticket));

    // Replacing the token ends what was opened in its name.
    ada.post("/v1/players/me/token", json!({})).ok();
    game.seats[1].post(&game.path("/resign"), json!({})).ok();
    assert!(stream.ends_cleanly());
}

#[test]
fn revoking_a_link_ends_its_streams() {
    let server = Server::start();
    let game = race(&server);
    let link = game.seats[0].post(&game.path("/links"), json!({})).created();
    let stream = server
        .stranger()
        .stream(&game.path(&format!("/stream?after=1&link={}", text(&link["link"]))))
        .unwrap();
    game.seats[0].send("DELETE", &game.path(&format!("/links/{}", text(&link["id"]))), b"");
    game.play_at_random(&mut Dice(1), 1);
    assert!(stream.ends_cleanly());
}

#[test]
fn a_reader_that_takes_nothing_holds_nobody_up_and_misses_nothing() {
    let server = Server::start();
    let game = race(&server);
    let idle = game.seats[0].stream(&game.path("/stream")).unwrap();
    for prompt in 1..=300 {
        game.answer((prompt - 1) % 2, &json!(prompt), &json!({"type": "roll"})).ok();
    }
    assert_eq!(seqs(idle.take(302)), Vec::from_iter(0..302));
}

#[cfg(unix)]
#[test]
fn shutting_down_ends_open_streams_cleanly() {
    let mut server = Server::start();
    let game = race(&server);
    let streams = [game.path("/stream?after=1"), "/v1/notices".into()]
        .map(|url| game.seats[1].stream(&url).unwrap());
    assert!(server.terminate());
    assert!(streams.into_iter().all(|stream| stream.ends_cleanly()));
}

#[test]
fn a_long_poll_waits_for_the_next_entry_but_not_past_the_end() {
    let server = Server::start();
    let game = race(&server);
    let poll = |query: &str| {
        game.seats[1].get(&game.path(&format!("/events?{query}"))).ok()["items"].take()
    };
    assert_eq!(poll("after=1&wait=1"), json!([]));
    let answers = at_once(2, |role| {
        if role == 0 {
            poll("after=1&wait=60")
        } else {
            game.seats[0].post(&game.path("/resign"), json!({})).ok()
        }
    });
    assert_eq!(answers[0][0]["seq"], 2);
    assert_eq!(poll("after=2&wait=60"), json!([]));
}

#[test]
fn a_long_poll_gives_nothing_to_a_token_that_was_revoked_while_it_waited() {
    let mut server = Server::with(&WITH_METRICS);
    let (metrics, game) = (Metrics::of(&mut server), race(&server));
    std::thread::scope(|scope| {
        let poll = scope.spawn(|| game.seats[1].get(&game.path("/events?after=1&wait=60")));
        wait_until(|| metrics.read("streams") == 1);
        assert_eq!(game.seats[1].send("DELETE", "/v1/sessions/current", b"").status, 204);
        game.play(0, json!({"type": "roll"})).ok();
        poll.join().unwrap().refused(401, "unauthenticated");
    });
}

#[test]
fn an_etag_holds_until_what_the_viewer_is_sent_changes() {
    let server = Server::start();
    let game = Game::start(
        &server,
        new_game("knight-race", "me open", json!({"clock": {"bank_seconds": 600}})),
    );
    for rest in ["", "/events"] {
        let tag = game.seats[0].get(&game.path(rest)).header("etag").to_owned();
        let again =
            |client: &Client| client.with("if-none-match", &tag).get(&game.path(rest)).status;
        assert_eq!([again(&game.seats[0]), again(&server.player("Cy"))], [304, 404]);
        if rest.is_empty() {
            assert_eq!(
                [again(&game.seats[1]), again(&game.seats[0].with("accept", "text/plain"))],
                [200, 200]
            );
        }
        game.play_at_random(&mut Dice(1), 1);
        assert_eq!(again(&game.seats[0]), 200);
    }
}

#[test]
fn notices_tell_of_games_that_wait_already_and_then_of_each_new_turn_or_invitation() {
    let server = Server::start();
    let game = race(&server);
    let (ada, guest) = (&game.seats[0], &game.seats[1]);
    let invite = || {
        Game::create(guest, json!({"ruleset": "knight-race", "seats": [{"kind": "me"}, {"kind": "invited", "player": ada.id}]})).id
    };
    let early = invite();
    let ticket = ada.send("POST", "/v1/tickets", b"").created();
    let notices = server
        .stranger()
        .stream(&format!("/v1/notices?ticket={}", text(&ticket["ticket"])))
        .unwrap();
    game.play_at_random(&mut Dice(1), 2);
    let mut notices = notices
        .map(|notice| json!([notice["type"], notice["game"], notice["seq"], notice["seats"]]));
    // With several servers, news of two games may come in either order.
    let mut told: Vec<_> = notices.by_ref().take(3).collect();
    let late = invite();
    told.extend(notices.next());
    assert_eq!(
        json!(told),
        json!([
            ["your_turn", game.id, 1, [0]],
            ["invited", early, 0, [1]],
            ["your_turn", game.id, 3, [0]],
            ["invited", late, 0, [1]]
        ])
    );
    server.stranger().get("/v1/notices").refused(401, "unauthenticated");
}

#[test]
fn notices_tell_once_of_each_of_my_games_that_ends_while_i_listen() {
    let server = Server::start();
    let guest = server.player("Guest");
    let invite = |player: &Client| {
        let seats = json!([{"kind": "me"}, {"kind": "invited", "player": player.id}]);
        Game::create(&server.player("Ada"), json!({"ruleset": "knight-race", "seats": seats}))
    };
    let abort = |game: &Game| game.seats[0].post(&game.path("/abort"), json!({})).ok();
    abort(&invite(&guest));
    let notices = guest.stream("/v1/notices").unwrap();
    let mut endings = notices.filter(|notice| notice["type"] == "game_over");
    abort(&invite(&server.player("Other")));
    for _ in 0..3 {
        let game = invite(&guest);
        guest.post(&game.path("/join"), json!({})).ok();
        game.seats[0].post(&game.path("/resign"), json!({})).ok();
        let expected = json!({"type": "game_over", "game": game.id, "seq": 2, "seats": [1]});
        assert_eq!(endings.next(), Some(expected));
    }
}

#[test]
fn cors_allows_local_servers_by_default_and_else_the_listed_origins_on_errors_too() {
    let (local, listed) = ("http://localhost:5173", "https://games.example");
    for (flags, allowed, refused) in
        [(&[][..], local, "http://localhost.example"), (&["--cors-origin", listed], listed, local)]
    {
        let server = Server::with(flags);
        let from = |origin| server.stranger().with("origin", origin);
        for path in ["/healthz", "/v1/games", "/nowhere", "/v1/keys?x=1"] {
            assert_eq!(
                [allowed, refused].map(|origin| from(origin)
                    .get(path)
                    .header("access-control-allow-origin")
                    .to_owned()),
                [allowed, ""]
            );
        }
        assert!(
            from(allowed).get("/healthz").header("access-control-expose-headers").contains("etag")
        );
        let preflight = |origin| {
            let asking = from(origin).with("access-control-request-method", "POST");
            asking.with("access-control-request-headers", "authorization,idempotency-key").send(
                "OPTIONS",
                "/v1/games",
                b"",
            )
        };
        assert!(
            preflight(allowed).header("access-control-allow-headers").contains("idempotency-key")
        );
        assert!(preflight(refused).refused(403, "forbidden").contains("--cors-origin"));
    }
}
