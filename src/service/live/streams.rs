//! Waiting for a game to change.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::sync::watch;
use uuid::Uuid;

use super::cache::Slot;
use super::{LiveGame, LiveGames};
use crate::store::Hint;

const POLL_EVERY: Duration = Duration::from_secs(1);
const GAMES_AT_ONCE: usize = 512;

/// A signal that a game has changed. It queues nothing, and keeps the game in memory while it lasts.
pub struct Subscription {
    slot: Arc<Slot>,
    changes: watch::Receiver<()>,
}

impl Subscription {
    /// The game, unless it must be read again by [`LiveGames::get`].
    pub fn current(&mut self) -> Option<Arc<LiveGame>> {
        self.changes.mark_unchanged();
        self.slot.current()
    }

    /// Returns once there has been a change since the last call of this or of `current`.
    pub async fn changed(&mut self) {
        // It cannot fail, since the slot that we hold has the sender.
        _ = self.changes.changed().await;
    }
}

impl LiveGames {
    /// Subscribe before reading the game, so that no change can fall between the two.
    pub(in crate::service) fn follow(&self, id: Uuid) -> Subscription {
        let slot = self.cache.slot(id);
        Subscription { changes: slot.subscribe(), slot }
    }

    /// A request learns of other servers' writes by asking. A stream makes no requests, so this asks for
    /// it: upon a hint, and at intervals in case a hint is lost.
    pub(super) async fn keep_streams_current(self: &Arc<Self>) {
        let poll = async {
            while self.cluster.policy().streams_poll {
                tokio::time::sleep(POLL_EVERY).await;
                let followed = stream::iter(self.cache.followed());
                followed.for_each_concurrent(GAMES_AT_ONCE, |id| self.refresh(id)).await;
            }
        };
        tokio::join!(self.cluster.listen(|hint| self.on_hint(hint)), poll);
    }

    fn on_hint(self: &Arc<Self>, hint: Hint) {
        match hint {
            Hint::Game(id) if self.cache.existing(id).is_some_and(|slot| slot.is_followed()) => {
                let live = self.clone();
                tokio::spawn(async move { live.refresh(id).await });
            }
            Hint::Game(_) => {}
            Hint::Player(player) => self.notices.ask_to_look(player),
        }
    }

    /// Reading a game publishes any news of it. After a failure, the next poll tries again.
    async fn refresh(&self, id: Uuid) {
        _ = self.get(id, None).await;
    }
}
