//! Analyses of finished games, as background jobs whose results are stored.
//!
//! A server claims a job in the database and renews the claim every second. So only one server makes an
//! analysis, and another takes over if that one dies.

mod jobs;
mod passes;

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

pub(super) use self::jobs::Asker;
use self::jobs::{Added, Jobs};
use super::games::{Games, Visitor};
use super::live::{LiveGame, LiveGames};
use super::runtime::{Clock, FairQueue, Shutdown, every};
use super::{Code, Result};
use crate::store::{GameNumber, Store, StoreError};

const RENEW_EVERY: Duration = Duration::from_secs(1);
const CLAIM_MS: i64 = 5000;

/// An analysis that is not ready yet.
#[derive(Serialize, ToSchema)]
pub struct AnalysisProgress {
    /// From 0, while it waits its turn, to 1.
    progress: f64,
}

/// Something that waits for a game's full analysis.
pub enum AnalysisState<T> {
    Done(T),
    Pending(AnalysisProgress),
}

pub struct Analyses {
    store: Arc<Store>,
    clock: Clock,
    shutdown: Shutdown,
    live: Arc<LiveGames>,
    games: Arc<Games>,
    jobs: Jobs,
    queue: FairQueue,
}

impl Analyses {
    pub(super) fn new(
        store: &Arc<Store>,
        clock: &Clock,
        shutdown: &Shutdown,
        live: &Arc<LiveGames>,
        games: &Arc<Games>,
    ) -> Arc<Self> {
        Arc::new(Self {
            store: store.clone(),
            clock: clock.clone(),
            shutdown: shutdown.clone(),
            live: live.clone(),
            games: games.clone(),
            jobs: Jobs::default(),
            queue: FairQueue::of_idle_cores(),
        })
    }

    pub fn job_count(&self) -> usize {
        self.jobs.count()
    }

    /// The analysis as JSON. It is started if need be.
    pub async fn get(
        self: &Arc<Self>,
        id: Uuid,
        visitor: &Visitor,
    ) -> Result<AnalysisState<String>> {
        let game = self.readable_game(id, visitor).await?;
        // All visitors with no token queue as one player.
        self.of(&game, Asker::Player(visitor.player.unwrap_or_default())).await
    }

    /// The game, if the visitor may read its analysis.
    pub(super) async fn readable_game(&self, id: Uuid, visitor: &Visitor) -> Result<Arc<LiveGame>> {
        let access = self.games.visit(id, visitor, None).await?;
        access.require_secrets("an analysis uses every secret, so it")?;
        let game = access.game;
        if game.fold.game().is_none() {
            return Err(
                Code::GameNotStarted.because("play never began, so there is nothing to analyse")
            );
        }
        Ok(game)
    }

    /// As `get`, but it checks no rights.
    pub(super) async fn of(
        self: &Arc<Self>,
        game: &LiveGame,
        asker: Asker,
    ) -> Result<AnalysisState<String>> {
        if let Some(stored) = self.store.analysis(game.number).await? {
            return Ok(AnalysisState::Done(stored));
        }
        let progress = match self.store.analysis_elsewhere(game.number, self.clock.now()).await? {
            Some(percent) => f64::from(percent) / 100.0,
            None => self.start(game.number, game.id(), asker)?,
        };
        Ok(AnalysisState::Pending(AnalysisProgress { progress }))
    }

    /// Sees to it that a class's game will be analysed, even if the queue is full or this server is killed.
    /// It fails only if the request could not be stored.
    pub(super) async fn request(
        self: &Arc<Self>,
        number: GameNumber,
        id: Uuid,
        class: Uuid,
    ) -> Result<(), StoreError> {
        if self.store.request_analysis(number, class).await? {
            // If it cannot start now, `run` finds the stored request.
            _ = self.start(number, id, Asker::Class(class));
        }
        Ok(())
    }

    /// Starts as many of a class's games as the queue has room for.
    pub(super) fn start_for_class(
        self: &Arc<Self>,
        class: Uuid,
        games: impl Iterator<Item = (GameNumber, Uuid)>,
    ) {
        for (number, id) in games {
            let started = self.start(number, id, Asker::Class(class));
            if started.is_err_and(|it| matches!(it.code, Code::RateLimited | Code::Overloaded)) {
                break;
            }
        }
    }

    /// Starts a job unless the game has one, and returns its progress. Fails if the queue is full, or to
    /// report that the last job failed.
    pub(super) fn start(
        self: &Arc<Self>,
        number: GameNumber,
        id: Uuid,
        asker: Asker,
    ) -> Result<f64> {
        if let Added::Already { progress } = self.jobs.add(id, number, asker)? {
            return Ok(progress);
        }
        let analyses = self.clone();
        tokio::spawn(async move {
            match analyses
                .shutdown
                .unless_stopping(analyses.claim_and_analyse(number, id, asker))
                .await
            {
                Some(Err(failure)) => analyses.jobs.fail(id, failure),
                Some(Ok(())) | None => analyses.jobs.remove(id),
            }
        });
        Ok(0.0)
    }

    /// Renews this server's claims, and takes over any that have lapsed. It never returns.
    pub(super) async fn run(self: &Arc<Self>) {
        every(RENEW_EVERY, "unfinished analyses were not looked for", || self.tend_claims()).await;
    }

    async fn tend_claims(self: &Arc<Self>) -> Result<()> {
        let held = self.jobs.percentages();
        if !held.is_empty() {
            self.store.renew_claims(&held, self.clock.now().plus(CLAIM_MS)).await?;
        }
        for claim in self.store.lapsed_claims(self.clock.now()).await? {
            let asker = if claim.asker_is_a_class { Asker::Class } else { Asker::Player };
            // If it cannot start yet, the claim stays and is found again.
            _ = self.start(claim.number, claim.id, asker(claim.asker));
        }
        Ok(())
    }

    async fn claim_and_analyse(
        self: &Arc<Self>,
        number: GameNumber,
        id: Uuid,
        asker: Asker,
    ) -> Result<()> {
        let now = self.clock.now();
        if self.store.analysis_elsewhere(number, now).await?.is_some()
            || !self.store.claim_analysis(number, asker.id(), now, now.plus(CLAIM_MS)).await?
        {
            return Ok(());
        }
        let made = self.analyse_and_save(number, id, asker).await;
        // A claim that is not released lapses, and so the job is tried again.
        let try_again =
            self.shutdown.has_begun() || made.as_ref().is_err_and(|it| it.code == Code::Overloaded);
        if !try_again {
            self.store.release_claim(id).await?;
        }
        made
    }
}
