//! Erasing pupils, and deleting classes.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use uuid::Uuid;

use super::{Classes, Member, Teacher};
use crate::service::Result;
use crate::service::accounts::Player;
use crate::service::seat_names::AT_ONCE;

impl Classes {
    /// For a teacher who is being erased. A class with no other teacher is deleted, unless this one is
    /// banned: then it is left for a rescue.
    pub(in crate::service) async fn stop_teaching(
        self: &Arc<Self>,
        caller: &Arc<Player>,
    ) -> Result<()> {
        let is_banned = self.store.ban_of(caller.id).await?.is_some();
        for class in self.store.classes_of(caller.id).await? {
            let teacher =
                Member { classes: self.clone(), caller: caller.clone(), class }.into_teacher()?;
            if teacher.remove_unless_last(caller.id).await? {
                continue;
            }
            if is_banned {
                teacher.dismiss(caller.id).await?;
            } else {
                teacher.delete_class().await?;
            }
        }
        Ok(())
    }

    /// For an erasure that is applied again, which deletes no class of itself: the ledger says which went.
    /// It erases a pupil, and takes a teacher off every class.
    pub(in crate::service) async fn remove_from_all(self: &Arc<Self>, player: Uuid) -> Result<()> {
        for class in self.store.classes_of(player).await? {
            let Some(staff) = self.as_the_class(class.id).await? else { continue };
            if class.teaches {
                staff.dismiss(player).await?;
            } else {
                staff.erase_pupil(player).await?;
            }
        }
        Ok(())
    }

    /// For what the server does to a class when no teacher has asked. It acts under the class's own id.
    pub(in crate::service) async fn as_the_class(
        self: &Arc<Self>,
        id: Uuid,
    ) -> Result<Option<Teacher>> {
        let Some(class) = self.store.class(id).await? else { return Ok(None) };
        let caller = Arc::new(Player { id, name: class.name.clone() });
        Ok(Some(Teacher(Member { classes: self.clone(), caller, class })))
    }
}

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

    /// Even if that leaves the class with no teacher.
    async fn dismiss(&self, teacher: Uuid) -> Result<()> {
        let store = self.classes.store.clone();
        let class = self.class.id;
        self.change_staff(async move { store.dismiss_teacher(class, teacher).await }).await
    }

    async fn erase(&self, pupils: Vec<Uuid>) -> Result<()> {
        let Classes { store, erasure, .. } = &*self.classes;
        let shut_out = stream::iter(pupils).map(|pupil| self.shut_out(pupil));
        let players: Vec<_> = shut_out.buffered(AT_ONCE).try_concat().await?;
        let nameless = erasure.remove_names(&players).await?;
        let mut unfinished = store.unfinished_games_of_host(self.class.id).await?;
        unfinished.retain(|&game| nameless.are_in(game));
        self.end_games(unfinished).await?;
        erasure.delete(nameless).await
    }

    /// Once this returns, the pupil and their programs can join nothing more. It gives them all.
    async fn shut_out(&self, pupil: Uuid) -> Result<Vec<Uuid>> {
        self.replace_code(pupil, None).await?;
        self.classes.erasure.withdraw(pupil).await
    }
}
