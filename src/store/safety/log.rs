//! The log of what administrators have done. Each line is written in the transaction of its act.

use fupan_record::Timestamp;
use uuid::Uuid;

use crate::store::db::rows::Columns;
use crate::store::db::statement::{Statement, statement};
use crate::store::{Store, StoreError};

#[derive(Clone)]
pub struct ModerationLine {
    pub at: Timestamp,
    /// `None` for the operator.
    pub actor: Option<Uuid>,
    pub act: String,
    /// What kind of thing `subject` is.
    pub kind: String,
    pub subject: Uuid,
    /// In a rescue, the player who was made a teacher.
    pub teacher: Option<Uuid>,
}

impl ModerationLine {
    /// Logs it if `condition` holds, so that a repeat which changes nothing logs nothing. There, `$1` is
    /// the subject, `$2` the teacher and `$3` is `more`.
    pub(in crate::store) fn logged_if(&self, condition: &str, more: Option<&str>) -> Statement {
        let insert = format!(
            "INSERT INTO moderation_log (subject, teacher, at, actor, act, kind) \
             SELECT $1, $2, $4, $5, $6, $7 WHERE {condition}"
        );
        let Self { at, actor, ref act, ref kind, subject, teacher } = *self;
        statement!(insert, subject, teacher, more, at, actor, act.as_str(), kind.as_str())
    }
}

fn numbered_line(row: &mut Columns) -> sqlx::Result<(i64, ModerationLine)> {
    let number = row.take()?;
    let line = ModerationLine {
        at: row.time()?,
        actor: row.optional_id()?,
        act: row.take()?,
        kind: row.take()?,
        subject: row.id()?,
        teacher: row.optional_id()?,
    };
    Ok((number, line))
}

impl Store {
    /// Newest first, each with its number.
    pub async fn moderation_log(
        &self,
        before: Option<i64>,
        limit: u32,
    ) -> Result<Vec<(i64, ModerationLine)>, StoreError> {
        let query = "SELECT number, at, actor, act, kind, subject, teacher FROM moderation_log \
                     WHERE number < $1 ORDER BY number DESC LIMIT $2";
        self.rows(statement!(query, before.unwrap_or(i64::MAX), limit), numbered_line).await
    }

    /// When each was, and the name of the teacher whom it added. Oldest first.
    pub async fn rescues_of(&self, class: Uuid) -> Result<Vec<(Timestamp, String)>, StoreError> {
        let query = "SELECT at, name FROM moderation_log JOIN players ON id = teacher \
                     WHERE subject = $1 AND teacher IS NOT NULL ORDER BY number";
        self.rows(statement!(query, class), |row| Ok((row.time()?, row.take()?))).await
    }
}
