//! What the API does, without HTTP: players, live games, and who may see and do what.

mod accounts;
mod admin;
mod analysis;
pub mod classes;
mod error;
mod games;
mod live;
mod page;
mod rosters;
mod runtime;
#[cfg(test)]
mod tests;
pub mod tournaments;

use std::hash::RandomState;

use std::sync::Arc;

use std::time::Duration;

use tokio::sync::{Semaphore, watch};

pub use self::accounts::passwords::{NewAccount, Profile, SignIn};
pub use self::accounts::players::{Credentials, SignOut, SignUp};
use self::accounts::revocations::Revocations;
pub use self::accounts::tickets::{Credential, Ticket};
pub use self::admin::check::{Checked, Rebuild};
pub use self::admin::keys::KeyInfo;
use self::analysis::jobs::Analyses;
pub use self::analysis::jobs::{Analysed, AnalysisProgress};
pub use self::error::{Code, Error, Result};
pub use self::games::access::Visitor;
pub use self::games::campaign::Campaign;
pub use self::games::create::NewGame;
pub use self::games::fork::NewFork;
pub use self::games::join::Join;
use self::games::notices::Noticeboard;
pub use self::games::notices::PlayerNotice;
pub use self::games::play::Moved;
pub use self::games::read::{Game, Seen};
pub use self::games::referee::{NewRuling, Takeback};
pub use self::games::streams::{StreamEntry, Update};
use self::live::bot_turns::Bots;
use self::live::cache::Cache;
pub use self::live::cache::Live;
use self::live::outages::Uptime;
use self::live::schedule::Agenda;
pub use self::page::{Page, Paging};
pub use self::rosters::RosterImport;
use self::runtime::blocking::HeavyJobs;
pub use self::runtime::clock::Clock;
pub use self::runtime::health::Vitals;
use self::tournaments::Tournaments;
use crate::engine::{Chance, Draw};
use crate::record::Timestamp;
use crate::store::{Location, OpenError, Player, Store, StoreError, TokenHash};

/// Changes to games that are waiting for their game or the disk, whether or not their callers still are.
const MOST_WRITES: usize = 4096;
const CACHED_TOKENS: usize = 20_000;

#[derive(Clone)]
pub struct Settings {
    pub database: Location,
    pub sign_up: SignUp,
    /// How many entries' worth of folded games to keep in memory.
    pub cached_entries: u64,
    /// An unfinished game with no entry for this long is aborted.
    pub idle_limit: Duration,
}

impl Settings {
    pub const CACHED_ENTRIES: u64 = 100_000;
    pub const IDLE_DAYS: u32 = 90;

    pub fn new(database: Location) -> Self {
        Self {
            database,
            sign_up: SignUp::Open,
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
    /// Each token's holder, as of some count of revocations.
    tokens: quick_cache::sync::Cache<TokenHash, (Arc<Player>, u64)>,
    heavy_jobs: HeavyJobs,
    writes: Arc<Semaphore>,
    agenda: Agenda,
    bots: Bots,
    analyses: Analyses,
    tournaments: Tournaments,
    uptime: Uptime,
    started_at: Timestamp,
    notices: Noticeboard,
    revocations: Revocations,
    stopping: watch::Sender<bool>,
    /// The secret behind waits that must be unpredictable.
    blur: RandomState,
    clock: Clock,
    settings: Settings,
}

impl Service {
    /// Opens the database in order to serve it.
    pub async fn open(settings: Settings, clock: Clock) -> Result<Arc<Self>, OpenError> {
        let store = Store::open(&settings.database).await?;
        let service = Self::on(store, settings, clock);
        let prepared = async {
            service.store.ensure_signing_key(random_bytes(), service.now()).await?;
            service.account_for_downtime().await
        };
        let failed = |error: StoreError| {
            OpenError::Failed(service.settings.database.clone(), error.to_string())
        };
        prepared.await.map_err(failed)?;
        Ok(service)
    }

    /// Opens a database that exists, for a command. Unless it `changes_games`, a server may be running.
    pub async fn open_for_upkeep(
        database: Location,
        changes_games: bool,
    ) -> Result<Arc<Self>, OpenError> {
        database.require_existing().await?;
        let store = if changes_games {
            Store::open(&database).await
        } else {
            Store::open_beside_a_server(&database).await
        };
        Ok(Self::on(store?, Settings::new(database), Clock::system()))
    }

    fn on(store: Store, settings: Settings, clock: Clock) -> Arc<Self> {
        Arc::new(Self {
            uptime: Uptime::default(),
            started_at: clock.now(),
            notices: Noticeboard::default(),
            revocations: Revocations::default(),
            stopping: watch::Sender::new(false),
            store,
            cache: Cache::new(settings.cached_entries),
            tokens: quick_cache::sync::Cache::new(CACHED_TOKENS),
            heavy_jobs: HeavyJobs::new(),
            writes: Arc::new(Semaphore::new(MOST_WRITES)),
            agenda: Agenda::default(),
            bots: Bots::new(),
            analyses: Analyses::new(),
            tournaments: Tournaments::new(),
            blur: RandomState::new(),
            clock,
            settings,
        })
    }

    pub async fn close(&self) {
        // A last beat, so that the outage is dated from now.
        if self.uptime.is_beating() {
            _ = self.beat().await;
        }
        self.store.close().await;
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
