//! Bad input gets a clear error that names the cause, and changes nothing.

use std::io::{Read, Write};

use crate::support::*;

#[test]
fn every_refusal_names_its_cause_and_writes_nothing() {
    let server = Server::start();
    let game = Game::start(&server, new_game("knight-race", "me open", json!({})));
    let (ada, rows) = (&game.seats[0], server.row_counts());
    let race = |more| new_game("knight-race", "me me", more).to_string();
    let (moves, malformed) = (game.path("/moves"), (400, "malformed_request"));
    let answer = |chosen: Value| json!({"prompt": 1, "move": chosen}).to_string();
    for (path, body, (status, code), cause) in [
        ("/v1/players", r#"{"name": "Ada""#.into(), malformed, "EOF"),
        ("/v1/players", r#"["Ada"]"#.into(), malformed, "expected a JSON object"),
        ("/v1/players", r#"{"name": 7}"#.into(), malformed, "name: invalid type"),
        ("/v1/players", r#"{"name": "A", "name": "B"}"#.into(), malformed, "repeated"),
        (
            "/v1/players",
            r#"{"name": "A", "admin": true}"#.into(),
            malformed,
            "unknown field `admin`",
        ),
        ("/v1/players", "[".repeat(100_000), malformed, "limit of 32 levels"),
        ("/v1/players", json!({"name": " "}).to_string(), (422, "invalid_name"), "empty"),
        ("/v1/players", json!({"name": "a\u{0}b"}).to_string(), (422, "invalid_name"), "U+0000"),
        (
            "/v1/players",
            json!({"name": "x".repeat(101)}).to_string(),
            (422, "invalid_name"),
            "at most 100",
        ),
        ("/v1/games", "{}".into(), malformed, "missing field `ruleset`"),
        (
            "/v1/games",
            new_game("chess", "me", json!({})).to_string(),
            (422, "invalid_options"),
            "knight-race",
        ),
        (
            "/v1/games",
            new_game("knight-race", &["me"; 9000].join(" "), json!({})).to_string(),
            (422, "invalid_options"),
            "2 to 4 seats",
        ),
        (
            "/v1/games",
            race(json!({"seats": [{"kind": "me"}, {"kind": "open", "x": 1}]})),
            malformed,
            "seats[1]",
        ),
        ("/v1/games", race(json!({"options": []})), (422, "invalid_options"), "must be an object"),
        (
            "/v1/games",
            race(json!({"options": {"length": 1e18}})),
            (422, "invalid_options"),
            "length",
        ),
        (
            "/v1/games",
            race(json!({"options": {"tiles": {"mine": [3, 3]}}})),
            (422, "invalid_options"),
            "cell 3",
        ),
        ("/v1/games", race(json!({"max_moves": 20_001})), (422, "invalid_options"), "to 20000"),
        (
            "/v1/games",
            race(json!({"practice": true, "seed": "abc"})),
            (422, "invalid_options"),
            "64 hex digits",
        ),
        (&moves, json!({"prompt": -1, "move": {}}).to_string(), malformed, "prompt"),
        (&moves, answer(json!("roll")), malformed, "move"),
        (&moves, answer(json!({"type": "fly"})), (422, "illegal_move"), "unknown variant `fly`"),
        (
            &moves,
            answer(json!({"type": "roll", "value": 6})),
            (422, "illegal_move"),
            "unknown field `value`",
        ),
        (
            &moves,
            answer(json!({"type": "swap", "with": 255})),
            (422, "illegal_move"),
            "not on offer",
        ),
        (
            &game.path("/join"),
            json!({"entropy": "x".repeat(1025)}).to_string(),
            malformed,
            "at most 1024",
        ),
        (&game.path("/resign"), json!({"seat": 200}).to_string(), (403, "forbidden"), "seat 200"),
        (&game.path("/abort"), json!({"why": 1}).to_string(), malformed, "unknown field"),
        (
            "/v1/replays",
            format!("[{}0]", "0,".repeat(2_000_000)),
            malformed,
            "limit of 2000000 values",
        ),
        (&game.path("/moves?as=1"), answer(json!({"type": "roll"})), malformed, "no query"),
        (&game.path("/join"), json!({"entropy": ""}).to_string(), malformed, "at least 1"),
        ("/v1/games/not-an-id/moves", answer(json!({})), (404, "not_found"), "no such game"),
    ] {
        let detail = ada.send("POST", path, body.as_bytes()).refused(status, code);
        assert!(detail.contains(cause), "{path}: {detail}");
    }
    for (query, cause) in [
        ("?as=me", "as: a viewer is"),
        ("?at=-1", "at: "),
        ("?ass=0", "unknown field"),
        ("/events?limit=0", "at least 1"),
    ] {
        assert!(
            ada.get(&game.path(query)).refused(400, "malformed_request").contains(cause),
            "{query}"
        );
    }
    assert!(
        ada.send("POST", "/v1/players", b"{\"name\": \"\xff\"}")
            .refused(400, "malformed_request")
            .contains("UTF-8")
    );
    ada.with("content-type", "text/plain")
        .post("/v1/players", json!({"name": "A"}))
        .refused(415, "unsupported_media_type");
    ada.with("idempotency-key", &"k".repeat(256))
        .send("POST", "/v1/games", race(json!({})).as_bytes())
        .refused(400, "malformed_request");
    server.stranger().send("POST", "/v1/games", b"{").refused(401, "unauthenticated");
    ada.get("/v2/games").refused(404, "not_found");
    let wrong_method = ada.send("PUT", "/v1/games", b"");
    wrong_method.refused(405, "method_not_allowed");
    assert_eq!(wrong_method.header("allow"), "GET, POST");
    assert_eq!(server.row_counts(), rows);
}

#[test]
fn a_body_over_the_limit_is_refused_before_it_is_sent() {
    let server = Server::start();
    for (path, limit) in [("/v1/players", 256 << 10), ("/v1/replays/verify", 64 << 20)] {
        let mut connection = std::net::TcpStream::connect(server.address()).unwrap();
        write!(
            connection,
            "POST {path} HTTP/1.1\r\nhost: x\r\ncontent-length: {}\r\n\r\n",
            limit + 1
        )
        .unwrap();
        let mut reply = String::new();
        connection.read_to_string(&mut reply).unwrap();
        assert!(
            reply.starts_with("HTTP/1.1 413") && reply.contains(&format!("limit of {limit} bytes")),
            "{reply}"
        );
    }
}

#[test]
fn the_largest_map_that_people_can_bring_is_accepted() {
    let server = Server::start();
    let request = new_game(
        "knight-race",
        "me me",
        json!({"options": {"length": 10_000, "tiles": {"tunnel": (1..9999).collect::<Vec<_>>()}}}),
    );
    server
        .player(&"名".repeat(100))
        .send("POST", "/v1/games", format!("{request:#}").as_bytes())
        .created();
}
