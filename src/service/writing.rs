//! The one way in which a stored game changes.

use std::sync::Arc;

use uuid::Uuid;

use super::cache::Slot;
use super::duties::RETRY_AFTER_MS;
use super::{Live, Result, Service, detached};
use crate::record::{Action, Fold, Timestamp};
use crate::store::{HostKind, Progress, Roster, StoreError};

/// So that a game which could go on by itself for ever still lets others at its lock.
const MOST_DUTIES_A_WRITE: usize = 32;

/// What a request comes to, given the game as it stands.
pub enum Decision {
    /// There is nothing to log, usually because the request is a repeat.
    Leave,
    Log(Action),
    /// Change what is kept beside the chain, and perhaps log an entry with it.
    Amend(Box<Roster>, Option<Action>),
}

pub struct Written {
    pub live: Arc<Live>,
    /// Whether this request added the last entry.
    pub logged: bool,
}

impl Service {
    /// Decides under the game's lock, applies the action to a copy, and waits for the disk. Only
    /// then does anybody, the caller included, see the result.
    pub(super) async fn write(
        self: &Arc<Self>,
        id: Uuid,
        player: Option<Uuid>,
        decide: impl FnOnce(&Live) -> Result<Decision> + Send + 'static,
    ) -> Result<Written> {
        let service = self.clone();
        detached(async move {
            let slot = service.cache.slot(id);
            let _turn = slot.turn.lock().await;
            let live = service.loaded(&slot, player).await?;
            let now = service.clock.now();
            let live = service.catch_up(&slot, live, now).await?;
            let (roster, action) = match decide(&live)? {
                Decision::Leave => return Ok(Written { live, logged: false }),
                Decision::Log(action) => (None, Some(action)),
                Decision::Amend(roster, action) => (Some(*roster), action),
            };
            let fold = action
                .as_ref()
                .map_or_else(|| Ok(live.fold.clone()), |it| live.fold.with(now, it))?;
            Ok(Written {
                live: service.commit(&slot, &live, roster, fold).await?,
                logged: action.is_some(),
            })
        })
        .await
    }

    /// Logs what fell due by `now`, so that the order of events never hangs on a timer's luck.
    async fn catch_up(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        live: Arc<Live>,
        now: Timestamp,
    ) -> Result<Arc<Live>> {
        let mut caught_up = None;
        for _ in 0..MOST_DUTIES_A_WRITE {
            let fold: &Fold = caught_up.as_ref().unwrap_or(&live.fold);
            match self.next_duty(&live.roster, fold, now) {
                // Dated by its end, so that a later outage still comes after it.
                Some((end, outage @ Action::Outage { .. })) => {
                    caught_up = Some(fold.with(end, &outage)?)
                }
                Some((due, action)) if due <= now => caught_up = Some(fold.with(now, &action)?),
                later if caught_up.is_none() => {
                    self.agenda.set(live.roster.id, later.map(|(due, _)| due));
                    self.wake_bots(live.roster.id, fold);
                    break;
                }
                _ => break,
            }
        }
        match caught_up {
            Some(fold) => self.commit(slot, &live, None, fold).await,
            None => Ok(live),
        }
    }

    async fn commit(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        before: &Live,
        amended: Option<Roster>,
        fold: Fold,
    ) -> Result<Arc<Live>> {
        let roster_too = amended.is_some();
        let roster = amended.map_or_else(|| before.roster.clone(), Arc::new);
        let live = Arc::new(Live::new(before.number, roster, fold));
        if let Err(error) = self.save(&live, before.fold.seq() + 1, roster_too).await {
            // The entry may be on disk or not. Only the disk can say.
            self.cache.forget(slot);
            self.agenda.set(live.roster.id, Some(self.clock.now().plus(RETRY_AFTER_MS)));
            return Err(error.into());
        }
        self.cache.publish(slot, live.clone());
        self.wake_bots(live.roster.id, &live.fold);
        self.notices.post(&live.roster, Some(&before.fold), &live.fold);
        if let Some(class) = live
            .roster
            .hosted_by(HostKind::Class)
            .filter(|_| live.fold.is_over() && !before.fold.is_over())
        {
            // If the queue is full, the class's own pages ask again.
            _ = self.pursue_analysis(live.clone(), class);
        }
        Ok(live)
    }

    /// Stores a game's entries from `first` on, with its index rows.
    pub(super) async fn save(
        &self,
        live: &Live,
        first: u32,
        roster_too: bool,
    ) -> Result<(), StoreError> {
        let progress = self.progress(&live.roster, &live.fold);
        self.store.append(live.number, progress, first, roster_too).await?;
        self.agenda.set(live.roster.id, progress.due);
        Ok(())
    }

    pub(super) fn progress<'a>(&self, roster: &'a Roster, fold: &'a Fold) -> Progress<'a> {
        Progress {
            roster,
            fold,
            due: self.next_duty(roster, fold, self.clock.now()).map(|(due, _)| due),
        }
    }
}
