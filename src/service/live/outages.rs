//! The times when no server was up, which no player's clock is charged for. Servers store a heartbeat
//! every second, and a gap in it is an outage.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use fupan_record::{Fold, Timestamp};
use parking_lot::Mutex;

use super::Cluster;
use crate::service::runtime::{Clock, every};
use crate::store::{Store, StoreError};

const BEAT_EVERY: Duration = Duration::from_secs(1);
const LONGEST_LAST_BEAT: Duration = Duration::from_secs(3);
/// A longer gap between beats means that the machine slept, or could not write.
pub const LONGEST_GAP_MS: i64 = 5000;

pub struct Outages {
    store: Arc<Store>,
    clock: Clock,
    cluster: Arc<Cluster>,
    history: Mutex<History>,
    /// Held during a beat.
    lock: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct History {
    /// In order of their ends.
    outages: Vec<Range<Timestamp>>,
    last_beat: Option<Timestamp>,
}

impl Outages {
    pub fn new(store: &Arc<Store>, clock: &Clock, cluster: &Arc<Cluster>) -> Self {
        Self {
            store: store.clone(),
            clock: clock.clone(),
            cluster: cluster.clone(),
            history: Mutex::default(),
            lock: Default::default(),
        }
    }

    /// The first outage since the game's last entry, if a clock was running through it.
    pub fn first_unlogged(&self, fold: &Fold) -> Option<Range<Timestamp>> {
        if fold.running_clocks().is_empty() {
            return None;
        }
        let last_entry = fold.last_entry().at;
        let outages = &self.history.lock().outages;
        let outage = outages.get(outages.partition_point(|outage| outage.end <= last_entry))?;
        Some(outage.start.max(last_entry)..outage.end)
    }

    /// The time now. If the machine has just woken and the game has a clock running, the outage is
    /// recorded first, so that the sleep cannot be taken for a timeout.
    pub async fn now_for(&self, fold: &Fold) -> Result<Timestamp, StoreError> {
        let now = self.clock.now();
        if fold.running_clocks().is_empty() || !self.has_gap_before(now) {
            return Ok(now);
        }
        let _lock = self.lock.lock().await;
        if self.has_gap_before(now) {
            Box::pin(self.beat_locked()).await?;
        }
        // The clock is not read again: the beat may have been slow enough to leave another gap.
        Ok(self.last_beat().unwrap_or(now).max(now))
    }

    /// Records the time since the last heartbeat of any server as an outage.
    pub async fn account_for_downtime(&self) -> Result<(), StoreError> {
        if self.must_store_beats().await? {
            let longest_gap_ms = self.cluster.policy().longest_gap_at_start_ms;
            let beat = self.store.record_heartbeat(self.clock.now(), Timestamp(0), longest_gap_ms);
            // Games can be read on a full disk. This gap holds every clock until a beat is stored.
            if let Err(error) = beat.await {
                tracing::warn!(%error, "the heartbeat was not stored");
                self.history.lock().last_beat = Some(Timestamp(0));
            }
        }
        self.read_new_outages().await
    }

    /// Never returns.
    pub async fn run(&self) {
        every(BEAT_EVERY, "the heartbeat was not stored", || self.beat()).await;
    }

    /// Beats once more, so that the coming outage is dated from now. A command never beats.
    pub async fn stop(&self) {
        if self.last_beat().is_some() {
            _ = tokio::time::timeout(LONGEST_LAST_BEAT, self.beat()).await;
        }
    }

    pub async fn beat(&self) -> Result<(), StoreError> {
        let _lock = self.lock.lock().await;
        self.beat_locked().await
    }

    async fn beat_locked(&self) -> Result<(), StoreError> {
        let now = self.clock.now();
        let last = self.last_beat();
        if self.must_store_beats().await? {
            self.store.record_heartbeat(now, last.unwrap_or(now), LONGEST_GAP_MS).await?;
            self.read_new_outages().await?;
        }
        self.history.lock().last_beat = last.max(Some(now));
        Ok(())
    }

    async fn must_store_beats(&self) -> Result<bool, StoreError> {
        Ok(self.cluster.policy().beats_when_idle || self.store.is_anything_due().await?)
    }

    async fn read_new_outages(&self) -> Result<(), StoreError> {
        let latest = self.history.lock().outages.last().map_or(Timestamp(0), |it| it.end);
        let newer = self.store.outages_after(latest).await?;
        self.history.lock().outages.extend(newer);
        Ok(())
    }

    fn last_beat(&self) -> Option<Timestamp> {
        self.history.lock().last_beat
    }

    fn has_gap_before(&self, now: Timestamp) -> bool {
        self.last_beat().is_some_and(|last| now.0 - last.0 > LONGEST_GAP_MS)
    }
}
