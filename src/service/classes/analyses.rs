//! Analysing every game that a class plays, as it ends: in an assignment, or in a tournament of its teacher's.

use std::sync::Arc;

use crate::service::analysis::Analyses;
use crate::service::live::EndingFeed;
use crate::store::{EndedGame, HostKind, Store, StoreError};

/// The name of its cursor in the database.
const READER: &str = "class-analyses";

pub struct ClassAnalyses {
    store: Arc<Store>,
    feed: Arc<EndingFeed>,
    analyses: Arc<Analyses>,
}

impl ClassAnalyses {
    pub fn new(store: &Arc<Store>, feed: &Arc<EndingFeed>, analyses: &Arc<Analyses>) -> Self {
        Self { store: store.clone(), feed: feed.clone(), analyses: analyses.clone() }
    }

    pub async fn start(&self) -> Result<(), StoreError> {
        self.feed.register(READER).await
    }

    /// Never returns.
    pub async fn run(&self) {
        self.feed.read(READER, |game| self.on_ending(game)).await;
    }

    async fn on_ending(&self, game: EndedGame) -> Result<(), StoreError> {
        let class = match game.host {
            Some((HostKind::Class, class)) => Some(class),
            Some((HostKind::Tournament, _)) => {
                self.store.class_in_tournament_game(game.number).await?
            }
            None => None,
        };
        let Some(class) = class else { return Ok(()) };
        self.analyses.request(game.number, game.id, class).await
    }
}
