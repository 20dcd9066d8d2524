//! The one way in which a stored game changes. Moves, bots, timeouts and rulings all come through here.

use std::sync::Arc;

use fupan_record::{Action, Fold, Timestamp};
use uuid::Uuid;

use super::cache::Slot;
use super::timers::Advanced;
use super::{LiveGame, LiveGames, RETRY_AFTER_MS};
use crate::service::error::until_no_race_is_lost;
use crate::service::runtime::detached;
use crate::service::{Code, Result};
use crate::store::{GameMeta, GameWrite, Hint, StoreError};

/// What a request comes to, given the game as it stands.
pub enum Decision {
    /// There is nothing to store, usually because the request is a repeat.
    Unchanged,
    Log(Action),
    /// Change what is kept beside the chain, and perhaps log an entry with it.
    Amend(Box<GameMeta>, Option<Action>),
}

pub struct Written {
    pub game: Arc<LiveGame>,
    /// Whether this request added the last entry.
    pub logged: bool,
}

/// How a write makes sure that no other server has changed the game.
#[derive(Clone, Copy, PartialEq)]
enum Check {
    /// It asks the database before it decides.
    First,
    /// If this server wrote last, it decides at once. The database refuses a write that is out of date.
    ByCommitting,
}

impl LiveGames {
    /// Calls `decide` under the game's lock, applies its action to a copy of the game, and waits for the
    /// disk. Only then does anybody, the caller included, see the result. If another server writes
    /// first, `decide` is called again. `player` is as for `get`.
    pub(in crate::service) async fn write(
        self: &Arc<Self>,
        id: Uuid,
        player: Option<Uuid>,
        decide: impl Fn(&LiveGame) -> Result<Decision> + Send + Sync + 'static,
    ) -> Result<Written> {
        self.write_checking(Check::First, id, player, decide).await
    }

    /// As `write`, for a `player` whose token has just been checked. Where each game's moves are routed to
    /// one server, this spares it a question to the database.
    pub(in crate::service) async fn write_move(
        self: &Arc<Self>,
        id: Uuid,
        player: Uuid,
        decide: impl Fn(&LiveGame) -> Result<Decision> + Send + Sync + 'static,
    ) -> Result<Written> {
        self.write_checking(Check::ByCommitting, id, Some(player), decide).await
    }

    async fn write_checking(
        self: &Arc<Self>,
        check: Check,
        id: Uuid,
        player: Option<Uuid>,
        decide: impl Fn(&LiveGame) -> Result<Decision> + Send + Sync + 'static,
    ) -> Result<Written> {
        let Ok(permit) = self.write_permits.clone().try_acquire_owned() else {
            return Err(
                Code::Overloaded.because("too many writes are waiting; send the request again")
            );
        };
        let live = self.clone();
        detached(async move {
            let _permit = permit;
            let slot = live.cache.slot(id);
            let _lock = slot.lock.lock().await;
            if check == Check::ByCommitting
                && live.cluster.policy().expects_conflicts
                && let Some(cached) = slot.current().filter(|game| game.written_here)
            {
                match Box::pin(live.try_write(&slot, cached, player, &decide)).await {
                    // Only a commit shows that the copy was current. Any other answer may be out of date.
                    Ok(written) if written.logged => return Ok(written),
                    Err(error) if error.is_of_the_database() => return Err(error),
                    _ => {}
                }
            }
            let checked_write = || async {
                let game = live.get_locked(&slot, player).await?;
                live.try_write(&slot, game, player, &decide).await
            };
            until_no_race_is_lost(checked_write).await
        })
        .await
    }

