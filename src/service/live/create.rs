//! The one way in which games come to be stored.

use std::sync::Arc;

use fupan_record::{Fold, Fork};

use super::{GamePlan, LiveGames};
use crate::service::runtime::detached;
use crate::service::{Code, Error, Result};
use crate::store::{Attachments, GameMeta, Inserted, StoreError};

impl LiveGames {
    /// Checks every plan, stores all the games and `with` in one transaction, and sets the games going.
    pub(in crate::service) async fn create_batch(
        self: &Arc<Self>,
        plans: Vec<GamePlan>,
        with: Attachments,
    ) -> Result<Inserted> {
        let mut games = Vec::with_capacity(plans.len());
        for plan in plans {
            games.push(self.begin(plan).await?);
        }
        self.insert(games, with).await
    }

    /// Stores a game that was played elsewhere, with its whole log.
    pub(in crate::service) async fn import(
        self: &Arc<Self>,
        meta: GameMeta,
        fold: Fold,
        with: Attachments,
    ) -> Result<Inserted> {
        self.insert(vec![(meta, fold)], with).await
    }

    /// The game at entry 0, not yet stored.
    async fn begin(&self, plan: GamePlan) -> Result<(GameMeta, Fold)> {
        let header = plan.header(self.clock.now())?;
        let meta = plan.meta()?;
        let plies = header.fork.as_ref().map_or(0, Fork::length);
        let seed = plan.seed;
        let rulesets = self.rulesets.clone();
        let created =
            self.blocking.run_sized(plies, move || Fold::create(&rulesets, header, seed)).await?;
        let fold = created.map_err(|damage| Error::from(&damage))?;
        // A host seats only players whom it knows.
        if meta.host.is_none() {
            self.require_known_players(&meta, &fold).await?;
        }
        Ok((meta, fold))
    }

    async fn require_known_players(&self, meta: &GameMeta, fold: &Fold) -> Result<()> {
        for player in meta.members(fold) {
            if player != meta.owner && !self.store.has_player(player).await? {
                return Err(Code::UnknownPlayer.because(format!("there is no player {player}")));
            }
        }
        Ok(())
    }

    async fn insert(
        self: &Arc<Self>,
        games: Vec<(GameMeta, Fold)>,
        with: Attachments,
    ) -> Result<Inserted> {
        let live = self.clone();
        detached(async move {
            let writes: Vec<_> =
                games.iter().map(|(meta, fold)| live.game_write(meta, fold)).collect();
            let inserted = live.store.insert_games(&writes, with).await;
            for game in writes {
                match inserted {
                    Ok(Inserted::Now) => live.after_commit(None, game),
                    // It may be on disk all the same. If not, its timer finds nothing and is dropped.
                    Err(StoreError::Failed(_)) => live.timers.set(game.meta.id, game.wake_at()),
                    Ok(Inserted::Earlier(_)) | Err(_) => {}
                }
            }
            Ok(inserted?)
        })
        .await
    }
}
