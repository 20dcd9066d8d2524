//! Folded games in memory. Any of them can be dropped at any moment, and is then folded again.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use uuid::Uuid;

use super::following::Rendered;
use super::{Error, Result, Service};
use crate::record::{Damage, Fold};
use crate::store::{GameNumber, Roster};

/// What a game costs in memory before its first entry, counted in entries.
const WEIGHT_OF_A_GAME: u64 = 16;
/// A growing game is weighed again after this many entries.
const REWEIGH_EVERY: u32 = 32;

/// A game as far as it is on disk. It never changes: a move makes a new one.
pub struct Live {
    pub number: GameNumber,
    pub roster: Arc<Roster>,
    pub fold: Fold,
    pub(super) rendered: Rendered,
}

impl Live {
    pub(super) fn new(number: GameNumber, roster: Arc<Roster>, fold: Fold) -> Self {
        Self { number, roster, fold, rendered: Rendered::default() }
    }
}

/// One game's place in memory. There is at most one for a game at any time, so its lock orders
/// that game's writes, and no reader can be looking at an outdated twin.
pub struct Slot {
    id: Uuid,
    /// Held while loading or writing. Readers of a loaded game never wait for it.
    pub turn: tokio::sync::Mutex<()>,
    contents: Mutex<Option<Contents>>,
    /// Signalled whenever the contents change.
    pub changes: tokio::sync::watch::Sender<()>,
    registry: Arc<Registry>,
}

#[derive(Clone)]
enum Contents {
    Sound(Arc<Live>),
    Damaged { damage: Arc<Damage>, public: bool },
}

type Registry = Mutex<HashMap<Uuid, Weak<Slot>>>;

impl Slot {
    /// The game, if it is loaded and sound.
    pub fn current(&self) -> Option<Arc<Live>> {
        if let Some(Contents::Sound(live)) = &*self.contents.lock() {
            Some(live.clone())
        } else {
            None
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut registry = self.registry.lock();
        if registry.get(&self.id).is_some_and(|slot| slot.strong_count() == 0) {
            registry.remove(&self.id);
        }
    }
}

pub struct Cache {
    /// Keeps recent games alive. A game in use stays alive without it.
    recent: quick_cache::sync::Cache<Uuid, (Arc<Slot>, u64), ByEntries>,
    registry: Arc<Registry>,
}

#[derive(Clone)]
struct ByEntries;

impl quick_cache::Weighter<Uuid, (Arc<Slot>, u64)> for ByEntries {
    fn weight(&self, _: &Uuid, &(_, entries): &(Arc<Slot>, u64)) -> u64 {
        WEIGHT_OF_A_GAME + entries
    }
}

impl Cache {
    pub fn new(entries: u64) -> Self {
        // One shard, because a game heavier than its shard would never be kept.
        let options = quick_cache::OptionsBuilder::new()
            .shards(1)
            .weight_capacity(entries)
            .estimated_items_capacity((entries / 64).min(100_000) as usize + 1)
            .build()
            .expect("both capacities are set");
        let recent = quick_cache::sync::Cache::with_options(
            options,
            ByEntries,
            Default::default(),
            Default::default(),
        );
        Self { recent, registry: Arc::default() }
    }

    pub fn slot(&self, id: Uuid) -> Arc<Slot> {
        if let Some((slot, _)) = self.recent.get(&id) {
            return slot;
        }
        let mut registry = self.registry.lock();
        registry.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let slot = Arc::new(Slot {
                id,
                turn: Default::default(),
                contents: Mutex::new(None),
                changes: Default::default(),
                registry: self.registry.clone(),
            });
            registry.insert(id, Arc::downgrade(&slot));
            slot
        })
    }

    /// Shows readers a game whose new entries are on disk.
    pub fn publish(&self, slot: &Arc<Slot>, live: Arc<Live>) {
        let seq = live.fold.seq();
        let before = slot.contents.lock().replace(Contents::Sound(live));
        slot.changes.send_replace(());
        let weighed_at = match before {
            Some(Contents::Sound(before)) => Some(before.fold.seq() / REWEIGH_EVERY),
            _ => None,
        };
        if weighed_at != Some(seq / REWEIGH_EVERY) {
            self.recent.insert(slot.id, (slot.clone(), seq.into()));
        }
    }

    /// The game's slot, if anybody has one.
    pub fn existing(&self, id: Uuid) -> Option<Arc<Slot>> {
        self.registry.lock().get(&id)?.upgrade()
    }

    /// Makes the next use of a game read it from disk.
    pub fn forget(&self, slot: &Slot) {
        *slot.contents.lock() = None;
        slot.changes.send_replace(());
    }
}

impl Service {
    /// A game as it stands. `player` decides only who is told that it is damaged.
    pub(super) async fn live(&self, id: Uuid, player: Option<Uuid>) -> Result<Arc<Live>> {
        let slot = self.cache.slot(id);
        if let Some(live) = slot.current() {
            return Ok(live);
        }
        let _turn = slot.turn.lock().await;
        self.loaded(&slot, player).await
    }

    /// The caller must hold the slot's turn.
    pub(super) async fn loaded(&self, slot: &Arc<Slot>, player: Option<Uuid>) -> Result<Arc<Live>> {
        let cached = slot.contents.lock().clone();
        let (damage, public) = match cached {
            Some(Contents::Sound(live)) => return Ok(live),
            Some(Contents::Damaged { damage, public }) => (damage, public),
            None => {
                let stored =
                    self.store.load_game(slot.id).await?.ok_or_else(Error::no_such_game)?;
                match self.over_log(stored.entry_count(), || stored.fold()).await? {
                    (number, roster, Ok(fold)) => {
                        let live = Arc::new(Live::new(number, Arc::new(roster), fold));
                        self.cache.publish(slot, live.clone());
                        return Ok(live);
                    }
                    (_, roster, Err(damage)) => {
                        tracing::error!(game = %slot.id, "refusing a game: {}", Error::from(&damage));
                        let (damage, public) = (Arc::new(damage), roster.public);
                        *slot.contents.lock() =
                            Some(Contents::Damaged { damage: damage.clone(), public });
                        self.cache.recent.insert(slot.id, (slot.clone(), 0));
                        (damage, public)
                    }
                }
            }
        };
        let entitled = match player {
            Some(player) if !public => self.store.is_member(player, slot.id).await?,
            _ => public,
        };
        Err(if entitled { Error::from(&*damage) } else { Error::no_such_game() })
    }
}
