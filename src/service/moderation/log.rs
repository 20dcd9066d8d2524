//! The log of what administrators have done. It stores ids, and names are looked up as it is read.

use fupan_record::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Administrator, Moderation, Subject, SubjectKind};
use crate::service::accounts::Player;
use crate::service::safety::{from_word, word_for};
use crate::service::{Page, Result, page_length};
use crate::store::ModerationLine;

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum ModerationAct {
    Rename,
    Ban,
    Unban,
    Unlist,
    Relist,
    Rescue,
    UpholdReport,
    DismissReport,
    GrantAdministrator,
    RevokeAdministrator,
    GrantTeacher,
    RevokeTeacher,
    GrantOrganiser,
    RevokeOrganiser,
}

#[derive(Serialize, ToSchema)]
pub struct ModerationEntry {
    number: i64,
    at: Timestamp,
    /// Left out for the operator, at the command line.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    by: Option<Player>,
    act: ModerationAct,
    subject: Subject,
    /// In a rescue, the player who was made a teacher.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    teacher: Option<Player>,
}

impl Moderation {
    /// `actor` is `None` for the operator.
    pub(super) fn line(
        &self,
        actor: Option<Uuid>,
        act: ModerationAct,
        kind: SubjectKind,
        subject: Uuid,
    ) -> ModerationLine {
        ModerationLine {
            at: self.clock.now(),
            actor,
            act: word_for(act),
            kind: word_for(kind),
            subject,
            teacher: None,
        }
    }
}

impl Administrator {
    /// Newest first.
    pub async fn log(
        &self,
        after: Option<i64>,
        limit: Option<u32>,
    ) -> Result<Page<ModerationEntry>> {
        let limit = page_length(limit)?;
        let mut entries = Vec::new();
        for (number, line) in self.store.moderation_log(after, limit + 1).await? {
            let (Some(act), Some(kind)) = (from_word(&line.act), from_word(&line.kind)) else {
                continue;
            };
            entries.push(ModerationEntry {
                number,
                at: line.at,
                by: self.named_if_any(line.actor).await?,
                act,
                subject: self.subject(kind, line.subject).await?,
                teacher: self.named_if_any(line.teacher).await?,
            });
        }
        Ok(Page::first(entries, limit, |entry| entry.number.to_string()))
    }

    async fn named_if_any(&self, player: Option<Uuid>) -> Result<Option<Player>> {
        let Some(player) = player else { return Ok(None) };
        Ok(Some(self.named(player).await?))
    }
}
