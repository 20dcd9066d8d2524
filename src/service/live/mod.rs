//! Live games: the only way to read a stored game, and the only way to change one.
//!
//! | To | Call | In |
//! |---|---|---|
//! | read a game as it stands | [`LiveGames::get`] | `load` |
//! | list a host's games without folding them | [`LiveGames::snapshots`] | `snapshots` |
//! | change it | [`LiveGames::write`] | `write` |
//! | make new ones | [`LiveGames::create_batch`] | `create` |
//! | wait for it to change | [`LiveGames::follow`] | `streams` |
//! | have it read from disk again | [`LiveGames::invalidate`] | `load` |
//!
//! It also does what a game needs when nobody asks: timeouts, outages, automatic passes and bots' moves.
//! It knows nothing of who may do what, nor of classes and tournaments.

mod announcements;
mod bot_turns;
mod cache;
mod cluster;
mod create;
mod endings;
mod game;
mod load;
mod memory;
mod notices;
mod outages;
mod outbox;
mod plan;
mod renderings;
mod schedule;
mod snapshots;
mod streams;
mod timers;
mod write;

use std::sync::Arc;

use fupan_engine::Rulesets;
use tokio::sync::Semaphore;

pub use self::announcements::{NoticeKind, Occasion};
use self::bot_turns::BotTurns;
use self::cache::Cache;
pub use self::cluster::Cluster;
pub use self::endings::EndingFeed;
pub use self::game::LiveGame;
use self::memory::{BYTES_AN_ENTRY, GameMemory};
pub use self::notices::{Inbox, Noticeboard, PlayerNotice, Post};
use self::outages::Outages;
use self::outbox::Outbox;
pub use self::plan::{GamePlan, NEEDS_A_SIGNED_ORDER, PlannedSeat, SeatName, bot_name};
pub use self::snapshots::HostedGame;
pub use self::streams::Subscription;
use self::timers::Timers;
pub use self::write::{Decision, Written};
use super::Settings;
use super::runtime::{BlockingPool, Clock, Shutdown};
use crate::store::{Store, StoreError};

/// Changes to games that are waiting for their game or the disk, whether or not their callers still are.
const MOST_WRITES: usize = 4096;
/// How soon the server's own work on a game is tried again after a failure.
const RETRY_AFTER_MS: i64 = 1000;

pub struct LiveGames {
    rulesets: Rulesets,
    store: Arc<Store>,
    clock: Clock,
    blocking: BlockingPool,
    shutdown: Shutdown,
    cluster: Arc<Cluster>,
    notices: Arc<Noticeboard>,
    feed: Arc<EndingFeed>,
    outbox: Outbox,
    cache: Cache,
    memory: GameMemory,
    write_permits: Arc<Semaphore>,
    timers: Timers,
    outages: Outages,
    bots: BotTurns,
}

impl LiveGames {
    #[expect(clippy::too_many_arguments, reason = "it names every part that it uses")]
    pub(super) fn new(
        settings: &Settings,
        store: &Arc<Store>,
        clock: &Clock,
        blocking: &BlockingPool,
        shutdown: &Shutdown,
        cluster: &Arc<Cluster>,
        notices: &Arc<Noticeboard>,
        feed: &Arc<EndingFeed>,
    ) -> Arc<Self> {
        let cached_bytes = settings.cached_entries.saturating_mul(BYTES_AN_ENTRY);
        Arc::new(Self {
            rulesets: settings.rulesets.clone(),
            store: store.clone(),
            clock: clock.clone(),
            blocking: blocking.clone(),
            shutdown: shutdown.clone(),
            cluster: cluster.clone(),
            notices: notices.clone(),
            feed: feed.clone(),
            outbox: Outbox::new(settings.webhook.is_some()),
            cache: Cache::new(cached_bytes),
            memory: GameMemory::new(
                cached_bytes.saturating_add(u64::from(settings.in_use_mib) << 20),
            ),
            write_permits: Arc::new(Semaphore::new(MOST_WRITES)),
            timers: Timers::new(clock.now(), settings.idle_limit),
            outages: Outages::new(store, clock, cluster),
            bots: BotTurns::new(),
        })
    }

    /// Must finish before the first request, so that no clock is charged for the downtime.
    pub(super) async fn start(&self) -> Result<(), StoreError> {
        self.outages.account_for_downtime().await
    }

    /// Never returns.
    pub(super) async fn run(self: &Arc<Self>) {
        tokio::join!(self.run_timers(), self.outages.run(), self.keep_streams_current());
    }

    pub(super) async fn stop(&self) {
        self.outages.stop().await;
    }

    pub fn games_in_memory(&self) -> usize {
        self.cache.count()
    }

    pub fn bytes_in_memory(&self) -> usize {
        self.memory.in_use() as usize
    }

    pub fn games_awaiting_bots(&self) -> usize {
        self.bots.game_count()
    }

    /// For tests, which set the time and so cannot leave the heartbeat to `run`.
    #[cfg(test)]
    pub(super) async fn beat(&self) -> Result<(), StoreError> {
        self.outages.beat().await
    }
}
