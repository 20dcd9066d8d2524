//! Work that nobody requests: ending idle games, and checking the whole database.

use std::sync::Arc;
use std::time::Duration;

use uuid::Uuid;

use super::writing::Decision;
use super::{Live, Result, Service};
use crate::record::{AbortReason, Action, Damage, Timestamp};
use crate::store::StoreError;

const SWEEP_EVERY: Duration = Duration::from_hours(1);
/// A stream outlives its ticket, and may need to check it again.
const KEEP_EXPIRED_TICKETS_MS: i64 = 24 * 60 * 60 * 1000;
const GAMES_A_PAGE: u32 = 256;

impl Service {
    /// Never returns.
    pub async fn keep_up(self: Arc<Self>) {
        tokio::join!(self.attend_to_duties(), self.keep_beating(), self.sweep_for_idle_games());
    }

    async fn sweep_for_idle_games(self: &Arc<Self>) {
        loop {
            if let Err(error) = self.abort_idle_games().await {
                tracing::warn!(%error, "idle games were not looked for");
            }
            if let Err(error) = self
                .store
                .delete_expired_tickets(self.clock.now().plus(-KEEP_EXPIRED_TICKETS_MS))
                .await
            {
                tracing::warn!(%error, "expired tickets were not deleted");
            }
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }

    /// An abandoned game would otherwise keep its seed, and so its proof, for ever.
    pub(super) async fn abort_idle_games(self: &Arc<Self>) -> Result<()> {
        let cutoff = Timestamp(self.clock.now().0 - self.settings.idle_limit.as_millis() as i64);
        for id in self.store.idle_since(cutoff).await? {
            let decide = move |live: &Live| {
                let idle = !live.fold.is_over() && live.fold.last_entry().at <= cutoff;
                Ok(if idle {
                    Decision::Log(Action::Abort { reason: AbortReason::Idle, by: None })
                } else {
                    Decision::Leave
                })
            };
            if let Err(error) = self.write(id, None, decide).await {
                tracing::warn!(game = %id, %error, "an idle game was not aborted");
            }
        }
        Ok(())
    }

    /// Folds every game from disk and reports on each. With `rebuild`, also writes the index rows
    /// of every sound game afresh.
    pub async fn check(
        &self,
        rebuild: bool,
        trust_logs: bool,
        mut report: impl FnMut(Uuid, Option<Damage>),
    ) -> Result<(), StoreError> {
        let mut after = None;
        loop {
            let ids = self.store.games_after(after, GAMES_A_PAGE).await?;
            let mut sound = Vec::new();
            for &id in &ids {
                let Some(mut stored) = self.store.load_game(id).await? else { continue };
                if trust_logs {
                    stored.trust_the_log();
                }
                let (number, roster, fold) = stored.fold();
                report(id, fold.as_ref().err().cloned());
                sound.extend(
                    fold.ok()
                        .filter(|_| rebuild)
                        .map(|fold| Live::new(number, roster.into(), fold)),
                );
            }
            // All at once, so that a page shares one sync.
            let rewrites = sound.iter().map(|live| self.save(live, live.fold.seq() + 1, true));
            futures_util::future::try_join_all(rewrites).await?;
            match ids.last() {
                Some(&last) => after = Some(last),
                None => return Ok(()),
            }
        }
    }
}
