//! What a load measured, on Fupan or on a peer.

use std::time::Instant;

use futures_util::future::join_all;
use tokio::task::coop::unconstrained;

use crate::cpu::CpuMeter;
use crate::process::Process;

/// All in seconds.
#[derive(Default, serde::Deserialize)]
pub struct Timings {
    pub elapsed: f64,
    /// The servers' own.
    pub cpu: f64,
    /// The load generator's, if that is this program.
    #[serde(skip)]
    client_cpu: f64,
    /// One for each move.
    pub latencies: Vec<f64>,
}

impl Timings {
    /// Plays games at once, each of which gives the time that each of its moves took.
    pub async fn of<'a>(
        servers: impl IntoIterator<Item = &'a Process>,
        games: impl Iterator<Item = impl Future<Output = Vec<f64>>>,
    ) -> Self {
        let server_meter = CpuMeter::start(servers.into_iter().map(Process::id));
        let client_meter = CpuMeter::start([std::process::id()]);
        let began = Instant::now();
        // The games share one task, whose budget would run out and have them polled for nothing.
        let latencies = unconstrained(join_all(games)).await;
        Self {
            elapsed: began.elapsed().as_secs_f64(),
            client_cpu: client_meter.seconds(),
            cpu: server_meter.seconds(),
            latencies: latencies.concat(),
        }
    }

    pub fn add(&mut self, more: Self) {
        self.elapsed += more.elapsed;
        self.cpu += more.cpu;
        self.client_cpu += more.client_cpu;
        self.latencies.extend(more.latencies);
    }

    pub fn rate(&self) -> f64 {
        self.latencies.len() as f64 / self.elapsed
    }

    pub fn cpu_a_move(&self) -> f64 {
        self.cpu / self.latencies.len() as f64
    }

    pub fn client_cpu_a_move(&self) -> f64 {
        self.client_cpu / self.latencies.len() as f64
    }

    pub fn p99(&self) -> f64 {
        percentile(&self.latencies, 99)
    }

    pub fn median(&self) -> f64 {
        median(&self.latencies)
    }
}

pub fn median(samples: &[f64]) -> f64 {
    percentile(samples, 50)
}

pub fn percentile(samples: &[f64], percent: usize) -> f64 {
    *samples.to_vec().select_nth_unstable_by(samples.len() * percent / 100, f64::total_cmp).1
}
