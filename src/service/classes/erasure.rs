//! Erasing pupils. No chain holds a name, so their games stay sound.

use fupan_record::Name;
use uuid::Uuid;

use super::Teacher;
use super::damage::unless_damaged;
use crate::service::Result;
use crate::service::live::{Decision, LiveGame};
use crate::store::GameMeta;

const ERASED: &str = "(erased)";

impl Teacher {
    /// The pupil's own row goes last, so that an erasure which is cut short can be done again.
    pub async fn erase_pupil(&self, id: Uuid) -> Result<()> {
        if self.pupils().await?.iter().all(|pupil| pupil.id != id) {
            return Ok(());
        }
        self.reset_card(id, None).await?;
        self.classes.tournaments.withdraw_erased(id).await?;
        let store = &self.classes.store;
        let games = store.games_seating(id).await?;
        for &seated_in in &games {
            let written =
                self.classes.live.write(seated_in, None, move |game| without_name(game, id));
            if unless_damaged(written.await)?.is_none() {
                store.rename_seats(seated_in, id, ERASED).await?;
            }
        }
        let work = store.work(self.class.id, Some(id)).await?;
        self.end_games(work.iter().map(|it| it.placement.game).collect()).await?;
        Ok(store.delete_pupil(id, games.len(), ERASED).await?)
    }

    pub async fn delete_class(&self) -> Result<()> {
        for pupil in self.pupils().await? {
            self.erase_pupil(pupil.id).await?;
        }
        let store = self.classes.store.clone();
        let class = self.class.id;
        self.change_staff(async move { store.delete_class(class).await }).await
    }
}

fn without_name(game: &LiveGame, pupil: Uuid) -> Result<Decision> {
    let mut meta = GameMeta::clone(&game.meta);
    let names = &mut meta.labels.names;
    for seat in game.seats_of(Some(pupil)) {
        // Cleared first, so that on a second try the stand-in does not clash with itself.
        names[seat.index()] = None;
        names[seat.index()] = Some(Name::new(ERASED)?.told_apart_from(names).into());
    }
    Ok(Decision::Amend(meta.into(), None))
}
