//! Work that is too long for a request thread: folding, pairing and hashing passwords.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use uuid::Uuid;

use super::fair_queue::{FairQueue, Permit};
use crate::service::{Code, Result};

/// Playing this many plies is quicker than handing the work to another thread.
const SHORT_LOG: usize = 256;
const THREADS: usize = 4;
const MOST_JOBS: usize = 2048;
const MOST_JOBS_AN_ASKER: usize = 512;

/// A job's `asker` is whose turn it uses up. All who have no token, and so give `None`, are one asker.
#[derive(Clone)]
pub struct BlockingPool {
    queue: Arc<FairQueue>,
    /// One permit for each job that is running or waiting.
    jobs: Arc<Semaphore>,
}

/// The right to run one job: on a thread of the pool, or in place if the job is short.
pub struct Reservation(Option<(Permit, OwnedSemaphorePermit)>);

impl BlockingPool {
    pub fn new() -> Self {
        Self::taking_turns_in(FairQueue::with_threads(THREADS))
    }

    pub fn taking_turns_in(queue: FairQueue) -> Self {
        Self { queue: Arc::new(queue), jobs: Arc::new(Semaphore::new(MOST_JOBS)) }
    }

    pub fn job_count(&self) -> usize {
        MOST_JOBS - self.jobs.available_permits()
    }

    /// Runs work that takes about as long as playing so many `plies`.
    pub async fn run_sized<T: Send + 'static>(
        &self,
        asker: Option<Uuid>,
        plies: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.reserve(asker, plies).await?.run(work).await
    }

    pub async fn run_long<T: Send + 'static>(
        &self,
        asker: Option<Uuid>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.run_sized(asker, usize::MAX, work).await
    }

    /// Runs long work in a turn of its own. Something else must limit how much one caller can ask for.
    pub async fn run_blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.run_long(Some(Uuid::new_v4()), work).await
    }

    /// For a job whose input is large, and so should not be fetched until its turn has come.
    pub async fn reserve(&self, asker: Option<Uuid>, plies: usize) -> Result<Reservation> {
        if plies <= SHORT_LOG {
            return Ok(Reservation(None));
        }
        let asker = asker.unwrap_or_default();
        match self.jobs.clone().try_acquire_owned() {
            Ok(job) if self.queue.jobs_of(asker) < MOST_JOBS_AN_ASKER => {
                Ok(Reservation(Some((Box::pin(self.queue.acquire(asker)).await, job))))
            }
            _ => Err(Code::Overloaded.because("too much work is waiting; send the request again")),
        }
    }
}

impl Reservation {
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        match self.0 {
            Some((thread, _job)) => thread.run(work).await,
            None => Ok(work()),
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn callers_with_no_token_cannot_fill_the_queue() {
        let pool = BlockingPool::new();
        let _running = pool.reserve(None, usize::MAX).await.unwrap();
        let mut waiting: Vec<_> =
            (1..MOST_JOBS_AN_ASKER).map(|_| Box::pin(pool.reserve(None, usize::MAX))).collect();
        assert!(waiting.iter_mut().all(|job| job.now_or_never().is_none()));

        assert_eq!(pool.run_long(None, || ()).await.unwrap_err().code, Code::Overloaded);
        assert_eq!(pool.run_sized(None, SHORT_LOG, || 1).await.unwrap(), 1);
        assert_eq!(pool.run_long(Some(Uuid::max()), || 2).await.unwrap(), 2);
    }
}
