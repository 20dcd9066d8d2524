//! One job's work: a quick pass if its class has many games waiting, and then the full analysis.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use fupan_record::bots::{Analysis, analyse};
use uuid::Uuid;

use super::Analyses;
use super::jobs::{Asker, Pass};
use crate::service::Result;
use crate::service::live::LiveGame;
use crate::service::runtime::Permit;
use crate::store::GameNumber;

const FULL_EFFORT: f64 = 1.0;
/// The job that is given way to may not be in the queue yet.
const GIVE_WAY_FOR: Duration = Duration::from_millis(20);

impl Analyses {
    pub(super) async fn analyse_and_save(
        self: &Arc<Self>,
        number: GameNumber,
        id: Uuid,
        asker: Asker,
    ) -> Result<()> {
        loop {
            let permit = self.queue.acquire(asker.id()).await;
            match self.jobs.begin_pass(id, asker) {
                Some(Pass::Quick) => self.quick_pass(number, id, permit).await?,
                Some(Pass::Full) => return self.full_pass(number, id, permit).await,
                None => {
                    drop(permit);
                    tokio::time::sleep(GIVE_WAY_FOR).await;
                }
            }
        }
    }

    async fn quick_pass(
        self: &Arc<Self>,
        number: GameNumber,
        id: Uuid,
        permit: Permit,
    ) -> Result<()> {
        if self.store.has_mistakes(number).await? {
            return Ok(());
        }
        let game = self.subject(number, id).await?;
        if let Some(analysis) = self.work_out(game, Pass::Quick, permit).await? {
            self.store.save_quick_pass(number, &analysis).await?;
        }
        Ok(())
    }

    async fn full_pass(
        self: &Arc<Self>,
        number: GameNumber,
        id: Uuid,
        permit: Permit,
    ) -> Result<()> {
        // An earlier job may have finished just as this one was asked for.
        if self.store.is_analysed(number).await? {
            return Ok(());
        }
        let game = self.subject(number, id).await?;
        if game.fold.game().is_none() {
            return Ok(self.store.save_as_unanalysable(number).await?);
        }
        let Some(analysis) = self.work_out(game.clone(), Pass::Full, permit).await? else {
            return Ok(());
        };
        // An analysis names the players, and one of them may have been erased meanwhile.
        let latest = self.live.get(id, None).await?;
        if latest.meta.labels.names == game.meta.labels.names {
            self.store.save_analysis(number, latest.revision, &analysis).await?;
        }
        Ok(())
    }

    /// It is loaded only once its turn has come, so that a job which waits holds no game in memory.
    async fn subject(&self, number: GameNumber, id: Uuid) -> Result<Arc<LiveGame>> {
        let loaded = self.live.get(id, None).await;
        if loaded.as_ref().is_err_and(|error| error.means_damage()) {
            self.store.save_as_unanalysable(number).await?;
        }
        loaded
    }

    /// `None` if play never began, or the server is stopping.
    async fn work_out(
        self: &Arc<Self>,
        game: Arc<LiveGame>,
        pass: Pass,
        permit: Permit,
    ) -> Result<Option<Analysis>> {
        let analyses = self.clone();
        let effort = if pass == Pass::Quick { Analysis::QUICK_EFFORT } else { FULL_EFFORT };
        let work = move || {
            analyse(&game.fold, &game.meta.labels, effort, |progress| {
                if pass == Pass::Full {
                    analyses.jobs.set_progress(game.id(), progress);
                }
                if analyses.shutdown.has_begun() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        };
        permit.run_at_low_priority(work).await
    }
}
