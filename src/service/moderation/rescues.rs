//! Giving a class a new teacher, and finding the classes that need one.

use fupan_record::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Administrator, ModerationAct, SubjectKind};
use crate::service::invitations::find_invitee;
use crate::service::{Code, Page, Result, page_length};
use crate::store::{Membership, ModerationLine};

/// Give either `player` or `username`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRescue {
    class: Uuid,
    player: Option<Uuid>,
    username: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ClassWithoutTeacher {
    id: Uuid,
    name: String,
    created_at: Timestamp,
    /// When it is deleted if it goes unused. Null where classes are kept for ever.
    #[schema(required)]
    deletes_at: Option<Timestamp>,
}

impl From<Membership> for ClassWithoutTeacher {
    fn from(Membership { id, name, created_at, deletes_at, .. }: Membership) -> Self {
        Self { id, name, created_at, deletes_at }
    }
}

impl Administrator {
    pub async fn classes_without_teachers(
        &self,
        after: Option<Uuid>,
        limit: Option<u32>,
    ) -> Result<Page<ClassWithoutTeacher>> {
        let limit = page_length(limit)?;
        let classes = self.store.classes_without_teachers(after, limit + 1).await?;
        let classes = classes.into_iter().map(ClassWithoutTeacher::from).collect();
        Ok(Page::first(classes, limit, |class| class.id.to_string()))
    }

    /// Adds a teacher to a class. The class shows that for ever, to its teachers and its pupils.
    pub async fn rescue(&self, NewRescue { class, player, username }: NewRescue) -> Result<()> {
        if self.store.class_name(class).await?.is_none() {
            return Err(Code::NotFound.because("there is no such class"));
        }
        let teacher = find_invitee(&self.store, player, username).await?;
        if self.is_administrator(teacher).await? {
            return Err(Code::Forbidden.because("a rescue cannot give a class to an administrator"));
        }
        let line = self.line(Some(self.id), ModerationAct::Rescue, SubjectKind::Class, class);
        self.classes.rescue(teacher, ModerationLine { teacher: Some(teacher), ..line }).await
    }
}
