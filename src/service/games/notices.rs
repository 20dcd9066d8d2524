//! One stream that tells a player about all the games that are waiting for them.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::broadcast;
use tokio::time::Instant;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::{Seat, Seats};
use crate::record::{Fold, Status};
use crate::service::accounts::tickets::{Admission, Credential};
use crate::service::games::streams::{HEARTBEAT, Update};
use crate::service::{Code, Result, Service};
use crate::store::{Filter, Hint, Roster};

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

/// `None` says that another server has news for the player.
type Post = Option<PlayerNotice>;

#[derive(Default)]
pub struct Noticeboard(Mutex<HashMap<Uuid, broadcast::Sender<Post>>>);

impl Noticeboard {
    pub fn nudge(&self, player: Uuid) {
        self.send(player, None);
    }

    fn send(&self, player: Uuid, post: Post) {
        self.0.lock().get(&player).map(|listener| listener.send(post));
    }
}

pub struct Listener {
    service: Arc<Service>,
    player: Uuid,
    admission: Admission,
    untold: VecDeque<PlayerNotice>,
    /// With a shared database: the `seq` at which each waiting game was told.
    told: HashMap<Uuid, u32>,
    live: broadcast::Receiver<Post>,
}

impl Service {
    /// Tells the players whom `fold` asks something new. With no `before`, the game is new.
    pub(in crate::service) fn post_notices(
        &self,
        roster: &Roster,
        before: Option<&Fold>,
        fold: &Fold,
    ) {
        if self.store.sharing().is_none() && self.notices.0.lock().is_empty() {
            return;
        }
        let newly_asked = fold
            .awaited()
            .filter(|seat| before.and_then(|it| it.prompt_of(seat)) != fold.prompt_of(seat));
        for player in roster.members(fold) {
            let invited =
                if before.is_none() { roster.seats_kept_for(fold, player) } else { Seats::EMPTY };
            for (kind, seats) in [
                (NoticeKind::YourTurn, roster.seats_of(fold, player) & newly_asked),
                (NoticeKind::Invited, invited),
            ] {
                if !seats.is_empty() {
                    let notice = PlayerNotice {
                        kind,
                        game: roster.id,
                        seq: fold.seq(),
                        seats: seats.to_vec(),
                    };
                    self.notices.send(player, Some(notice));
                    self.hint(Hint::Player(player));
                }
            }
        }
    }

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
        let mut listener = Listener {
            service: self.clone(),
            player,
            admission,
            untold: VecDeque::new(),
            told: HashMap::new(),
            live,
        };
        listener.look().await.map(|()| listener)
    }

    async fn waiting_for(&self, player: Uuid) -> Result<Vec<PlayerNotice>> {
        let mut notices = Vec::new();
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
                notices.extend((!seats.is_empty()).then_some(PlayerNotice {
                    kind,
                    game: game.id,
                    seq: game.seq,
                    seats,
                }));
            }
        }
        Ok(notices)
    }
}

impl Listener {
    pub fn player(&self) -> Uuid {
        self.player
    }

    /// `None` ends the stream.
    pub async fn next(&mut self) -> Option<Update> {
        let (shared, beat_at) =
            (self.service.store.sharing().is_some(), Instant::now() + HEARTBEAT);
        while self.untold.is_empty() && Instant::now() < beat_at {
            let post = tokio::time::timeout_at(beat_at, self.live.recv());
            match self.service.unless_stopping(post).await?.ok().transpose().ok()?.flatten() {
                Some(notice)
                    if shared && self.told.insert(notice.game, notice.seq) == Some(notice.seq) => {}
                Some(notice) => self.untold.push_back(notice),
                // At each heartbeat too, since a hint may be lost.
                None if shared => Box::pin(self.look()).await.ok()?,
                None => {}
            }
        }
        if self.service.may_have_lapsed(&self.admission) {
            Box::pin(self.service.renew(&mut self.admission)).await.ok()?;
        }
        let message = |it| Update::Message(None, crate::engine::json(&it).get().into());
        Some(self.untold.pop_front().map_or(Update::Heartbeat, message))
    }

    /// Queues each game that waits for the player and has not been told as it stands.
    async fn look(&mut self) -> Result<()> {
        let waiting = self.service.waiting_for(self.player).await?;
        self.service.ask_for_news(None).await?;
        let told =
            std::mem::replace(&mut self.told, waiting.iter().map(|it| (it.game, it.seq)).collect());
        self.untold.extend(waiting.into_iter().filter(|it| told.get(&it.game) != Some(&it.seq)));
        Ok(())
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
