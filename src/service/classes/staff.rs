//! A class's teachers.

use std::sync::Arc;

use fupan_record::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Class, Classes, Member, Teacher};
use crate::service::accounts::Player;
use crate::service::accounts::marks::is_program;
use crate::service::invitations::{find_invitee, require_room};
use crate::service::runtime::detached;
use crate::service::safety::{Company, Role, cannot_meet};
use crate::service::{Code, Result};
use crate::store::{Invitation, ModerationLine, StoreError};

/// With the class itself, they fill a game's list of referees.
pub(super) const MOST_TEACHERS: usize = 15;

/// Give one of the two.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTeacher {
    player: Option<Uuid>,
    username: Option<String>,
}

/// An administrator added a teacher, who could then see the pupils' names and cards.
#[derive(Serialize, ToSchema)]
pub(super) struct Rescue {
    at: Timestamp,
    /// The name of the teacher who was added.
    teacher: String,
}

impl Teacher {
    pub async fn add_teacher(&self, request: NewTeacher) -> Result<Class> {
        let store = self.classes.store.clone();
        let class = self.class.id;
        let colleague = find_invitee(&store, request.player, request.username).await?;
        self.classes.require_may_teach(colleague, class).await?;
        if !store.teaches(colleague, class).await? {
            self.require_welcome(colleague).await?;
            let sent_at = self.classes.clock.now();
            let invitation =
                Invitation { sender: self.caller.id, invitee: colleague, subject: class, sent_at };
            require_room(&store, invitation).await?;
            self.change_staff(async move { store.insert_teacher(invitation).await }).await?;
        }
        self.class().await
    }

    async fn require_welcome(&self, colleague: Uuid) -> Result<()> {
        let store = &self.classes.store;
        let staff: Vec<_> = store.teachers(self.class.id).await?.iter().map(|it| it.id).collect();
        let company = Company::load(store, [&staff[..], &[colleague]].concat()).await?;
        let has_block = staff.iter().any(|&teacher| company.has_block_between(teacher, colleague));
        if has_block || company.is_banned(colleague) { Err(cannot_meet()) } else { Ok(()) }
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

    pub(super) async fn change_staff(
        &self,
        change: impl Future<Output = Result<(), StoreError>> + Send + 'static,
    ) -> Result<()> {
        self.classes.change_staff(self.class.id, change).await
    }
}

impl Member {
    pub(super) async fn rescues(&self) -> Result<Vec<Rescue>> {
        let rescues = self.classes.store.rescues_of(self.class.id).await?;
        Ok(rescues.into_iter().map(|(at, teacher)| Rescue { at, teacher }).collect())
    }
}

impl Classes {
    async fn require_may_teach(&self, colleague: Uuid, class: Uuid) -> Result<()> {
        let store = &self.store;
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
        if store.teaches(colleague, class).await? {
            return Ok(());
        }
        self.accounts.house_rules.require_role(store, colleague, Role::Teacher).await
    }

    /// For an administrator, whose act is `line`. Its subject is the class.
    pub(in crate::service) async fn rescue(
        self: &Arc<Self>,
        teacher: Uuid,
        line: ModerationLine,
    ) -> Result<()> {
        let class = line.subject;
        self.require_may_teach(teacher, class).await?;
        if self.store.ban_of(teacher).await?.is_some() {
            return Err(Code::Forbidden.because("a rescue cannot give a class to a banned player"));
        }
        let store = self.store.clone();
        self.change_staff(class, async move { store.rescue_class(&line, teacher).await }).await
    }

    /// Does nothing unless `subject` is a class that the player has yet to accept teaching.
    pub(in crate::service) async fn refuse_invitation(
        self: &Arc<Self>,
        subject: Uuid,
        caller: &Arc<Player>,
    ) -> Result<()> {
        let mut classes = self.store.classes_of(caller.id).await?.into_iter();
        if let Some(class) = classes.find(|class| class.id == subject && !class.accepted) {
            let member = Member { classes: self.clone(), caller: caller.clone(), class };
            member.into_teacher()?.remove_unless_last(caller.id).await?;
        }
        Ok(())
    }

    /// Runs `change` to its end. A game in memory has its referees with it, so each is then read again.
    async fn change_staff(
        self: &Arc<Self>,
        class: Uuid,
        change: impl Future<Output = Result<(), StoreError>> + Send + 'static,
    ) -> Result<()> {
        let classes = self.clone();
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
