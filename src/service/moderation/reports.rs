//! Reports: any player makes them, and administrators close them.

use fupan_record::{Reason, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Administrator, Moderation, ModerationAct, Subject, no_such_player};
use crate::service::accounts::Player;
use crate::service::games::Visitor;
use crate::service::idempotency::idempotency_of;
use crate::service::safety::{from_word, is_sheltered, word_for};
use crate::service::{Code, Error, Page, Result, page_length};
use crate::store::StoredReport;

const MOST_OPEN_REPORTS: usize = 20;

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ReportKind {
    Player,
    Game,
    Tournament,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ReportReason {
    OffensiveWords,
    Harassment,
    Cheating,
    Spam,
    Other,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ReportStatus {
    Open,
    Upheld,
    Dismissed,
}

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewReport {
    kind: ReportKind,
    /// The id of a player, or of a game or a tournament that you can see.
    subject: Uuid,
    reason: ReportReason,
    /// Only administrators read it. That of a pupil whose class is in safe mode is dropped.
    #[schema(min_length = 1, max_length = 1000)]
    note: Option<String>,
    /// A viewing link or an invite, if that is how you see the game.
    link: Option<String>,
}

/// A report, as its maker is shown it.
#[derive(Serialize, ToSchema)]
pub struct OwnReport {
    id: Uuid,
    kind: ReportKind,
    subject: Uuid,
    reason: ReportReason,
    #[schema(required)]
    note: Option<String>,
    created_at: Timestamp,
    status: ReportStatus,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PlayerReport)]
pub struct Report {
    id: Uuid,
    reporter: Player,
    subject: Subject,
    reason: ReportReason,
    #[schema(required)]
    note: Option<String>,
    created_at: Timestamp,
    status: ReportStatus,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ReportVerdict)]
pub struct Verdict {
    /// It does nothing to the subject. That takes a renaming, a ban or an unlisting.
    upheld: bool,
}

impl OwnReport {
    fn of(stored: StoredReport) -> Option<Self> {
        Some(Self {
            id: stored.id,
            kind: from_word(&stored.kind)?,
            subject: stored.subject,
            reason: from_word(&stored.reason)?,
            note: stored.note,
            created_at: stored.created_at,
            status: match stored.upheld {
                None => ReportStatus::Open,
                Some(true) => ReportStatus::Upheld,
                Some(false) => ReportStatus::Dismissed,
            },
        })
    }
}

fn no_such_report() -> Error {
    Code::NotFound.because("there is no such report")
}

impl Moderation {
    /// While the reporter has one open about the subject, this rewords it.
    pub async fn report(
        &self,
        reporter: Uuid,
        request: NewReport,
        key: Option<&str>,
    ) -> Result<OwnReport> {
        let idempotency = idempotency_of(reporter, key, &("report", &request));
        let id = match self.store.created_with(idempotency).await? {
            Some(earlier) => earlier,
            None => {
                let report = self.draft(reporter, request).await?;
                self.store.save_report(&report, idempotency).await?
            }
        };
        self.store.report(id).await?.and_then(OwnReport::of).ok_or_else(no_such_report)
    }

    async fn draft(&self, reporter: Uuid, request: NewReport) -> Result<StoredReport> {
        let NewReport { kind, subject, reason, note, link } = request;
        if let Some(note) = &note {
            Reason::check_text(note)
                .map_err(|why| Code::InvalidAct.because(format!("in `note`, {why}")))?;
        }
        match kind {
            ReportKind::Player if self.store.has_player(subject).await? => {}
            ReportKind::Player => return Err(no_such_player()),
            ReportKind::Game => {
                let visitor = Visitor { player: Some(reporter), invite: link.clone(), link };
                self.games.visit(subject, &visitor, None).await?;
            }
            ReportKind::Tournament => _ = self.tournaments.visit(subject, Some(reporter)).await?,
        }
        let mut open = self.store.reports_by(reporter).await?;
        open.retain(|report| report.upheld.is_none());
        let same = open.iter().find(|report| report.subject == subject);
        if same.is_none() && open.len() >= MOST_OPEN_REPORTS {
            return Err(Code::LimitReached.because(format!(
                "you have {MOST_OPEN_REPORTS} reports that no administrator has closed yet"
            )));
        }
        Ok(StoredReport {
            id: same.map_or_else(Uuid::new_v4, |report| report.id),
            reporter,
            kind: word_for(kind),
            subject,
            reason: word_for(reason),
            note: if is_sheltered(&self.store, reporter).await? { None } else { note },
            created_at: self.clock.now(),
            upheld: None,
        })
    }

    /// Newest first.
    pub(in crate::service) async fn reports_by(&self, reporter: Uuid) -> Result<Vec<OwnReport>> {
        Ok(self.store.reports_by(reporter).await?.into_iter().filter_map(OwnReport::of).collect())
    }
}

impl Administrator {
    /// Newest first.
    pub async fn reports(
        &self,
        open: Option<bool>,
        after: Option<Uuid>,
        limit: Option<u32>,
    ) -> Result<Page<Report>> {
        let limit = page_length(limit)?;
        let mut reports = Vec::new();
        for stored in self.store.reports(open, after, limit + 1).await? {
            reports.extend(self.in_full(stored).await?);
        }
        Ok(Page::first(reports, limit, |report| report.id.to_string()))
    }

    /// The first verdict stands.
    pub async fn close_report(&self, id: Uuid, Verdict { upheld }: Verdict) -> Result<Report> {
        let report = self.store.report(id).await?.ok_or_else(no_such_report)?;
        let kind = from_word(&report.kind).ok_or_else(no_such_report)?;
        let act = if upheld { ModerationAct::UpholdReport } else { ModerationAct::DismissReport };
        let line = self.line(Some(self.id), act, kind, report.subject);
        self.store.close_report(&line, id, upheld).await?;
        let closed = self.store.report(id).await?.ok_or_else(no_such_report)?;
        self.in_full(closed).await?.ok_or_else(no_such_report)
    }

    async fn in_full(&self, stored: StoredReport) -> Result<Option<Report>> {
        let reporter = self.named(stored.reporter).await?;
        let Some(kind) = from_word(&stored.kind) else { return Ok(None) };
        let subject = self.subject(kind, stored.subject).await?;
        Ok(OwnReport::of(stored).map(
            |OwnReport { id, reason, note, created_at, status, .. }| Report {
                id,
                reporter,
                subject,
                reason,
                note,
                created_at,
                status,
            },
        ))
    }
}
