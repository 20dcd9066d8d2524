//! Replacing the names that a player gave to seats, their own and their bots', with the usual ones.

use std::collections::BTreeSet;

use fupan_record::Name;
use uuid::Uuid;

use super::Games;
use crate::service::Result;
use crate::service::seat_names::{Renaming, is_numbered, is_usual_for_a_bot};

/// A tournament's stand-in counts, since it hides a name.
fn is_usual_for_a_player(name: &str, own: &Name) -> bool {
    is_numbered(name, own.as_str()) || is_numbered(name, "#")
}

impl Games {
    /// The games that `put_names_right` would change.
    pub(in crate::service) async fn naming_otherwise(
        &self,
        player: Uuid,
        own: &Name,
    ) -> Result<BTreeSet<Uuid>> {
        let mut given = self.store.names_given_by(player, own.as_str()).await?;
        given.retain(|it| {
            if it.is_own_seat {
                !is_usual_for_a_player(&it.name, own)
            } else {
                !is_usual_for_a_bot(&it.name)
            }
        });
        Ok(given.into_iter().map(|it| it.game).collect())
    }

    pub(in crate::service) async fn put_names_right(&self, player: Uuid, own: &Name) -> Result<()> {
        let games = self.naming_otherwise(player, own).await?;
        if games.is_empty() {
            return Ok(());
        }
        let renaming = Renaming { name: own.clone(), may_stay: is_usual_for_a_player };
        let games = games.into_iter().map(|game| (game, vec![player])).collect();
        renaming.apply(&self.store, &self.live, games).await?;
        Ok(self.store.forget_sentences_about(player).await?)
    }
}
