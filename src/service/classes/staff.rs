//! A class's teachers.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Class, Teacher};
use crate::service::accounts::marks::is_program;
use crate::service::invitations::{find_invitee, require_room};
use crate::service::runtime::detached;
use crate::service::{Code, Result};
use crate::store::{Invitation, StoreError};

/// With the class itself, they fill a game's list of referees.
pub(super) const MOST_TEACHERS: usize = 15;

/// Give one of the two.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTeacher {
    player: Option<Uuid>,
    username: Option<String>,
}

impl Teacher {
    pub async fn add_teacher(&self, request: NewTeacher) -> Result<Class> {
        let store = self.classes.store.clone();
        let class = self.class.id;
        let colleague = find_invitee(&store, request.player, request.username).await?;
        if is_program(colleague) {
            return Err(Code::Forbidden.because("a program cannot be a teacher"));
        }
        if store.is_pupil(colleague).await? {
            return Err(Code::Forbidden.because("a pupil cannot be a teacher"));
        }
        if store.teachers(class).await?.iter().filter(|it| it.id != colleague).count()
            >= MOST_TEACHERS
        {
            return Err(
                Code::LimitReached.because(format!("a class has at most {MOST_TEACHERS} teachers"))
            );
        }
        if !store.teaches(colleague, class).await? {
            let sent_at = self.classes.clock.now();
            let invitation =
                Invitation { sender: self.caller.id, invitee: colleague, subject: class, sent_at };
            require_room(&store, invitation).await?;
            self.change_staff(async move { store.insert_teacher(invitation).await }).await?;
        }
        self.class().await
    }

    /// Lets the pupils see that the caller teaches them.
    pub async fn accept(mut self) -> Result<Class> {
        self.classes.store.accept_invitation(self.caller.id, self.class.id).await?;
        self.0.class.accepted = true;
        self.class().await
    }

    pub async fn remove_teacher(&self, teacher: Uuid) -> Result<()> {
        if !self.remove_unless_last(teacher).await? {
            return Err(Code::LimitReached
                .because("a class must keep one teacher; delete the class instead"));
        }
        Ok(())
    }

    /// Whether they are gone.
    pub(super) async fn remove_unless_last(&self, teacher: Uuid) -> Result<bool> {
        let store = self.classes.store.clone();
        let class = self.class.id;
        let by = self.caller.id;
        self.change_staff(async move { store.delete_teacher(class, teacher, by).await }).await?;
        Ok(!self.classes.store.teaches(teacher, class).await?)
    }

    /// Runs `change` to its end. A game in memory has its referees with it, so each is then read again.
    pub(super) async fn change_staff(
        &self,
        change: impl Future<Output = Result<(), StoreError>> + Send + 'static,
    ) -> Result<()> {
        let classes = self.classes.clone();
        let class = self.class.id;
        detached(async move {
            // The games are listed before the change too, in case the database fails after it.
            let games_before = classes.store.games_of_host(class).await?;
            let changed = change.await;
            let games = classes.store.games_of_host(class).await.unwrap_or(games_before);
            classes.live.invalidate(&games).await;
            Ok(changed?)
        })
        .await
    }
}
