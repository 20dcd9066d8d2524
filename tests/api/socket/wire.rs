//! Frames, bad input, slow readers and closing.

use std::io::Write;
use std::time::Duration;

use tungstenite::Message;
use tungstenite::protocol::CloseFrame;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use super::*;

const LARGEST: usize = 256 << 10;

fn frame(kind: Data, payload: &[u8], is_last: bool) -> Message {
    Message::Frame(Frame::message(payload.to_vec(), OpCode::Data(kind), is_last))
}

#[test]
fn a_get_with_no_upgrade_is_told_what_the_route_is() {
    let server = Server::start();
    let reply = server.stranger().get("/v1/socket");
    assert!(reply.refused(400, "malformed_request").contains("is a WebSocket"));
    assert_eq!(reply.header("sec-websocket-version"), "13");
    assert_eq!(server.stranger().with("sec-websocket-version", "8").refused_upgrade(), 400);
}

#[test]
fn the_game_in_the_address_limits_nothing() {
    let server = Server::start();
    let [named, other] = [(); 2].map(|()| race(&server));
    let mut socket = other.seats[0].try_socket_with(&format!("?game={}", named.id)).unwrap();
    socket.ask(roll(&other, 1)).ok();
    for query in ["game=mine", "token=secret"] {
        let reply = other.seats[0].get(&format!("/v1/socket?{query}"));
        assert!(reply.refused(400, "malformed_request").starts_with("in the query"));
    }
}

#[test]
fn a_bad_message_is_refused_with_its_cause_and_the_socket_goes_on() {
    let server = Server::start();
    let game = race(&server);
    let bad = |request: Value| with(request, json!({"id": 7})).to_string();
    let deep = format!("{}{}", "[".repeat(40), "]".repeat(40));
    let cases = [
        (String::new(), None, "EOF"),
        ("[]".into(), None, "expected a JSON object"),
        (deep, None, "nesting"),
        (ping().to_string(), None, "missing field `id`"),
        (r#"{"type":"ping","id":-1}"#.into(), None, "id: invalid value"),
        (r#"{"type":"ping","id":4294967296}"#.into(), None, "id: invalid value"),
        (r#"{"type":"ping","id":1,"id":2}"#.into(), None, "is repeated"),
        (bad(json!({})), Some(7), "missing field `type`"),
        (bad(json!({"type": "resign"})), Some(7), "unknown variant `resign`"),
        (bad(json!({"type": 6})), Some(7), "type: invalid type"),
        (bad(with(ping(), json!({"loud": true}))), Some(7), "unknown field `loud`"),
        (bad(with(roll(&game, 1), json!({"seat": 0}))), Some(7), "unknown field `seat`"),
        (bad(with(roll(&game, 1), json!({"prompt": "1"}))), Some(7), "prompt: invalid type"),
        (bad(with(roll(&game, 1), json!({"game": "mine"}))), Some(7), "game: UUID"),
        (bad(follow(&game, json!({"as": 1.5}))), Some(7), "as: a viewer is"),
        (bad(follow(&game, json!({"link": "x".repeat(1025)}))), Some(7), "link: it is over"),
    ];
    let mut english = game.seats[0].socket();
    let mut chinese = game.seats[0].with("accept-language", "zh").socket();
    for (message, id, cause) in cases {
        for (socket, expected) in [(&mut english, cause), (&mut chinese, "消息有误：")] {
            socket.wire.send(Message::text(&message)).unwrap();
            let detail = socket.answer_to(id).unwrap().refused(400, "malformed_request");
            assert!(detail.contains(expected), "{message}: {detail}");
        }
    }
    english.wire.send(Message::binary(bad(roll(&game, 1)))).unwrap();
    english.answer_to(None).unwrap().refused(415, "unsupported_media_type");
    assert_eq!(game.seen_by(0)["seq"], 1);
    english.ask(roll(&game, 1)).ok();
}

#[test]
fn a_message_may_come_in_fragments_with_pings_between_and_be_as_large_as_a_body() {
    let server = Server::start();
    let mut socket = server.stranger().socket();
    let message = r#"{"type":"authenticate","id":9,"language":"中文"}"#;
    // The cut is inside a character.
    let (start, end) = message.as_bytes().split_at(message.len() - 3);
    socket.wire.send(frame(Data::Text, start, false)).unwrap();
    socket.wire.send(Message::Ping("hello".into())).unwrap();
    assert_eq!(socket.wire.read().unwrap(), Message::Pong("hello".into()));
    socket.wire.send(frame(Data::Continue, end, true)).unwrap();
    socket.answer_to(Some(9)).unwrap().ok();

    let padded = message.to_owned() + &" ".repeat(LARGEST - message.len());
    socket.wire.send(Message::text(padded)).unwrap();
    socket.answer_to(Some(9)).unwrap().ok();
    socket.wire.close(Some(CloseFrame { code: 4000.into(), reason: "".into() })).unwrap();
    assert_eq!(socket.close_code(), 4000);
}

#[test]
fn a_broken_frame_closes_the_socket_and_says_why() {
    let server = Server::start();
    let spaces = vec![b' '; LARGEST + 1];
    let begun = || frame(Data::Text, b"{", false);
    for (frames, status, close_code) in [
        (vec![frame(Data::Text, &spaces, true)], 413, 1009),
        (vec![begun(), frame(Data::Continue, &spaces[1..], false)], 413, 1009),
        (vec![frame(Data::Text, b"\xff", true)], 400, 1007),
        (vec![frame(Data::Continue, b"}", true)], 400, 1002),
        (vec![begun(), begun()], 400, 1002),
    ] {
        let mut socket = server.stranger().socket();
        frames.into_iter().for_each(|frame| socket.wire.send(frame).unwrap());
        assert_eq!(socket.answer_to(None).unwrap().status, status);
        assert_eq!(socket.close_code(), close_code);
    }
    let mut socket = server.stranger().socket();
    let unmasked = b"\x81\x02{}";
    socket.wire.get_mut().write_all(unmasked).unwrap();
    assert_eq!(socket.close_code(), 1002);
}

#[test]
fn a_client_that_reads_nothing_is_not_read_holds_nobody_up_and_misses_nothing() {
    /// Many times what the two kernels can hold.
    const PINGS_IN_128_MIB: usize = 1 << 20;
    let server = Server::start();
    let game = race(&server);
    let mut socket = game.seats[0].socket();
    let id = socket.follow(follow(&game, json!({"after": 1})));
    socket.wire.get_ref().set_write_timeout(Some(Duration::from_millis(200))).unwrap();
    let mut pings = std::iter::repeat_n(Message::Ping(vec![0; 125].into()), PINGS_IN_128_MIB);
    assert!(pings.any(|ping| socket.wire.write(ping).is_err()), "the server took them all");
    game.play_at_random(&mut Dice(1), 20);
    assert_eq!(seqs(&mut socket, id, 20), Vec::from_iter(2..22));
}

#[cfg(unix)]
#[test]
fn shutting_down_answers_what_is_in_flight_and_closes_cleanly() {
    let mut server = Server::start();
    let game = race(&server);
    let mut socket = game.seats[0].socket();
    socket.follow(follow(&game, json!({})));
    socket.follow(json!({"type": "follow_notices"}));
    let in_flight = socket.send(roll(&game, 1)).unwrap();
    // Messages are read in order, so the move has been.
    socket.ask(ping()).ok();
    let closing = std::thread::spawn(move || {
        (socket.close_code(), socket.answer_to(Some(in_flight)).unwrap().status)
    });
    assert!(server.terminate());
    assert_eq!(closing.join().unwrap(), (1001, 200));
}
