//! One seat's device on a socket, which does as the documentation says: when the connection drops, it opens
//! another, follows again after the last entry that it heard, and sends its move again.

use std::io::Write;

use tungstenite::Error;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::support::*;

/// The id of its one follow.
const FOLLOW: u64 = 1 << 30;

pub struct Device {
    client: Client,
    game: String,
    socket: Option<Socket>,
    is_following: bool,
    /// The `head` of each entry, from the first.
    pub heard: Vec<Value>,
}

impl Device {
    pub fn new(client: &Client, game: &Game) -> Self {
        let (client, game) = (client.clone(), game.id.clone());
        Self { client, game, socket: None, is_following: false, heard: Vec::new() }
    }

    /// Sends a move and hears the game up to it. `None` if the connection failed.
    pub fn try_move(&mut self, body: &Value) -> Option<Reply> {
        let reply = self.move_and_listen(body).ok();
        if reply.is_none() {
            self.disconnect();
        }
        reply
    }

    /// Sends a move, less its last few bytes, and drops the connection with no answer read.
    pub fn hang_up_on(&mut self, body: &Value, withheld: usize) {
        let mut request = self.request(body);
        request["id"] = 0.into();
        let mut frame = Frame::message(request.to_string(), OpCode::Data(Data::Text), true);
        frame.header_mut().mask = Some([7; 4]);
        let mut bytes = Vec::new();
        frame.format(&mut bytes).unwrap();
        // The server may be down, which is the same to the sender.
        if let Ok(socket) = self.socket() {
            _ = socket.wire.get_mut().write_all(&bytes[..bytes.len() - withheld]);
        }
        self.disconnect();
    }

    pub fn disconnect(&mut self) {
        self.socket = None;
        self.is_following = false;
    }

    fn request(&self, body: &Value) -> Value {
        json!({"type": "move", "game": self.game, "prompt": body["prompt"], "move": body["move"]})
    }

    fn socket(&mut self) -> Result<&mut Socket, Error> {
        let socket = self.socket.take().map_or_else(|| self.client.try_socket(), Ok)?;
        Ok(self.socket.insert(socket))
    }

    fn move_and_listen(&mut self, body: &Value) -> Result<Reply, Error> {
        let request = self.request(body);
        let reply = self.socket()?.try_ask(request)?;
        while reply.json["seq"].as_u64().is_some_and(|seq| self.heard.len() as u64 <= seq) {
            if !self.is_following {
                let after = self.heard.len().checked_sub(1);
                let request =
                    json!({"type": "follow_game", "id": FOLLOW, "game": self.game, "after": after});
                let followed = self.socket()?.try_ask(request)?;
                if followed.status == 503 {
                    return Ok(followed);
                }
                assert_eq!(followed.ok(), Value::Null, "an acknowledged move is not in the log");
            }
            let entry = self.socket()?.try_next(FOLLOW)?;
            self.is_following = entry.is_some();
            if let Some(mut entry) = entry {
                assert_eq!(entry["seq"], self.heard.len(), "a gap or a repeat in {}", self.game);
                self.heard.push(entry["position"]["head"].take());
            }
        }
        Ok(reply)
    }
}
