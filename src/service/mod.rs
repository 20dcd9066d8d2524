//! What the API does, without HTTP.
//!
//! [`Service`] only holds the parts, and starts and stops them. Each part's fields name the parts that
//! it uses, and no two parts use each other: [`Service::assemble`] makes them from the bottom up.

pub mod accounts;
pub mod admin;
pub mod analysis;
pub mod classes;
pub mod coach;
mod damage;
mod erasure;
mod error;
pub mod games;
mod idempotency;
pub mod identity_providers;
mod invitations;
mod live;
pub mod moderation;
mod page;
pub mod personal_data;
pub mod programs;
pub mod queue;
pub mod ratings;
pub mod recovery;
mod rosters;
mod runtime;
pub mod safety;
mod seat_names;
mod settings;
#[cfg(test)]
mod tests;
pub mod tournaments;
pub mod webhooks;

use std::sync::Arc;

use fupan_engine::Rulesets;

use self::accounts::{Accounts, Revocations, Tickets};
use self::admin::{Checker, Keys};
use self::analysis::Analyses;
use self::classes::{ClassAnalyses, Classes};
use self::coach::Coach;
use self::erasure::Erasure;
pub use self::error::{Code, Error, Result};
use self::games::{Campaigns, Games, Links, Replays, Streams};
use self::identity_providers::IdentityProviders;
pub use self::live::PlayerNotice;
use self::live::{Cluster, EndingFeed, LiveGames, Noticeboard};
use self::moderation::Moderation;
pub use self::page::{Page, bad_cursor, page_length};
use self::personal_data::PersonalData;
use self::programs::Programs;
use self::queue::Queue;
use self::ratings::Ratings;
use self::recovery::{Backups, Restores};
pub use self::rosters::{RosterImport, RosterOptions};
pub use self::runtime::Clock;
use self::runtime::{BlockingPool, Health, Shutdown};
pub use self::settings::Settings;
use self::tournaments::{Gate, Halls, TournamentLogs, TournamentStreams, Tournaments};
use self::webhooks::Webhooks;
use crate::store::{Location, OpenError, Store, StoreError, UpgradeProgress};

pub struct Service {
    pub rulesets: Rulesets,
    pub clock: Clock,
    pub health: Health,
    pub keys: Keys,
    pub accounts: Arc<Accounts>,
    pub live: Arc<LiveGames>,
    pub games: Arc<Games>,
    pub streams: Arc<Streams>,
    pub links: Links,
    pub replays: Arc<Replays>,
    pub campaigns: Campaigns,
    pub queue: Queue,
    pub ratings: Arc<Ratings>,
    pub analyses: Arc<Analyses>,
    pub coach: Arc<Coach>,
    pub classes: Arc<Classes>,
    pub tournaments: Arc<Tournaments>,
    pub tournament_streams: Arc<TournamentStreams>,
    pub programs: Arc<Programs>,
    pub personal_data: Arc<PersonalData>,
    pub moderation: Arc<Moderation>,
    pub checker: Checker,
    pub webhooks: Webhooks,
    pub identity_providers: IdentityProviders,
    pub backups: Backups,
    pub restores: Restores,
    store: Arc<Store>,
    shutdown: Shutdown,
    cluster: Arc<Cluster>,
    tickets: Arc<Tickets>,
    class_analyses: ClassAnalyses,
}

impl Service {
    /// Opens the database in order to serve it.
    pub async fn open(
        settings: Settings,
        clock: Clock,
        report: impl FnMut(UpgradeProgress),
    ) -> Result<Arc<Self>, OpenError> {
        let store = Store::open(&settings.database, report).await?;
        let service = Self::assemble(store, &settings, clock);
        let started: Result<(), StoreError> = async {
            service.keys.ensure_one_exists().await?;
            service.restores.record_if_restored().await?;
            service.classes.set_retention(settings.class_retention).await?;
            service.class_analyses.start().await?;
            service.ratings.start().await?;
            service.live.start().await
        }
        .await;
        started.map_err(|error| OpenError::Failed(settings.database, error.to_string()))?;
        if let Err(error) = service.restores.apply_ledger_files().await {
            tracing::error!(%error, "the ledger was not applied, so erased people may be back");
        }
        Ok(service)
    }

    /// Opens a database that exists, for a command. Unless it `changes_games`, a server may be running.
    pub async fn open_for_command(
        database: Location,
        rulesets: Rulesets,
        changes_games: bool,
        report: impl FnMut(UpgradeProgress),
    ) -> Result<Arc<Self>, OpenError> {
        database.require_existing().await?;
        let store = if changes_games {
            Store::open(&database, report).await?
        } else {
            Store::open_beside_a_server(&database, report).await?
        };
        Ok(Self::assemble(store, &Settings::new(database, rulesets), Clock::system()))
    }

