//! What the server logs without being asked, and when.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use uuid::Uuid;

use crate::engine::Seat;
use crate::record::{Action, Fold, Timestamp};
use crate::service::live::write::Decision;
use crate::service::{Code, Live, Result, Service};
use crate::store::{Roster, StoreError};

/// An instant pass would tell the table that the seat had no choice.
const AUTO_PASS_WAIT_MS: Range<u64> = 500..2000;
pub const RETRY_AFTER_MS: i64 = 1000;
const GAMES_AT_ONCE: usize = 256;
/// A duty is left to the server that last wrote to its game, until it is this late.
const OVERDUE_MS: i64 = 1500;
/// The clock may be set while we sleep.
const LONGEST_SLEEP_MS: i64 = 1000;

impl Service {
    /// The next thing to log for a game if nobody acts, and when.
    pub(in crate::service) fn next_duty(
        &self,
        roster: &Roster,
        fold: &Fold,
        now: Timestamp,
    ) -> Option<(Timestamp, Action)> {
        if fold.is_paused() {
            return None;
        }
        self.uptime.owed_to(fold).or_else(|| {
            let timeout =
                fold.next_deadline().and_then(|(due, seat)| Some((due, fold.timeout_of(seat)?)));
            // A seat whose time has run out can no longer pass, so a timeout that is due goes first.
            if timeout.as_ref().is_some_and(|&(due, _)| due <= now.max(fold.last_entry().at)) {
                return timeout;
            }
            let passes = (roster.auto_pass & fold.awaited())
                .iter()
                .filter_map(|seat| self.auto_pass(roster, fold, seat));
            timeout.into_iter().chain(passes).min_by_key(|&(due, _)| due)
        })
    }

    fn auto_pass(&self, roster: &Roster, fold: &Fold, seat: Seat) -> Option<(Timestamp, Action)> {
        fold.game().filter(|game| game.can_only_pass(seat))?;
        let (prompt, asked_at) = fold.prompt_of(seat).zip(fold.asked_at(seat))?;
        let holder = fold.sitters()[seat.index()].player;
        let watched =
            fold.sitters().iter().any(|sitter| sitter.bot.is_none() && sitter.player != holder);
        // Not from the game's own stream, which must not move, nor its seed, which may be known.
        let Range { start, end } = AUTO_PASS_WAIT_MS;
        let wait = if watched {
            start + self.blur.hash_one((roster.id, prompt)) % (end - start)
        } else {
            0
        };
        // It must not cost the seat the game, or eat most of its time.
        let wait = (wait as i64).min(fold.time_left(seat).map_or(i64::MAX, |left| left / 2));
        let pass = Action::Move { seat, prompt, chosen: serde_json::json!({"type": "pass"}) };
        Some((asked_at.max(self.started_at).plus(wait), pass))
    }

    /// Never returns.
    pub(in crate::service) async fn attend_to_duties(self: &Arc<Self>) {
        loop {
            self.do_due_duties().await;
            let wait =
                self.agenda.next().map_or(LONGEST_SLEEP_MS, |due| due.0 - self.clock.now().0);
            let wait = Duration::from_millis(wait.clamp(0, LONGEST_SLEEP_MS) as u64);
            _ = tokio::time::timeout(wait, self.agenda.moved_up.notified()).await;
        }
    }

    /// On starting, since their servers may all be gone.
    pub(in crate::service) async fn adopt_all_duties(&self) -> Result<(), StoreError> {
        self.adopt_duties_before(Timestamp(i64::MAX)).await
    }

    pub(in crate::service) async fn adopt_overdue_duties(&self) -> Result<(), StoreError> {
        self.adopt_duties_before(self.now().plus(-OVERDUE_MS)).await
    }

    async fn adopt_duties_before(&self, before: Timestamp) -> Result<(), StoreError> {
        for (game, due) in self.store.due_before(before).await? {
            if !self.bots.are_at_work_on(game) {
                self.agenda.bring_forward(game, due);
            }
        }
        Ok(())
    }

    async fn attend(self: &Arc<Self>, id: Uuid) -> Result<()> {
        let service = self.clone();
        // A write begins by doing whatever is due. What comes next is noted under the game's lock.
        let plan = move |live: &Live| {
            service.agenda.set(id, service.progress(&live.roster, &live.fold).due);
            service.wake_bots(id, &live.fold);
            Ok(Decision::Leave)
        };
        self.write(id, None, plan).await.map(drop)
    }

    pub(in crate::service) async fn do_due_duties(self: &Arc<Self>) {
        let now = self.clock.now();
        let attend = async |id| match self.attend(id).await {
            Err(error) if error.code != Code::Overloaded => self.agenda.set(id, None),
            _ => {}
        };
        join_all(
            self.agenda
                .take_due(now, now.plus(RETRY_AFTER_MS), GAMES_AT_ONCE)
                .into_iter()
                .map(attend),
        )
        .await;
    }
}
