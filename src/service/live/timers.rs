//! What the server logs without being asked, and when: outages, timeouts, automatic passes, and the end
//! of a game that was abandoned.
//!
//! A game's next timer is worked out from its fold. Its time is stored with each write, so a restart
//! forgets none.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use fupan_engine::Seat;
use fupan_record::{AbortReason, Action, Fold, Timestamp};
use futures_util::future::join_all;
use uuid::Uuid;

use super::schedule::Schedule;
use super::{Decision, LiveGame, LiveGames, RETRY_AFTER_MS};
use crate::service::runtime::every;
use crate::service::{Code, Result};
use crate::store::{GameMeta, StoreError};

/// An instant pass would tell the table that the seat had no choice.
const AUTO_PASS_WAIT_MS: Range<u64> = 500..2000;
/// So that a game which could go on by itself for ever still lets others have its lock.
const MOST_ACTIONS_A_WRITE: usize = 32;
const GAMES_AT_ONCE: usize = 256;
/// The system's clock may be set while we sleep, so we look at it this often.
const LONGEST_SLEEP_MS: i64 = 1000;
const ADOPT_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_hours(1);

pub struct Timers {
    schedule: Schedule,
    started_at: Timestamp,
    idle_limit: Duration,
    /// Makes the wait before an automatic pass unpredictable. The game's own random stream must not be
    /// drawn from, and its seed may be known.
    jitter: RandomState,
}

/// Something to log if nobody acts first.
pub struct Timer {
    pub due: Timestamp,
    action: Action,
}

/// A game with all that fell due.
pub(super) struct Advanced {
    pub fold: Fold,
    pub automatic_passes: Vec<u32>,
}

impl Timers {
    pub fn new(started_at: Timestamp, idle_limit: Duration) -> Self {
        Self { schedule: Schedule::default(), started_at, idle_limit, jitter: RandomState::new() }
    }

    pub fn set(&self, game: Uuid, due: Option<Timestamp>) {
        self.schedule.set(game, due);
    }

    fn auto_pass(&self, game: Uuid, fold: &Fold, seat: Seat) -> Option<Timer> {
        let chosen = fold.game()?.forced_pass(seat)?;
        let prompt = fold.prompt_of(seat)?;
        // After a restart the wait begins again, or the pass would come at once.
        let asked_at = fold.asked_at(seat)?.max(self.started_at);
        let holder = fold.occupants()[seat.index()].player;
        let others_are_seated =
            fold.occupants().iter().any(|it| it.bot.is_none() && it.player != holder);
        let mut wait = 0;
        if others_are_seated {
            let Range { start, end } = AUTO_PASS_WAIT_MS;
            wait = (start + self.jitter.hash_one((game, prompt)) % (end - start)) as i64;
        }
        // The wait must not cost the seat the game, or most of its time.
        if let Some(left) = fold.time_left(seat) {
            wait = wait.min(left / 2);
        }
        Some(Timer { due: asked_at.plus(wait), action: Action::plain_move(seat, prompt, chosen) })
    }
}

fn timeout(fold: &Fold) -> Option<Timer> {
    let (due, seat) = fold.next_deadline()?;
    Some(Timer { due, action: fold.timeout_of(seat)? })
}

impl LiveGames {
    pub(in crate::service) fn serving_since(&self) -> Timestamp {
        self.timers.started_at
    }

    pub(super) fn next_timer(&self, meta: &GameMeta, fold: &Fold, now: Timestamp) -> Option<Timer> {
        if fold.is_paused() {
            return None;
        }
        if let Some(outage) = self.outages.first_unlogged(fold) {
            return Some(Timer { due: outage.end, action: Action::Outage { since: outage.start } });
        }
        let timeout = timeout(fold);
        // A seat whose time has run out can no longer pass, so a timeout that is due goes first.
        if timeout.as_ref().is_some_and(|it| it.due <= now.max(fold.last_entry().at)) {
            return timeout;
        }
        let passing = (meta.auto_pass | fold.standing_orders()) & fold.awaited();
        let passes = passing.iter().filter_map(|seat| self.timers.auto_pass(meta.id, fold, seat));
        timeout.into_iter().chain(passes).min_by_key(|timer| timer.due)
    }

