//! How the server is doing, for readiness and metrics.

use std::sync::Arc;

use super::{BlockingPool, Shutdown};
use crate::service::{Code, Result};
use crate::store::{Store, WriterStats};

pub struct Health {
    store: Arc<Store>,
    blocking: BlockingPool,
    shutdown: Shutdown,
}

impl Health {
    pub(in crate::service) fn new(
        store: &Arc<Store>,
        blocking: &BlockingPool,
        shutdown: &Shutdown,
    ) -> Self {
        Self { store: store.clone(), blocking: blocking.clone(), shutdown: shutdown.clone() }
    }

    pub fn writer_stats(&self) -> WriterStats {
        self.store.writer_stats()
    }

    pub fn blocking_jobs(&self) -> usize {
        self.blocking.job_count()
    }

    /// A server with a full disk is still ready, since it can answer reads.
    pub async fn require_readiness(&self) -> Result<()> {
        if self.shutdown.has_begun() {
            return Err(Code::Overloaded.because("the server is stopping"));
        }
        if !self.store.writer_stats().reaches_the_database() {
            return Err(Code::Overloaded.because("the database is not taking writes"));
        }
        // Any read shows that the database answers, and this is the smallest.
        self.store.revocations().await?;
        Ok(())
    }
}
