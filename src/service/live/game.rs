//! One game in memory.

use std::sync::Arc;

use fupan_record::Fold;
use uuid::Uuid;

use super::memory::Footprint;
use super::renderings::Renderings;
use crate::store::{GameMeta, GameNumber, Revision};

/// A game exactly as far as it is on disk. It never changes: a write makes a new one.
pub struct LiveGame {
    pub number: GameNumber,
    pub revision: Revision,
    pub meta: Arc<GameMeta>,
    pub fold: Fold,
    pub(super) renderings: Renderings,
    /// Whether this server wrote it, and so is the one to play its bots.
    pub(super) written_here: bool,
    pub(super) footprint: Arc<Footprint>,
}

impl LiveGame {
    pub(super) fn new(
        number: GameNumber,
        revision: Revision,
        meta: Arc<GameMeta>,
        fold: Fold,
        footprint: Arc<Footprint>,
    ) -> Self {
        footprint.grow_to(&fold);
        Self {
            number,
            revision,
            meta,
            fold,
            renderings: Renderings::default(),
            written_here: false,
            footprint,
        }
    }

    /// The same game after a write.
    pub(super) fn later(&self, revision: Revision, meta: Arc<GameMeta>, fold: Fold) -> Self {
        Self::new(self.number, revision, meta, fold, self.footprint.clone())
    }

    /// A copy to show and never to write to, with another `fold` of the same game.
    pub(in crate::service) fn shown_as(&self, fold: Fold) -> Self {
        self.later(self.revision, self.meta.clone(), fold)
    }

    /// How many plies it takes to play through: its entries, and what it inherits if it is a fork.
    pub fn size(&self) -> usize {
        self.fold.plies_to(self.fold.seq())
    }

    /// Set if other games share this one's secrets.
    pub fn deal(&self) -> Option<Uuid> {
        self.meta.host.as_ref()?.deal
    }

    pub fn id(&self) -> Uuid {
        self.meta.id
    }
}
