//! Sharing a few threads fairly. Each player has a lane with room for one job, so somebody with a
//! thousand jobs holds up the others no more than somebody with one.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use uuid::Uuid;

use crate::service::Result;

type Lane = tokio::sync::Mutex<()>;

pub struct Lanes {
    lanes: Mutex<HashMap<Uuid, Weak<Lane>>>,
    threads: Arc<Semaphore>,
}

/// The right to one of the threads.
pub struct Place {
    _lane: OwnedMutexGuard<()>,
    _thread: Option<OwnedSemaphorePermit>,
}

impl Lanes {
    /// Half the cores, so that requests always have some left.
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { lanes: Mutex::default(), threads: Arc::new(Semaphore::new((cores / 2).max(1))) }
    }

    pub async fn queue(&self, player: Uuid) -> Place {
        let lane = {
            let mut lanes = self.lanes.lock();
            lanes.retain(|_, lane| lane.strong_count() > 0);
            let lane = lanes.get(&player).and_then(Weak::upgrade).unwrap_or_default();
            lanes.insert(player, Arc::downgrade(&lane));
            lane
        };
        Place {
            _lane: lane.lock_owned().await,
            _thread: self.threads.clone().acquire_owned().await.ok(),
        }
    }
}

impl Place {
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
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_player_with_many_jobs_does_not_hold_up_one_with_few() {
        let lanes = Lanes { threads: Arc::new(Semaphore::new(1)), ..Lanes::new() };
        let order = Mutex::new(Vec::new());
        let job = async |player| {
            let _place = lanes.queue(Uuid::from_u128(player)).await;
            tokio::task::yield_now().await;
            order.lock().push(player);
        };
        join_all([1, 1, 1, 1, 2].map(job)).await;
        assert_eq!(*order.lock(), [1, 2, 1, 1, 1]);
    }
}
