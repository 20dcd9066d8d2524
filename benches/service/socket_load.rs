//! Many games at once, with each player on a socket of their own. A move is sent as soon as the
//! last has been acknowledged, and every player has its entry.

use std::time::Instant;

use futures_util::future::join_all;
use serde_json::json;

use crate::connection::Connection;
use crate::load::{GAMES_AT_ONCE, Rounds};
use crate::process::Process;
use crate::script::{Script, Step};
use crate::socket::Socket;
use crate::timings::Timings;

pub struct SocketLoad<'a> {
    server: &'a Process,
    tables: Vec<Table<'a>>,
}

/// Players who play the same script again and again, and keep their sockets.
struct Table<'a> {
    script: &'a Script,
    /// For creating and joining.
    connection: Connection,
    /// By seat.
    tokens: Vec<String>,
    sockets: Vec<Socket>,
    /// The id of the game in play, and the number of its last entry.
    game: String,
    seq: usize,
}

impl<'a> SocketLoad<'a> {
    /// The scripts are shared out among the tables.
    pub async fn warmed_up(server: &'a Process, scripts: &'a [Script]) -> Self {
        let scripts = scripts.iter().cycle().take(GAMES_AT_ONCE);
        let tables = join_all(scripts.map(|script| Table::sit_down(server, script))).await;
        Self { server, tables }.warm_up().await
    }
}

impl Rounds for SocketLoad<'_> {
    async fn play_round(&mut self) -> Timings {
        join_all(self.tables.iter_mut().map(Table::start)).await;
        let timings = Timings::of([self.server], self.tables.iter_mut().map(Table::play)).await;
        for socket in self.tables.iter_mut().flat_map(|table| &mut table.sockets) {
            socket.hear_the_end().await;
        }
        timings
    }
}

impl<'a> Table<'a> {
    async fn sit_down(server: &Process, script: &'a Script) -> Self {
        let mut connection = Connection::open(&server.address).await;
        let (mut tokens, mut sockets) = (Vec::new(), Vec::new());
        for seat in 0..script.seats() {
            let token = connection.sign_up(&format!("Player {seat}")).await;
            sockets.push(Socket::open(server, &token).await);
            tokens.push(token);
        }
        Self { script, connection, tokens, sockets, game: String::new(), seq: 0 }
    }

    async fn start(&mut self) {
        let request = Some(&self.script.request);
        let created = self.connection.call("/v1/games", Some(&self.tokens[0]), request).await;
        self.game = created["id"].as_str().unwrap().into();
        let path = format!("/v1/games/{}/join", self.game);
        for (seat, token) in self.tokens.iter().enumerate().skip(1) {
            let invite = json!({"invite": created["seats"][seat]["invite"]});
            let joined = self.connection.call(&path, Some(token), Some(&invite)).await;
            self.seq = joined["seq"].as_u64().unwrap() as usize;
        }
        for socket in &mut self.sockets {
            socket.follow(&self.game, self.seq).await;
        }
    }

    async fn play(&mut self) -> Vec<f64> {
        let mut latencies = Vec::with_capacity(self.script.steps.len());
        for Step { seat: mover, prompt, chosen } in &self.script.steps {
            let sent = Instant::now();
            self.seq += 1;
            self.sockets[*mover].play(&self.game, *prompt, chosen, self.seq).await;
            for (seat, socket) in self.sockets.iter_mut().enumerate() {
                if seat != *mover {
                    socket.hear(self.seq).await;
                }
            }
            latencies.push(sent.elapsed().as_secs_f64());
        }
        latencies
    }
}
