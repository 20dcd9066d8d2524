//! Work that nobody requests.

use std::sync::Arc;
use std::time::Duration;

use crate::record::{AbortReason, Action, Timestamp};
use crate::service::live::write::Decision;
use crate::service::{Live, Result, Service};

const SWEEP_EVERY: Duration = Duration::from_hours(1);
/// A stream outlives its ticket, and may need to check it again.
const KEEP_EXPIRED_TICKETS_MS: i64 = 24 * 60 * 60 * 1000;
const LOOK_EVERY: Duration = Duration::from_secs(1);

impl Service {
    /// Never returns.
    pub async fn keep_up(self: Arc<Self>) {
        tokio::join!(
            self.attend_to_duties(),
            self.keep_beating(),
            self.sweep_for_idle_games(),
            self.keep_up_with_others(),
            self.take_over_work()
        );
    }

    /// Picks up what other processes left: duties, analyses, and revocations by a command.
    async fn take_over_work(self: &Arc<Self>) {
        let mut is_new = true;
        loop {
            let look = async {
                if is_new {
                    self.adopt_all_duties().await?;
                    is_new = false;
                } else if self.store.sharing().is_some() {
                    self.adopt_overdue_duties().await?;
                }
                self.revocations.compare_with_stored(self.store.revocations().await?);
                self.tend_analyses().await
            };
            if let Err(error) = look.await {
                tracing::warn!(%error, "unfinished work was not looked for");
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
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
    pub(in crate::service) async fn abort_idle_games(self: &Arc<Self>) -> Result<()> {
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
}
