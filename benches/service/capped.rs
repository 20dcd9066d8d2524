//! A server with its rate limits on and 1 GiB of memory, for loads that could exhaust it.

use std::process::Command;

use serde_json::json;

use crate::fupan::{self, Storage};
use crate::pair::{Pair, Race};
use crate::process::Process;
use crate::report::{Row, Target, Unit};

const MEMORY: u64 = 1 << 30;
pub const LONG_RACE: usize = 15_000;

/// It aborts if it asks for more.
pub fn serve(storage: &Storage) -> Process {
    let mut prlimit = Command::new("prlimit");
    prlimit.arg(format!("--data={MEMORY}")).arg(fupan::program());
    Process::serve(prlimit.args(fupan::FLAGS).arg("--database").arg(storage.database()))
}

/// With a finished public race of `LONG_RACE` moves, which is played beforehand with the limits off.
pub async fn serve_long_race(storage: &Storage) -> (Process, Pair, Race) {
    let servers = [storage.serve()];
    let mut pair = Pair::sign_up(&servers).await;
    // These send a player back faster than the dice bring them forward.
    let mines: Vec<_> = (1..300).filter(|cell| cell % 3 > 0).collect();
    let mut race =
        pair.start_race_on(json!({"length": 10_000, "tiles": {"mine": mines}}), LONG_RACE).await;
    for _ in 0..LONG_RACE {
        pair.roll(&mut race).await;
    }
    drop(servers);
    let server = serve(storage);
    pair.connect([server.address.as_str()]).await;
    (server, pair, race)
}

/// `when` follows "Peak memory".
pub fn peak_memory(server: &Process, when: &str) -> Row {
    Row::new(format!("Peak memory {when}"), server.peak_bytes(), Unit::Bytes)
        .target(Target::Under(MEMORY as f64))
}
