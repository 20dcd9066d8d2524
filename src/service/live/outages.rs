//! When no server was up, so that the time is charged to nobody.

use std::ops::Range;
use std::time::Duration;

use parking_lot::Mutex;

use crate::record::{Action, Fold, Timestamp};
use crate::service::Service;
use crate::store::StoreError;

const BEAT_EVERY: Duration = Duration::from_secs(1);
/// A longer gap between beats means that the machine slept, or could not write.
const LONGEST_GAP_MS: i64 = 5000;

#[derive(Default)]
pub struct Uptime {
    known: Mutex<Known>,
    /// Held during a beat.
    turn: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Known {
    /// In order of their ends.
    outages: Vec<Range<Timestamp>>,
    last_beat: Option<Timestamp>,
}

impl Uptime {
    /// The entry that a game is owed for the first outage since its last entry, and its time.
    pub fn owed_to(&self, fold: &Fold) -> Option<(Timestamp, Action)> {
        if fold.running_clocks().is_empty() {
            return None;
        }
        let (known, last) = (self.known.lock(), fold.last_entry().at);
        let outage =
            known.outages.get(known.outages.partition_point(|outage| outage.end <= last))?;
        Some((outage.end, Action::Outage { since: outage.start.max(last) }))
    }

    pub fn is_beating(&self) -> bool {
        self.known.lock().last_beat.is_some()
    }

    fn has_gap_before(&self, now: Timestamp) -> bool {
        self.known.lock().last_beat.is_some_and(|last| now.0 - last.0 > LONGEST_GAP_MS)
    }
}

impl Service {
    /// The time, once every outage before it that bears on `fold` is known.
    pub(in crate::service) async fn time_for(&self, fold: &Fold) -> Result<Timestamp, StoreError> {
        let now = self.clock.now();
        if fold.running_clocks().is_empty() || !self.uptime.has_gap_before(now) {
            return Ok(now);
        }
        let _turn = self.uptime.turn.lock().await;
        if self.uptime.has_gap_before(now) {
            Box::pin(self.beat_in_turn()).await?;
        }
        // The beat's own time, since it may have been slow enough to leave another gap.
        Ok(self.uptime.known.lock().last_beat.unwrap_or(now).max(now))
    }

    /// On starting. With a file, any gap since the heartbeat is an outage, as nobody else was up.
    pub(in crate::service) async fn account_for_downtime(&self) -> Result<(), StoreError> {
        let shared = self.store.sharing().is_some();
        if shared || self.store.is_anything_due().await? {
            self.store
                .beat(self.now(), Timestamp(0), if shared { LONGEST_GAP_MS } else { 0 })
                .await?;
        }
        self.learn_of_outages().await
    }

    /// Never returns.
    pub(in crate::service) async fn keep_beating(&self) {
        loop {
            if let Err(error) = self.beat().await {
                tracing::warn!(%error, "the heartbeat was not stored");
            }
            tokio::time::sleep(BEAT_EVERY).await;
        }
    }

    pub(in crate::service) async fn beat(&self) -> Result<(), StoreError> {
        let _turn = self.uptime.turn.lock().await;
        self.beat_in_turn().await
    }

    async fn beat_in_turn(&self) -> Result<(), StoreError> {
        let (now, last) = (self.now(), self.uptime.known.lock().last_beat);
        // With no game waiting on the time, a file is left alone.
        if self.store.sharing().is_some() || self.store.is_anything_due().await? {
            self.store.beat(now, last.unwrap_or(now), LONGEST_GAP_MS).await?;
            self.learn_of_outages().await?;
        }
        self.uptime.known.lock().last_beat = last.max(Some(now));
        Ok(())
    }

    async fn learn_of_outages(&self) -> Result<(), StoreError> {
        let latest = self.uptime.known.lock().outages.last().map_or(Timestamp(0), |it| it.end);
        let newer = self.store.outages_after(latest).await?;
        self.uptime.known.lock().outages.extend(newer);
        Ok(())
    }
}
