//! Sharing a few threads fairly. Only one job of each player's waits for a thread at a time, so
//! somebody with a thousand jobs holds up the others no more than somebody with one.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use uuid::Uuid;

use super::low_priority::at_low_priority;
use crate::service::Result;

type PlayerLock = tokio::sync::Mutex<()>;

pub struct FairQueue {
    players: Mutex<HashMap<Uuid, Weak<PlayerLock>>>,
    threads: Arc<Semaphore>,
    /// Whether a player's next job may wait for a thread while their last still runs.
    lends_idle_threads: bool,
}

/// The right to one of the threads.
pub struct Permit {
    _player: Option<OwnedMutexGuard<()>>,
    _thread: Option<OwnedSemaphorePermit>,
}

impl FairQueue {
    /// It has half as many threads as the machine has cores.
    pub fn new() -> Self {
        Self::with_threads((cores() / 2).max(1))
    }

    /// For work that is run at low priority. It has a thread for each core, and one player may have them
    /// all while nobody else waits.
    pub fn of_idle_cores() -> Self {
        Self { lends_idle_threads: true, ..Self::with_threads(cores()) }
    }

    pub fn with_threads(count: usize) -> Self {
        Self {
            players: Mutex::default(),
            threads: Arc::new(Semaphore::new(count)),
            lends_idle_threads: false,
        }
    }

    /// Running or waiting.
    pub fn jobs_of(&self, player: Uuid) -> usize {
        self.players.lock().get(&player).map_or(0, Weak::strong_count)
    }

    pub async fn acquire(&self, player: Uuid) -> Permit {
        let turn = self.lock_of(player).lock_owned().await;
        let thread = self.threads.clone().acquire_owned().await.ok();
        Permit { _player: (!self.lends_idle_threads).then_some(turn), _thread: thread }
    }

    fn lock_of(&self, player: Uuid) -> Arc<PlayerLock> {
        let mut players = self.players.lock();
        players.retain(|_, lock| lock.strong_count() > 0);
        let lock = players.get(&player).and_then(Weak::upgrade).unwrap_or_default();
        players.insert(player, Arc::downgrade(&lock));
        lock
    }
}

impl Permit {
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let job = tokio::task::spawn_blocking(move || {
            let _held_to_the_end = self;
            work()
        });
        Ok(job.await?)
    }

    pub async fn run_at_low_priority<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let job = move || {
            let _held_to_the_end = self;
            work()
        };
        at_low_priority(job).await
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_player_with_many_jobs_does_not_hold_up_one_with_few() {
        let queue = FairQueue::with_threads(1);
        let order = Mutex::new(Vec::new());
        let job = async |player| {
            let _permit = queue.acquire(Uuid::from_u128(player)).await;
            tokio::task::yield_now().await;
            order.lock().push(player);
        };
        join_all([1, 1, 1, 1, 2].map(job)).await;
        assert_eq!(*order.lock(), [1, 2, 1, 1, 1]);
    }

    #[tokio::test]
    async fn one_player_may_borrow_every_thread_and_another_still_waits_for_one_job_at_most() {
        let queue = FairQueue { lends_idle_threads: true, ..FairQueue::with_threads(2) };
        let job = |player| Box::pin(queue.acquire(Uuid::from_u128(player)));
        let running = [1, 1].map(|player| job(player).now_or_never().unwrap());
        let mut waiting = [1, 1, 1, 2].map(job);
        assert!(waiting.iter_mut().all(|job| job.now_or_never().is_none()));

        drop(running);
        let permits = waiting.each_mut().map(|job| job.now_or_never());
        assert_eq!(permits.map(|it| it.is_some()), [true, false, false, true]);
    }
}
