//! Sending the outbox to the operator's receiver. No request ever waits for any of this.
//!
//! A server claims messages in the database before it sends them, so others leave those alone. If it dies,
//! its claims lapse. So a message is sent at least once, and twice only after a fault.

mod back_off;
mod receiver;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

pub use self::receiver::WebhookReceiver;
use self::receiver::{Failure, LONGEST_ATTEMPT};
use super::Settings;
use super::live::{Cluster, LiveGames};
use super::runtime::{Clock, at_low_priority, every};
use crate::store::{ClaimedWebhook, Store, StoreError};

const AT_ONCE: usize = 32;
const MOST_PENDING: u64 = 100_000;
const LONGEST_LIFE_MS: i64 = 3 * 24 * 60 * 60 * 1000;
const DROPPED_A_WRITE: u32 = 512;
/// An attempt, and as long again to store how it went.
const CLAIM_MS: i64 = 2 * LONGEST_ATTEMPT.as_millis() as i64;
/// For messages whose wait is over, and those of a server that has died.
const POLL_EVERY: Duration = Duration::from_secs(1);
/// Attempts and new messages gather for this long, so that one write serves many.
const PAUSE: Duration = Duration::from_millis(10);
/// While nothing gets through, this keeps our writes out of the way of moves.
const REST_AFTER_FAILURES: Duration = Duration::from_secs(1);
const WARN_EVERY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Default)]
pub struct WebhookStats {
    /// Those of all servers, as last counted.
    pub pending: u64,
    pub delivered: u64,
    pub failed_attempts: u64,
    pub dropped: u64,
}

pub struct Webhooks {
    receiver: Option<Arc<WebhookReceiver>>,
    store: Arc<Store>,
    clock: Clock,
    cluster: Arc<Cluster>,
    live: Arc<LiveGames>,
    stats: Mutex<WebhookStats>,
    warned_at: Mutex<Option<Instant>>,
}

struct Attempt {
    claimed: ClaimedWebhook,
    failure: Option<Failure>,
}

impl Webhooks {
    pub(super) fn new(
        settings: &Settings,
        store: &Arc<Store>,
        clock: &Clock,
        cluster: &Arc<Cluster>,
        live: &Arc<LiveGames>,
    ) -> Self {
        Self {
            receiver: settings.webhook.clone(),
            store: store.clone(),
            clock: clock.clone(),
            cluster: cluster.clone(),
            live: live.clone(),
            stats: Mutex::default(),
            warned_at: Mutex::default(),
        }
    }

    pub fn stats(&self) -> WebhookStats {
        *self.stats.lock()
    }

    /// Never returns, unless there is no receiver.
    pub(super) async fn run(&self) {
        let Some(receiver) = &self.receiver else { return };
        if let Err(error) = self.take_over().await {
            tracing::warn!(%error, "waiting webhooks were not brought forward");
        }
        let trim = every(POLL_EVERY, "the outbox of webhooks was not trimmed", || self.trim());
        tokio::join!(self.deliver(receiver), trim);
    }

    /// An operator who has mended the address and restarted should not have to wait out the back-off.
    async fn take_over(&self) -> Result<(), StoreError> {
        self.trim().await?;
        self.store.make_webhooks_due(self.cluster.policy().others_send_webhooks).await
    }

    /// Returns only if the receiver asks for no more.
    async fn deliver(&self, receiver: &Arc<WebhookReceiver>) {
        let mut sending = JoinSet::new();
        loop {
            if let Err(error) = self.begin_attempts(receiver, &mut sending).await {
                tracing::warn!(%error, "webhooks were not claimed");
                sleep(REST_AFTER_FAILURES).await;
            }
            let attempts = self.ended_attempts(&mut sending).await;
            if attempts.is_empty() {
                continue;
            }
            let all_failed = attempts.iter().all(|it| it.failure.is_some());
            let is_gone = attempts.iter().flat_map(|it| &it.failure).any(|it| it.is_gone);
            if let Err(error) = self.settle(attempts).await {
                tracing::warn!(%error, "attempts at webhooks were not stored, and will be repeated");
            }
            if is_gone {
                tracing::error!("the webhook's receiver is gone, and gets no more until a restart");
                return;
            }
            if all_failed {
                sleep(REST_AFTER_FAILURES).await;
            }
        }
    }

