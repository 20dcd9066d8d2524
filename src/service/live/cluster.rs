//! One server or several. This file alone asks which, and [`Policy`] lists all that differs.
//!
//! Servers that share a PostgreSQL database never speak to each other. Before one uses anything from its
//! memory, it asks the database whether that still holds. With a SQLite file there is nobody to ask about.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use super::LiveGame;
use super::outages::LONGEST_GAP_MS;
use crate::service::runtime::{RevocationMarks, every};
use crate::store::{Change, Hint, Revoked, Store, StoreError};

const POLL_EVERY: Duration = Duration::from_secs(1);

pub struct Policy {
    /// Whether a refused write just means that another server was first. If not, the database was changed
    /// behind our back, and the cached game cannot be trusted.
    pub expects_conflicts: bool,
    /// A shared database may be mended while we run, so there a damaged game is read again each time.
    pub remembers_damage: bool,
    /// A game's timer and bots are left to the server that last wrote to it, until they are this late.
    pub takeover_after_ms: Option<i64>,
    /// On starting, a longer silence since the last heartbeat counts as an outage.
    pub longest_gap_at_start_ms: i64,
    /// A file is left alone while no game waits on the time.
    pub beats_when_idle: bool,
    /// Whether streams must look for news that was written elsewhere, and whose hint may have been lost.
    pub streams_poll: bool,
    /// If not, a claim on a webhook that is found on starting was left by a server that has stopped.
    pub others_send_webhooks: bool,
}

const ONE_SERVER: Policy = Policy {
    expects_conflicts: false,
    remembers_damage: true,
    takeover_after_ms: None,
    longest_gap_at_start_ms: 0,
    beats_when_idle: false,
    streams_poll: false,
    others_send_webhooks: false,
};

const SEVERAL_SERVERS: Policy = Policy {
    expects_conflicts: true,
    remembers_damage: false,
    takeover_after_ms: Some(1500),
    longest_gap_at_start_ms: LONGEST_GAP_MS,
    beats_when_idle: true,
    streams_poll: true,
    others_send_webhooks: true,
};

pub struct Cluster {
    store: Arc<Store>,
    pub revoked: RevocationMarks,
    /// The database's count of revocations, as far as `revoked` has them.
    revocations_marked: AtomicU64,
    /// Held while reading what was revoked, so that many requests need only one query.
    catching_up: tokio::sync::Mutex<()>,
}

impl Cluster {
    pub fn new(store: &Arc<Store>) -> Arc<Self> {
        Arc::new(Self {
            store: store.clone(),
            revoked: RevocationMarks::new(),
            revocations_marked: 0.into(),
            catching_up: Default::default(),
        })
    }

    pub fn policy(&self) -> &'static Policy {
        if self.store.peers().is_some() { &SEVERAL_SERVERS } else { &ONE_SERVER }
    }

    /// Notices revocations by a command, such as `fupan reset-password`. It never returns.
    pub async fn run(&self) {
        let look = || async { self.catch_up_with(self.store.revocations().await?).await };
        every(POLL_EVERY, "revocations were not looked for", look).await;
    }

    /// Once this returns, `revoked` has all that other servers had withdrawn before.
    pub async fn learn_of_revocations(&self) -> Result<(), StoreError> {
        self.ask(None).await?;
        Ok(())
    }

    /// What other servers have done to a game since it was cached. It learns of revocations too.
    pub(super) async fn change_to(&self, cached: &LiveGame) -> Result<Option<Change>, StoreError> {
        self.ask(Some(cached)).await
    }

    /// Tells other servers that it is worth looking. A hint may be lost.
    pub(super) fn hint(&self, hint: Hint) {
        if let Some(peers) = self.store.peers() {
            peers.hints.send(hint);
        }
    }

    /// Passes on other servers' hints for ever. Returns at once if there can be none.
    pub(super) async fn listen(&self, on_hint: impl Fn(Hint)) {
        let Some(peers) = self.store.peers() else { return };
        every(POLL_EVERY, "hints from other servers are not arriving", || {
            peers.hints.listen(&on_hint)
        })
        .await;
    }

    async fn ask(&self, about: Option<&LiveGame>) -> Result<Option<Change>, StoreError> {
        let Some(peers) = self.store.peers() else { return Ok(None) };
        let news =
            peers.news.ask(about.map(|game| (game.number, game.revision, game.fold.seq()))).await?;
        self.catch_up_with(news.revocations).await?;
        Ok(news.change)
    }

    async fn catch_up_with(&self, revocations: u64) -> Result<(), StoreError> {
        if self.revocations_marked.load(SeqCst) == revocations {
            return Ok(());
        }
        Box::pin(self.mark_revocations(revocations)).await
    }

    async fn mark_revocations(&self, seen: u64) -> Result<(), StoreError> {
        let _catching_up = self.catching_up.lock().await;
        let marked = self.revocations_marked.load(SeqCst);
        if marked == seen {
            return Ok(());
        }
        let Revoked { count, subjects } = self.store.revoked_since(marked).await?;
        match subjects {
            Some(subjects) => subjects.into_iter().for_each(|subject| self.revoked.mark(subject)),
            None => self.revoked.mark_everything(),
        }
        self.revocations_marked.store(count, SeqCst);
        Ok(())
    }
}
