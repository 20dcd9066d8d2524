//! When the server was down, so that the time is charged to nobody.

use std::ops::Range;
use std::time::Duration;

use parking_lot::Mutex;

use super::Service;
use crate::record::{Action, Fold, Timestamp};
use crate::store::{Store, StoreError};

const BEAT_EVERY: Duration = Duration::from_secs(1);
/// A longer gap between beats means that the machine slept, or could not write.
const LONGEST_GAP_MS: i64 = 5000;

pub struct Uptime(Mutex<Known>);

struct Known {
    /// In order of their ends.
    outages: Vec<Range<Timestamp>>,
    stored: usize,
    last_beat: Option<Timestamp>,
}

impl Uptime {
    /// If any game is waiting on the time, the gap since the stored heartbeat is an outage.
    pub async fn on_start(store: &Store, now: Timestamp, needed: bool) -> Result<Self, StoreError> {
        let since = store.last_heartbeat().await?.unwrap_or(Timestamp(0));
        if needed && since < now {
            store.beat(now, std::slice::from_ref(&(since..now))).await?;
        }
        let outages = store.outages().await?;
        Ok(Self(Mutex::new(Known { stored: outages.len(), outages, last_beat: None })))
    }

    /// The entry that a game is owed for the first outage since its last entry, and its time.
    pub fn owed_to(&self, fold: &Fold, now: Timestamp) -> Option<(Timestamp, Action)> {
        if fold.running_clocks().is_empty() {
            return None;
        }
        let (mut known, last) = (self.0.lock(), fold.last_entry().at);
        known.notice_gap(now);
        let outage =
            known.outages.get(known.outages.partition_point(|outage| outage.end <= last))?;
        Some((outage.end, Action::Outage { since: outage.start.max(last) }))
    }
}

impl Known {
    fn notice_gap(&mut self, now: Timestamp) {
        if let Some(last) = self.last_beat.filter(|last| now.0 - last.0 > LONGEST_GAP_MS) {
            self.outages.push(last..now);
            self.last_beat = Some(now);
        }
    }
}

impl Service {
    /// Never returns.
    pub(super) async fn keep_beating(&self) {
        loop {
            if let Err(error) = self.beat().await {
                tracing::warn!(%error, "the heartbeat was not stored");
            }
            tokio::time::sleep(BEAT_EVERY).await;
        }
    }

    pub(super) async fn beat(&self) -> Result<(), StoreError> {
        let now = self.clock.now();
        let unstored = {
            let mut known = self.uptime.0.lock();
            known.notice_gap(now);
            known.outages[known.stored..].to_vec()
        };
        // With no game waiting on the time, the disk is left alone.
        let needed = self.agenda.next().is_some();
        if needed {
            self.store.beat(now, &unstored).await?;
        }
        let mut known = self.uptime.0.lock();
        known.stored += unstored.len();
        known.last_beat = known.last_beat.max(Some(now));
        Ok(())
    }
}
