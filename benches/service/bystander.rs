//! People who move at a person's pace while the server has other things to do.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::load::MOVES_A_GAME;
use crate::pair::Pair;
use crate::process::Process;
use crate::report::{Row, Target, Unit};
use crate::timings::percentile;

const PAIRS: usize = 8;
const BETWEEN_MOVES: Duration = Duration::from_millis(20);

/// They have a thread of their own, so that their times do not include the load's client.
pub struct Bystanders {
    must_stop: Arc<AtomicBool>,
    latencies: JoinHandle<Vec<f64>>,
}

impl Bystanders {
    pub fn start(server: &Process) -> Self {
        let address = server.address.clone();
        let must_stop = Arc::new(AtomicBool::new(false));
        let flag = must_stop.clone();
        let latencies = std::thread::spawn(move || {
            crate::runtime().block_on(join_all((0..PAIRS).map(|_| play(&address, &flag)))).concat()
        });
        Self { must_stop, latencies }
    }

    /// `load` says what else went on, in words that follow "p99 of a person's move".
    pub fn stop(self, load: &str) -> Row {
        self.must_stop.store(true, Relaxed);
        let p99 = percentile(&self.latencies.join().unwrap(), 99);
        Row::new(format!("p99 of a person's move {load}"), p99, Unit::Seconds)
            .target(Target::Under(0.05))
    }
}

async fn play(address: &str, must_stop: &AtomicBool) -> Vec<f64> {
    let mut pair = Pair::sign_up_at([address]).await;
    let mut latencies = Vec::new();
    while !must_stop.load(Relaxed) {
        let mut race = pair.start_race(MOVES_A_GAME).await;
        for _ in (0..MOVES_A_GAME).take_while(|_| !must_stop.load(Relaxed)) {
            let sent = Instant::now();
            pair.roll(&mut race).await;
            latencies.extend(waits_during(sent.elapsed(), BETWEEN_MOVES));
            tokio::time::sleep(BETWEEN_MOVES).await;
        }
    }
    latencies
}

/// A stall holds up the requests that would have been sent meanwhile too. Counted once, it would hide in the p99.
pub fn waits_during(stall: Duration, between: Duration) -> impl Iterator<Item = f64> {
    let waits = std::iter::successors(Some(stall), move |wait| wait.checked_sub(between));
    waits.map(|wait| wait.as_secs_f64())
}
