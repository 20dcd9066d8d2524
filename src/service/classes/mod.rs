//! Classes. Everything here is reached through a [`Member`], and all that is for teachers alone
//! through a [`Teacher`], so a route cannot forget to ask who is calling.

mod aliases;
mod assignments;
mod cards;
mod choices;
mod comments;
mod erasure;
mod lesson;
mod progress;
mod roster;
mod staff;
mod work;

use std::ops::Deref;
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

pub use self::assignments::NewAssignment;
pub use self::cards::Card;
pub use self::choices::Choices;
pub use self::comments::{CommentChange, NewComment, SignedComment};
pub use self::lesson::ClassTable;
pub use self::progress::{PupilProgress, progress_sheet};
pub use self::roster::PupilChange;
pub use self::staff::NewTeacher;
pub use self::work::{Review, WorkFilter, WorkItem};
use super::games::create::once;
use super::{Code, Error, Page, Result, Service};
use crate::record::{Name, Timestamp};
use crate::store::{Membership, Player, Pupil, Role};

const MOST_CLASSES: usize = 200;
/// A pupil counts as present for this long after signing in or looking at their work.
const PRESENT_FOR_MS: i64 = 40 * 60 * 1000;

/// A caller who is a teacher or a pupil of one class.
pub struct Member {
    service: Arc<Service>,
    caller: Arc<Player>,
    class: Membership,
}

pub struct Teacher(Member);

#[derive(Serialize, ToSchema)]
pub struct Class {
    #[serde(flatten)]
    pub summary: Membership,
    teachers: Vec<Player>,
    /// A pupil is shown only themselves.
    pupils: Vec<ListedPupil>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Pupil)]
pub struct ListedPupil {
    /// Also their id as a player.
    id: Uuid,
    name: String,
    #[schema(required)]
    number: Option<String>,
    /// What everybody else sees, in games and replays.
    alias: String,
    /// Whether they have signed in, or looked at their work, in the last 40 minutes.
    present: bool,
}

impl ListedPupil {
    fn new(Pupil { id, name, number, alias, seen_at, .. }: Pupil, now: Timestamp) -> Self {
        Self {
            id,
            name,
            number,
            alias,
            present: seen_at.is_some_and(|it| now < it.plus(PRESENT_FOR_MS)),
        }
    }
}

impl Service {
    pub async fn create_class(
        self: &Arc<Self>,
        teacher: Arc<Player>,
        name: &str,
        key: Option<&str>,
    ) -> Result<Class> {
        let (name, created_at) = (Name::new(name)?.into(), self.now());
        let once = key.map(|key| once(teacher.id, key, &("class", &name)));
        if self.store.is_pupil(teacher.id).await? {
            return Err(Code::Forbidden.because("a pupil cannot be a teacher"));
        }
        if self.store.count_classes_made_by(teacher.id).await? >= MOST_CLASSES
            && self.store.created_with(once).await?.is_none()
        {
            return Err(
                Code::LimitReached.because(format!("you already have {MOST_CLASSES} classes"))
            );
        }
        let class = Membership { id: Uuid::new_v4(), name, role: Role::Teacher, created_at };
        let id = self.store.insert_class(&class, teacher.id, once).await?;
        self.member_of(Some(id), teacher).await?.class().await
    }

    pub async fn classes_of(&self, player: Uuid) -> Result<Page<Membership>> {
        Ok(Page::whole(self.store.classes_of(player).await?))
    }

    /// The same 404 for a class that does not exist and one that is not the caller's.
    pub async fn member_of(
        self: &Arc<Self>,
        class: Option<Uuid>,
        caller: Arc<Player>,
    ) -> Result<Member> {
        let found =
            self.store.classes_of(caller.id).await?.into_iter().find(|it| Some(it.id) == class);
        Ok(Member { service: self.clone(), caller, class: found.ok_or_else(|| no_such("class"))? })
    }
}

impl Member {
    pub fn into_teacher(self) -> Result<Teacher> {
        match self.class.role {
            Role::Teacher => Ok(Teacher(self)),
            Role::Pupil => Err(Code::Forbidden.because("only the class's teachers may do that")),
        }
    }

    /// The one pupil whom the caller may know about, or `None` for all.
    fn confined_to(&self) -> Option<Uuid> {
        (self.class.role == Role::Pupil).then_some(self.caller.id)
    }

    async fn pupils(&self) -> Result<Vec<Pupil>> {
        let mut pupils = self.service.store.pupils(self.class.id).await?;
        pupils.retain(|pupil| self.confined_to().is_none_or(|only| pupil.id == only));
        Ok(pupils)
    }

    async fn pupil(&self, id: Uuid) -> Result<Pupil> {
        self.pupils()
            .await?
            .into_iter()
            .find(|pupil| pupil.id == id)
            .ok_or_else(|| no_such("pupil"))
    }

    pub async fn class(&self) -> Result<Class> {
        let (teachers, now) =
            (self.service.store.teachers(self.class.id).await?, self.service.now());
        let pupils = self.pupils().await?.into_iter().map(|it| ListedPupil::new(it, now)).collect();
        Ok(Class { summary: self.class.clone(), teachers, pupils })
    }
}

impl Deref for Teacher {
    type Target = Member;

    fn deref(&self) -> &Member {
        &self.0
    }
}

fn no_such(thing: &str) -> Error {
    Code::NotFound.because(format!("there is no such {thing}"))
}

fn name_of(pupils: &[Pupil], id: Uuid) -> Option<String> {
    pupils.iter().find(|pupil| pupil.id == id).map(|pupil| pupil.name.clone())
}
