//! The least WebSocket client that will do, for Fupan and Colyseus alike.

use crate::connection::Connection;
use crate::wire::Wire;

const UPGRADE: &str = "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n\
    sec-websocket-key: YSBiZW5jaG1hcmsncyBrZQ==\r\n";
/// It is not zero, since a server may skip unmasking then.
const MASK: [u8; 4] = *b"mask";

// A frame's first byte. Neither server splits a message, so each has the bit for a last frame.
const TEXT: u8 = 0x81;
const BINARY: u8 = 0x82;
const CLOSE: u8 = 0x88;
const PING: u8 = 0x89;
const PONG: u8 = 0x8a;

// In its second byte.
const IS_MASKED: u8 = 0x80;
const LENGTH_IN_2_BYTES: u8 = 126;
const LENGTH_IN_8_BYTES: u8 = 127;

pub struct WebSocket {
    wire: Wire,
}

impl WebSocket {
    pub async fn open(address: &str, path: &str, token: Option<&str>) -> Self {
        let mut connection = Connection::open(address).await;
        let reply = connection.send_with(path, token, UPGRADE, None).await;
        assert_eq!(reply.status, 101, "{path}: {}", reply.body);
        Self { wire: connection.into_wire() }
    }

    pub async fn send_text(&mut self, text: &str) {
        self.send(TEXT, text.as_bytes()).await;
    }

    pub async fn send_binary(&mut self, bytes: &[u8]) {
        self.send(BINARY, bytes).await;
    }

    /// The next message, or `None` if the server closes the socket. Pings are answered on the way.
    pub async fn receive(&mut self) -> Option<&[u8]> {
        loop {
            let [kind, short_length] = self.take().await;
            let length = match short_length {
                LENGTH_IN_2_BYTES => u16::from_be_bytes(self.take().await).into(),
                LENGTH_IN_8_BYTES => u64::from_be_bytes(self.take().await) as usize,
                _ => short_length.into(),
            };
            match kind {
                TEXT | BINARY => return Some(self.wire.take(length).await),
                CLOSE => return None,
                PING => {
                    let payload = self.wire.take(length).await.to_vec();
                    self.send(PONG, &payload).await;
                }
                _ => panic!("a frame that begins with {kind:#x}"),
            }
        }
    }

    async fn take<const LENGTH: usize>(&mut self) -> [u8; LENGTH] {
        self.wire.take(LENGTH).await.try_into().unwrap()
    }

    async fn send(&mut self, kind: u8, payload: &[u8]) {
        let frame = &mut self.wire.outgoing;
        let length = u16::try_from(payload.len()).unwrap();
        if length < LENGTH_IN_2_BYTES.into() {
            frame.extend([kind, IS_MASKED | length as u8]);
        } else {
            frame.extend([kind, IS_MASKED | LENGTH_IN_2_BYTES]);
            frame.extend(length.to_be_bytes());
        }
        frame.extend(MASK);
        frame.extend(payload.iter().enumerate().map(|(nth, byte)| byte ^ MASK[nth % MASK.len()]));
        self.wire.flush().await;
    }
}
