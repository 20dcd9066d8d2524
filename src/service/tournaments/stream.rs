//! Following a tournament. However many follow one, a single task looks for changes, and each message
//! is made once. It looks in the database, so it sees what other servers do too.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use fupan_engine::json;
use parking_lot::Mutex;
use tokio::sync::broadcast;
use uuid::Uuid;

use super::changes::Scene;
use super::{TournamentMessage, Tournaments};
use crate::service::games::{HEARTBEAT, Update};
use crate::service::runtime::Shutdown;
use crate::service::{Code, Result};

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// A follower who falls further behind is dropped. On reconnecting they are sent a snapshot.
const BACKLOG: usize = 32;

pub struct TournamentStreams {
    tournaments: Arc<Tournaments>,
    shutdown: Shutdown,
    /// Under one lock, so that a follower's snapshot and their first changes always fit together.
    feeds: Mutex<HashMap<Topic, Feed>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Topic {
    tournament: Uuid,
    with_games: bool,
}

struct Feed {
    latest: Arc<Frame>,
    changes: broadcast::Sender<Arc<str>>,
}

struct Frame {
    scene: Scene,
    snapshot: OnceLock<Arc<str>>,
}

pub struct TournamentStream {
    shutdown: Shutdown,
    first: Option<Arc<Frame>>,
    changes: broadcast::Receiver<Arc<str>>,
}

fn rendered(message: &TournamentMessage) -> Arc<str> {
    json(message).get().into()
}

impl TournamentStreams {
    pub(in crate::service) fn new(
        tournaments: &Arc<Tournaments>,
        shutdown: &Shutdown,
    ) -> Arc<Self> {
        Arc::new(Self {
            tournaments: tournaments.clone(),
            shutdown: shutdown.clone(),
            feeds: Mutex::default(),
        })
    }

    pub async fn follow(
        self: &Arc<Self>,
        id: Uuid,
        caller: Option<Uuid>,
        with_games: bool,
    ) -> Result<TournamentStream> {
        self.tournaments.visit(id, caller).await?;
        let topic = Topic { tournament: id, with_games };
        let subscribe = |feed: &Feed| TournamentStream {
            shutdown: self.shutdown.clone(),
            first: Some(feed.latest.clone()),
            changes: feed.changes.subscribe(),
        };
        if let Some(stream) = self.feeds.lock().get(&topic).map(subscribe) {
            return Ok(stream);
        }
        let latest = self.look(topic, None).await?;
        let mut feeds = self.feeds.lock();
        let feed = feeds.entry(topic).or_insert_with(|| {
            tokio::spawn(self.clone().keep_up(topic, latest.clone()));
            Feed { latest, changes: broadcast::Sender::new(BACKLOG) }
        });
        Ok(subscribe(feed))
    }

    async fn look(&self, topic: Topic, before: Option<&Frame>) -> Result<Arc<Frame>> {
        let reader = self.tournaments.read(topic.tournament, None).await?;
        let scene = Scene::of(&reader, topic.with_games, before.map(|it| &it.scene)).await?;
        Ok(Frame { scene, snapshot: OnceLock::new() }.into())
    }

    async fn keep_up(self: Arc<Self>, topic: Topic, mut latest: Arc<Frame>) {
        // However this task ends, its followers must not be left waiting.
        let _ending = EndFeed { streams: &self, topic };
        while self.shutdown.unless_stopping(tokio::time::sleep(LOOK_EVERY)).await.is_some() {
            let (frame, message) = match self.look(topic, Some(&latest)).await {
                // Those who may still see it reconnect.
                Ok(frame) if frame.scene.is_unlisted() && !latest.scene.is_unlisted() => return,
                Ok(frame) => (frame.clone(), frame.scene.changes_since(&latest.scene)),
                Err(error) if error.code == Code::Overloaded => (latest.clone(), None),
                Err(error) if error.code == Code::NotFound => {
                    self.publish(topic, latest, Some(TournamentMessage::Deleted {}));
                    return;
                }
                // Those who reconnect are told why.
                Err(_) => return,
            };
            latest = frame;
            if !self.publish(topic, latest.clone(), message) {
                return;
            }
        }
    }

    /// Whether anybody follows still.
    fn publish(&self, topic: Topic, frame: Arc<Frame>, message: Option<TournamentMessage>) -> bool {
        let message = message.as_ref().map(rendered);
        let mut feeds = self.feeds.lock();
        let Some(feed) = feeds.get_mut(&topic) else { return false };
        feed.latest = frame;
        if let Some(message) = message {
            _ = feed.changes.send(message);
        }
        feed.changes.receiver_count() > 0
    }
}

/// Ends the streams of all who follow a topic, when it is dropped. One who has just come reconnects.
struct EndFeed<'a> {
    streams: &'a TournamentStreams,
    topic: Topic,
}

impl Drop for EndFeed<'_> {
    fn drop(&mut self) {
        self.streams.feeds.lock().remove(&self.topic);
    }
}

impl TournamentStream {
    /// `None` ends the stream: the server is stopping, the follower is too slow, or the tournament is gone.
    pub async fn next(&mut self) -> Option<Update> {
        if let Some(frame) = self.first.take() {
            let snapshot = frame.snapshot.get_or_init(|| rendered(&frame.scene.snapshot()));
            return Some(Update::Message(None, snapshot.clone()));
        }
        let change = tokio::time::timeout(HEARTBEAT, self.changes.recv());
        Some(match self.shutdown.unless_stopping(change).await? {
            Ok(change) => Update::Message(None, change.ok()?),
            Err(_) => Update::Heartbeat,
        })
    }
}
