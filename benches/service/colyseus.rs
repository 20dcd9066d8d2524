//! The load of `socket_load.rs`, for the race in `../peer/colyseus.js`. It speaks Colyseus's
//! protocol itself, since the real client would cost more than Fupan's players do.

use std::time::Instant;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::connection::Connection;
use crate::load::{GAMES_AT_ONCE, MOVES_A_GAME, Rounds};
use crate::process::Process;
use crate::timings::Timings;
use crate::websocket::WebSocket;

// A message's first byte.
const JOIN_ROOM: u8 = 10;
const LEAVE_ROOM: u8 = 12;
const ROOM_DATA: u8 = 13;
const ROOM_STATE: u8 = 14;
const ROOM_STATE_PATCH: u8 = 15;

/// The race's one type of message.
const ROLL: u8 = 0;
/// The place of `moves` in the race's state.
const MOVES_FIELD: u8 = 0;
/// The byte before a field's value has its place in these bits.
const FIELD_BITS: u8 = 0x3f;

pub struct ColyseusLoad {
    pub server: Process,
}

/// A socket belongs to one room, so each race has new ones.
struct Race {
    sockets: [WebSocket; 2],
}

impl Rounds for ColyseusLoad {
    async fn play_round(&mut self) -> Timings {
        let address = &self.server.address;
        let mut races = join_all((0..GAMES_AT_ONCE).map(|_| Race::start(address))).await;
        let timings = Timings::of([&self.server], races.iter_mut().map(Race::play)).await;
        join_all(races.into_iter().map(Race::leave)).await;
        timings
    }
}

impl Race {
    async fn start(address: &str) -> Self {
        let mut connection = Connection::open(address).await;
        let first = reserve(&mut connection, "create/race", json!({"moves": MOVES_A_GAME})).await;
        let room = first["room"]["roomId"].as_str().unwrap();
        let second = reserve(&mut connection, &format!("joinById/{room}"), json!({})).await;
        Self { sockets: [join(address, &first).await, join(address, &second).await] }
    }

    async fn play(&mut self) -> Vec<f64> {
        let mut latencies = Vec::with_capacity(MOVES_A_GAME);
        for made in 0..MOVES_A_GAME {
            let sent = Instant::now();
            self.sockets[made % 2].send_binary(&[ROOM_DATA, ROLL]).await;
            for socket in &mut self.sockets {
                assert_eq!(moves_in(receive(socket, ROOM_STATE_PATCH).await), Some(made + 1));
            }
            latencies.push(sent.elapsed().as_secs_f64());
        }
        latencies
    }

    async fn leave(self) {
        for mut socket in self.sockets {
            socket.send_binary(&[LEAVE_ROOM]).await;
            assert_eq!(socket.receive().await, None, "a message after the last move");
        }
    }
}

/// Asks the matchmaker for a seat.
async fn reserve(connection: &mut Connection, how: &str, options: Value) -> Value {
    connection.send(format_args!("/matchmake/{how}"), None, Some(&options.to_string())).await;
    let mut body = Vec::new();
    while let Some(chunk) = connection.next_chunk().await {
        body.extend_from_slice(chunk);
    }
    let seat: Value = serde_json::from_slice(&body).unwrap();
    assert!(seat["error"].is_null(), "{how}: {seat}");
    seat
}

async fn join(address: &str, seat: &Value) -> WebSocket {
    let [process, room, session] =
        [&seat["room"]["processId"], &seat["room"]["roomId"], &seat["sessionId"]]
            .map(|id| id.as_str().unwrap());
    let path = format!("/{process}/{room}?sessionId={session}");
    let mut socket = WebSocket::open(address, &path, None).await;
    receive(&mut socket, JOIN_ROOM).await;
    socket.send_binary(&[JOIN_ROOM]).await;
    assert_eq!(moves_in(receive(&mut socket, ROOM_STATE).await), Some(0));
    socket
}

/// The rest of the next message, which must be of this kind.
async fn receive(socket: &mut WebSocket, kind: u8) -> &[u8] {
    let message = socket.receive().await.expect("Colyseus closed the socket");
    assert_eq!(message[0], kind, "{}", String::from_utf8_lossy(message));
    &message[1..]
}

/// A state or a patch is a list of fields, each with a value of two bytes.
fn moves_in(fields: &[u8]) -> Option<usize> {
    let (fields, _) = fields.as_chunks::<3>();
    let &[_, low, high] = fields.iter().find(|[field, ..]| field & FIELD_BITS == MOVES_FIELD)?;
    Some(u16::from_le_bytes([low, high]).into())
}
