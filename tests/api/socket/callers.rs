//! Who may open a socket, whose it is, and how much they may ask of it.

use super::*;

fn authenticate(token: &str) -> Value {
    json!({"type": "authenticate", "token": token})
}

#[test]
fn a_socket_has_one_caller_and_a_bad_token_never_makes_a_spectator() {
    let server = Server::start();
    let game = race(&server);
    let link = game.seats[0].post(&game.path("/links"), json!({})).created()["link"].take();
    let impostor = server.stranger().signed_in("", "fupan_nonsense");
    assert_eq!(impostor.refused_upgrade(), 401);
    let mut socket = impostor.browsers_socket();
    socket.ask(follow(&game, json!({"link": link}))).refused(401, "unauthenticated");
    socket.answer_to(Some(1)).unwrap().refused(401, "unauthenticated");
    let second_try = socket.ask(authenticate(&game.seats[0].token));
    assert!(second_try.refused(403, "forbidden").contains("keeps its first token"));

    let mut socket = server.stranger().socket();
    assert!(socket.ask(roll(&game, 1)).refused(401, "unauthenticated").contains("authenticate"));
    socket.ask(json!({"type": "follow_notices"})).refused(401, "unauthenticated");
    for _repeat in 0..2 {
        socket.ask(authenticate(&game.seats[0].token)).ok();
    }
    socket.ask(authenticate(&game.seats[1].token)).refused(403, "forbidden");
    socket.ask(roll(&game, 1)).ok();
    socket.ask(roll(&game, 2)).refused(409, "not_your_turn");
    let log = server.log();
    assert!(log.contains("SOCKET") && !log.contains(&game.seats[0].token));
}

#[test]
fn a_revoked_or_banned_token_is_refused_and_its_follows_end() {
    let server = Server::start();
    let administrator = server.administrator();
    for (status, code) in [(401, "unauthenticated"), (403, "banned")] {
        let game = race(&server);
        let bo = &game.seats[1];
        let mut socket = bo.socket();
        let entries = socket.follow(follow(&game, json!({"after": 1})));
        let notices = socket.follow(json!({"type": "follow_notices"}));
        let withdrawn = match code {
            "banned" => administrator.put(&format!("/v1/admin/players/{}/ban", bo.id), json!({})),
            _ => bo.delete("/v1/sessions/current"),
        };
        assert!(withdrawn.status < 300, "{withdrawn:?}");
        socket.ask(roll(&game, 2)).refused(status, code);
        socket.ask(follow(&game, json!({}))).refused(status, code);
        game.seats[0].post(&game.path("/resign"), json!({}));
        assert_eq!([socket.next(entries), socket.next(notices)], [None, None]);
    }
}

#[test]
fn a_program_plays_on_a_socket() {
    let server = Server::start();
    let ada = server.player("Ada");
    let made = ada.post("/v1/programs", json!({"name": "Deep Race"})).created();
    let program = server.stranger().signed_in(text(&made["id"]), text(&made["token"]));
    let seats = json!([{"kind": "invited", "player": program.id}, {"kind": "me"}]);
    let game = Game::create(&ada, json!({"ruleset": "knight-race", "seats": seats}));
    program.post(&game.path("/join"), json!({})).ok();
    assert_eq!(program.socket().ask(roll(&game, 1)).ok()["seq"], 2);
}

#[test]
fn a_page_needs_the_servers_own_origin_or_an_allowed_one() {
    let server = Server::with(&["--cors-origin", "https://games.example"]);
    let from = |origin: &str| server.stranger().with("origin", origin);
    let own = from("https://school.example");
    for page in [
        from("https://games.example"),
        from(&format!("http://{}", server.address())),
        own.with("host", "School.example"),
        own.with("x-forwarded-host", "school.example"),
        own.with("sec-fetch-site", "same-origin"),
    ] {
        page.socket().ask(ping()).ok();
    }
    let other_port = own.with("host", "school.example:8080");
    for page in [own, other_port, from("null"), from("http://localhost:5173")] {
        assert_eq!(page.refused_upgrade(), 403);
    }
}

#[test]
fn follows_count_as_streams_and_all_is_given_back() {
    let mut server = Server::with(&WITH_METRICS);
    let metrics = Metrics::of(&mut server);
    let game = race(&server);
    let ada = &game.seats[0];
    let request = follow(&game, json!({"after": 1}));
    let mut socket = ada.socket();
    let follows: Vec<_> = (0..200).map(|_| socket.follow(request.clone())).collect();
    socket.ask(request.clone()).refused(429, "rate_limited");
    ada.get(&game.path("/stream")).refused(429, "rate_limited");
    socket.ask(json!({"type": "unfollow", "follow": follows[0]})).ok();
    socket.follow(request);

    let others: Vec<_> = (1..100).map(|_| ada.socket()).collect();
    assert_eq!(ada.refused_upgrade(), 429);
    let mut one_too_many = ada.browsers_socket();
    one_too_many.answer_to(Some(1)).unwrap().refused(429, "rate_limited");
    assert_eq!(one_too_many.close_code(), 1013);

    let counted = r#"requests_total{status="200",method="SOCKET",route="follow_game"}"#;
    assert_eq!(metrics.read(counted), 201);
    drop((socket, others, one_too_many));
    wait_until(|| metrics.read("streams") == 0 && metrics.read("sockets") == 0);
}

#[test]
fn one_socket_has_a_bound_on_its_follows_even_with_limits_off() {
    let server = Server::start();
    let game = race(&server);
    let request = follow(&game, json!({"after": 1}));
    let mut socket = game.seats[0].socket();
    for _ in 0..1000 {
        socket.send(request.clone()).unwrap();
    }
    socket.ask(request).refused(409, "limit_reached");
}

#[test]
fn requests_with_no_token_count_against_their_address_even_if_they_are_bad() {
    let server = Server::with(&["--tokenless-rate", "1"]);
    let ada = server.player("Ada");
    let mut players = ada.browsers_socket();
    let mut socket = server.stranger().socket();
    let mut statuses = (0..1000).map(|_| socket.ask(json!({"type": "shout"})).status);
    assert_eq!(statuses.find(|&status| status != 400), Some(429));
    socket.ask(ping()).ok();
    players.follow(json!({"type": "follow_notices"}));
}
