//! Connections for queries that are safe to run twice.
//!
//! sqlx's pool pings each connection that it takes back, with no timeout. So every connection that
//! fell silent would keep its place in that pool for good.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use sqlx::PgConnection;
use sqlx::postgres::PgConnectOptions;
use tokio::sync::Semaphore;

use super::{LONGEST_SILENCE, Purpose, connect};
use crate::store::db::{LONGEST_WAIT, within};

pub struct Pool {
    options: Arc<PgConnectOptions>,
    purpose: Purpose,
    places: Semaphore,
    idle: Mutex<Vec<PgConnection>>,
}

impl Pool {
    pub fn new(options: &Arc<PgConnectOptions>, purpose: Purpose, size: usize) -> Self {
        Self {
            options: options.clone(),
            purpose,
            places: Semaphore::new(size),
            idle: Mutex::default(),
        }
    }

    /// Runs `query` on `input`. A connection is used again only if its query was answered.
    pub async fn run<I: Sync + ?Sized, T>(
        &self,
        input: &I,
        query: impl for<'a> Fn(&'a mut PgConnection, &'a I) -> BoxFuture<'a, sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        let place = async { self.places.acquire().await.map_err(|_| sqlx::Error::PoolClosed) };
        let _place = within(LONGEST_WAIT, place).await?;
        let mut kept = self.idle.lock().pop();
        loop {
            let is_new = kept.is_none();
            let mut connection = match kept.take() {
                Some(connection) => connection,
                None => connect(&self.options, self.purpose).await?,
            };
            match within(LONGEST_SILENCE, query(&mut connection, input)).await {
                Err(error) if has_broken(&error) => {
                    // Whatever broke this one, such as a restart, has probably broken the others.
                    self.idle.lock().clear();
                    if is_new || has_timed_out(&error) {
                        return Err(error);
                    }
                }
                answer => {
                    self.idle.lock().push(connection);
                    return answer;
                }
            }
        }
    }

    pub fn close(&self) {
        self.places.close();
        self.idle.lock().clear();
    }
}

/// Whether the connection is at fault, and not the query.
fn has_broken(error: &sqlx::Error) -> bool {
    match error.as_database_error().and_then(|error| error.code()) {
        // Connection exceptions, and the ways in which the server ends a session.
        Some(code) => code.starts_with("08") || code.starts_with("57P"),
        None => true,
    }
}

fn has_timed_out(error: &sqlx::Error) -> bool {
    matches!(error, sqlx::Error::Io(error) if error.kind() == std::io::ErrorKind::TimedOut)
}
