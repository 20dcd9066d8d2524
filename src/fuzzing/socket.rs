//! What a client sends on a socket. The input is read as frames, and as the text of one message.

use actix_http::ws::CloseCode;
use fupan_engine::Language;
use fupan_record::json;
use serde_json::{Value, json};

use crate::http::socket::frames::{Incoming, MessageReader};
use crate::http::socket::messages::SocketMessage;
use crate::http::socket::requests::{Action, SocketRequest, Unreadable};
use crate::service::Code;

const LONGEST_CONTROL_FRAME: usize = 125;

/// Whether the input was a request, or its frames held one.
pub fn socket(input: &[u8]) -> bool {
    let at_once = received(input, usize::MAX);
    assert_eq!(received(input, 1 + input.len() % 7), at_once, "it matters how the bytes arrive");
    let mut any_request = is_request(input);
    for incoming in at_once.into_iter().flatten() {
        match incoming {
            Incoming::Text(text) => {
                assert!(str::from_utf8(&text).is_ok());
                any_request |= is_request(&text);
            }
            Incoming::Ping(payload) => assert!(payload.len() <= LONGEST_CONTROL_FRAME),
            _ => {}
        }
    }
    assert_survives_fragmenting(input);
    any_request
}

/// All that the reader gives, up to the first violation, if the bytes come `chunk` at a time.
fn received(bytes: &[u8], chunk: usize) -> Vec<Result<Incoming, CloseCode>> {
    let mut reader = MessageReader::default();
    let mut all = Vec::new();
    for chunk in bytes.chunks(chunk) {
        reader.feed(chunk);
        while let Some(next) = reader.take().transpose() {
            all.push(next.map_err(|violation| violation.close_code));
            if all.last().is_some_and(Result::is_err) {
                return all;
            }
        }
    }
    all
}

fn assert_survives_fragmenting(message: &[u8]) {
    const FIRST_OF_TEXT: u8 = 0x01;
    const PONG: u8 = 0x8a;
    const LAST_FRAGMENT: u8 = 0x80;
    let (start, end) = message.split_at(message.len() / 3);
    let frames = [frame(FIRST_OF_TEXT, start), frame(PONG, b""), frame(LAST_FRAGMENT, end)];
    let whole = match str::from_utf8(message) {
        Ok(_) => Ok(Incoming::Text(message.into())),
        Err(_) => Err(CloseCode::Invalid),
    };
    assert_eq!(received(&frames.concat(), 100), [Ok(Incoming::Pong), whole]);
}

/// A client's frame, from RFC 6455 and not from the code under test.
fn frame(first_byte: u8, payload: &[u8]) -> Vec<u8> {
    const IS_MASKED: u8 = 0x80;
    const MASK: [u8; 4] = [1, 2, 3, 4];
    let length = match payload.len() {
        short @ ..126 => vec![IS_MASKED | short as u8],
        long @ ..65_536 => [&[IS_MASKED | 126][..], &(long as u16).to_be_bytes()].concat(),
        longer => [&[IS_MASKED | 127][..], &(longer as u64).to_be_bytes()].concat(),
    };
    let masked = payload.iter().zip(MASK.iter().cycle()).map(|(byte, mask)| byte ^ mask);
    [first_byte].into_iter().chain(length).chain(MASK).chain(masked).collect()
}

fn is_request(text: &[u8]) -> bool {
    let mut sent = json::read(text).unwrap_or_default();
    let sent_id = sent["id"].as_u64().and_then(|id| u32::try_from(id).ok());
    let SocketRequest { id, action } = match SocketRequest::read(text) {
        Ok(request) => request,
        Err(Unreadable { id, refusal }) => {
            assert_eq!((id, refusal.code), (sent_id, Code::MalformedRequest));
            for language in [Language::English, Language::Chinese] {
                let error = SocketMessage::error(id, &refusal, language).text();
                assert_eq!(error.parse::<Value>().unwrap()["id"], json!(sent_id));
            }
            return false;
        }
    };
    assert_eq!((Some(id), sent["type"].as_str()), (sent_id, Some(action.name())));
    match action {
        Action::Move(read) => {
            assert_eq!(json!([read.prompt, read.chosen]), json!([sent["prompt"], sent["move"]]));
            assert_eq!(json!([read.proof, read.minimal]), json!([sent["proof"], sent["minimal"]]));
        }
        Action::FollowGame(read) => {
            assert_eq!(json!([read.after, read.link]), json!([sent["after"], sent["link"]]));
            assert!(sent["as"].is_string() || sent["as"] == json!(read.viewer), "{sent}");
        }
        Action::Authenticate(read) => assert_eq!(json!(read.token), sent["token"]),
        _ => {}
    }
    sent["unheard_of"] = Value::Null;
    assert!(SocketRequest::read(sent.to_string().as_bytes()).is_err(), "{sent}");
    true
}
