//! One player on `/v1/socket`, who follows one game at a time.

use std::fmt::{Arguments, Write};

use crate::process::Process;
use crate::websocket::WebSocket;
use crate::wire::seq_in;

pub struct Socket {
    websocket: WebSocket,
    last_id: u32,
    /// Holds each request in turn, so that nothing is allocated.
    request: String,
    is_following: bool,
}

/// From the server, with any `seq` that it has.
#[derive(Debug, PartialEq)]
enum Message {
    Reply(Option<usize>),
    Entry(Option<usize>),
    End,
}

impl Socket {
    pub async fn open(server: &Process, token: &str) -> Self {
        let websocket = WebSocket::open(&server.address, "/v1/socket", Some(token)).await;
        Self { websocket, last_id: 0, request: String::new(), is_following: false }
    }

    pub async fn follow(&mut self, game: &str, after: usize) {
        self.send("follow_game", format_args!(r#""game":"{game}","after":{after}"#)).await;
        assert_eq!(self.receive().await, Message::Reply(None));
        self.is_following = true;
    }

    /// Makes a move, and waits for both its acknowledgement and its entry, which must be `seq`.
    pub async fn play(&mut self, game: &str, prompt: usize, chosen: &str, seq: usize) {
        let fields =
            format_args!(r#""game":"{game}","prompt":{prompt},"move":{chosen},"minimal":true"#);
        self.send("move", fields).await;
        let (mut has_reply, mut has_entry) = (false, false);
        while !(has_reply && has_entry) {
            match self.receive().await {
                Message::Reply(logged) if !has_reply && logged == Some(seq) => has_reply = true,
                Message::Entry(heard) if !has_entry && heard == Some(seq) => has_entry = true,
                // The last move's reply may come after the end of the game.
                Message::End if has_entry => self.is_following = false,
                other => panic!("{other:?} in answer to the move for entry {seq}"),
            }
        }
    }

    /// Waits for the next entry, which must be `seq`.
    pub async fn hear(&mut self, seq: usize) {
        assert_eq!(self.receive().await, Message::Entry(Some(seq)));
    }

    /// Checks that the game has no more entries.
    pub async fn hear_the_end(&mut self) {
        if std::mem::take(&mut self.is_following) {
            assert_eq!(self.receive().await, Message::End);
        }
    }

    async fn send(&mut self, kind: &str, fields: Arguments<'_>) {
        self.last_id += 1;
        self.request.clear();
        write!(self.request, r#"{{"type":"{kind}","id":{},{fields}}}"#, self.last_id).unwrap();
        self.websocket.send_text(&self.request).await;
    }

    async fn receive(&mut self) -> Message {
        let text = self.websocket.receive().await.expect("the server closed the socket");
        if text.starts_with(br#"{"type":"entry""#) {
            Message::Entry(seq_in(text))
        } else if text.starts_with(br#"{"type":"reply""#) {
            Message::Reply(seq_in(text))
        } else if text.starts_with(br#"{"type":"end""#) {
            Message::End
        } else {
            panic!("{}", String::from_utf8_lossy(text))
        }
    }
}
