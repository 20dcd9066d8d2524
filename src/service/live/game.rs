//! One game in memory.

use std::sync::Arc;

use fupan_record::Fold;
use uuid::Uuid;

use super::streams::RenderCache;
use crate::store::{GameMeta, GameNumber, Revision};

/// A game exactly as far as it is on disk. It never changes: a write makes a new one.
pub struct LiveGame {
    pub number: GameNumber,
    pub revision: Revision,
    pub meta: Arc<GameMeta>,
    pub fold: Fold,
    pub last_entry_json: RenderCache,
    /// Whether this server wrote it, and so is the one to play its bots.
    pub(super) written_here: bool,
}

impl LiveGame {
    pub fn new(number: GameNumber, revision: Revision, meta: Arc<GameMeta>, fold: Fold) -> Self {
        Self {
            number,
            revision,
            meta,
            fold,
            last_entry_json: RenderCache::default(),
            written_here: false,
        }
    }

    /// How many plies it takes to play through: its entries, and what it inherits if it is a fork.
    pub fn size(&self) -> usize {
        self.fold.steps().len() + self.fold.header().fork.as_ref().map_or(0, |fork| fork.length())
    }

    pub fn id(&self) -> Uuid {
        self.meta.id
    }
}
