//! Classes. Everything here is reached through a [`Member`], and all that is for teachers alone
//! through a [`Teacher`], so a route cannot forget to ask who is calling.

mod aliases;
mod analyses;
mod assignments;
mod cards;
mod choices;
mod comments;
mod deals;
mod erasure;
mod export;
mod leagues;
mod lesson;
mod mistakes;
mod played;
mod progress;
mod puzzles;
mod retention;
mod roster;
mod safe_mode;
mod staff;
mod themes;
mod work;

use std::ops::Deref;
use std::sync::Arc;

use fupan_engine::Rulesets;
use fupan_record::{Name, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

pub(super) use self::analyses::ClassAnalyses;
pub use self::assignments::{Assignment, NewAssignment};
pub use self::cards::Card;
pub use self::choices::Choices;
pub use self::comments::{CommentChange, NewComment, SignedComment};
pub use self::export::ExportedClass;
pub use self::leagues::{League, leagues_sheet};
pub use self::lesson::{ClassTable, TableFilter};
pub use self::mistakes::{MistakeFilter, PupilMistake};
pub use self::progress::{PupilProgress, progress_sheet};
pub use self::puzzles::{ClassPuzzle, PuzzleSource};
pub use self::roster::PupilChange;
pub use self::safe_mode::ClassChange;
pub use self::staff::NewTeacher;
use self::staff::Rescue;
pub use self::themes::{Theme, Themes};
pub use self::work::{Review, WorkFilter, WorkItem};
use super::accounts::{Accounts, Player, Revocations};
use super::analysis::Analyses;
use super::coach::Coach;
use super::erasure::Erasure;
use super::games::Games;
use super::idempotency::idempotency_of;
use super::live::LiveGames;
use super::runtime::{BlockingPool, Clock};
use super::safety;
use super::tournaments::Tournaments;
use super::{Code, Error, Page, Result};
use crate::store::{Membership, Pupil, Store};

const MOST_CLASSES: usize = 200;
/// A pupil counts as present for this long after any request, unless they sign out.
const PRESENT_FOR_MS: i64 = 5 * 60 * 1000;

pub struct Classes {
    rulesets: Rulesets,
    store: Arc<Store>,
    clock: Clock,
    blocking: BlockingPool,
    live: Arc<LiveGames>,
    revocations: Arc<Revocations>,
    games: Arc<Games>,
    analyses: Arc<Analyses>,
    coach: Arc<Coach>,
    accounts: Arc<Accounts>,
    tournaments: Arc<Tournaments>,
    erasure: Arc<Erasure>,
}

/// A caller who is a teacher or a pupil of one class.
pub struct Member {
    classes: Arc<Classes>,
    caller: Arc<Player>,
    class: Membership,
}

/// A member who teaches the class.
pub struct Teacher(Member);

/// A class, and what one player is in it.
#[derive(Clone, Serialize, ToSchema)]
pub struct ClassSummary {
    pub id: Uuid,
    name: String,
    role: Role,
    created_at: Timestamp,
    /// False for a teacher whom another added, until they accept.
    accepted: bool,
    /// When it is deleted, with its pupils, unless somebody uses it first. Absent if this server keeps classes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    deletes_at: Option<Timestamp>,
    /// Whether its pupils meet only one another and its teachers, and show only their aliases.
    safe_mode: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ClassRole)]
enum Role {
    Teacher,
    Pupil,
}

