//! Getting a game as it stands: from memory if that is still current, and else from the database.
//!
//! Rare paths are boxed, to keep each request's future small.

use std::sync::Arc;

use fupan_record::Damage;
use uuid::Uuid;

use super::cache::{Contents, Slot};
use super::{LiveGame, LiveGames};
use crate::service::{Error, Result};
use crate::store::Change;

impl LiveGames {
    /// The game as it stands. It checks no rights: `player` decides only whose turn a long load uses up,
    /// and whether a damaged game is called so or said not to exist.
    pub(in crate::service) async fn get(
        &self,
        id: Uuid,
        player: Option<Uuid>,
    ) -> Result<Arc<LiveGame>> {
        let slot = self.cache.slot(id);
        let Some(cached) = slot.current() else {
            let _lock = slot.lock.lock().await;
            return self.get_locked(&slot, player).await;
        };
        let Some(change) = self.cluster.change_to(&cached).await? else { return Ok(cached) };
        let _lock = slot.lock.lock().await;
        if slot.current().is_some_and(|current| Arc::ptr_eq(&current, &cached)) {
            Box::pin(self.apply_change(&slot, cached, change, player)).await
        } else {
            // Another task replaced it while we waited for the lock, so `change` is out of date.
            self.get_locked(&slot, player).await
        }
    }

    /// Makes the next use of each game read it from disk, for a change that did not go through `write`.
    pub(in crate::service) async fn invalidate(&self, games: &[Uuid]) {
        for &id in games {
            if let Some(slot) = self.cache.existing(id) {
                let _lock = slot.lock.lock().await;
                slot.clear();
            }
        }
    }

    /// As `get`, for a caller who holds the slot's lock.
    pub(super) async fn get_locked(
        &self,
        slot: &Arc<Slot>,
        player: Option<Uuid>,
    ) -> Result<Arc<LiveGame>> {
        match slot.contents() {
            Some(Contents::Sound(cached)) => match self.cluster.change_to(&cached).await? {
                None => Ok(cached),
                Some(change) => Box::pin(self.apply_change(slot, cached, change, player)).await,
            },
            Some(Contents::Damaged { damage, public })
                if self.cluster.policy().remembers_damage =>
            {
                Err(Box::pin(self.refuse_damaged(slot.id, &damage, public, player)).await?)
            }
            Some(Contents::Damaged { .. }) | None => Box::pin(self.load(slot, player)).await,
        }
    }

    /// Takes in what another server wrote: just the new entries if that will do, else the whole game.
    async fn apply_change(
        &self,
        slot: &Arc<Slot>,
        cached: Arc<LiveGame>,
        change: Change,
        player: Option<Uuid>,
    ) -> Result<Arc<LiveGame>> {
        if let Change::Grew(revision, entries) = change {
            let before = cached.clone();
            let extended = self
                .blocking
                .run_sized(player, entries.len(), move || before.fold.extended(entries));
            if let Ok(fold) = extended.await? {
                let game = Arc::new(cached.later(revision, cached.meta.clone(), fold));
                self.cache.publish(slot, game.clone());
                return Ok(game);
            }
        }
        self.load(slot, player).await
    }

    async fn load(&self, slot: &Arc<Slot>, player: Option<Uuid>) -> Result<Arc<LiveGame>> {
        let plies = self.store.size_of_game(slot.id).await?.ok_or_else(Error::no_such_game)?;
        let reservation = self.blocking.reserve(player, plies).await?;
        self.memory.require_room_for(plies)?;
        let stored = self.store.load_game(slot.id).await?.ok_or_else(Error::no_such_game)?;
        // A stream whose token was revoked before these entries were written must not be sent them.
        self.cluster.learn_of_revocations().await?;
        let number = stored.number;
        let revision = stored.revision;
        let rulesets = self.rulesets.clone();
        let (meta, folded) = reservation.run(move || stored.fold(&rulesets)).await?;
        match folded {
            Ok(fold) => {
                let footprint = self.memory.footprint(fold.header());
                let game =
                    Arc::new(LiveGame::new(number, revision, Arc::new(meta), fold, footprint));
                self.cache.publish(slot, game.clone());
                Ok(game)
            }
            Err(damage) => {
                tracing::error!(game = %slot.id, "refusing a game: {}", Error::from(&damage));
                let damage = Arc::new(damage);
                self.cache.note_damage(slot, damage.clone(), meta.public);
                Err(self.refuse_damaged(slot.id, &damage, meta.public, player).await?)
            }
        }
    }

    async fn refuse_damaged(
        &self,
        id: Uuid,
        damage: &Damage,
        public: bool,
        player: Option<Uuid>,
    ) -> Result<Error> {
        let may_know = match player {
            Some(player) if !public => self.store.is_member(player, id).await?,
            _ => public,
        };
        Ok(if may_know { Error::from(damage) } else { Error::no_such_game() })
    }
}
