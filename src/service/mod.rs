//! What the API does, without HTTP: players, live games, and who may see and do what.

mod access;
mod accounts;
mod agenda;
mod analyses;
mod bots;
mod cache;
mod campaign;
mod checking;
pub mod classes;
mod clock;
mod codes;
mod creating;
mod duties;
mod error;
mod following;
mod heavy;
mod keys;
mod lanes;
mod links;
mod loading;
mod notices;
mod page;
mod players;
mod playing;
mod reading;
mod refereeing;
mod replays;
mod revocations;
mod rosters;
mod seating;
mod sequels;
mod sharing;
#[cfg(test)]
mod tests;
mod tickets;
pub mod tournaments;
mod upkeep;
mod uptime;
mod vitals;
mod writing;

use std::hash::RandomState;

use std::sync::Arc;

use std::time::Duration;

use tokio::sync::{Semaphore, watch};

pub use self::access::Visitor;
pub use self::accounts::{NewAccount, Profile, SignIn};
use self::agenda::Agenda;
use self::analyses::Analyses;
pub use self::analyses::{Analysed, AnalysisProgress};
use self::bots::Bots;
use self::cache::Cache;
pub use self::cache::Live;
pub use self::campaign::Campaign;
pub use self::checking::{Checked, Rebuild};
pub use self::clock::Clock;
pub use self::creating::NewGame;
pub use self::error::{Code, Error, Result};
pub use self::following::{StreamEntry, Update};
use self::heavy::HeavyJobs;
pub use self::keys::KeyInfo;
use self::notices::Noticeboard;
pub use self::notices::PlayerNotice;
pub use self::page::{Page, Paging};
pub use self::players::{Credentials, SignOut, SignUp};
pub use self::playing::Moved;
pub use self::reading::{Game, Seen};
pub use self::refereeing::{NewRuling, Takeback};
use self::revocations::Revocations;
pub use self::rosters::RosterImport;
pub use self::seating::Join;
pub use self::sequels::NewFork;
pub use self::tickets::{Credential, Ticket};
use self::tournaments::Tournaments;
use self::uptime::Uptime;
pub use self::vitals::Vitals;
use crate::engine::{Chance, Draw, Rulesets};
use crate::record::Timestamp;
use crate::store::{Location, OpenError, Player, Store, StoreError, TokenHash};

/// Changes to games that are waiting for their game or the disk, whether or not their callers still are.
const MOST_WRITES: usize = 4096;
const CACHED_TOKENS: usize = 20_000;

#[derive(Clone)]
pub struct Settings {
    pub rulesets: Rulesets,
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

    pub fn new(database: Location, rulesets: Rulesets) -> Self {
        Self {
            rulesets,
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
        rulesets: Rulesets,
        changes_games: bool,
    ) -> Result<Arc<Self>, OpenError> {
        database.require_existing().await?;
        let store = if changes_games {
            Store::open(&database).await
        } else {
            Store::open_beside_a_server(&database).await
        };
        Ok(Self::on(store?, Settings::new(database, rulesets), Clock::system()))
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

    pub fn rulesets(&self) -> &Rulesets {
        &self.settings.rulesets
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