impl From<Membership> for ClassSummary {
    fn from(
        Membership { id, name, teaches, created_at, accepted, deletes_at, safe_mode, .. }: Membership,
    ) -> Self {
        Self {
            id,
            name,
            role: if teaches { Role::Teacher } else { Role::Pupil },
            created_at,
            accepted,
            deletes_at,
            safe_mode,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Class {
    #[serde(flatten)]
    pub summary: ClassSummary,
    /// A pupil is shown only those who have accepted.
    teachers: Vec<Player>,
    /// Those of `teachers` who have yet to accept.
    invited_teachers: Vec<Uuid>,
    /// A pupil is shown only themselves.
    pupils: Vec<ListedPupil>,
    /// Each time that an administrator gave it a teacher, oldest first.
    rescues: Vec<Rescue>,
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

impl Classes {
    #[expect(clippy::too_many_arguments, reason = "it names every part that it uses")]
    pub(super) fn new(
        rulesets: &Rulesets,
        store: &Arc<Store>,
        clock: &Clock,
        blocking: &BlockingPool,
        live: &Arc<LiveGames>,
        revocations: &Arc<Revocations>,
        games: &Arc<Games>,
        analyses: &Arc<Analyses>,
        coach: &Arc<Coach>,
        accounts: &Arc<Accounts>,
        tournaments: &Arc<Tournaments>,
        erasure: &Arc<Erasure>,
    ) -> Arc<Self> {
        Arc::new(Self {
            rulesets: rulesets.clone(),
            store: store.clone(),
            clock: clock.clone(),
            blocking: blocking.clone(),
            live: live.clone(),
            revocations: revocations.clone(),
            games: games.clone(),
            analyses: analyses.clone(),
            coach: coach.clone(),
            accounts: accounts.clone(),
            tournaments: tournaments.clone(),
            erasure: erasure.clone(),
        })
    }

    pub async fn create(
        self: &Arc<Self>,
        teacher: Arc<Player>,
        name: &str,
        safe_mode: bool,
        key: Option<&str>,
    ) -> Result<Class> {
        let name = String::from(Name::new(name)?);
        let kind = if safe_mode { "safe class" } else { "class" };
        let idempotency = idempotency_of(teacher.id, key, &(kind, &name));
        if self.store.is_pupil(teacher.id).await? {
            return Err(Code::Forbidden.because("a pupil cannot be a teacher"));
        }
        self.accounts.require_may_make_accounts(teacher.id).await?;
        let house_rules = &self.accounts.house_rules;
        house_rules.require_role(&self.store, teacher.id, safety::Role::Teacher).await?;
        house_rules.check_words(&name, Code::InvalidName)?;
        if self.store.count_classes_made_by(teacher.id).await? >= MOST_CLASSES
            && self.store.created_with(idempotency).await?.is_none()
        {
            return Err(
                Code::LimitReached.because(format!("you already have {MOST_CLASSES} classes"))
            );
        }
        let class = Membership {
            id: Uuid::new_v4(),
            name,
            teaches: true,
            created_at: self.clock.now(),
            accepted: true,
            used_at: self.clock.now(),
            deletes_at: None,
            safe_mode,
        };
        let id = self.store.insert_class(&class, teacher.id, idempotency).await?;
        self.member_of(Some(id), teacher).await?.class().await
    }

    pub async fn list(&self, player: Uuid) -> Result<Page<ClassSummary>> {
        let memberships = self.store.classes_of(player).await?;
        Ok(Page::whole(memberships.into_iter().map(ClassSummary::from).collect()))
    }

    /// A class that is not the caller's is refused in the same words as one that does not exist.
    pub async fn member_of(
        self: &Arc<Self>,
        class: Option<Uuid>,
        caller: Arc<Player>,
    ) -> Result<Member> {
        let memberships = self.store.classes_of(caller.id).await?;
        let Some(class) = memberships.into_iter().find(|it| Some(it.id) == class) else {
            return Err(no_such("class"));
        };
        Ok(Member { classes: self.clone(), class: self.note_use(class).await, caller })
    }
}

impl Member {
    pub fn into_teacher(self) -> Result<Teacher> {
        if !self.class.teaches {
            return Err(Code::Forbidden.because("only the class's teachers may do that"));
        }
        Ok(Teacher(self))
    }

    /// The one pupil whom the caller may know about, or `None` for all.
    fn confined_to(&self) -> Option<Uuid> {
        if self.class.teaches { None } else { Some(self.caller.id) }
    }

    async fn pupils(&self) -> Result<Vec<Pupil>> {
        let mut pupils = self.classes.store.pupils(self.class.id).await?;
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
        let mut teachers = self.classes.store.teachers(self.class.id).await?;
        let invitees = self.classes.store.invitees(self.class.id).await?;
        if !self.class.teaches {
            teachers.retain(|teacher| !invitees.contains(&teacher.id));
        }
        let invited = teachers.iter().map(|it| it.id).filter(|id| invitees.contains(id));
        let now = self.classes.clock.now();
        Ok(Class {
            summary: self.class.clone().into(),
            invited_teachers: invited.collect(),
            teachers: teachers.into_iter().map(Player::from).collect(),
            pupils: self.pupils().await?.into_iter().map(|it| ListedPupil::new(it, now)).collect(),
            rescues: self.rescues().await?,
        })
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
