//! What the tests are written with.

mod client;
mod cluster;
pub mod contract;
mod database;
pub mod forgery;
mod game;
mod meddling;
mod metrics;
mod program;
mod provider;
mod receiver;
mod relay;
mod server;
mod signer;
mod socket;
mod stream;
pub mod twins;

pub use client::{Client, Reply};
pub use cluster::Cluster;
pub use database::Database;
pub use game::{Dice, Game};
pub use meddling::postgres;
pub use metrics::{Metrics, WITH_METRICS};
pub use program::{Output, Program, fupan, verify};
pub use provider::Provider;
pub use receiver::{Receiver, WEBHOOK_KEY};
pub use relay::Relay;
pub use serde_json::{Value, json};
pub use server::Server;
pub use signer::{SignedGame, Signer, encode};
pub use socket::Socket;

pub const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden");
pub const SEED: &str = "5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed";

/// A request to create a game. `seats` is their kinds, such as `"me open"`, or a
/// bot's level.
pub fn new_game(ruleset: &str, seats: &str, more: Value) -> Value {
    let seat = |kind| match kind {
        "random" | "easy" | "normal" | "hard" => json!({"kind": "bot", "level": kind}),
        _ => json!({ "kind": kind }),
    };
    let seats: Vec<_> = seats.split(' ').map(seat).collect();
    let mut request = json!({"ruleset": ruleset, "seats": seats});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

/// Hidden Jungle's `options`, from pieces written as `"a1 0 tiger"`.
pub fn jungle_setup(board: &[&str]) -> Value {
    let pieces = board.iter().map(|piece| piece.split(' ').collect::<Vec<_>>());
    let board: Vec<_> = pieces
        .map(|it| json!({"cell": it[0], "side": u8::from(it[1] == "1"), "animal": it[2]}))
        .collect();
    json!({"setup": {"board": board}})
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("not a list: {list}"))
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not text: {value}"))
}

/// Runs `work` on `count` threads, released together.
pub fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&std::sync::Barrier::new(count), &work);
    std::thread::scope(|scope| {
        let spawn = |index| {
            scope.spawn(move || {
                start.wait();
                work(index)
            })
        };
        let threads: Vec<_> = (0..count).map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Polls for what another thread or process will bring about. It is no measure of speed.
#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    const LONGEST_NAP: std::time::Duration = std::time::Duration::from_millis(20);
    for tries in 0..6500 {
        if condition() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(1 + tries / 50).min(LONGEST_NAP));
    }
    panic!("it never happened");
}
