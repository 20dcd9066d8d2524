//! Telling players that a game is waiting for them.

use std::collections::HashMap;
use std::sync::Arc;

use fupan_engine::{Seat, Seats};
use fupan_record::Fold;
use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::broadcast;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Cluster;
use crate::store::{GameMeta, Hint, HostKind};

/// A reader that falls further behind, as when a pairing has 200 games, is told how things stand.
const BACKLOG: usize = 64;

/// A game that is waiting for the player. The same one may come twice.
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
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    YourTurn,
    /// A seat is kept for the player, to `join`: by the game's creator, or at a tournament's table.
    Invited,
}

#[derive(Clone)]
pub enum Post {
    Notice(PlayerNotice),
    /// Another server has news for the player, which must be read from the database.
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

    /// Tells the players whom `fold` asks something new. With no `before`, the game is new.
    pub(super) fn post(&self, meta: &GameMeta, before: Option<&Fold>, fold: &Fold) {
        let somebody_may_listen =
            self.cluster.policy().streams_poll || !self.listeners.lock().is_empty();
        if !somebody_may_listen {
            return;
        }
        let is_newly_asked =
            |seat| before.and_then(|it| it.prompt_of(seat)) != fold.prompt_of(seat);
        let newly_asked = fold.awaited().filter(is_newly_asked);
        let tournament = meta.hosted_by(HostKind::Tournament);
        let notify = |player, kind, seats: Seats| {
            if !seats.is_empty() {
                let seats = seats.to_vec();
                let notice =
                    PlayerNotice { kind, game: meta.id, seq: fold.seq(), seats, tournament };
                self.send(player, Post::Notice(notice));
                self.cluster.hint(Hint::Player(player));
            }
        };
        for player in meta.members(fold) {
            notify(player, NoticeKind::YourTurn, meta.seats_of(fold, player) & newly_asked);
            if before.is_none() {
                let seats = match tournament {
                    Some(_) => meta.seats_of(fold, player),
                    None => meta.seats_kept_for(fold, player),
                };
                notify(player, NoticeKind::Invited, seats);
            }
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
