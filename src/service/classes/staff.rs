//! A class's teachers.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Class, Teacher, no_such};
use crate::service::{Code, Result};

/// With the class itself, they fill a game's list of referees.
const MOST_TEACHERS: usize = 15;

/// Give one of the two.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTeacher {
    player: Option<Uuid>,
    username: Option<String>,
}

impl Teacher {
    pub async fn add_teacher(&self, request: NewTeacher) -> Result<Class> {
        let (store, class) = (&self.service.store, self.class.id);
        let colleague = match (request.player, request.username) {
            (Some(id), None) => store.has_player(id).await?.then_some(id),
            (None, Some(username)) => store.account_named(&username).await?.map(|it| it.player.id),
            _ => return Err(Code::MalformedRequest.because("give either `player` or `username`")),
        };
        let colleague = colleague.ok_or_else(|| no_such("player"))?;
        if self.pupils().await?.iter().any(|pupil| pupil.id == colleague) {
            return Err(Code::Forbidden.because("a pupil cannot teach their own class"));
        }
        if store.teachers(class).await?.iter().filter(|it| it.id != colleague).count()
            >= MOST_TEACHERS
        {
            return Err(
                Code::LimitReached.because(format!("a class has at most {MOST_TEACHERS} teachers"))
            );
        }
        store.insert_teacher(class, colleague).await?;
        self.class().await
    }

    pub async fn remove_teacher(&self, teacher: Uuid) -> Result<()> {
        self.service.store.delete_teacher(self.class.id, teacher).await?;
        if self.service.store.teaches(teacher, self.class.id).await? {
            return Err(Code::LimitReached
                .because("a class must keep one teacher; delete the class instead"));
        }
        // A stream that they have open must check again.
        self.service.note_revocation();
        Ok(())
    }

    /// The class itself is a referee too, for teachers who join it later to act in its name.
    pub(super) async fn referees(&self) -> Result<Vec<Uuid>> {
        let teachers = self.service.store.teachers(self.class.id).await?;
        Ok(teachers.iter().map(|it| it.id).take(MOST_TEACHERS).chain([self.class.id]).collect())
    }
}
