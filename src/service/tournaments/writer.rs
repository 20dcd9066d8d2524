//! The one way in which a tournament's log grows.

use std::ops::Deref;
use std::sync::Arc;

use fupan_record::tournament::Act;
use tokio::sync::OwnedMutexGuard;
use uuid::Uuid;

use super::{LOCKS, TournamentReader, Tournaments};
use crate::service::Result;
use crate::service::error::MOST_ATTEMPTS;
use crate::service::live::GamePlan;
use crate::service::runtime::detached;
use crate::store::{Attachments, Inserted, StoreError};

/// A tournament that nobody else on this server can act on meanwhile.
pub struct TournamentWriter {
    pub(super) reader: TournamentReader,
    pub(super) by: Uuid,
    lock: Arc<OwnedMutexGuard<()>>,
}

impl Tournaments {
    /// Runs `act` on the tournament as it stands, and again if another server logs an entry first.
    pub async fn write<T>(
        self: &Arc<Self>,
        id: Uuid,
        by: Uuid,
        act: impl AsyncFn(TournamentWriter) -> Result<T>,
    ) -> Result<T> {
        let lock = self.locks[id.as_u128() as usize % LOCKS].clone();
        let lock = Arc::new(lock.lock_owned().await);
        let mut attempts = 1;
        loop {
            let reader = self.read(id, Some(by)).await?;
            match act(TournamentWriter { reader, by, lock: lock.clone() }).await {
                Err(error) if error.is_lost_race() && attempts < MOST_ATTEMPTS => attempts += 1,
                done => return done,
            }
        }
    }
}

impl TournamentWriter {
    /// Logs one act that needs nothing stored with it.
    pub(super) async fn append(&mut self, act: Act, reason: Option<String>) -> Result<()> {
        self.append_with(vec![act], reason, Vec::new(), Attachments::default()).await
    }

    /// Logs `acts`, creates `games` and stores `with`, all in one transaction.
    pub(super) async fn append_with(
        &mut self,
        acts: Vec<Act>,
        reason: Option<String>,
        games: Vec<GamePlan>,
        with: Attachments,
    ) -> Result<()> {
        let mut state = self.state.clone();
        let mut entries = Vec::new();
        for act in acts {
            entries.push(state.append(
                self.by,
                self.tournaments.clock.now(),
                act,
                reason.clone(),
            )?);
        }
        let with = with.tournament_entries(self.id(), &entries);
        let live = self.tournaments.live.clone();
        let lock = self.lock.clone();
        let inserted = detached(async move {
            let _held_even_if_the_caller_leaves = lock;
            live.create_batch(games, with).await
        });
        if let Inserted::Earlier(_) = inserted.await? {
            // Another server has just logged a request with the same key. The next attempt will find it.
            return Err(StoreError::Conflict.into());
        }
        self.reader.log.extend(entries);
        self.reader.state = state;
        Ok(())
    }
}

impl Deref for TournamentWriter {
    type Target = TournamentReader;

    fn deref(&self) -> &TournamentReader {
        &self.reader
    }
}
