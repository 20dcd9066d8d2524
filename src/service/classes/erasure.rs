//! Erasing pupils. No chain holds a name, so their games stay sound.

use uuid::Uuid;

use super::Teacher;
use crate::record::Name;
use crate::service::live::write::Decision;
use crate::service::{Live, Result};
use crate::store::Roster;

const ERASED: &str = "(erased)";

impl Teacher {
    /// The pupil's own row goes last, so that an erasure which is cut short can be done again.
    pub async fn erase_pupil(&self, id: Uuid) -> Result<()> {
        if self.pupils().await?.iter().all(|pupil| pupil.id != id) {
            return Ok(());
        }
        self.reset_card(id, None).await?;
        let (store, class) = (&self.service.store, self.class.id);
        let games = store.games_seating(id).await?;
        for &game in &games {
            self.service.write(game, None, move |live| without_name(live, id)).await?;
        }
        let work = store.work(class, Some(id)).await?;
        self.end_games(work.iter().map(|it| it.placement.game).collect()).await?;
        Ok(store.delete_pupil(id, games.len(), ERASED).await?)
    }

    pub async fn delete_class(&self) -> Result<()> {
        for pupil in self.pupils().await? {
            self.erase_pupil(pupil.id).await?;
        }
        self.change_staff(async |service, class| service.store.delete_class(class).await).await
    }
}

fn without_name(live: &Live, pupil: Uuid) -> Result<Decision> {
    let mut roster = Roster::clone(&live.roster);
    for seat in live.seats_of(Some(pupil)) {
        roster.labels.names[seat.index()] = None;
        roster.labels.names[seat.index()] =
            Some(Name::new(ERASED)?.told_apart_from(&roster.labels.names).into());
    }
    Ok(Decision::Amend(roster.into(), None))
}
