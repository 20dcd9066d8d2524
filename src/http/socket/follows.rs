//! A socket's follows. Each is one of the service's streams, so it is a cursor and has no queue.

use std::cell::RefCell;

use actix_http::ws::OpCode;
use futures_util::stream::{self, LocalBoxStream};
use futures_util::{Stream, StreamExt};
use tokio::sync::oneshot;

use super::caller::SocketCaller;
use super::messages::SocketMessage;
use super::outbox::Outbox;
use super::requests::{FollowGame, FollowTournament};
use crate::http::Context;
use crate::http::quotas::Reservation;
use crate::service::games::Update;
use crate::service::{Code, Result};

const MOST_FOLLOWS: usize = 1000;

/// The follows that are live, by id. Dropping one's sender stops it, and one that ends drops its receiver.
#[derive(Default)]
pub struct Follows(RefCell<Vec<(u32, oneshot::Sender<()>)>>);

/// Completes when its follow is to stop.
pub type Unfollowed = oneshot::Receiver<()>;

impl Follows {
    pub fn add(&self, id: u32) -> Result<Unfollowed> {
        let mut follows = self.0.borrow_mut();
        follows.retain(|(_, follow)| !follow.is_closed());
        if follows.iter().any(|(taken, _)| *taken == id) {
            return Err(Code::MalformedRequest
                .because(format!("a follow on this socket has the id {id} already")));
        }
        if follows.len() == MOST_FOLLOWS {
            return Err(
                Code::LimitReached.because(format!("a socket has at most {MOST_FOLLOWS} follows"))
            );
        }
        let (follow, unfollowed) = oneshot::channel();
        follows.push((id, follow));
        Ok(unfollowed)
    }

    pub fn stop(&self, id: u32) {
        self.0.borrow_mut().retain(|(taken, _)| *taken != id);
    }

    pub fn stop_all(&self) {
        self.0.take();
    }
}

pub enum Subject {
    Game(FollowGame),
    Tournament(FollowTournament),
    Notices,
}

pub struct Follow {
    /// The `type` of its messages.
    kind: &'static str,
    updates: LocalBoxStream<'static, Update>,
    _reservation: Reservation,
}

impl Follow {
    /// `None` if the caller has had all that there is.
    pub async fn open(
        context: &Context,
        caller: &SocketCaller,
        subject: Subject,
    ) -> Result<Option<Self>> {
        let service = &context.service;
        let credential = caller.credential();
        let player = caller.admit(context).await?;
        let reserve = || context.limits.admit_stream(player);
        Ok(Some(match subject {
            Subject::Game(FollowGame { game, viewer, after, link }) => {
                let entries = service.streams.follow(game, credential, link, viewer, after).await?;
                let Some(entries) = entries else { return Ok(None) };
                Self::new("entry", reserve()?, entries.into_updates())
            }
            Subject::Tournament(FollowTournament { tournament, games }) => {
                let reservation = reserve()?;
                let with_games = games.unwrap_or(false);
                let news =
                    service.tournament_streams.follow(tournament, player, with_games).await?;
                let updates = stream::unfold(news, async |mut it| Some((it.next().await?, it)));
                Self::new("tournament", reservation, updates)
            }
            Subject::Notices => {
                let notices = service.streams.listen(credential).await?;
                let updates = stream::unfold(notices, async |mut it| Some((it.next().await?, it)));
                Self::new("notice", reserve()?, updates)
            }
        }))
    }

    fn new(
        kind: &'static str,
        reservation: Reservation,
        updates: impl Stream<Item = Update> + 'static,
    ) -> Self {
        Self { kind, updates: updates.boxed_local(), _reservation: reservation }
    }

    /// Sends each message once there is room for it, and then `end`.
    pub async fn pour_into(&mut self, outbox: &Outbox, id: u32) {
        while let Some(update) = self.updates.next().await {
            // The socket's own pings stand for heartbeats.
            if let Update::Message(_, body) | Update::Named(_, body) = update {
                outbox.wait_for_room().await;
                outbox.send(OpCode::Text, SocketMessage::of_follow(self.kind, id, &body));
            }
        }
        outbox.send(OpCode::Text, SocketMessage::End { id }.text());
    }
}
