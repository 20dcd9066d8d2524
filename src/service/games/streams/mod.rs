//! Following a game as it is played: by a stream, or by a long poll.
//!
//! A stream is only a cursor in the log, and is sent an entry when its connection has room. So a slow
//! one costs no buffer, and none can miss an entry or get one twice.

mod notices;

use std::sync::Arc;
use std::time::Duration;

use fupan_engine::{Viewer, json};
use fupan_record::{Event, Fold, Position};
use futures_util::{Stream, stream};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use self::notices::NoticeStream;
use super::access::Access;
use super::{Games, Visitor};
use crate::service::accounts::{Admission, Credential, Ticket, Tickets};
use crate::service::live::{Cluster, LiveGame, LiveGames, Noticeboard, Subscription};
use crate::service::runtime::{BlockingPool, Clock, Shutdown};
use crate::service::{Code, Error, Page, Result, page_length};

/// Proxies close silent connections, and a client's leaving is noticed only on a write.
pub(in crate::service) const HEARTBEAT: Duration = Duration::from_secs(15);
const SHORTEST_HEARTBEAT: Duration = Duration::from_secs(1);
const LONGEST_POLL: Duration = Duration::from_secs(60);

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
    /// JSON that an `EventSource` gives only to those who listen for it by this name.
    Named(&'static str, Arc<str>),
    Heartbeat,
}

pub struct Streams {
    clock: Clock,
    blocking: BlockingPool,
    shutdown: Shutdown,
    cluster: Arc<Cluster>,
    notices: Arc<Noticeboard>,
    live: Arc<LiveGames>,
    tickets: Arc<Tickets>,
    games: Arc<Games>,
}

pub struct GameStream {
    streams: Arc<Streams>,
    subscription: Subscription,
    admission: Admission,
    visitor: Visitor,
    access: Access,
    asked: Option<Viewer>,
    next_seq: u32,
    heartbeat: Duration,
    sent: Option<Sent>,
}

/// The game as of the last entry that a stream sent.
enum Sent {
    /// Shared, since a copy for each watcher would cost more than the move did.
    Latest(Arc<LiveGame>),
    Earlier(Box<Fold>),
}

impl Sent {
    fn fold(&self) -> &Fold {
        match self {
            Self::Latest(game) => &game.fold,
            Self::Earlier(fold) => fold,
        }
    }
}

impl Streams {
    #[expect(clippy::too_many_arguments, reason = "it names every part that it uses")]
    pub(in crate::service) fn new(
        clock: &Clock,
        blocking: &BlockingPool,
        shutdown: &Shutdown,
        cluster: &Arc<Cluster>,
        notices: &Arc<Noticeboard>,
        live: &Arc<LiveGames>,
        tickets: &Arc<Tickets>,
        games: &Arc<Games>,
    ) -> Arc<Self> {
        Arc::new(Self {
            clock: clock.clone(),
            blocking: blocking.clone(),
            shutdown: shutdown.clone(),
            cluster: cluster.clone(),
            notices: notices.clone(),
            live: live.clone(),
            tickets: tickets.clone(),
            games: games.clone(),
        })
    }

    /// A ticket for a game's stream, or with no game, for the stream of notices.
    pub async fn issue_ticket(
        &self,
        token: &str,
        player: Uuid,
        game: Option<Uuid>,
    ) -> Result<Ticket> {
        if let Some(id) = game
            && !self.live.get(id, Some(player)).await?.is_visible_to(Some(player))
        {
            return Err(Error::no_such_game());
        }
        self.tickets.issue(token, game).await
    }

    /// `None` if the game is over and the caller has had all of it.
    pub async fn follow(
        self: &Arc<Self>,
        id: Uuid,
        credential: Credential,
        link: Option<String>,
        asked: Option<Viewer>,
        after: Option<u32>,
    ) -> Result<Option<GameStream>> {
        let admission = self.tickets.admit(credential, Some(id)).await?;
        let visitor = Visitor { player: admission.player, invite: None, link };
        let subscription = self.live.follow(id);
        let access = self.games.visit(id, &visitor, asked).await?;
        let fold = &access.game.fold;
        access.viewer(asked, fold)?;
        let last = fold.seq();
        if let Some(after) = after
            && after > last
        {
            return Err(Code::MalformedRequest.because(format!(
                "there is no entry {after} to resume after; the last is {last}"
            )));
        }
        let is_up_to_date = after == Some(last);
        if is_up_to_date && access.is_at_its_end(asked) {
            return Ok(None);
        }
        Ok(Some(GameStream {
            streams: self.clone(),
            next_seq: after.map_or(0, |after| after + 1),
            sent: is_up_to_date.then(|| Sent::Latest(access.game.clone())),
            heartbeat: HEARTBEAT,
            subscription,
            admission,
            visitor,
            access,
            asked,
        }))
    }

    pub async fn listen(self: &Arc<Self>, credential: Credential) -> Result<NoticeStream> {
        NoticeStream::open(self.clone(), credential).await
    }

