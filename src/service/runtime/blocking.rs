//! Work that is too long for a request thread: folding, pairing and hashing passwords.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::service::{Code, Result};

/// Folding this many entries is quicker than handing the work to another thread.
pub const SHORT_LOG: usize = 256;
const THREADS: usize = 4;
const MOST_JOBS: usize = 512;

#[derive(Clone)]
pub struct BlockingPool {
    threads: Arc<Semaphore>,
    /// One permit for each job that is running or waiting.
    jobs: Arc<Semaphore>,
}

impl BlockingPool {
    pub fn new() -> Self {
        Self {
            threads: Arc::new(Semaphore::new(THREADS)),
            jobs: Arc::new(Semaphore::new(MOST_JOBS)),
        }
    }

    pub fn job_count(&self) -> usize {
        MOST_JOBS - self.jobs.available_permits()
    }

    /// Runs work that grows with a log of `entries`: in place if the log is short, else on the pool.
    pub async fn run_sized<T: Send + 'static>(
        &self,
        entries: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if entries <= SHORT_LOG { Ok(work()) } else { self.run_blocking(work).await }
    }

    pub async fn run_blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let Ok(_permit) = self.jobs.try_acquire() else {
            return Err(
                Code::Overloaded.because("too much work is waiting; send the request again")
            );
        };
        let thread = self.threads.clone().acquire_owned().await;
        let job = tokio::task::spawn_blocking(move || {
            let _held_even_if_the_caller_leaves = thread;
            work()
        });
        Ok(job.await?)
    }
}
