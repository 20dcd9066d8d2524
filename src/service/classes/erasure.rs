//! Erasing pupils, and their programs. No chain holds a name, so their games stay sound.

use std::collections::BTreeMap;

use fupan_record::Name;
use futures_util::{StreamExt, TryStreamExt, stream};
use uuid::Uuid;

use super::Teacher;
use super::damage::unless_damaged;
use crate::service::Result;
use crate::service::live::{Decision, LiveGame};
use crate::store::GameMeta;

const ERASED: &str = "(erased)";
/// So that their writes share a sync, yet others' moves do not wait long behind them.
const AT_ONCE: usize = 16;

impl Teacher {
    pub async fn erase_pupil(&self, id: Uuid) -> Result<()> {
        if self.pupils().await?.iter().all(|pupil| pupil.id != id) {
            return Ok(());
        }
        self.erase(vec![id]).await
    }

    pub async fn delete_class(&self) -> Result<()> {
        self.erase(self.pupils().await?.iter().map(|pupil| pupil.id).collect()).await?;
        let store = self.classes.store.clone();
        let class = self.class.id;
        self.change_staff(async move { store.delete_class(class).await }).await
    }

    /// The pupils' own rows go last, so that an erasure which is cut short can be done again.
    async fn erase(&self, pupils: Vec<Uuid>) -> Result<()> {
        let store = &self.classes.store;
        let shut_out = stream::iter(pupils).map(|pupil| self.shut_out(pupil));
        let seated: Vec<_> = shut_out.buffered(AT_ONCE).try_concat().await?;

        let mut pupils_by_game = BTreeMap::<_, Vec<_>>::new();
        for (pupil, games) in &seated {
            games.iter().for_each(|&game| pupils_by_game.entry(game).or_default().push(*pupil));
        }
        let mut unfinished = store.unfinished_games_of_host(self.class.id).await?;
        unfinished.retain(|game| pupils_by_game.contains_key(game));
        let renamed =
            stream::iter(pupils_by_game).map(|(game, pupils)| self.remove_names(game, pupils));
        renamed.buffer_unordered(AT_ONCE).try_collect::<()>().await?;
        self.end_games(unfinished).await?;

        let counts: Vec<_> = seated.iter().map(|(pupil, games)| (*pupil, games.len())).collect();
        for some in counts.chunks(AT_ONCE) {
            store.delete_pupils(some, ERASED).await?;
        }
        Ok(())
    }

    /// Once this returns, the pupil and their programs can join nothing more. It gives each of them with
    /// the games that they are seated in, and the pupil last.
    async fn shut_out(&self, pupil: Uuid) -> Result<Vec<(Uuid, Vec<Uuid>)>> {
        self.replace_code(pupil, None).await?;
        let programs = self.classes.store.programs_of(pupil).await?;
        let mut seated = Vec::new();
        for player in programs.into_iter().map(|program| program.player.id).chain([pupil]) {
            self.classes.tournaments.withdraw_erased(player).await?;
            seated.push((player, self.classes.store.games_seating(player).await?));
        }
        Ok(seated)
    }

    async fn remove_names(&self, game: Uuid, pupils: Vec<Uuid>) -> Result<()> {
        let erased = pupils.clone();
        let written = self.classes.live.write(game, None, move |game| without_names(game, &erased));
        if unless_damaged(written.await)?.is_none() {
            for pupil in pupils {
                self.classes.store.rename_seats(game, pupil, ERASED).await?;
            }
        }
        Ok(())
    }
}

fn without_names(game: &LiveGame, pupils: &[Uuid]) -> Result<Decision> {
    let mut meta = GameMeta::clone(&game.meta);
    let names = &mut meta.labels.names;
    for seat in pupils.iter().flat_map(|&pupil| game.seats_of(Some(pupil))) {
        // Cleared first, so that on a second try the stand-in does not clash with itself.
        names[seat.index()] = None;
        names[seat.index()] = Some(Name::new(ERASED)?.told_apart_from(names).into());
    }
    Ok(Decision::Amend(meta.into(), None))
}
