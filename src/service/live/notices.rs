//! Telling the players who are listening that a game is waiting for them, or has ended.

use std::collections::HashMap;
use std::sync::Arc;

use fupan_engine::Seat;
use fupan_record::Fold;
use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::broadcast;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Cluster;
use super::announcements::{Announcement, NoticeKind, Occasion};
use crate::store::{GameMeta, Hint, HostKind};

/// A reader that falls further behind, as when a pairing has 200 games, is told how things stand.
const BACKLOG: usize = 64;

/// A game that is waiting for the player, or has ended. The same one may come twice.
#[derive(Clone, Serialize, ToSchema)]
pub struct PlayerNotice {
    #[serde(rename = "type")]
    pub kind: NoticeKind,
    pub game: Uuid,
    pub seq: u32,
    pub seats: Vec<Seat>,
    /// The tournament whose game it is, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tournament: Option<Uuid>,
    /// With `round_started`, the round's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub round: Option<u32>,
}

#[derive(Clone)]
pub enum Post {
    Notice(PlayerNotice),
    /// A game of the player's has ended. It is read from the feed, as those of other servers must be.
    Ended,
    /// Another server may have news for the player, which must be read from the database.
    LookAgain,
    /// Some notices did not fit in the inbox.
    Missed,
}

pub struct Noticeboard {
    cluster: Arc<Cluster>,
    listeners: Mutex<HashMap<Uuid, broadcast::Sender<Post>>>,
}

/// One stream's end of a player's notices.
pub struct Inbox {
    board: Arc<Noticeboard>,
    player: Uuid,
    posts: broadcast::Receiver<Post>,
}

impl Noticeboard {
    pub fn new(cluster: &Arc<Cluster>) -> Arc<Self> {
        Arc::new(Self { cluster: cluster.clone(), listeners: Mutex::default() })
    }

    pub fn subscribe(self: &Arc<Self>, player: Uuid) -> Inbox {
        let mut listeners = self.listeners.lock();
        let sender = listeners.entry(player).or_insert_with(|| broadcast::Sender::new(BACKLOG));
        Inbox { board: self.clone(), player, posts: sender.subscribe() }
    }

    /// Tells players what a write means for them. With no `before`, the game is new.
    pub(super) fn post(&self, meta: &GameMeta, before: Option<&Fold>, fold: &Fold) {
        let somebody_may_listen =
            self.cluster.policy().streams_poll || !self.listeners.lock().is_empty();
        if !somebody_may_listen {
            return;
        }
        for announcement in Announcement::of_write(meta, before, fold) {
            self.announce(meta, fold, announcement);
        }
    }

    pub(super) fn post_occasion(&self, meta: &GameMeta, fold: &Fold, occasion: Occasion) {
        self.announce(meta, fold, Announcement::of_occasion(meta, fold, occasion));
    }

    fn announce(&self, meta: &GameMeta, fold: &Fold, announcement: Announcement) {
        let Announcement { kind, players, round } = announcement;
        for (player, seats) in players {
            let post = match kind {
                NoticeKind::GameOver => Post::Ended,
                _ => Post::Notice(PlayerNotice {
                    kind,
                    game: meta.id,
                    seq: fold.seq(),
                    seats: seats.to_vec(),
                    tournament: meta.hosted_by(HostKind::Tournament),
                    round,
                }),
            };
            self.send(player, post);
            self.cluster.hint(Hint::Player(player));
        }
    }

    pub(super) fn ask_to_look(&self, player: Uuid) {
        self.send(player, Post::LookAgain);
    }

    fn send(&self, player: Uuid, post: Post) {
        if let Some(sender) = self.listeners.lock().get(&player) {
            _ = sender.send(post);
        }
    }
}

impl super::LiveGames {
    /// On every server.
    pub(in crate::service) fn wake_notice_streams(&self, player: Uuid) {
        self.notices.ask_to_look(player);
        self.notices.cluster.hint(Hint::Player(player));
    }
}

impl Inbox {
    pub async fn receive(&mut self) -> Post {
        self.posts.recv().await.unwrap_or_else(|_| {
            // The database will tell of those that did fit too.
            self.posts = self.posts.resubscribe();
            Post::Missed
        })
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        let mut listeners = self.board.listeners.lock();
        if listeners.get(&self.player).is_some_and(|sender| sender.receiver_count() <= 1) {
            listeners.remove(&self.player);
        }
    }
}
