//! Checking a whole database, and rebuilding its indexes.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use uuid::Uuid;

use crate::record::Damage;
use crate::service::{Code, Live, Result, Service};
use crate::store::StoreError;

const GAMES_A_PAGE: u32 = 1024;
/// So that loading overlaps folding, and rewrites share a sync.
const GAMES_AT_ONCE: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Rebuild {
    Nothing,
    /// The index rows of every sound game.
    Indexes,
    /// Those too of a log that is shorter than its index says.
    TrustingLogs,
}

pub enum Checked {
    Game(Uuid, Option<Damage>),
    AlteredTournament(Uuid),
}

impl Service {
    pub async fn count_games(&self) -> Result<u64, StoreError> {
        self.store.count_games().await
    }

    /// Folds every game and every tournament from the database.
    pub async fn check(
        self: &Arc<Self>,
        rebuild: Rebuild,
        mut report: impl FnMut(Checked),
    ) -> Result<()> {
        let mut page = self.store.games_after(None, GAMES_A_PAGE).await?;
        while let Some(&last) = page.last() {
            let mut games =
                stream::iter(page).map(|id| self.check_game(id, rebuild)).buffered(GAMES_AT_ONCE);
            while let Some(checked) = games.try_next().await? {
                report(checked);
            }
            page = self.store.games_after(Some(last), GAMES_A_PAGE).await?;
        }
        for id in self.store.tournament_ids().await? {
            match self.desk(id, None).await {
                Err(error) if error.code == Code::RecordAltered => {
                    report(Checked::AlteredTournament(id))
                }
                other => drop(other?),
            }
        }
        Ok(())
    }

    async fn check_game(&self, id: Uuid, rebuild: Rebuild) -> Result<Checked> {
        let mut stored =
            self.store.load_game(id).await?.ok_or_else(crate::service::Error::no_such_game)?;
        if rebuild == Rebuild::TrustingLogs {
            stored.trust_the_log();
        }
        let (number, stamp) = (stored.number, stored.stamp);
        let (roster, fold) = self.over_log(stored.entry_count(), || stored.fold()).await?;
        let live = match fold {
            Ok(fold) if rebuild != Rebuild::Nothing => {
                Live::new(number, stamp.next(true), roster.into(), fold)
            }
            folded => return Ok(Checked::Game(id, folded.err())),
        };
        match self.save(&live, live.fold.seq() + 1).await {
            // In a conflict, a server has just written the game's progress itself.
            Ok(()) | Err(StoreError::Conflict) => Ok(Checked::Game(id, None)),
            Err(error) => Err(error.into()),
        }
    }
}