    fn assemble(store: Store, settings: &Settings, clock: Clock) -> Arc<Self> {
        let rulesets = &settings.rulesets;
        let house_rules = &settings.house_rules;
        let store = Arc::new(store);
        let shutdown = Shutdown::default();
        let blocking = BlockingPool::new();
        let keys = Keys::new(&store, &clock);
        let cluster = Cluster::new(&store);

        let notices = Noticeboard::new(&cluster);
        let feed = EndingFeed::new(&store);
        let live = LiveGames::new(
            settings, &store, &clock, &blocking, &shutdown, &cluster, &notices, &feed,
        );

        let revocations = Revocations::new(&cluster);
        // So that no amount of reading can keep anybody from signing in.
        let for_passwords = BlockingPool::new();
        let accounts = Accounts::new(
            &settings.sign_up,
            house_rules,
            &store,
            &clock,
            &for_passwords,
            &revocations,
        );
        let tickets = Tickets::new(&store, &clock, &revocations, &accounts);

        let tournament_logs = TournamentLogs::new(rulesets, &store, &blocking);
        let halls = Halls::new(&store, &live, &tournament_logs);
        let gate = Gate::new(&clock, &live, &halls);
        let games = Games::new(rulesets, house_rules, &store, &clock, &blocking, &live, gate);
        let ratings = Ratings::new(rulesets, &store, &feed, &live, &games);
        let analyses = Analyses::new(&store, &clock, &shutdown, &live, &games);
        let coach = Coach::new(&store, &blocking, &games, &analyses);
        let tournaments = Tournaments::new(
            rulesets,
            &store,
            &clock,
            &blocking,
            &keys,
            &live,
            &games,
            &halls,
            &accounts,
            &revocations,
        );
        let erasure = Erasure::new(&store, &live, &tournaments);
        let classes = Classes::new(
            rulesets,
            &store,
            &clock,
            &blocking,
            &live,
            &revocations,
            &games,
            &analyses,
            &coach,
            &accounts,
            &tournaments,
            &erasure,
        );
        let programs =
            Arc::new(Programs::new(house_rules, &store, &clock, &revocations, &tournaments));
        let replays = Arc::new(Replays::new(rulesets, &keys, &live, &games));
        let moderation = Moderation::new(
            &store,
            &clock,
            &revocations,
            &live,
            &accounts,
            &games,
            &classes,
            &tournaments,
        );
        let personal_data = PersonalData::new(
            &store,
            &revocations,
            &accounts,
            &games,
            &replays,
            &classes,
            &tournaments,
            &programs,
            &erasure,
            &moderation,
        );

        Arc::new(Self {
            streams: Streams::new(
                &clock, &blocking, &shutdown, &cluster, &notices, &live, &tickets, &games,
            ),
            links: Links::new(house_rules, &store, &clock, &live, &revocations),
            campaigns: Campaigns::new(rulesets, &store, &games),
            queue: Queue::new(rulesets, &store, &clock, &live, &games, &ratings),
            identity_providers: IdentityProviders::new(&settings.identity_providers),
            backups: Backups::new(settings, &store, &clock, &shutdown),
            restores: Restores::new(settings, &store, &clock, &keys, &classes, &personal_data),
            personal_data,
            moderation,
            replays,
            classes,
            programs,
            class_analyses: ClassAnalyses::new(&store, &feed, &analyses),
            tournament_streams: TournamentStreams::new(&tournaments, &shutdown),
            tournaments,
            checker: Checker::new(rulesets, &store, &blocking, &live, &ratings, &tournament_logs),
            webhooks: Webhooks::new(settings, &store, &clock, &cluster, &live),
            health: Health::new(&store, &blocking, &shutdown),
            rulesets: rulesets.clone(),
            clock,
            keys,
            accounts,
            live,
            games,
            ratings,
            analyses,
            coach,
            store,
            shutdown,
            cluster,
            tickets,
        })
    }

    /// All the work that nobody requests. It never returns.
    pub async fn run_background(self: Arc<Self>) {
        tokio::join!(
            self.live.run(),
            self.cluster.run(),
            self.tickets.run(),
            self.games.run(),
            self.queue.run(),
            self.ratings.run(),
            self.analyses.run(),
            self.class_analyses.run(),
            self.tournaments.run(),
            self.webhooks.run(),
            self.classes.run(),
            self.backups.run(),
            self.restores.run(),
        );
    }

    /// Ends every stream, long poll and background job, so that stopping need not wait for them.
    pub fn begin_to_stop(&self) {
        self.shutdown.begin();
    }

    /// Completes once the server has begun to stop.
    pub async fn stopping(&self) {
        self.shutdown.unless_stopping(std::future::pending::<()>()).await;
    }

    pub async fn close(&self) {
        self.live.stop().await;
        self.store.close().await;
    }
}
