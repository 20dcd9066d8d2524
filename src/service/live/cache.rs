//! Folded games in memory. Any of them can be dropped at any moment, and is then folded again.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use fupan_record::Damage;
use parking_lot::Mutex;
use tokio::sync::watch;
use uuid::Uuid;

use super::LiveGame;
use super::memory::BYTES_AN_ENTRY;

/// A growing game is weighed again after this many entries.
const REWEIGH_EVERY: u32 = 32;
/// A game that is over is less likely to be wanted, so it counts for this many bytes more.
const WEIGHT_OF_BEING_OVER: u64 = 1000 * BYTES_AN_ENTRY;
const WEIGHT_OF_A_DAMAGED_GAME: u64 = 4096;

/// One game's place in memory. There is at most one for a game at any time, so its lock orders
/// that game's writes, and every reader sees the same copy.
pub struct Slot {
    pub id: Uuid,
    /// Held while loading or writing. Readers of a loaded game never wait for it.
    pub lock: tokio::sync::Mutex<()>,
    contents: Mutex<Option<Contents>>,
    /// Signalled whenever the contents change.
    changes: watch::Sender<()>,
    registry: Arc<Registry>,
}

#[derive(Clone)]
pub enum Contents {
    Sound(Arc<LiveGame>),
    Damaged { damage: Arc<Damage>, public: bool },
}

type Registry = Mutex<HashMap<Uuid, Weak<Slot>>>;

impl Slot {
    pub fn contents(&self) -> Option<Contents> {
        self.contents.lock().clone()
    }

    pub fn subscribe(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// Makes the next use of the game read it from disk.
    pub fn clear(&self) {
        *self.contents.lock() = None;
        self.changes.send_replace(());
    }

    pub fn is_followed(&self) -> bool {
        self.changes.receiver_count() > 0
    }

    /// The game, if it is loaded and sound.
    pub fn current(&self) -> Option<Arc<LiveGame>> {
        if let Some(Contents::Sound(game)) = &*self.contents.lock() {
            Some(game.clone())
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
    recent: quick_cache::sync::Cache<Uuid, (Arc<Slot>, u64), ByBytes>,
    /// Every slot that is alive, so that a game never has two.
    registry: Arc<Registry>,
}

#[derive(Clone)]
struct ByBytes;

impl quick_cache::Weighter<Uuid, (Arc<Slot>, u64)> for ByBytes {
    fn weight(&self, _: &Uuid, &(_, bytes): &(Arc<Slot>, u64)) -> u64 {
        bytes
    }
}

fn weight_of(game: &LiveGame) -> u64 {
    let entries = game.fold.seq() / REWEIGH_EVERY * REWEIGH_EVERY + REWEIGH_EVERY / 2;
    let bytes = game.footprint.bytes_at(entries);
    if game.fold.is_over() { bytes + WEIGHT_OF_BEING_OVER } else { bytes }
}

impl Cache {
    pub fn new(bytes: u64) -> Self {
        // One shard, because a game heavier than its shard would never be kept.
        let options = quick_cache::OptionsBuilder::new()
            .shards(1)
            .weight_capacity(bytes)
            .estimated_items_capacity((bytes / BYTES_AN_ENTRY / 64).min(100_000) as usize + 1)
            .build()
            .expect("both capacities are set");
        let recent = quick_cache::sync::Cache::with_options(
            options,
            ByBytes,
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
        if let Some(slot) = registry.get(&id).and_then(Weak::upgrade) {
            return slot;
        }
        let slot = Arc::new(Slot {
            id,
            lock: Default::default(),
            contents: Mutex::new(None),
            changes: Default::default(),
            registry: self.registry.clone(),
        });
        registry.insert(id, Arc::downgrade(&slot));
        slot
    }

    /// Shows readers a game whose new entries are on disk.
    pub fn publish(&self, slot: &Arc<Slot>, game: Arc<LiveGame>) {
        let weight = weight_of(&game);
        let before = slot.contents.lock().replace(Contents::Sound(game));
        slot.changes.send_replace(());
        if !matches!(before, Some(Contents::Sound(before)) if weight_of(&before) == weight) {
            self.recent.insert(slot.id, (slot.clone(), weight));
        }
    }

    pub fn note_damage(&self, slot: &Arc<Slot>, damage: Arc<Damage>, public: bool) {
        *slot.contents.lock() = Some(Contents::Damaged { damage, public });
        self.recent.insert(slot.id, (slot.clone(), WEIGHT_OF_A_DAMAGED_GAME));
    }

    pub fn count(&self) -> usize {
        self.registry.lock().len()
    }

    /// The games that somebody is following.
    pub fn followed(&self) -> Vec<Uuid> {
        // Dropping a slot takes the registry's lock, so none is dropped under it.
        let slots: Vec<_> = self.registry.lock().values().filter_map(Weak::upgrade).collect();
        slots.iter().filter(|slot| slot.is_followed()).map(|slot| slot.id).collect()
    }

    /// The game's slot, if anybody has one.
    pub fn existing(&self, id: Uuid) -> Option<Arc<Slot>> {
        self.registry.lock().get(&id)?.upgrade()
    }
}
