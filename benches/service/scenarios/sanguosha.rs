//! Tables of Sanguosha as people play it: five seats, each with its own secrets and its own socket.

use futures_util::future::join_all;

use super::Bench;
use crate::fupan::Storage;
use crate::load::{GAMES_AT_ONCE, Rounds};
use crate::pair::Pair;
use crate::report::{Row, Unit};
use crate::script::Script;
use crate::socket_load::SocketLoad;

const SEATS: usize = 5;
/// Every game is cut off here, so that all of a round's games end together.
const MOVES: usize = 200;
const SCRIPTS: u64 = 16;

pub async fn run(bench: &Bench) -> Vec<Row> {
    let scripts = rehearse().await;
    let storage = Storage::new();
    let server = storage.serve();
    let moves = SocketLoad::warmed_up(&server, &scripts).await.play_rounds(bench.seconds).await;

    let rate = format!("Sanguosha moves, {GAMES_AT_ONCE} games of {SEATS} players on sockets");
    vec![
        Row::new(rate, moves.rate(), Unit::PerSecond),
        Row::new("p99 of a Sanguosha move", moves.p99(), Unit::Seconds),
        Row::new("Peak memory with those games", server.peak_bytes(), Unit::Bytes),
        Row::new("Server CPU for a Sanguosha move", moves.cpu_a_move(), Unit::Seconds),
    ]
}

/// On a server of its own, which leaves nothing in the measured one's memory.
async fn rehearse() -> Vec<Script> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let script = async |mut seed| {
        let mut pair = Pair::sign_up(&servers).await;
        loop {
            match Script::rehearse(&mut pair, "sanguosha", SEATS, MOVES, seed).await {
                Some(script) => return script,
                None => seed += SCRIPTS,
            }
        }
    };
    join_all((0..SCRIPTS).map(&script)).await
}
