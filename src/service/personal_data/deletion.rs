//! Deleting one's own account. Nothing that the account holds can stand in the way.

use std::sync::Arc;

use uuid::Uuid;

use super::PersonalData;
use crate::service::accounts::{Player, hash_token};
use crate::service::error::until_no_race_is_lost;
use crate::service::{Code, Result};

impl PersonalData {
    /// `token` works until the last write, so that a deletion which is cut short can be asked for again.
    pub async fn delete(&self, player: &Arc<Player>, token: &str) -> Result<()> {
        let id = player.id;
        if self.store.is_pupil(id).await? {
            return Err(Code::Forbidden.because("a pupil's account is erased by their teacher"));
        }
        let store = self.store.clone();
        let kept = hash_token(token);
        let sign_out = async move { store.sign_out_programs_and_other_devices(id, kept).await };
        self.revocations.revoke(id, sign_out).await?;
        until_no_race_is_lost(|| self.try_delete(player)).await
    }

    /// For somebody whom a restore has brought back, pupil or not. It is false if they are not here.
    pub(in crate::service) async fn erase_again(&self, id: Uuid) -> Result<bool> {
        if !self.store.has_player(id).await? {
            return Ok(false);
        }
        self.classes.remove_from_all(id).await?;
        if let Some(person) = self.store.player(id).await? {
            self.try_delete(&Arc::new(person.into())).await?;
        }
        Ok(true)
    }

    async fn try_delete(&self, person: &Arc<Player>) -> Result<()> {
        self.classes.stop_teaching(person).await?;
        self.tournaments.stop_organising(person.id).await?;
        // Before resigning, which may end a round and so have the next one paired.
        let players = self.erasure.withdraw(person.id).await?;
        for &player in &players {
            self.games.walk_out(player).await?;
        }
        let nameless = self.erasure.remove_names(&players).await?;
        let erasure = self.erasure.clone();
        self.revocations.revoke(person.id, async move { erasure.delete(nameless).await }).await
    }
}
