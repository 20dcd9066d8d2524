//! One stream that tells a player about all the games that are waiting for them.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use fupan_engine::json;
use tokio::time::Instant;
use uuid::Uuid;

use super::{HEARTBEAT, Streams, Update};
use crate::service::accounts::{Admission, Credential};
use crate::service::live::{Inbox, PlayerNotice, Post};
use crate::service::{Code, Result};

pub struct NoticeStream {
    streams: Arc<Streams>,
    player: Uuid,
    admission: Admission,
    inbox: Inbox,
    unsent: VecDeque<PlayerNotice>,
    /// The `seq` at which each waiting game was last queued. A stream that polls would else repeat itself.
    queued_at: HashMap<Uuid, u32>,
}

impl NoticeStream {
    pub(super) async fn open(streams: Arc<Streams>, credential: Credential) -> Result<Self> {
        let admission = streams.tickets.admit(credential, None).await?;
        let Some(player) = admission.player else {
            return Err(Code::Unauthenticated.because("notices need a token or a ticket"));
        };
        // Subscribing comes before reading the database, so that nothing falls between the two.
        let inbox = streams.notices.subscribe(player);
        let mut stream = Self {
            streams,
            player,
            admission,
            inbox,
            unsent: VecDeque::new(),
            queued_at: HashMap::new(),
        };
        stream.queue_waiting_games().await?;
        Ok(stream)
    }

    pub fn player(&self) -> Uuid {
        self.player
    }

    /// `None` ends the stream: the server is stopping, the database fails, or access was withdrawn.
    pub async fn next(&mut self) -> Option<Update> {
        let polls = self.streams.cluster.policy().streams_poll;
        let heartbeat_at = Instant::now() + HEARTBEAT;
        while self.unsent.is_empty() && Instant::now() < heartbeat_at {
            let wait = tokio::time::timeout_at(heartbeat_at, self.inbox.receive());
            match self.streams.shutdown.unless_stopping(wait).await? {
                Ok(Post::Missed) => Box::pin(self.queue_waiting_games()).await.ok()?,
                Ok(Post::Notice(notice)) => {
                    let is_queued =
                        polls && self.queued_at.insert(notice.game, notice.seq) == Some(notice.seq);
                    if !is_queued {
                        self.unsent.push_back(notice);
                    }
                }
                // It looks at each heartbeat too, since another server's hint may have been lost.
                Ok(Post::LookAgain) | Err(_) => {
                    if polls {
                        Box::pin(self.queue_waiting_games()).await.ok()?;
                    }
                }
            }
        }
        if self.streams.tickets.may_have_lapsed(&self.admission, None) {
            Box::pin(self.streams.tickets.check_again(&mut self.admission)).await.ok()?;
        }
        Some(match self.unsent.pop_front() {
            Some(notice) => Update::Message(None, json(&notice).get().into()),
            None => Update::Heartbeat,
        })
    }

    /// Queues each game that waits for the player, unless it has been queued as it now stands.
    async fn queue_waiting_games(&mut self) -> Result<()> {
        let waiting = self.streams.games.waiting_for(self.player).await?;
        // A token that was revoked before these games came to wait must not hear of them.
        self.streams.cluster.learn_of_revocations().await?;
        let queued_before = std::mem::take(&mut self.queued_at);
        for notice in waiting {
            self.queued_at.insert(notice.game, notice.seq);
            if queued_before.get(&notice.game) != Some(&notice.seq) {
                self.unsent.push_back(notice);
            }
        }
        Ok(())
    }
}
