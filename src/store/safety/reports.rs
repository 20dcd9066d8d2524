//! Reports. A player has at most one open about each subject.

use fupan_record::Timestamp;
use uuid::Uuid;

use super::{ModerationLine, is_in_good_standing};
use crate::store::db::rows::Columns;
use crate::store::db::statement::statement;
use crate::store::db::write::Write;
use crate::store::{Idempotency, Store, StoreError};

const SELECT: &str =
    "SELECT id, reporter, kind, subject, reason, note, created_at, upheld FROM reports";

pub struct StoredReport {
    pub id: Uuid,
    pub reporter: Uuid,
    /// What kind of thing `subject` is.
    pub kind: String,
    pub subject: Uuid,
    pub reason: String,
    pub note: Option<String>,
    pub created_at: Timestamp,
    /// `None` while it is open.
    pub upheld: Option<bool>,
}

fn report(row: &mut Columns) -> sqlx::Result<StoredReport> {
    Ok(StoredReport {
        id: row.id()?,
        reporter: row.id()?,
        kind: row.take()?,
        subject: row.id()?,
        reason: row.take()?,
        note: row.take()?,
        created_at: row.time()?,
        upheld: row.take::<Option<i64>>()?.map(|flag| flag != 0),
    })
}

impl Store {
    pub async fn report(&self, id: Uuid) -> Result<Option<StoredReport>, StoreError> {
        self.row(statement!(format!("{SELECT} WHERE id = $1"), id), report).await
    }

    /// Newest first.
    pub async fn reports_by(&self, reporter: Uuid) -> Result<Vec<StoredReport>, StoreError> {
        let query = format!("{SELECT} WHERE reporter = $1 ORDER BY number DESC");
        self.rows(statement!(query, reporter), report).await
    }

    /// Newest first, from just `after` one of them.
    pub async fn reports(
        &self,
        open: Option<bool>,
        after: Option<Uuid>,
        limit: u32,
    ) -> Result<Vec<StoredReport>, StoreError> {
        let query = format!(
            "{SELECT} WHERE ($1 IS NULL OR (upheld IS NULL) = ($1 <> 0)) \
             AND ($2 IS NULL OR number < (SELECT number FROM reports WHERE id = $2)) \
             ORDER BY number DESC LIMIT $3"
        );
        self.rows(statement!(query, open, after, limit), report).await
    }

    /// Stores a new report, or the new words of one. It is a conflict if the reporter has meanwhile
    /// opened another about the same subject.
    pub async fn save_report(
        &self,
        report: &StoredReport,
        idempotency: Option<Idempotency>,
    ) -> Result<Uuid, StoreError> {
        let save = statement!(
            "INSERT INTO reports (id, reporter, kind, subject, reason, note, created_at) \
             VALUES ($1, $2, $3, $4, $5, $6, $7) \
             ON CONFLICT (id) DO UPDATE SET reason = excluded.reason, note = excluded.note",
            report.id,
            report.reporter,
            report.kind.as_str(),
            report.subject,
            report.reason.as_str(),
            report.note.as_deref(),
            report.created_at,
        );
        let write = Write::from(vec![save]).only_if([is_in_good_standing(report.reporter)]);
        self.commit_idempotent(idempotency, report.id, write).await
    }

    /// Does nothing to one that is closed.
    pub async fn close_report(
        &self,
        line: &ModerationLine,
        id: Uuid,
        upheld: bool,
    ) -> Result<(), StoreError> {
        let is_open = statement!("SELECT 1 FROM reports WHERE id = $1 AND upheld IS NULL", id);
        let close = statement!("UPDATE reports SET upheld = $2 WHERE id = $1", id, upheld);
        let write = Write::from(vec![line.logged_if("TRUE", None), close]).only_if([is_open]);
        match self.writer.commit(write).await {
            Err(StoreError::Conflict) => Ok(()),
            written => written,
        }
    }
}
