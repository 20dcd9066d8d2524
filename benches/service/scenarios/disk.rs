//! What a move of an ordinary race takes on disk, with its share of everything else.

use futures_util::future::join_all;

use super::Bench;
use crate::connection::Connection;
use crate::fupan::Storage;
use crate::load::GAMES_AT_ONCE;
use crate::offers::play_whole_game;
use crate::pair::Pair;
use crate::report::{Row, Target, Unit};

const GAMES_A_PAIR: usize = 30;

pub async fn run(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let server = storage.serve();
    // Once it answers, it is ready for a signal too.
    Connection::open(&server.address).await.call("/healthz", None, None).await;
    server.stop();
    let empty = storage.bytes();

    let servers = [storage.serve()];
    let play = async |_| {
        let (mut pair, mut moves) = (Pair::sign_up(&servers).await, 0);
        for _ in 0..bench.scaled(GAMES_A_PAIR) {
            moves += play_whole_game(&mut pair, "knight-race").await.1;
        }
        moves
    };
    let moves: usize = join_all((0..GAMES_AT_ONCE).map(&play)).await.iter().sum();
    let [server] = servers;
    server.stop();

    let bytes = (storage.bytes() - empty) as f64 / moves as f64;
    vec![
        Row::new("Disk for a race move, with indexes and headers", bytes, Unit::Bytes)
            .target(Target::Under(130.0)),
    ]
}
