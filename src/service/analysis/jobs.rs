//! Analyses, as background jobs whose results are stored. A job is claimed in the database, so that
//! one server makes it, and another takes over if that one dies.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::bots::analyse;
use crate::service::runtime::fair_queue::Lanes;
use crate::service::{Code, Error, Live, Result, Service, Visitor};
use crate::store::GameNumber;

const MOST_JOBS: usize = 1000;
const MOST_JOBS_A_PLAYER: usize = 100;
/// A claim is renewed every second.
const CLAIM_MS: i64 = 5000;

/// An analysis that is not ready yet.
#[derive(Serialize, ToSchema)]
pub struct AnalysisProgress {
    /// From 0, while it waits its turn, to 1.
    progress: f64,
}

pub enum Analysed {
    /// An analysis, as JSON.
    Done(String),
    Pending(AnalysisProgress),
}

pub struct Analyses {
    jobs: Mutex<HashMap<Uuid, Job>>,
    lanes: Lanes,
}

struct Job {
    game: GameNumber,
    asker: Uuid,
    progress: f64,
    /// Kept until somebody has been told.
    failure: Option<Error>,
}

impl Analyses {
    pub fn new() -> Self {
        Self { jobs: Mutex::default(), lanes: Lanes::new() }
    }

    pub fn count(&self) -> usize {
        self.jobs.lock().len()
    }
}

impl Service {
    /// Starts the analysis if need be.
    pub async fn analysis(self: &Arc<Self>, id: Uuid, visitor: &Visitor) -> Result<Analysed> {
        let live = self.visit(id, visitor, None).await?;
        live.require_open_to(visitor.player, "an analysis uses every secret, so it")?;
        if live.fold.game().is_none() {
            return Err(
                Code::GameNotStarted.because("play never began, so there is nothing to analyse")
            );
        }
        if let Some(stored) = self.store.analysis(live.number).await? {
            return Ok(Analysed::Done(stored));
        }
        Ok(Analysed::Pending(
            match self.store.analysis_elsewhere(live.number, self.now()).await? {
                Some(percent) => AnalysisProgress { progress: f64::from(percent) / 100.0 },
                // Visitors with no token share one lane.
                None => self.pursue_analysis(live, visitor.player.unwrap_or_default())?,
            },
        ))
    }

    /// Renews this server's claims, and takes over any that have lapsed.
    pub(in crate::service) async fn tend_analyses(self: &Arc<Self>) -> Result<()> {
        let held =
            |job: &Job| job.failure.is_none().then_some((job.game, (job.progress * 100.0) as u32));
        let held: Vec<_> = self.analyses.jobs.lock().values().filter_map(held).collect();
        if !held.is_empty() {
            self.store.renew_claims(&held, self.now().plus(CLAIM_MS)).await?;
        }
        for (game, asker) in self.store.lapsed_claims(self.now()).await? {
            match self.live(game, None).await {
                // If the queue is full, the claim is found again.
                Ok(live) => _ = self.pursue_analysis(live, asker),
                Err(error) if error.code == Code::Overloaded => return Err(error),
                Err(_) => self.store.release_claim(game).await?,
            }
        }
        Ok(())
    }

    pub(in crate::service) fn pursue_analysis(
        self: &Arc<Self>,
        live: Arc<Live>,
        asker: Uuid,
    ) -> Result<AnalysisProgress> {
        let (id, mut jobs) = (live.roster.id, self.analyses.jobs.lock());
        if let Some(job) = jobs.get_mut(&id) {
            let Some(failure) = job.failure.take() else {
                return Ok(AnalysisProgress { progress: job.progress });
            };
            jobs.remove(&id);
            return Err(failure);
        }
        let waiting = || jobs.values().filter(|job| job.failure.is_none());
        if waiting().filter(|job| job.asker == asker).count() >= MOST_JOBS_A_PLAYER {
            let why = format!("you already have {MOST_JOBS_A_PLAYER} analyses waiting");
            return Err(Code::RateLimited.because(why));
        }
        if waiting().count() >= MOST_JOBS {
            return Err(Code::Overloaded.because("too many analyses are waiting; ask again later"));
        }
        jobs.insert(id, Job { game: live.number, asker, progress: 0.0, failure: None });
        let service = self.clone();
        tokio::spawn(async move {
            let done = service.unless_stopping(service.claim_and_analyse(live, asker)).await;
            let mut jobs = service.analyses.jobs.lock();
            match (done, jobs.get_mut(&id)) {
                (Some(Err(failure)), Some(job)) => job.failure = Some(failure),
                _ => _ = jobs.remove(&id),
            }
        });
        Ok(AnalysisProgress { progress: 0.0 })
    }

    async fn claim_and_analyse(self: &Arc<Self>, live: Arc<Live>, asker: Uuid) -> Result<()> {
        let (id, now) = (live.roster.id, self.now());
        if self.store.analysis_elsewhere(live.number, now).await?.is_some()
            || !self.store.claim_analysis(live.number, asker, now, now.plus(CLAIM_MS)).await?
        {
            return Ok(());
        }
        let made = self.make_analysis(live, asker).await;
        // A claim that is left lapses, and so is tried again.
        if !*self.stopping.borrow() && !made.as_ref().is_err_and(|it| it.code == Code::Overloaded) {
            self.store.release_claim(id).await?;
        }
        made
    }

    async fn make_analysis(self: &Arc<Self>, live: Arc<Live>, asker: Uuid) -> Result<()> {
        let (service, number, id) = (self.clone(), live.number, live.roster.id);
        let place = self.analyses.lanes.queue(asker).await;
        // An earlier job may have finished just as this one was asked for.
        if self.store.analysis(number).await?.is_some() {
            return Ok(());
        }
        let named = live.roster.clone();
        let work = move || {
            analyse(&live.fold, &live.roster.labels, 1.0, |done| {
                if let Some(job) = service.analyses.jobs.lock().get_mut(&id) {
                    job.progress = done;
                }
                if *service.stopping.borrow() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        };
        let Some(analysis) = place.run(work).await? else { return Ok(()) };
        let now = self.live(id, None).await?;
        if now.roster.labels.names == named.labels.names {
            self.store.save_analysis(number, now.stamp, &analysis).await?;
        }
        Ok(())
    }
}
