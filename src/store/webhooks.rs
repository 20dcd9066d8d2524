//! The outbox of webhooks. A message enters it with its game's entry, and leaves once it is accepted.
//!
//! Every change to a stored message is an exclusive write, so no two servers claim the same one.

use fupan_record::Timestamp;
use uuid::Uuid;

use crate::store::db::statement::{Statement, statement};
use crate::store::{Store, StoreError};

#[derive(Clone)]
pub struct Webhook {
    pub id: String,
    pub body: String,
    pub created_at: Timestamp,
}

/// A message's key in the outbox. Later messages have higher ones.
#[derive(Clone, Copy)]
pub struct WebhookNumber(i64);

/// A message that this server alone may send, for now.
pub struct ClaimedWebhook {
    pub number: WebhookNumber,
    pub message: Webhook,
    /// With this one.
    pub attempts: u32,
}

impl Store {
    /// Claims those that are due, until `until`. Those that have never been tried go first.
    pub async fn claim_webhooks(
        &self,
        now: Timestamp,
        until: Timestamp,
        most: u32,
    ) -> Result<Vec<ClaimedWebhook>, StoreError> {
        // So that an idle server writes nothing.
        let any_due = statement!("SELECT 1 FROM webhook_outbox WHERE due <= $1 LIMIT 1", now);
        if !self.finds(any_due).await? {
            return Ok(Vec::new());
        }
        let claim = Uuid::new_v4();
        let claiming = statement!(
            "UPDATE webhook_outbox SET claim = $1, due = $2, attempts = attempts + 1 WHERE number IN \
             (SELECT number FROM webhook_outbox WHERE due <= $3 ORDER BY due, number LIMIT $4)",
            claim,
            until,
            now,
            most,
        );
        self.writer.commit(vec![claiming]).await?;
        let claimed = statement!(
            "SELECT number, id, body, created_at, attempts FROM webhook_outbox \
             WHERE claim = $1 AND due = $2 ORDER BY number",
            claim,
            until,
        );
        self.rows(claimed, |row| {
            Ok(ClaimedWebhook {
                number: WebhookNumber(row.take()?),
                message: Webhook { id: row.take()?, body: row.take()?, created_at: row.time()? },
                attempts: row.count()?,
            })
        })
        .await
    }

    /// Removes the messages that are `done` with, and says when to try each of `failed` again.
    pub async fn settle_webhooks(
        &self,
        done: &[WebhookNumber],
        failed: &[(ClaimedWebhook, Timestamp)],
    ) -> Result<(), StoreError> {
        let mut statements = Vec::new();
        if !done.is_empty() {
            let numbers = done.iter().map(|number| number.0.into()).collect();
            let delete = "DELETE FROM webhook_outbox WHERE number IN";
            statements.push(Statement::of_list(delete, numbers, ""));
        }
        for (claimed, due) in failed {
            // If our claim has lapsed and another server has made one, the count has risen.
            statements.push(statement!(
                "UPDATE webhook_outbox SET claim = NULL, due = $1 WHERE number = $2 AND attempts = $3",
                *due,
                claimed.number.0,
                claimed.attempts,
            ));
        }
        self.writer.commit(statements).await
    }

    /// Ends the wait of every message, except those being sent if `keep_claims`.
    pub async fn make_webhooks_due(&self, keep_claims: bool) -> Result<(), StoreError> {
        let update = "UPDATE webhook_outbox SET claim = NULL, due = 0 \
                      WHERE due > 0 AND (claim IS NULL OR $1 = 0)";
        self.writer.commit(vec![statement!(update, keep_claims)]).await
    }

    pub async fn count_webhooks(&self) -> Result<u64, StoreError> {
        self.count(statement!("SELECT COUNT(*) FROM webhook_outbox")).await
    }

    /// Each with the time at which it was created.
    pub async fn oldest_webhooks(
        &self,
        most: u32,
    ) -> Result<Vec<(WebhookNumber, Timestamp)>, StoreError> {
        let query = "SELECT number, created_at FROM webhook_outbox ORDER BY number LIMIT $1";
        self.rows(statement!(query, most), |row| Ok((WebhookNumber(row.take()?), row.time()?)))
            .await
    }
}
