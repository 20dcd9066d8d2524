//! What a load measured, on Fupan or on the peer.

/// All in seconds.
#[derive(Default, serde::Deserialize)]
pub struct Timings {
    pub elapsed: f64,
    /// The servers' own.
    pub cpu: f64,
    /// One for each move.
    pub latencies: Vec<f64>,
}

impl Timings {
    pub fn add(&mut self, more: Self) {
        self.elapsed += more.elapsed;
        self.cpu += more.cpu;
        self.latencies.extend(more.latencies);
    }

    pub fn rate(&self) -> f64 {
        self.latencies.len() as f64 / self.elapsed
    }

    pub fn cpu_a_move(&self) -> f64 {
        self.cpu / self.latencies.len() as f64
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
