//! One stream that tells a player about all the games that are waiting for them, and each that ends.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use fupan_engine::json;
use tokio::time::Instant;
use uuid::Uuid;

use super::{HEARTBEAT, Streams, Update};
use crate::service::accounts::{Admission, Credential};
use crate::service::live::{Inbox, NoticeKind, PlayerNotice, Post};
use crate::service::{Code, Result};
use crate::store::FeedPosition;

pub struct NoticeStream {
    streams: Arc<Streams>,
    player: Uuid,
    admission: Admission,
    inbox: Inbox,
    unsent: VecDeque<PlayerNotice>,
    /// The `seq` at which each waiting game was last queued. A stream that polls would else repeat itself.
    queued_at: HashMap<(Uuid, NoticeKind), u32>,
    /// How far the feed of ended games has been read.
    cursor: FeedPosition,
}

impl NoticeStream {
    pub(super) async fn open(streams: Arc<Streams>, credential: Credential) -> Result<Self> {
        let admission = streams.tickets.admit(credential, None).await?;
        let Some(player) = admission.player else {
            return Err(Code::Unauthenticated.because("notices need a token or a ticket"));
        };
        // Subscribing comes before reading the database, so that nothing falls between the two.
        let inbox = streams.notices.subscribe(player);
        let cursor = streams.games.end_of_feed().await?;
        let mut stream = Self {
            streams,
            player,
            admission,
            inbox,
            unsent: VecDeque::new(),
            queued_at: HashMap::new(),
            cursor,
        };
        stream.queue_waiting_games().await?;
        Ok(stream)
    }

    pub fn player(&self) -> Uuid {
        self.player
    }

    /// `None` ends the stream: the server is stopping, the database fails, or access was withdrawn.
    pub async fn next(&mut self) -> Option<Update> {
        self.streams.games.note_sighting(self.player);
        let polls = self.streams.cluster.policy().streams_poll;
        let heartbeat_at = Instant::now() + HEARTBEAT;
        while self.unsent.is_empty() && Instant::now() < heartbeat_at {
            let wait = tokio::time::timeout_at(heartbeat_at, self.inbox.receive());
            match self.streams.shutdown.unless_stopping(wait).await? {
                Ok(Post::Missed) => Box::pin(self.catch_up()).await.ok()?,
                Ok(Post::Ended) => Box::pin(self.queue_ended_games()).await.ok()?,
                Ok(Post::Notice(notice)) => {
                    let key = (notice.game, notice.kind);
                    let is_queued =
                        polls && self.queued_at.insert(key, notice.seq) == Some(notice.seq);
                    if !is_queued {
                        self.unsent.push_back(notice);
                    }
                }
                // It looks at each heartbeat too, since another server's hint may have been lost.
                Ok(Post::LookAgain) | Err(_) => {
                    self.streams.games.note_sighting(self.player);
                    if polls {
                        Box::pin(self.catch_up()).await.ok()?;
                    }
                }
            }
        }
        if self.streams.tickets.may_have_lapsed(&self.admission, None) {
            Box::pin(self.streams.tickets.check_again(&mut self.admission)).await.ok()?;
        }
        Some(match self.unsent.pop_front() {
            Some(notice) => update_for(&notice),
            None => Update::Heartbeat,
        })
    }

    async fn catch_up(&mut self) -> Result<()> {
        self.queue_waiting_games().await?;
        self.queue_ended_games().await
    }

    async fn queue_ended_games(&mut self) -> Result<()> {
        let ended = self.streams.games.ended_for(self.player, &mut self.cursor).await?;
        if !ended.is_empty() {
            self.streams.cluster.learn_of_revocations().await?;
            self.unsent.extend(ended);
        }
        Ok(())
    }

    /// Queues each game that waits for the player, unless it has been queued as it now stands.
    async fn queue_waiting_games(&mut self) -> Result<()> {
        let waiting = self.streams.games.waiting_for(self.player).await?;
        // A token that was revoked before these games came to wait must not hear of them.
        self.streams.cluster.learn_of_revocations().await?;
        let queued_before = std::mem::take(&mut self.queued_at);
        for notice in waiting {
            let key = (notice.game, notice.kind);
            self.queued_at.insert(key, notice.seq);
            if queued_before.get(&key) != Some(&notice.seq) {
                self.unsent.push_back(notice);
            }
        }
        Ok(())
    }
}

/// A client that takes every unnamed event for a game that waits is not given the other kinds.
fn update_for(notice: &PlayerNotice) -> Update {
    let text = json(notice).get().into();
    match notice.kind {
        NoticeKind::YourTurn | NoticeKind::Invited => Update::Message(None, text),
        NoticeKind::GameOver => Update::Named("game_over", text),
        NoticeKind::RoundStarted => Update::Named("round_started", text),
        NoticeKind::Matched => Update::Named("matched", text),
    }
}
