//! The one way in which a stored game changes.

use std::sync::Arc;

use uuid::Uuid;

use crate::record::{Action, Fold, Timestamp};
use crate::service::live::cache::Slot;
use crate::service::live::timers::RETRY_AFTER_MS;
use crate::service::{Code, Live, Result, Service, detached};
use crate::store::{Hint, HostKind, Progress, Roster, StoreError};

/// So that a game which could go on by itself for ever still lets others at its lock.
const MOST_DUTIES_A_WRITE: usize = 32;

/// Each lost race means that another server has made progress.
pub(in crate::service) const MOST_ATTEMPTS: usize = 20;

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
    /// then does anybody, the caller included, see the result. If another server writes first, it
    /// decides again.
    pub(in crate::service) async fn write(
        self: &Arc<Self>,
        id: Uuid,
        player: Option<Uuid>,
        decide: impl Fn(&Live) -> Result<Decision> + Send + Sync + 'static,
    ) -> Result<Written> {
        let place = self.writes.clone().try_acquire_owned().map_err(|_| {
            Code::Overloaded.because("too many writes are waiting; send the request again")
        })?;
        let service = self.clone();
        detached(async move {
            let (_place, slot) = (place, service.cache.slot(id));
            let (_turn, mut attempts) = (slot.turn.lock().await, 1);
            loop {
                match service.attempt(&slot, player, &decide).await {
                    Err(error) if error.is_lost_race() && attempts < MOST_ATTEMPTS => attempts += 1,
                    written => return written,
                }
            }
        })
        .await
    }

    async fn attempt(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        player: Option<Uuid>,
        decide: &impl Fn(&Live) -> Result<Decision>,
    ) -> Result<Written> {
        let mut live = self.loaded(slot, player).await?;
        let now = self.time_for(&live.fold).await?;
        if let Some(fold) = self.caught_up(&live, now)? {
            live = Box::pin(self.commit(slot, &live, None, fold)).await?;
        }
        let (roster, action) = match decide(&live)? {
            Decision::Leave => return Ok(Written { live, logged: false }),
            Decision::Log(action) => (None, Some(action)),
            Decision::Amend(roster, action) => (Some(Arc::from(roster)), action),
        };
        let fold =
            action.as_ref().map_or_else(|| Ok(live.fold.clone()), |it| live.fold.with(now, it))?;
        Ok(Written {
            live: self.commit(slot, &live, roster, fold).await?,
            logged: action.is_some(),
        })
    }

    /// The game with what fell due by `now`, so that the order of events never hangs on a timer's luck.
    fn caught_up(&self, live: &Live, now: Timestamp) -> Result<Option<Fold>> {
        let mut caught_up = None;
        for _ in 0..MOST_DUTIES_A_WRITE {
            let fold: &Fold = caught_up.as_ref().unwrap_or(&live.fold);
            match self.next_duty(&live.roster, fold, now) {
                // Dated by its end, so that a later outage still comes after it.
                Some((end, outage @ Action::Outage { .. })) => {
                    caught_up = Some(fold.with(end, &outage)?)
                }
                Some((due, action)) if due <= now => caught_up = Some(fold.with(now, &action)?),
                _ => break,
            }
        }
        Ok(caught_up)
    }

    async fn commit(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        before: &Live,
        amended: Option<Arc<Roster>>,
        fold: Fold,
    ) -> Result<Arc<Live>> {
        let stamp = before.stamp.next(amended.is_some());
        let roster = amended.unwrap_or_else(|| before.roster.clone());
        let live =
            Arc::new(Live { written_here: true, ..Live::new(before.number, stamp, roster, fold) });
        match self.save(&live, before.fold.seq() + 1).await {
            Ok(()) => {}
            // Nothing was written, and the next look at the game will find the rival's write.
            Err(rival @ StoreError::Conflict) if self.store.sharing().is_some() => {
                return Err(rival.into());
            }
            Err(error) => {
                // The entry may be on disk or not. Only the disk can say.
                self.cache.forget(slot);
                self.agenda.set(live.roster.id, Some(self.clock.now().plus(RETRY_AFTER_MS)));
                return Err(error.into());
            }
        }
        self.cache.publish(slot, live.clone());
        self.hint(Hint::Game(live.roster.id));
        self.wake_bots(live.roster.id, &live.fold);
        self.post_notices(&live.roster, Some(&before.fold), &live.fold);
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
    pub(in crate::service) async fn save(&self, live: &Live, first: u32) -> Result<(), StoreError> {
        let progress = self.progress(&live.roster, &live.fold);
        self.store.append(live.number, live.stamp, progress, first).await?;
        self.agenda.set(live.roster.id, progress.due);
        Ok(())
    }

    pub(in crate::service) fn progress<'a>(
        &self,
        roster: &'a Roster,
        fold: &'a Fold,
    ) -> Progress<'a> {
        Progress {
            roster,
            fold,
            due: self.next_duty(roster, fold, self.clock.now()).map(|(due, _)| due),
        }
    }
}