    /// The events after entry `after`. If there are none yet, it waits for one for up to `wait`.
    pub async fn events(
        &self,
        id: Uuid,
        visitor: &Visitor,
        asked: Option<Viewer>,
        after: Option<u32>,
        limit: Option<u32>,
        wait: Duration,
    ) -> Result<Page<Event, u32>> {
        let limit = page_length(limit)?;
        let mut access = self.games.visit(id, visitor, asked).await?;
        if let Some(after) = after
            && after >= access.game.fold.seq()
            && !wait.is_zero()
            && !access.is_at_its_end(asked)
        {
            // A viewpoint that will be refused is refused before the wait.
            access.viewer(asked, &access.game.fold)?;
            let arrival = tokio::time::timeout(wait.min(LONGEST_POLL), self.entry_after(id, after));
            tokio::select! {
                _ = self.shutdown.unless_stopping(arrival) => {}
                () = self.games.keep_noting_watcher(&access.game, visitor.player) => {}
            }
            access = self.games.visit(id, visitor, asked).await?;
        }
        let game = &access.game;
        let viewer = access.viewer(asked, &game.fold)?;
        let steps = game.fold.steps_from(after.map_or(0, |seq| seq.saturating_add(1)));
        let events =
            steps.take(limit as usize + 1).map(|step| step.event(viewer, &game.meta.labels));
        Ok(Page::first(events.collect(), limit, |event| event.seq))
    }

    /// Returns once the game has an entry after `seq`, is over, or cannot be read.
    async fn entry_after(&self, id: Uuid, seq: u32) {
        let mut subscription = self.live.follow(id);
        while let Ok(game) = self.live.get(id, None).await
            && game.fold.seq() <= seq
            && !game.fold.is_over()
        {
            subscription.changed().await;
        }
    }
}

impl GameStream {
    pub fn player(&self) -> Option<Uuid> {
        self.visitor.player
    }

    /// A client that is to notice a dead connection soon needs more heartbeats than usual.
    pub fn with_heartbeat_every(self, interval: Duration) -> Self {
        Self { heartbeat: interval.clamp(SHORTEST_HEARTBEAT, HEARTBEAT), ..self }
    }

    pub fn into_updates(self) -> impl Stream<Item = Update> {
        // Unboxed, it would be copied at each update, and an idle stream would hold room for the copies.
        stream::unfold(Box::new(self), async |mut it| Some((it.next().await?, it)))
    }

    /// `None` ends the stream: there is no more to show, the server is stopping, or access was withdrawn.
    pub async fn next(&mut self) -> Option<Update> {
        loop {
            if self.sent.as_ref().is_some_and(|sent| sent.fold().is_over()) {
                return None;
            }
            // The awaits are boxed, so that they take no room in an idle stream.
            if !self.access.is_at_its_end(self.asked) || self.may_have_lapsed() {
                self.access = match self.moved_on() {
                    Some(access) => access,
                    None => Box::pin(self.check_again()).await.ok()?,
                };
            }
            if self.next_seq <= self.access.game.fold.seq() {
                return Box::pin(self.next_entry()).await.ok();
            }
            if self.access.is_at_its_end(self.asked) {
                return None;
            }
            let change = tokio::time::timeout(self.heartbeat, self.subscription.changed());
            if self.streams.shutdown.unless_stopping(change).await?.is_err() {
                self.streams.games.note_watcher(&self.access.game, self.visitor.player);
                return Some(Update::Heartbeat);
            }
        }
    }

    /// Access to the game as it now stands, unless that must be checked again.
    fn moved_on(&mut self) -> Option<Access> {
        let game = self.subscription.current()?;
        let somebody_left = game.fold.times_left() > self.access.game.fold.times_left();
        if somebody_left || self.may_have_lapsed() {
            return None;
        }
        self.access.moved_on_to(game, self.asked)
    }

    fn may_have_lapsed(&self) -> bool {
        let host = self.access.game.meta.host.as_ref().map(|host| host.id);
        self.streams.tickets.may_have_lapsed(&self.admission, host)
    }

    async fn check_again(&mut self) -> Result<Access> {
        self.streams.tickets.check_again(&mut self.admission).await?;
        self.streams.games.visit(self.access.game.id(), &self.visitor, self.asked).await
    }

    async fn next_entry(&mut self) -> Result<Update> {
        let game = &self.access.game;
        let seq = self.next_seq;
        let is_latest = seq == game.fold.seq();
        let sent = if is_latest {
            Sent::Latest(game.clone())
        } else {
            // A stream that is catching up always has more, and would keep its thread from other requests.
            tokio::task::yield_now().await;
            let latest = game.fold.clone();
            let sent = self.sent.take();
            let plies = if sent.is_some() { latest.plies_in(seq) } else { latest.plies_to(seq) };
            let advance =
                move || sent.map_or_else(|| latest.at(seq), |it| it.fold().followed_by(&latest));
            let then = self.streams.blocking.run_sized(self.visitor.player, plies, advance).await?;
            Sent::Earlier(Box::new(then))
        };
        let then = sent.fold();
        let viewer = self.access.viewer(self.asked, then)?;
        let ending = self.access.ending();
        let now = self.streams.clock.now();
        let render = || {
            let entry = StreamEntry {
                event: then.last_step().event(viewer, &game.meta.labels),
                position: game.position(then, viewer, now, ending),
            };
            Arc::<str>::from(json(&entry).get())
        };
        let rendered =
            if is_latest { game.latest_message(viewer, ending, now, render) } else { render() };
        self.next_seq = seq + 1;
        self.sent = Some(sent);
        Ok(Update::Message(Some(seq), rendered))
    }
}
