//! What has been withdrawn lately, so that every server knows what to check again.

use uuid::Uuid;

use crate::store::db::statement::{Statement, statement};
use crate::store::{Store, StoreError};

/// A server that falls further behind than this checks everything again.
const KEPT: i64 = 1000;

/// The revocations since some count of them.
pub struct Revoked {
    /// The count now.
    pub count: u64,
    /// `None` if they are not all known.
    pub subjects: Option<Vec<Uuid>>,
}

/// Goes with every write that withdraws a player's token, a game's link or a class's teacher.
pub(in crate::store) fn revoking(subject: Uuid, mut statements: Vec<Statement>) -> Vec<Statement> {
    statements.extend([
        statement!("UPDATE installation SET revocations = revocations + 1"),
        statement!(
            "INSERT INTO revoked (ordinal, subject) SELECT revocations, $1 FROM installation",
            subject
        ),
        statement!(
            "DELETE FROM revoked WHERE ordinal <= (SELECT revocations - $1 FROM installation)",
            KEPT
        ),
    ]);
    statements
}

impl Store {
    /// How many revocations there have ever been.
    pub async fn revocations(&self) -> Result<u64, StoreError> {
        self.count(statement!("SELECT revocations FROM installation")).await
    }

    pub async fn revoked_since(&self, earlier: u64) -> Result<Revoked, StoreError> {
        let query =
            "SELECT revocations, subject FROM installation LEFT JOIN revoked ON ordinal > $1";
        let rows = self
            .rows(statement!(query, earlier as i64), |row| {
                Ok((row.take::<i64>()? as u64, row.optional_id()?))
            })
            .await?;
        let count = rows.first().map_or(0, |&(count, _)| count);
        let subjects: Vec<_> = rows.into_iter().filter_map(|(_, subject)| subject).collect();
        // A database that was restored may have a lower count.
        let are_all_known = count.checked_sub(earlier) == Some(subjects.len() as u64);
        Ok(Revoked { count, subjects: are_all_known.then_some(subjects) })
    }
}
