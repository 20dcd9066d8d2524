//! The heartbeat, and the outages that gaps in it have shown.

use std::ops::Range;

use sqlx::Row;

use super::statement::statement;
use super::{Store, StoreError};
use crate::record::Timestamp;

impl Store {
    pub async fn last_heartbeat(&self) -> Result<Option<Timestamp>, StoreError> {
        let row = statement!("SELECT at FROM heartbeat").query().fetch_one(&self.readers).await?;
        Ok(row.try_get::<Option<i64>, _>(0)?.map(Timestamp))
    }

    /// Oldest first.
    pub async fn outages(&self) -> Result<Vec<Range<Timestamp>>, StoreError> {
        let rows = statement!("SELECT since, until FROM outages ORDER BY until")
            .query()
            .fetch_all(&self.readers)
            .await?;
        rows.iter().map(|row| Ok(Timestamp(row.try_get(0)?)..Timestamp(row.try_get(1)?))).collect()
    }

    pub async fn beat(
        &self,
        now: Timestamp,
        outages: &[Range<Timestamp>],
    ) -> Result<(), StoreError> {
        let insert = |it: &Range<Timestamp>| {
            statement!("INSERT INTO outages (since, until) VALUES ($1, $2)", it.start, it.end)
        };
        let statements =
            outages.iter().map(insert).chain([statement!("UPDATE heartbeat SET at = $1", now)]);
        self.writer.commit(statements.collect::<Vec<_>>()).await
    }
}