    async fn begin_attempts(
        &self,
        receiver: &Arc<WebhookReceiver>,
        sending: &mut JoinSet<Attempt>,
    ) -> Result<(), StoreError> {
        let room = AT_ONCE - sending.len();
        if room == 0 {
            return Ok(());
        }
        let now = self.clock.now();
        for claimed in self.store.claim_webhooks(now, now.plus(CLAIM_MS), room as u32).await? {
            sending.spawn(attempt(receiver.clone(), claimed, self.clock.clone()));
        }
        Ok(())
    }

    /// Waits until an attempt ends, or there may be more to send.
    async fn ended_attempts(&self, sending: &mut JoinSet<Attempt>) -> Vec<Attempt> {
        let first = tokio::select! {
            Some(ended) = sending.join_next() => Some(ended),
            _ = timeout(POLL_EVERY, self.live.webhook_stored()) => None,
        };
        sleep(PAUSE).await;
        first.into_iter().chain(std::iter::from_fn(|| sending.try_join_next())).flatten().collect()
    }

    async fn settle(&self, attempts: Vec<Attempt>) -> Result<(), StoreError> {
        let now = self.clock.now();
        let mut delivered = Vec::new();
        let mut failed = Vec::new();
        for Attempt { claimed, failure } in attempts {
            let Some(failure) = failure else {
                delivered.push(claimed.number);
                continue;
            };
            self.warn_of(&claimed, &failure);
            let wait = back_off::wait_after(claimed.attempts, failure.retry_after);
            failed.push((claimed, now.plus(wait.as_millis() as i64)));
        }
        self.stats.lock().delivered += delivered.len() as u64;
        self.stats.lock().failed_attempts += failed.len() as u64;
        self.store.settle_webhooks(&delivered, &failed).await
    }

    fn warn_of(&self, claimed: &ClaimedWebhook, failure: &Failure) {
        let mut warned_at = self.warned_at.lock();
        if warned_at.is_none_or(|it| it.elapsed() >= WARN_EVERY) {
            *warned_at = Some(Instant::now());
            let id = &claimed.message.id;
            tracing::warn!(%id, reason = %failure.reason, "a webhook was not accepted");
        }
    }

    /// Drops the oldest messages, while they are too many or too old.
    async fn trim(&self) -> Result<(), StoreError> {
        let cutoff = self.clock.now().plus(-LONGEST_LIFE_MS);
        loop {
            // Read before the count, so that what another server drops meanwhile is not made up for.
            let oldest = self.store.oldest_webhooks(DROPPED_A_WRITE).await?;
            let pending = self.store.count_webhooks().await?;
            self.stats.lock().pending = pending;
            let too_many = pending.saturating_sub(MOST_PENDING) as usize;
            let mut dropped = Vec::new();
            for (place, (number, created_at)) in oldest.into_iter().enumerate() {
                if place < too_many || created_at < cutoff {
                    dropped.push(number);
                }
            }
            if dropped.is_empty() {
                return Ok(());
            }
            self.store.settle_webhooks(&dropped, &[]).await?;
            self.stats.lock().dropped += dropped.len() as u64;
        }
    }
}

async fn attempt(receiver: Arc<WebhookReceiver>, claimed: ClaimedWebhook, clock: Clock) -> Attempt {
    let message = claimed.message.clone();
    let failure = match at_low_priority(move || receiver.send(&message, clock.now())).await {
        Ok(sent) => sent.err(),
        Err(error) => Some(Failure::because(error)),
    };
    Attempt { claimed, failure }
}
