//! Analysing every game that a class plays, as it ends.

use std::sync::Arc;

use crate::service::analysis::Analyses;
use crate::service::live::EndingFeed;
use crate::store::{EndedGame, HostKind, StoreError};

/// The name of its cursor in the database.
const READER: &str = "class-analyses";

pub struct ClassAnalyses {
    feed: Arc<EndingFeed>,
    analyses: Arc<Analyses>,
}

impl ClassAnalyses {
    pub fn new(feed: &Arc<EndingFeed>, analyses: &Arc<Analyses>) -> Self {
        Self { feed: feed.clone(), analyses: analyses.clone() }
    }

    pub async fn start(&self) -> Result<(), StoreError> {
        self.feed.register(READER).await
    }

    /// Never returns.
    pub async fn run(&self) {
        self.feed.read(READER, |game| self.on_ending(game)).await;
    }

    async fn on_ending(&self, game: EndedGame) -> Result<(), StoreError> {
        let Some((HostKind::Class, class)) = game.host else { return Ok(()) };
        self.analyses.request(game.number, game.id, class).await
    }
}