    /// `None` if nothing fell due by `now`.
    pub(super) fn with_due_actions(
        &self,
        game: &LiveGame,
        now: Timestamp,
    ) -> Result<Option<Advanced>> {
        let mut advanced = None;
        let mut automatic_passes = Vec::new();
        for _ in 0..MOST_ACTIONS_A_WRITE {
            let fold: &Fold = advanced.as_ref().unwrap_or(&game.fold);
            let Some(Timer { due, action }) = self.next_timer(&game.meta, fold, now) else { break };
            let at = match action {
                // It is dated by its end, so that a later outage still comes after it.
                Action::Outage { .. } => due,
                _ if due <= now => now,
                _ => break,
            };
            if matches!(action, Action::Move { .. }) {
                automatic_passes.push(fold.seq() + 1);
            }
            advanced = Some(fold.with(at, &action)?);
        }
        Ok(advanced.map(|fold| Advanced { fold, automatic_passes }))
    }

    /// Whether the game's clocks are wrong until a `write` logs an outage.
    pub(in crate::service) async fn has_unlogged_outage(&self, game: &LiveGame) -> bool {
        self.outages.now_for(&game.fold).await.is_ok()
            && self.outages.first_unlogged(&game.fold).is_some()
    }

    /// Never returns.
    pub(super) async fn run_timers(self: &Arc<Self>) {
        let fire = async {
            loop {
                self.fire_due_timers().await;
                let next = self.timers.schedule.next();
                let wait = next.map_or(LONGEST_SLEEP_MS, |due| due.0 - self.clock.now().0);
                let wait = Duration::from_millis(wait.clamp(0, LONGEST_SLEEP_MS) as u64);
                _ = tokio::time::timeout(wait, self.timers.schedule.next_changed()).await;
            }
        };
        let sweep =
            every(SWEEP_EVERY, "idle games were not looked for", || self.abort_idle_games());
        tokio::join!(fire, self.adopt_timers(), sweep);
    }

    pub(in crate::service) async fn fire_due_timers(self: &Arc<Self>) {
        let now = self.clock.now();
        let due = self.timers.schedule.take_due(now, now.plus(RETRY_AFTER_MS), GAMES_AT_ONCE);
        join_all(due.into_iter().map(|id| self.fire(id))).await;
    }

    /// Wherever this leaves the timer alone, it fires again at the time that `take_due` put it off to.
    async fn fire(self: &Arc<Self>, id: Uuid) {
        let slot = self.cache.slot(id);
        // Every write begins by logging what is due, so there is nothing more to decide.
        match self.write(id, None, |_| Ok(Decision::Unchanged)).await {
            Ok(_) => {
                let _lock = slot.lock.lock().await;
                if let Some(game) = slot.current() {
                    self.resume(self.game_write(&game.meta, &game.fold));
                }
            }
            Err(error) if error.code == Code::Overloaded => {}
            Err(_) => self.timers.set(id, None),
        }
    }

    /// Takes on every stored timer, since the servers that set them may all be gone, and from then on any
    /// that another server is late with.
    async fn adopt_timers(&self) {
        const FAILURE: &str = "stored timers were not looked for";
        while let Err(error) = self.adopt_timers_before(Timestamp(i64::MAX)).await {
            tracing::warn!(%error, "{FAILURE}");
            tokio::time::sleep(ADOPT_EVERY).await;
        }
        if let Some(late_ms) = self.cluster.policy().takeover_after_ms {
            every(ADOPT_EVERY, FAILURE, || {
                self.adopt_timers_before(self.clock.now().plus(-late_ms))
            })
            .await;
        }
    }

    pub(in crate::service) async fn adopt_timers_before(
        &self,
        time: Timestamp,
    ) -> Result<(), StoreError> {
        for (game, due) in self.store.due_before(time).await? {
            if !self.bots.are_playing(game) {
                self.timers.schedule.bring_forward(game, due);
            }
        }
        Ok(())
    }

    /// A game's seed is revealed only when it ends, so an abandoned one could otherwise never be verified.
    pub(in crate::service) async fn abort_idle_games(self: &Arc<Self>) -> Result<()> {
        let cutoff = self.clock.now().plus(-(self.timers.idle_limit.as_millis() as i64));
        let decide = move |game: &LiveGame| {
            if game.fold.is_over() || game.fold.last_entry().at > cutoff {
                return Ok(Decision::Unchanged);
            }
            Ok(Decision::Log(Action::Abort { reason: AbortReason::Idle, by: None }))
        };
        for id in self.store.idle_since(cutoff).await? {
            if let Err(error) = self.write(id, None, decide).await {
                tracing::warn!(game = %id, %error, "an idle game was not aborted");
            }
        }
        Ok(())
    }
}
