//! Learning from play: a puzzle from each mistake, and hints in practice games. It stores nothing.

mod anonymity;
mod hints;
mod puzzles;

use std::sync::Arc;

pub(super) use self::puzzles::OpenPuzzle;
pub use self::puzzles::{Attempt, MarkedAttempt, NewAttempt, PosedPuzzle};
use super::analysis::Analyses;
use super::games::Games;
use super::runtime::BlockingPool;
use crate::store::Store;

pub struct Coach {
    store: Arc<Store>,
    blocking: BlockingPool,
    games: Arc<Games>,
    analyses: Arc<Analyses>,
}

impl Coach {
    pub(super) fn new(
        store: &Arc<Store>,
        blocking: &BlockingPool,
        games: &Arc<Games>,
        analyses: &Arc<Analyses>,
    ) -> Arc<Self> {
        Arc::new(Self {
            store: store.clone(),
            blocking: blocking.clone(),
            games: games.clone(),
            analyses: analyses.clone(),
        })
    }
}
