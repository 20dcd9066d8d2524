//! Loads a real server over loopback, and prints what it measured. See `docs/performance.md`.
//!
//! `cargo bench` runs everything. It reads CPU time and memory from `/proc`, so it needs Linux.

mod connection;
mod moves;
mod server;
mod streams;

fn main() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(moves::run());
    runtime.block_on(streams::idle());
    runtime.block_on(streams::fan_out());
}
