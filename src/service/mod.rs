//! What the API does, without HTTP: players, live games, and who may see and do what.

mod access;
mod accounts;
mod agenda;
mod analyses;
mod bots;
mod cache;
mod campaign;
pub mod classes;
mod clock;
mod creating;
mod duties;
mod error;
mod following;
mod keys;
mod lanes;
mod links;
mod notices;
mod page;
mod players;
mod playing;
mod reading;
mod refereeing;
mod replays;
mod seating;
mod sequels;
#[cfg(test)]
mod tests;
mod tickets;
pub mod tournaments;
mod upkeep;
mod uptime;
mod writing;

use std::hash::RandomState;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use tokio::sync::{Semaphore, watch};

pub use self::access::Visitor;
pub use self::accounts::{NewAccount, Profile, SignIn, reset_password};
use self::agenda::Agenda;
use self::analyses::Analyses;
pub use self::analyses::{Analysed, AnalysisProgress};
use self::bots::Bots;
use self::cache::Cache;
pub use self::cache::Live;
pub use self::campaign::Campaign;
pub use self::clock::Clock;
pub use self::creating::NewGame;
pub use self::error::{Code, Error, Result};
pub use self::following::{StreamEntry, Update};
pub use self::keys::KeyInfo;
use self::notices::Noticeboard;
pub use self::notices::PlayerNotice;
pub use self::page::Page;
pub use self::players::{Credentials, SignOut};
pub use self::playing::Moved;
pub use self::reading::{Game, Seen};
pub use self::refereeing::{NewRuling, Takeback};
pub use self::seating::Join;
pub use self::sequels::NewFork;
pub use self::tickets::{Credential, Ticket};
use self::tournaments::Tournaments;
use self::uptime::Uptime;
use crate::engine::{Chance, Draw};
use crate::record::{SigningKey, Timestamp};
use crate::store::{OpenError, Player, Store, StoreError, TokenHash};

/// Folding this many entries is quicker than handing the work to another thread.
const SHORT_LOG: usize = 256;
const HEAVY_JOBS: usize = 4;
const CACHED_TOKENS: usize = 20_000;

#[derive(Clone)]
pub struct Settings {
    pub database: PathBuf,
    /// How many entries' worth of folded games to keep in memory.
    pub cached_entries: u64,
    /// An unfinished game with no entry for this long is aborted.
    pub idle_limit: Duration,
}

impl Settings {
    pub const CACHED_ENTRIES: u64 = 100_000;
    pub const IDLE_DAYS: u32 = 90;

    pub fn new(database: PathBuf) -> Self {
        Self {
            database,
            cached_entries: Self::CACHED_ENTRIES,
            idle_limit: Self::days(Self::IDLE_DAYS),
        }
    }

    pub fn days(days: u32) -> Duration {
        Duration::from_hours(24) * days
    }
}

pub struct Service {
    store: Store,
    cache: Cache,
    tokens: quick_cache::sync::Cache<TokenHash, Arc<Player>>,
    signing_key: Arc<SigningKey>,
    heavy_jobs: Arc<Semaphore>,
    agenda: Agenda,
    bots: Bots,
    analyses: Analyses,
    tournaments: Tournaments,
    uptime: Uptime,
    started_at: Timestamp,
    notices: Noticeboard,
    /// Counts revoked tokens and links, so that open streams know to check theirs again.
    revocations: AtomicU64,
    stopping: watch::Sender<bool>,
    /// The secret behind waits that must be unpredictable.
    blur: RandomState,
    clock: Clock,
    settings: Settings,
}

impl Service {
    pub async fn open(settings: Settings, clock: Clock) -> Result<Arc<Self>, OpenError> {
        let store = Store::open(&settings.database).await?;
        let failed =
            |error: StoreError| OpenError::Failed(settings.database.clone(), error.to_string());
        let signing_key = keys::current_or_new(&store, clock.now()).await.map_err(failed)?;
        let agenda = Agenda::default();
        for (game, due) in store.agenda().await.map_err(failed)? {
            agenda.set(game, Some(due));
        }
        let uptime =
            Uptime::on_start(&store, clock.now(), agenda.next().is_some()).await.map_err(failed)?;
        Ok(Arc::new(Self {
            uptime,
            started_at: clock.now(),
            notices: Noticeboard::default(),
            revocations: AtomicU64::new(0),
            stopping: watch::Sender::new(false),
            store,
            cache: Cache::new(settings.cached_entries),
            tokens: quick_cache::sync::Cache::new(CACHED_TOKENS),
            signing_key: Arc::new(signing_key),
            heavy_jobs: Arc::new(Semaphore::new(HEAVY_JOBS)),
            agenda,
            bots: Bots::new(),
            analyses: Analyses::new(),
            tournaments: Tournaments::new(),
            blur: RandomState::new(),
            clock,
            settings,
        }))
    }

    pub async fn close(&self) {
        // A last beat, so that the outage is dated from now.
        _ = self.beat().await;
        self.store.close().await;
    }

    /// Runs work that grows with a log of `entries`, off the request threads if the log is long.
    async fn over_log<T: Send + 'static>(
        &self,
        entries: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if entries <= SHORT_LOG { Ok(work()) } else { self.off_thread(work).await }
    }

    async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.heavy_jobs.clone().acquire_owned().await;
        let job = tokio::task::spawn_blocking(move || {
            let _held_even_if_the_caller_leaves = permit;
            work()
        });
        Ok(job.await?)
    }
}

/// Runs `task` to its end even if the caller is dropped, as a handler is when its client hangs up.
async fn detached<T: Send + 'static>(
    task: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(task).await?
}

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies randomness");
    bytes
}

/// Luck that no game depends on.
fn fresh_luck() -> Draw {
    Chance::new(&random_bytes()).draw("service")
}
