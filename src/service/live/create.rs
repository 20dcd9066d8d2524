//! The one way in which games come to be stored.

use std::sync::Arc;

use fupan_record::{Fold, json};

use super::{GamePlan, LiveGames, Occasion};
use crate::service::runtime::detached;
use crate::service::{Code, Error, Result};
use crate::store::{Attachments, GameMeta, GameWrite, Inserted, NewGameWrite, StoreError, Webhook};

/// A game that is ready to be stored.
struct Unstored {
    meta: GameMeta,
    fold: Fold,
    /// Canonical JSON.
    header: String,
    occasion: Option<Occasion>,
}

impl Unstored {
    /// For a fork this is slow.
    fn new(meta: GameMeta, fold: Fold) -> Self {
        Self { meta, header: json::canonical(fold.header()), fold, occasion: None }
    }
}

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
        let plies = fold.header().inherited_plies();
        let game =
            self.blocking.run_sized(Some(meta.owner), plies, || Unstored::new(meta, fold)).await?;
        self.insert(vec![game], with).await
    }

    /// The game at entry 0, not yet stored.
    async fn begin(&self, plan: GamePlan) -> Result<Unstored> {
        let header = plan.header(self.clock.now())?;
        let meta = plan.meta()?;
        let plies = header.inherited_plies();
        self.memory.require_room_for(plies)?;
        let occasion = plan.occasion;
        let seed = plan.seed;
        let rulesets = self.rulesets.clone();
        let owner = meta.owner;
        let create =
            move || Fold::create(&rulesets, header, seed).map(|fold| Unstored::new(meta, fold));
        let created = self.blocking.run_sized(Some(owner), plies, create).await?;
        let game = created.map_err(|damage| Error::from(&damage))?;
        // A host seats only players whom it knows.
        if game.meta.host.is_none() {
            self.require_known_players(&game.meta, &game.fold).await?;
        }
        Ok(Unstored { occasion, ..game })
    }

    async fn require_known_players(&self, meta: &GameMeta, fold: &Fold) -> Result<()> {
        for player in meta.members(fold) {
            if player != meta.owner && !self.store.has_player(player).await? {
                return Err(Code::UnknownPlayer.because(format!("there is no player {player}")));
            }
        }
        Ok(())
    }

    async fn insert(self: &Arc<Self>, games: Vec<Unstored>, with: Attachments) -> Result<Inserted> {
        let live = self.clone();
        detached(async move {
            let webhooks: Vec<_> = games
                .iter()
                .map(|it| live.outbox.webhooks_for(&it.meta, None, &it.fold, it.occasion))
                .collect();
            let writes: Vec<_> = games
                .iter()
                .zip(&webhooks)
                .map(|(game, its)| live.first_write(game, its))
                .collect();
            let inserted = live.store.insert_games(&writes, with).await;
            match inserted {
                Ok(Inserted::Now) => live.after_insert(&games, &writes),
                // They may be on disk all the same. If not, their timers find nothing and are dropped.
                Err(StoreError::Failed(_)) => {
                    for NewGameWrite { game, .. } in &writes {
                        live.timers.set(game.meta.id, game.wake_at());
                    }
                }
                Ok(Inserted::Earlier(_)) | Err(_) => {}
            }
            Ok(inserted?)
        })
        .await
    }

    fn first_write<'a>(&self, game: &'a Unstored, webhooks: &'a [Webhook]) -> NewGameWrite<'a> {
        NewGameWrite {
            game: GameWrite { webhooks, ..self.game_write(&game.meta, &game.fold) },
            header: &game.header,
            opens_round: game.occasion.and_then(Occasion::round),
        }
    }

    fn after_insert(self: &Arc<Self>, games: &[Unstored], writes: &[NewGameWrite]) {
        for write in writes {
            self.after_commit(None, write.game);
        }
        // Last, so that whoever hears of a round has heard of all their games in it.
        for game in games {
            if let Some(occasion) = game.occasion {
                self.notices.post_occasion(&game.meta, &game.fold, occasion);
            }
        }
    }
}
