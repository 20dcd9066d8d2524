//! Work that is too long for a request thread: folding, verifying, pairing and hashing passwords.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::service::{Code, Result, Service};

/// Folding this many entries is quicker than handing the work to another thread.
const SHORT_LOG: usize = 256;
const THREADS: usize = 4;
const MOST_JOBS: usize = 512;

pub struct HeavyJobs {
    threads: Arc<Semaphore>,
    places: Semaphore,
}

impl HeavyJobs {
    pub fn new() -> Self {
        Self { threads: Arc::new(Semaphore::new(THREADS)), places: Semaphore::new(MOST_JOBS) }
    }

    pub fn count(&self) -> usize {
        MOST_JOBS - self.places.available_permits()
    }
}

impl Service {
    /// Runs work that grows with a log of `entries`, off the request threads if the log is long.
    pub(in crate::service) async fn over_log<T: Send + 'static>(
        &self,
        entries: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if entries <= SHORT_LOG { Ok(work()) } else { self.off_thread(work).await }
    }

    pub(in crate::service) async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _place = self.heavy_jobs.places.try_acquire().map_err(|_| {
            Code::Overloaded.because("too much work is waiting; send the request again")
        })?;
        let thread = self.heavy_jobs.threads.clone().acquire_owned().await;
        let job = tokio::task::spawn_blocking(move || {
            let _held_even_if_the_caller_leaves = thread;
            work()
        });
        Ok(job.await?)
    }
}