    async fn try_write(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        mut game: Arc<LiveGame>,
        player: Option<Uuid>,
        decide: &impl Fn(&LiveGame) -> Result<Decision>,
    ) -> Result<Written> {
        let now = self.outages.now_for(&game.fold).await?;
        // What is due goes first, so a move and its timeout cannot both win, however late the timer is.
        if let Some(Advanced { fold, automatic_passes }) = self.with_due_actions(&game, now)? {
            game = Box::pin(self.commit(slot, &game, None, fold, &automatic_passes)).await?;
        }
        let (amended, action) = match decide(&game)? {
            Decision::Unchanged => return Ok(Written { game, logged: false }),
            Decision::Log(action) => (None, Some(action)),
            Decision::Amend(meta, action) => (Some(Arc::from(meta)), action),
        };
        let logged = action.is_some();
        let fold = match action {
            Some(action @ Action::Move { .. }) => game.fold.with(now, &action)?,
            Some(action) => Box::pin(self.with_other_action(&game, player, now, action)).await?,
            None => game.fold.clone(),
        };
        let game = self.commit(slot, &game, amended, fold, &[]).await?;
        Ok(Written { game, logged })
    }

    /// A takeback plays the whole game again, and so does the join that starts a fork.
    async fn with_other_action(
        &self,
        game: &LiveGame,
        player: Option<Uuid>,
        now: Timestamp,
        action: Action,
    ) -> Result<Fold> {
        let fold = game.fold.clone();
        Ok(self.blocking.run_sized(player, game.size(), move || fold.with(now, &action)).await??)
    }

    async fn commit(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        before: &LiveGame,
        amended: Option<Arc<GameMeta>>,
        fold: Fold,
        automatic_passes: &[u32],
    ) -> Result<Arc<LiveGame>> {
        let revision = before.revision.next(amended.is_some());
        let meta = amended.unwrap_or_else(|| before.meta.clone());
        let game = Arc::new(LiveGame { written_here: true, ..before.later(revision, meta, fold) });
        let webhooks = &self.outbox.webhooks_for(&game.meta, Some(&before.fold), &game.fold, None);
        let write =
            GameWrite { automatic_passes, webhooks, ..self.game_write(&game.meta, &game.fold) };
        match self.store.append(game.number, revision, write, before.fold.seq() + 1).await {
            Ok(()) => {
                self.cache.publish(slot, game.clone());
                self.after_commit(Some(&before.fold), write);
                Ok(game)
            }
            // Nothing was written, and the next read will find what the other server wrote.
            Err(StoreError::Conflict) if self.cluster.policy().expects_conflicts => {
                Err(StoreError::Conflict.into())
            }
            // The entry may or may not be on disk, so the game must be read again.
            Err(error) => {
                slot.clear();
                self.timers.set(slot.id, Some(self.clock.now().plus(RETRY_AFTER_MS)));
                Err(error.into())
            }
        }
    }

    /// Everything that follows from a committed write. With no `before`, the game is new.
    ///
    /// None of it is durable, and none of it needs to be. What must survive a crash reads the feed, or
    /// is in the outbox.
    pub(super) fn after_commit(self: &Arc<Self>, before: Option<&Fold>, game: GameWrite) {
        self.resume(game);
        self.cluster.hint(Hint::Game(game.meta.id));
        self.notices.post(game.meta, before, game.fold);
        if !game.webhooks.is_empty() {
            self.outbox.wake_sender();
        }
        if game.fold.is_over() {
            self.feed.wake_readers();
        }
    }

    /// Sets going whatever the game waits for from this server: its timer and its bots.
    pub(super) fn resume(self: &Arc<Self>, game: GameWrite) {
        self.timers.set(game.meta.id, game.due);
        self.wake_bots(game.meta.id, game.fold);
    }

    pub(in crate::service) fn game_write<'a>(
        &self,
        meta: &'a GameMeta,
        fold: &'a Fold,
    ) -> GameWrite<'a> {
        let next = self.next_timer(meta, fold, self.clock.now());
        GameWrite {
            meta,
            fold,
            due: next.map(|timer| timer.due),
            automatic_passes: &[],
            webhooks: &[],
        }
    }
}
