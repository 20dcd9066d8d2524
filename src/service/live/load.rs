//! Getting a game as it stands: from memory if that is still true, and else from the database.

use std::sync::Arc;

use uuid::Uuid;

use crate::record::Damage;
use crate::service::live::cache::{Contents, Slot};
use crate::service::{Error, Live, Result, Service};
use crate::store::Change;

impl Service {
    /// `player` decides only who is told that the game is damaged.
    pub(in crate::service) async fn live(
        &self,
        id: Uuid,
        player: Option<Uuid>,
    ) -> Result<Arc<Live>> {
        let slot = self.cache.slot(id);
        let known = match slot.current() {
            Some(live) => match self.ask_for_news(Some(&live)).await? {
                None => return Ok(live),
                Some(change) => Some((live, change)),
            },
            None => None,
        };
        let _turn = slot.turn.lock().await;
        match known.filter(|(live, _)| slot.current().is_some_and(|it| Arc::ptr_eq(&it, live))) {
            Some((live, change)) => Box::pin(self.absorb(&slot, live, change, player)).await,
            None => self.loaded(&slot, player).await,
        }
    }

    /// The caller must hold the slot's turn. Rare paths are boxed, to keep each request's future small.
    pub(in crate::service) async fn loaded(
        &self,
        slot: &Arc<Slot>,
        player: Option<Uuid>,
    ) -> Result<Arc<Live>> {
        match slot.contents() {
            Some(Contents::Sound(live)) => match self.ask_for_news(Some(&live)).await? {
                None => Ok(live),
                Some(change) => Box::pin(self.absorb(slot, live, change, player)).await,
            },
            // A shared database may be mended while we run.
            Some(Contents::Damaged { damage, public }) if self.store.sharing().is_none() => {
                Err(Box::pin(self.refuse_damaged(slot.id, &damage, public, player)).await?)
            }
            _ => Box::pin(self.load(slot, player)).await,
        }
    }

    /// Takes in what other servers wrote.
    async fn absorb(
        &self,
        slot: &Arc<Slot>,
        live: Arc<Live>,
        change: Change,
        player: Option<Uuid>,
    ) -> Result<Arc<Live>> {
        if let Change::Grew(stamp, entries) = change {
            let before = live.clone();
            if let Ok(fold) =
                self.over_log(entries.len(), move || before.fold.extended(entries)).await?
            {
                let live = Arc::new(Live::new(live.number, stamp, live.roster.clone(), fold));
                self.cache.publish(slot, live.clone());
                return Ok(live);
            }
        }
        self.load(slot, player).await
    }

    async fn load(&self, slot: &Arc<Slot>, player: Option<Uuid>) -> Result<Arc<Live>> {
        let stored = self.store.load_game(slot.id).await?.ok_or_else(Error::no_such_game)?;
        // A stream must not be shown these entries on the strength of a token revoked before them.
        self.ask_for_news(None).await?;
        let (number, stamp) = (stored.number, stored.stamp);
        match self.over_log(stored.entry_count(), || stored.fold()).await? {
            (roster, Ok(fold)) => {
                let live = Arc::new(Live::new(number, stamp, Arc::new(roster), fold));
                self.cache.publish(slot, live.clone());
                Ok(live)
            }
            (roster, Err(damage)) => {
                tracing::error!(game = %slot.id, "refusing a game: {}", Error::from(&damage));
                let damage = Arc::new(damage);
                self.cache.note_damage(slot, damage.clone(), roster.public);
                Err(self.refuse_damaged(slot.id, &damage, roster.public, player).await?)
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
        let entitled = match player {
            Some(player) if !public => self.store.is_member(player, id).await?,
            _ => public,
        };
        Ok(if entitled { Error::from(damage) } else { Error::no_such_game() })
    }
}
