//! Following a game as it is played.
//!
//! A follower is only a position in the log, and is sent an entry when its connection has room. So
//! a slow one costs no buffer, and none can miss an entry or get one twice.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use tokio::sync::watch;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::Viewer;
use crate::record::{Event, Fold, Position, Timestamp};
use crate::service::accounts::tickets::{Admission, Credential};
use crate::service::live::cache::Slot;
use crate::service::{Code, Live, Result, Service, Visitor};

/// Proxies close silent connections, and a client's leaving is noticed only on a write.
pub const HEARTBEAT: Duration = Duration::from_secs(15);
/// How long an entry's JSON, which has the server's time in it, may be shared between followers.
const SHARED_FOR_MS: i64 = 250;

/// An entry, and the viewer's position just after it.
#[derive(Serialize, ToSchema)]
pub struct StreamEntry {
    #[serde(flatten)]
    event: Event,
    position: Position,
}

pub enum Update {
    /// JSON, with its place in the log if it has one.
    Message(Option<u32>, Arc<str>),
    Heartbeat,
}

/// The last entry of a game as JSON, for each viewer that has asked.
pub type Rendered = parking_lot::Mutex<Vec<(Viewer, Timestamp, Arc<str>)>>;

pub struct Follower {
    service: Arc<Service>,
    id: Uuid,
    /// Keeps the game in memory, and so keeps `changes` connected to it.
    slot: Arc<Slot>,
    changes: watch::Receiver<()>,
    admission: Admission,
    visitor: Visitor,
    asked: Option<Viewer>,
    next_seq: u32,
    /// The game as of the last entry sent.
    sent: Option<Fold>,
}

impl Service {
    /// `None` if the game is over and the caller has had all of it.
    pub async fn follow(
        self: &Arc<Self>,
        id: Uuid,
        credential: Credential,
        link: Option<String>,
        asked: Option<Viewer>,
        after: Option<u32>,
    ) -> Result<Option<Follower>> {
        let admission = self.admit(credential, Some(id)).await?;
        let (slot, visitor) =
            (self.cache.slot(id), Visitor { player: admission.player, invite: None, link });
        let changes = slot.changes.subscribe();
        let live = self.visit(id, &visitor, asked).await?;
        live.viewer(visitor.player, asked, &live.fold)?;
        let last = live.fold.seq();
        if let Some(after) = after.filter(|&after| after > last) {
            return Err(Code::MalformedRequest.because(format!(
                "there is no entry {after} to resume after; the last is {last}"
            )));
        }
        let next_seq = after.map_or(0, |after| after + 1);
        let sent = (after == Some(last)).then(|| live.fold.clone());
        let follower = Follower {
            service: self.clone(),
            id,
            slot,
            changes,
            admission,
            visitor,
            asked,
            next_seq,
            sent,
        };
        Ok(Some(follower).filter(|_| !live.fold.is_over() || next_seq <= last))
    }

    /// Returns once the game has an entry after `seq` or is over, or when `wait` is up.
    pub(in crate::service) async fn wait_for_entry(&self, id: Uuid, seq: u32, wait: Duration) {
        let slot = self.cache.slot(id);
        let mut changes = slot.changes.subscribe();
        let arrival = async {
            while self
                .live(id, None)
                .await
                .is_ok_and(|live| live.fold.seq() <= seq && !live.fold.is_over())
            {
                _ = changes.changed().await;
            }
        };
        self.unless_stopping(tokio::time::timeout(wait, arrival)).await;
    }

    /// `None` if the server begins to stop first.
    pub(in crate::service) async fn unless_stopping<T>(
        &self,
        work: impl Future<Output = T>,
    ) -> Option<T> {
        let mut stopping = self.stopping.subscribe();
        tokio::select! {
            biased;
            _ = stopping.wait_for(|&stopping| stopping) => None,
            done = work => Some(done),
        }
    }

    /// Ends every stream and long poll, so that shutting down need not wait for them.
    pub fn begin_to_stop(&self) {
        self.stopping.send_replace(true);
    }
}

impl Follower {
    pub fn player(&self) -> Option<Uuid> {
        self.visitor.player
    }

    /// `None` ends the stream: the game is over, the server is stopping, or access was withdrawn.
    pub async fn next(&mut self) -> Option<Update> {
        loop {
            if self.sent.as_ref().is_some_and(Fold::is_over) {
                return None;
            }
            self.changes.mark_unchanged();
            let live = match self.slot.current() {
                Some(live) if !self.service.may_have_lapsed(&self.admission) => live,
                // Boxed, so that this rare path takes no room in every idle stream.
                _ => Box::pin(self.check_again()).await.ok()?,
            };
            if self.next_seq <= live.fold.seq() {
                return Box::pin(self.entry(&live)).await.ok();
            }
            drop(live);
            let change = tokio::time::timeout(HEARTBEAT, self.changes.changed());
            if self.service.unless_stopping(change).await?.is_err() {
                return Some(Update::Heartbeat);
            }
        }
    }

    async fn check_again(&mut self) -> Result<Arc<Live>> {
        self.service.renew(&mut self.admission).await?;
        self.service.visit(self.id, &self.visitor, self.asked).await
    }

    async fn entry(&mut self, live: &Live) -> Result<Update> {
        let (seq, is_latest) = (self.next_seq, self.next_seq == live.fold.seq());
        let then = match &self.sent {
            _ if is_latest => live.fold.clone(),
            Some(sent) => sent.followed_by(&live.fold),
            None => {
                let now = live.fold.clone();
                self.service.over_log(seq as usize, move || now.at(seq)).await?
            }
        };
        let (viewer, now) =
            (live.viewer(self.visitor.player, self.asked, &then)?, self.service.clock.now());
        let render = || {
            let entry = StreamEntry {
                event: then.last_step().event(viewer, &live.roster.labels),
                position: then.position_read_at(viewer, now, live.ending()),
            };
            Arc::<str>::from(crate::engine::json(&entry).get())
        };
        let json = if is_latest { shared(&live.rendered, viewer, now, render) } else { render() };
        (self.next_seq, self.sent) = (seq + 1, Some(then));
        Ok(Update::Message(Some(seq), json))
    }
}

fn shared(
    rendered: &Rendered,
    viewer: Viewer,
    now: Timestamp,
    render: impl FnOnce() -> Arc<str>,
) -> Arc<str> {
    let mut rendered = rendered.lock();
    rendered.retain(|(_, at, _)| now.0 - at.0 < SHARED_FOR_MS);
    if let Some((.., json)) = rendered.iter().find(|it| it.0 == viewer) {
        return json.clone();
    }
    let json = render();
    rendered.push((viewer, now, json.clone()));
    json
}
