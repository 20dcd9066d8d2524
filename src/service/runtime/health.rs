//! How the service is doing, for readiness and metrics.

use crate::service::{Code, Result, Service};
use crate::store::WriterFigures;

pub struct Vitals {
    pub writer: WriterFigures,
    pub games_in_memory: usize,
    pub games_awaiting_bots: usize,
    pub analyses: usize,
    pub heavy_jobs: usize,
}

impl Service {
    pub fn vitals(&self) -> Vitals {
        Vitals {
            writer: self.store.writer_figures(),
            games_in_memory: self.cache.count(),
            games_awaiting_bots: self.bots.count(),
            analyses: self.analyses.count(),
            heavy_jobs: self.heavy_jobs.count(),
        }
    }

    /// A full disk does not count, since reads go on.
    pub async fn require_readiness(&self) -> Result<()> {
        if *self.stopping.borrow() {
            return Err(Code::Overloaded.because("the server is stopping"));
        }
        Ok(self.store.revocations().await.map(drop)?)
    }
}
