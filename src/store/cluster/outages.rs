//! The heartbeat, and the outages that gaps in it have shown.

use std::ops::Range;

use fupan_record::Timestamp;

use crate::store::db::statement::statement;
use crate::store::{Store, StoreError};

impl Store {
    /// Those that ended after `time`, oldest first.
    pub async fn outages_after(
        &self,
        time: Timestamp,
    ) -> Result<Vec<Range<Timestamp>>, StoreError> {
        let query =
            statement!("SELECT since, until FROM outages WHERE until > $1 ORDER BY until", time);
        self.rows(query, |row| Ok(row.time()?..row.time()?)).await
    }

    /// The time since the last beat of any server, or since `known_up` if that is later, is an outage
    /// if it is longer than `longest_gap_ms`.
    pub async fn record_heartbeat(
        &self,
        now: Timestamp,
        known_up: Timestamp,
        longest_gap_ms: i64,
    ) -> Result<(), StoreError> {
        let statements = vec![
            statement!(
                "INSERT INTO outages (since, until) SELECT since, $1 FROM \
                 (SELECT CASE WHEN heartbeat > $2 THEN heartbeat ELSE $2 END AS since FROM installation) AS up \
                 WHERE $1 - since > $3",
                now,
                known_up,
                longest_gap_ms
            ),
            statement!("UPDATE installation SET heartbeat = $1 WHERE heartbeat < $1", now),
        ];
        self.writer.commit(statements).await
    }
}
