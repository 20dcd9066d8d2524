//! Durable moves beside the peers', and beside a request that does nothing.

use super::{Bench, PEER_IN_MEMORY};
use crate::colyseus::ColyseusLoad;
use crate::fupan::Storage;
use crate::load::{GAMES_AT_ONCE, Hearing, Load, MOVES_A_GAME, Rounds};
use crate::peers::Measured;
use crate::report::Target::{OverTimes, Under, UnderTimes, WithinTimes};
use crate::report::{Row, Unit};
use crate::script::Script;
use crate::socket_load::SocketLoad;
use crate::timings::Timings;

const COLYSEUS: &str = "Colyseus";

pub async fn by_replies(bench: &Bench) -> Vec<Row> {
    // This is slow, so it goes first, and leaves the other figures close together in time.
    let file_store_rate = bench.peers.file_store_rate();

    let storage = Storage::new();
    let servers = [storage.serve()];
    let mut load = Load::warmed_up(&servers, Hearing::Replies).await;
    let (mut moves, mut empty_requests) = (Timings::default(), Timings::default());
    while moves.elapsed < bench.seconds {
        moves.add(load.play_round().await);
        // This round is thrown away, since it may be charged for work that the moves left behind.
        load.ask_for_nothing().await;
        empty_requests.add(load.ask_for_nothing().await);
    }
    let peak_bytes = servers[0].peak_bytes();
    drop(servers);

    let rate = format!("Race moves, {GAMES_AT_ONCE} games at once");
    let [p99, memory] = latency_and_memory(bench, "under that load", &moves, peak_bytes);
    vec![
        Row::new(&rate, moves.rate(), Unit::PerSecond)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.rate()))
            .target(OverTimes(8.0)),
        Row::new(&rate, moves.rate(), Unit::PerSecond)
            .beside("boardgame.io on its file store", file_store_rate)
            .target(OverTimes(25.0)),
        p99,
        memory,
        Row::new("Server CPU for a move", moves.cpu_a_move(), Unit::Seconds)
            .beside("`GET /healthz`", Ok(empty_requests.cpu_a_move()))
            .target(UnderTimes(2.5)),
    ]
}

pub async fn on_sockets(bench: &Bench) -> Vec<Row> {
    let mut colyseus = match bench.peers.serve_colyseus() {
        Ok(server) => Ok((ColyseusLoad { server }.warm_up().await, Timings::default())),
        Err(why) => Err(why),
    };
    let storage = Storage::new();
    let server = storage.serve();
    let scripts = [Script::race(MOVES_A_GAME)];
    let mut load = SocketLoad::warmed_up(&server, &scripts).await;
    let mut moves = Timings::default();
    while moves.elapsed < bench.seconds {
        moves.add(load.play_round().await);
        if let Ok((load, moves)) = &mut colyseus {
            moves.add(load.play_round().await);
        }
    }
    let peak_bytes = server.peak_bytes();
    drop(server);
    let theirs = colyseus.map(|(_, moves)| moves);

    let of_colyseus = |figure: fn(&Timings) -> f64| -> Measured<f64> {
        theirs.as_ref().map(figure).map_err(String::clone)
    };
    let rate = "Race moves, with both players on sockets";
    let [p99, memory] = latency_and_memory(bench, "with sockets", &moves, peak_bytes);
    vec![
        Row::new(rate, moves.rate(), Unit::PerSecond)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.rate()))
            .target(OverTimes(10.0)),
        Row::new(rate, moves.rate(), Unit::PerSecond)
            .beside(COLYSEUS, of_colyseus(Timings::rate))
            .target(WithinTimes(2.0)),
        p99,
        memory,
        Row::new("Server CPU for a move with sockets", moves.cpu_a_move(), Unit::Seconds)
            .beside(COLYSEUS, of_colyseus(Timings::cpu_a_move)),
        Row::new("The load generator's CPU for it", moves.client_cpu_a_move(), Unit::Seconds)
            .beside(COLYSEUS, of_colyseus(Timings::client_cpu_a_move)),
    ]
}

pub async fn on_streams(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let servers = [storage.serve()];
    let moves = Load::warmed_up(&servers, Hearing::Streams).await.play_rounds(bench.seconds).await;
    let peak_bytes = servers[0].peak_bytes();
    drop(servers);

    let [p99, memory] = latency_and_memory(bench, "with streams", &moves, peak_bytes);
    vec![
        Row::new("Race moves, with both players on streams", moves.rate(), Unit::PerSecond)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.rate()))
            .target(OverTimes(5.0)),
        p99,
        memory,
        Row::new("Server CPU for a move with streams", moves.cpu_a_move(), Unit::Seconds)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.cpu_a_move())),
    ]
}

fn latency_and_memory(bench: &Bench, load: &str, moves: &Timings, peak_bytes: f64) -> [Row; 2] {
    [
        Row::new(format!("p99 of a move {load}"), moves.p99(), Unit::Seconds)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.timings.p99()))
            .target(UnderTimes(0.5)),
        Row::new(format!("Peak memory {load}"), peak_bytes, Unit::Bytes)
            .beside(PEER_IN_MEMORY, bench.peers.in_memory(|peer| peer.peak_bytes))
            .target(Under(35e6)),
    ]
}
