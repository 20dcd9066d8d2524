//! What a report or an act is about, and the acts on games and tournaments. An administrator is
//! shown what people typed, and nothing of the play.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Administrator, ModerationAct};
use crate::service::accounts::Player;
use crate::service::damage::unless_damaged;
use crate::service::erasure::ERASED;
use crate::service::{Code, Error, Result};

const MOST_TEXTS: u32 = 30;

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ModerationSubjectKind)]
pub(super) enum SubjectKind {
    Player,
    Game,
    Tournament,
    Class,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ModerationSubject)]
pub(super) struct Subject {
    kind: SubjectKind,
    id: Uuid,
    /// Its name as it is now. A game has those of its seats, and its referees' reasons. A tournament has
    /// its title, and then its latest announcements, the other words in its log, and its entrants' names and clubs.
    texts: Vec<String>,
    /// Who answers for it: the player, a game's members, or a tournament's chief.
    people: Vec<Player>,
    unlisted: bool,
    /// For a player. It stays true for a deleted account whose linked log-ins are still refused.
    banned: bool,
}

impl Administrator {
    pub(super) async fn named(&self, id: Uuid) -> Result<Player> {
        let player = self.store.player(id).await?;
        Ok(player.map_or_else(|| Player { id, name: ERASED.into() }, Player::from))
    }

    pub(super) async fn subject(&self, kind: SubjectKind, id: Uuid) -> Result<Subject> {
        let unlisted = self.store.is_unlisted(id).await?;
        let mut subject =
            Subject { kind, id, texts: Vec::new(), people: Vec::new(), unlisted, banned: false };
        match kind {
            SubjectKind::Player => {
                let player = self.named(id).await?;
                subject.texts.push(player.name.clone());
                subject.people.push(player);
                subject.banned = self.store.has_ban(id).await?;
            }
            SubjectKind::Game => {
                subject.texts = self.store.texts_in(id, MOST_TEXTS).await?;
                subject
                    .people
                    .extend(self.store.members_of(id).await?.into_iter().map(Player::from));
            }
            SubjectKind::Tournament => {
                if let Some(listed) = self.store.listed_tournaments([id]).await?.pop() {
                    subject.texts.push(listed.plan.name);
                    subject.people.push(self.named(listed.organiser).await?);
                    if let Some(read) = unless_damaged(self.tournaments.read(id, None).await)? {
                        subject.texts.extend(read.typed_texts(MOST_TEXTS as usize));
                    }
                }
            }
            SubjectKind::Class => subject.texts.extend(self.store.class_name(id).await?),
        }
        Ok(subject)
    }

    /// `id` is a game's or a tournament's.
    pub async fn set_unlisted(&self, id: Uuid, unlisted: bool) -> Result<()> {
        let kind = match self.store.is_a_tournaments_game(id).await? {
            Some(false) => SubjectKind::Game,
            Some(true) => {
                return Err(Code::InvalidAct
                    .because("a tournament's game stays public; unlist the tournament instead"));
            }
            None if self.store.tournament_stamp(id).await?.is_some() => SubjectKind::Tournament,
            None => return Err(Code::NotFound.because("there is no such game or tournament")),
        };
        let act = if unlisted { ModerationAct::Unlist } else { ModerationAct::Relist };
        let line = self.line(Some(self.id), act, kind, id);
        let store = self.store.clone();
        let live = self.live.clone();
        let change = async move {
            let changed = store.set_unlisted(&line, unlisted).await;
            live.invalidate(&[id]).await;
            changed.map_err(Error::from)
        };
        self.revocations.revoke(id, change).await
    }
}
