//! The one way in which a tournament's log grows, but for the keys that `gate` adopts from its games.

use std::ops::Deref;
use std::sync::Arc;

use fupan_record::tournament::{Act, LogEntry, TournamentState};
use tokio::sync::OwnedMutexGuard;
use uuid::Uuid;

use super::{TournamentReader, Tournaments};
use crate::service::error::until_no_race_is_lost;
use crate::service::live::GamePlan;
use crate::service::runtime::detached;
use crate::service::safety::{is_sheltered, only_aliases};
use crate::service::{Code, Result};
use crate::store::{Attachments, Idempotency, Inserted, StoreError};

/// A tournament that nobody else on this server can act on meanwhile.
pub struct TournamentWriter {
    pub(super) reader: TournamentReader,
    /// In whose name the acts are logged.
    pub(super) by: Uuid,
    pub(super) voice: Voice,
    lock: Arc<OwnedMutexGuard<()>>,
}

/// Whose words the acts carry.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Voice {
    Server,
    Player,
    ShelteredPupil,
}

impl Tournaments {
    /// For a player's request.
    pub async fn write_for<T>(
        self: &Arc<Self>,
        id: Uuid,
        caller: Uuid,
        act: impl AsyncFn(TournamentWriter) -> Result<T>,
    ) -> Result<T> {
        let is_sheltered = is_sheltered(&self.store, caller).await?;
        let voice = if is_sheltered { Voice::ShelteredPupil } else { Voice::Player };
        self.write_in(voice, id, caller, act).await
    }

    /// For what the server does, in its own name or in a player's.
    pub(super) async fn write<T>(
        self: &Arc<Self>,
        id: Uuid,
        by: Uuid,
        act: impl AsyncFn(TournamentWriter) -> Result<T>,
    ) -> Result<T> {
        self.write_in(Voice::Server, id, by, act).await
    }

    /// Runs `act` on the tournament as it stands, and again if another server logs an entry first.
    async fn write_in<T>(
        self: &Arc<Self>,
        voice: Voice,
        id: Uuid,
        by: Uuid,
        act: impl AsyncFn(TournamentWriter) -> Result<T>,
    ) -> Result<T> {
        let lock = Arc::new(self.halls.lock(id).await);
        until_no_race_is_lost(|| async {
            let reader = match voice {
                Voice::Server => self.read(id, Some(by)).await?,
                Voice::Player | Voice::ShelteredPupil => self.visit(id, Some(by)).await?,
            };
            act(TournamentWriter { reader, by, voice, lock: lock.clone() }).await
        })
        .await
    }
}

impl TournamentWriter {
    /// Logs one act that needs nothing stored with it.
    pub(super) async fn append(&mut self, act: Act, reason: Option<String>) -> Result<()> {
        self.append_with(vec![act], reason, Vec::new(), Attachments::default()).await
    }

    /// Logs `act`, unless a request with the same key has. Either way it gives that entry's `seq`.
    pub(super) async fn append_once(
        &mut self,
        act: Act,
        reason: String,
        idempotency: Option<Idempotency>,
    ) -> Result<u32> {
        if let Some(seq) = self.logged_with(idempotency).await? {
            return Ok(seq);
        }
        let seq = self.state.seq + 1;
        self.append_with(vec![act], Some(reason), Vec::new(), self.keying_next_entry(idempotency))
            .await?;
        Ok(seq)
    }

    /// So that `logged_with` finds the next entry by this key.
    pub(super) fn keying_next_entry(&self, idempotency: Option<Idempotency>) -> Attachments {
        Attachments::default().idempotent(idempotency, Uuid::from_u128((self.state.seq + 1).into()))
    }

    /// The entry that a request with this key has logged.
    pub(super) async fn logged_with(
        &self,
        idempotency: Option<Idempotency>,
    ) -> Result<Option<u32>> {
        let created = self.tournaments.store.created_with(idempotency).await?;
        match created.map(|id| id.as_u128() as u32) {
            // Another server has logged it since we read the log.
            Some(seq) if seq > self.state.seq => Err(StoreError::Conflict.into()),
            seq => Ok(seq),
        }
    }

    /// Logs `acts`, creates `games` and stores `with`, all in one transaction.
    pub(super) async fn append_with(
        &mut self,
        acts: Vec<Act>,
        reason: Option<String>,
        games: Vec<GamePlan>,
        with: Attachments,
    ) -> Result<()> {
        self.prepare(acts, reason, games, with)?.await?;
        self.read_again().await
    }

    /// Checks the acts, and gives the work of storing them.
    pub(super) fn prepare(
        &self,
        acts: Vec<Act>,
        reason: Option<String>,
        games: Vec<GamePlan>,
        mut with: Attachments,
    ) -> Result<impl Future<Output = Result<()>> + Send + use<>> {
        let now = self.tournaments.clock.now();
        let mut state = TournamentState::clone(&self.state);
        let append = |act| state.append(self.by, now, act, reason.clone());
        let entries: Vec<LogEntry> = acts.into_iter().map(append).collect::<Result<_, _>>()?;
        if let Some(reason) = &reason {
            self.require_may_say(reason, Code::InvalidAct)?;
        }
        if state.plan.is_automatic() {
            with = with.tournament_due(self.id(), now);
        }
        // Each act is under its own name, so a co-organiser who acts has accepted.
        if state.is_organiser(self.by) && !self.people.has_accepted(self.by) {
            with = with.acceptance(self.id(), self.by);
        }
        let with = with.tournament_entries(self.id(), &entries);
        let live = self.tournaments.live.clone();
        let lock = self.lock.clone();
        Ok(detached(async move {
            let _held_even_if_the_caller_leaves = lock;
            match live.create_batch(games, with).await? {
                Inserted::Now => Ok(()),
                // Another server has just logged a request with the same key. The next attempt will find it.
                Inserted::Earlier(_) => Err(StoreError::Conflict.into()),
            }
        }))
    }

    /// For any text of the caller's that the public will see. `code` is that of any other fault in it.
    pub(super) fn require_may_say(&self, text: &str, code: Code) -> Result<()> {
        match self.voice {
            Voice::Server => Ok(()),
            Voice::Player => self.tournaments.accounts.house_rules.check_words(text, code),
            Voice::ShelteredPupil => Err(only_aliases()),
        }
    }

    pub(super) async fn read_again(&mut self) -> Result<()> {
        self.reader.hall = self.tournaments.halls.get(self.id()).await?;
        Ok(())
    }
}

impl Deref for TournamentWriter {
    type Target = TournamentReader;

    fn deref(&self) -> &TournamentReader {
        &self.reader
    }
}
