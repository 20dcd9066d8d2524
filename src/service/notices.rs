//! One stream that tells a player about all the games that are waiting for them.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::broadcast;
use utoipa::ToSchema;
use uuid::Uuid;

use super::following::{HEARTBEAT, Update};
use super::tickets::{Admission, Credential};
use super::{Code, Result, Service};
use crate::engine::{Seat, Seats};
use crate::record::{Fold, Status};
use crate::store::{Filter, Roster};

/// A reader that falls further behind is dropped. On reconnecting it is told how things stand.
const BACKLOG: usize = 64;
const MOST_ON_CONNECTING: u32 = 1000;

/// A game that is waiting for the player. The same one may come twice.
#[derive(Clone, Serialize, ToSchema)]
pub struct PlayerNotice {
    #[serde(rename = "type")]
    kind: NoticeKind,
    game: Uuid,
    seq: u32,
    seats: Vec<Seat>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum NoticeKind {
    YourTurn,
    /// A seat is kept for the player, to `join`.
    Invited,
}

#[derive(Default)]
pub struct Noticeboard(Mutex<HashMap<Uuid, broadcast::Sender<PlayerNotice>>>);

impl Noticeboard {
    /// Tells the players whom `fold` asks something new. With no `before`, the game is new.
    pub fn post(&self, roster: &Roster, before: Option<&Fold>, fold: &Fold) {
        let listeners = self.0.lock();
        if listeners.is_empty() {
            return;
        }
        let newly_asked = fold
            .awaited()
            .filter(|seat| before.and_then(|it| it.prompt_of(seat)) != fold.prompt_of(seat));
        for (player, listener) in
            roster.members(fold).into_iter().filter_map(|it| Some((it, listeners.get(&it)?)))
        {
            let invited =
                if before.is_none() { roster.seats_kept_for(fold, player) } else { Seats::EMPTY };
            for (kind, seats) in [
                (NoticeKind::YourTurn, roster.seats_of(fold, player) & newly_asked),
                (NoticeKind::Invited, invited),
            ] {
                if !seats.is_empty() {
                    _ = listener.send(PlayerNotice {
                        kind,
                        game: roster.id,
                        seq: fold.seq(),
                        seats: seats.to_vec(),
                    });
                }
            }
        }
    }
}

pub struct Listener {
    service: Arc<Service>,
    player: Uuid,
    admission: Admission,
    standing: VecDeque<PlayerNotice>,
    live: broadcast::Receiver<PlayerNotice>,
}

impl Service {
    pub async fn listen(self: &Arc<Self>, credential: Credential) -> Result<Listener> {
        let admission = self.admit(credential, None).await?;
        let player = admission
            .player
            .ok_or_else(|| Code::Unauthenticated.because("notices need a token or a ticket"))?;
        // Subscribing comes first, so that nothing falls between what stands and what follows.
        let live = self
            .notices
            .0
            .lock()
            .entry(player)
            .or_insert_with(|| broadcast::Sender::new(BACKLOG))
            .subscribe();
        let mut listener =
            Listener { service: self.clone(), player, admission, standing: VecDeque::new(), live };
        for (kind, status, my_turn) in [
            (NoticeKind::YourTurn, Status::Playing, Some(true)),
            (NoticeKind::Invited, Status::Waiting, None),
        ] {
            let filter = Filter {
                status: Some(status),
                ruleset: None,
                my_turn,
                imported: false,
                after: None,
            };
            for game in self.store.games_of(player, &filter, MOST_ON_CONNECTING).await? {
                let waits = |seat: &Seat| {
                    game.waiting_for.contains(seat)
                        || game.names.get(seat.index()) == Some(&None) && my_turn.is_none()
                };
                let seats: Vec<_> = game.my_seats.iter().copied().filter(waits).collect();
                listener.standing.extend((!seats.is_empty()).then_some(PlayerNotice {
                    kind,
                    game: game.id,
                    seq: game.seq,
                    seats,
                }));
            }
        }
        Ok(listener)
    }
}

impl Listener {
    /// `None` ends the stream.
    pub async fn next(&mut self) -> Option<Update> {
        let notice = match self.standing.pop_front() {
            Some(notice) => Some(notice),
            None => {
                let next = tokio::time::timeout(HEARTBEAT, self.live.recv());
                self.service.unless_stopping(next).await?.ok().transpose().ok()?
            }
        };
        if self.service.may_have_lapsed(&self.admission) {
            Box::pin(self.service.renew(&mut self.admission)).await.ok()?;
        }
        Some(notice.map_or(Update::Heartbeat, |it| {
            Update::Message(None, crate::engine::json(&it).get().into())
        }))
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut listeners = self.service.notices.0.lock();
        if listeners.get(&self.player).is_some_and(|sender| sender.receiver_count() <= 1) {
            listeners.remove(&self.player);
        }
    }
}
