//! Checking a whole database, and rebuilding its indexes.

use std::sync::Arc;

use fupan_engine::Rulesets;
use fupan_record::{Damage, Fold};
use futures_util::{StreamExt, TryStreamExt, stream};
use uuid::Uuid;

use crate::service::live::LiveGames;
use crate::service::ratings::Ratings;
use crate::service::runtime::BlockingPool;
use crate::service::tournaments::TournamentLogs;
use crate::service::{Code, Error, Result};
use crate::store::{Store, StoreError};

const GAMES_A_PAGE: u32 = 1024;
/// So that loading overlaps folding, and rewrites share a sync.
const GAMES_AT_ONCE: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Rebuild {
    Nothing,
    /// The index rows of every sound game, the feed of ended games, and the ratings.
    Indexes,
    /// As `Indexes`, and a log that is shorter than its index says counts as sound.
    TrustingLogs,
}

pub enum Checked {
    Game(Uuid, Option<Damage>),
    AlteredTournament(Uuid),
}

pub struct Checker {
    rulesets: Rulesets,
    store: Arc<Store>,
    blocking: BlockingPool,
    live: Arc<LiveGames>,
    ratings: Arc<Ratings>,
    tournament_logs: Arc<TournamentLogs>,
}

impl Checker {
    pub(in crate::service) fn new(
        rulesets: &Rulesets,
        store: &Arc<Store>,
        blocking: &BlockingPool,
        live: &Arc<LiveGames>,
        ratings: &Arc<Ratings>,
        tournament_logs: &Arc<TournamentLogs>,
    ) -> Self {
        Self {
            rulesets: rulesets.clone(),
            store: store.clone(),
            blocking: blocking.clone(),
            live: live.clone(),
            ratings: ratings.clone(),
            tournament_logs: tournament_logs.clone(),
        }
    }

    pub async fn count_games(&self) -> Result<u64, StoreError> {
        self.store.count_games().await
    }

    /// Folds every game and every tournament from the database.
    pub async fn check(&self, rebuild: Rebuild, mut report: impl FnMut(Checked)) -> Result<()> {
        if rebuild != Rebuild::Nothing {
            self.store.reindex_entries().await?;
        }
        let mut page = self.store.games_after(None, GAMES_A_PAGE).await?;
        while let Some(&last) = page.last() {
            let mut games =
                stream::iter(page).map(|id| self.check_game(id, rebuild)).buffered(GAMES_AT_ONCE);
            while let Some(checked) = games.try_next().await? {
                report(checked);
            }
            page = self.store.games_after(Some(last), GAMES_A_PAGE).await?;
        }
        if rebuild != Rebuild::Nothing {
            self.store.rebuild_endings().await?;
            self.ratings.rebuild().await?;
        }
        for id in self.store.tournament_ids().await? {
            match self.tournament_logs.fold(id, None, u32::MAX).await {
                Ok(_) => {}
                Err(error) if error.code == Code::RecordAltered => {
                    report(Checked::AlteredTournament(id))
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    async fn check_game(&self, id: Uuid, rebuild: Rebuild) -> Result<Checked> {
        let mut stored = self.store.load_game(id).await?.ok_or_else(Error::no_such_game)?;
        if rebuild == Rebuild::TrustingLogs {
            stored.trust_the_log();
        }
        let number = stored.number;
        let revision = stored.revision;
        let rulesets = self.rulesets.clone();
        let size = stored.size();
        let examine = move || {
            let (meta, folded) = stored.fold(&rulesets);
            (meta, folded.and_then(require_signatures))
        };
        let (meta, folded) = self.blocking.run_sized(Some(id), size, examine).await?;
        let fold = match folded {
            Ok(fold) => fold,
            Err(damage) => return Ok(Checked::Game(id, Some(damage))),
        };
        if rebuild != Rebuild::Nothing {
            match self.store.reindex(number, revision, self.live.game_write(&meta, &fold)).await {
                // A conflict means that a running server has just written the index itself.
                Ok(()) | Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(Checked::Game(id, None))
    }
}

/// Loading a signed game checks its links, but not its signatures.
fn require_signatures(fold: Fold) -> Result<Fold, Damage> {
    fold.first_forgery().map_or(Ok(fold), |(seq, why)| Err(Damage::Unproved { seq, why }))
}
