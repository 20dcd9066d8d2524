//! How many games stand, without folding them.

use std::collections::HashMap;

use fupan_record::{EmbargoedState, Snapshot};
use uuid::Uuid;

use super::LiveGames;
use super::cache::Contents;
use crate::service::{Code, Result};

/// A game of a class or a tournament.
pub struct HostedGame {
    pub snapshot: Snapshot,
    /// By seat.
    pub names: Vec<Option<String>>,
}

impl LiveGames {
    /// What the players of these games are told under embargo, where that is not how they stand.
    pub(in crate::service) async fn states_under_embargo(
        &self,
        games: Vec<Uuid>,
    ) -> Result<HashMap<Uuid, EmbargoedState>> {
        let found = self.snapshots(&games).await?.into_iter().zip(games);
        Ok(found.filter_map(|(game, id)| Some((id, game.ok()?.snapshot.under_embargo?))).collect())
    }

    /// Whether this server has lately tried to fold the game, and found it damaged.
    pub(in crate::service) fn has_found_damage_in(&self, game: Uuid) -> bool {
        let contents = self.cache.existing(game).and_then(|slot| slot.contents());
        matches!(contents, Some(Contents::Damaged { .. }))
    }

    /// One for each of `games`, in order. A game with no snapshot in the index is folded, and given one.
    /// If it proves to be damaged, its place holds that error.
    pub(in crate::service) async fn snapshots(
        &self,
        games: &[Uuid],
    ) -> Result<Vec<Result<HostedGame>>> {
        let indexed = self.store.snapshots(games).await?.into_iter().filter_map(|stored| {
            Some((stored.id, HostedGame { snapshot: stored.snapshot?, names: stored.names }))
        });
        let mut indexed: HashMap<_, _> = indexed.collect();
        let mut found = Vec::with_capacity(games.len());
        let mut folded = Vec::new();
        for &id in games {
            if let Some(game) = indexed.remove(&id) {
                found.push(Ok(game));
                continue;
            }
            found.push(match self.get(id, None).await {
                Ok(game) => {
                    folded.push((game.number, Snapshot::of(&game.fold)));
                    Ok(HostedGame {
                        snapshot: Snapshot::of(&game.fold),
                        names: game.meta.labels.names.clone(),
                    })
                }
                Err(error) if error.code == Code::Overloaded => return Err(error),
                Err(damage) => Err(damage),
            });
        }
        if !folded.is_empty() {
            // A failure is ignored, so that reads go on when the disk is full.
            _ = self.store.add_snapshots(&folded).await;
        }
        Ok(found)
    }
}
