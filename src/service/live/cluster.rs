//! Keeping up with other servers on the same database. With a file, there are none.
//!
//! Every use of something in memory first asks the database whether it still holds. Streams make no
//! requests, so the asking is done for them, upon a hint and at intervals.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;

use crate::service::{Live, Result, Service};
use crate::store::{Change, Hint};

const POLL_EVERY: Duration = Duration::from_secs(1);
const GAMES_AT_ONCE: usize = 512;

impl Service {
    /// Learns of revocations elsewhere, and of what has become of a game.
    pub(in crate::service) async fn ask_for_news(
        &self,
        about: Option<&Live>,
    ) -> Result<Option<Change>> {
        let Some(sharing) = self.store.sharing() else { return Ok(None) };
        let news = sharing.news.ask(about.map(|it| (it.number, it.stamp, it.fold.seq()))).await?;
        self.revocations.compare_with_stored(news.revocations);
        Ok(news.change)
    }

    pub(in crate::service) fn hint(&self, hint: Hint) {
        if let Some(sharing) = self.store.sharing() {
            sharing.hints.send(hint);
        }
    }

    /// Never returns, if the database is shared.
    pub(in crate::service) async fn keep_up_with_others(self: &Arc<Self>) {
        let Some(sharing) = self.store.sharing() else { return };
        let listen = async {
            loop {
                if let Err(error) = sharing.hints.listen(|hint| self.heed(hint)).await {
                    tracing::warn!(%error, "hints from other servers are not arriving");
                }
                tokio::time::sleep(POLL_EVERY).await;
            }
        };
        let poll = async {
            loop {
                tokio::time::sleep(POLL_EVERY).await;
                let watched = self.cache.watched().into_iter().map(|slot| slot.id);
                let refresh = |id| async move { _ = self.live(id, None).await };
                futures_util::stream::iter(Vec::from_iter(watched))
                    .for_each_concurrent(GAMES_AT_ONCE, refresh)
                    .await;
            }
        };
        tokio::join!(listen, poll);
    }

    fn heed(self: &Arc<Self>, hint: Hint) {
        match hint {
            Hint::Game(id) if self.cache.existing(id).is_some_and(|slot| slot.is_watched()) => {
                let service = self.clone();
                tokio::spawn(async move { service.live(id, None).await.map(drop) });
            }
            Hint::Game(_) => {}
            Hint::Player(player) => self.notices.nudge(player),
        }
    }
}
