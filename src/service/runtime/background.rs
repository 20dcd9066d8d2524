//! Tasks that do not depend on a caller.

use std::fmt::Display;
use std::time::Duration;

use crate::service::Result;

/// Runs `task` to its end even if the caller is dropped, as a handler is when its client hangs up.
pub async fn detached<T: Send + 'static>(
    task: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(task).await?
}

/// Runs `job` now, and again after each `pause`, for ever. An error is logged as `failure`.
pub async fn every<Job, E>(pause: Duration, failure: &'static str, job: impl Fn() -> Job)
where
    Job: Future<Output = Result<(), E>>,
    E: Display,
{
    loop {
        if let Err(error) = job().await {
            tracing::warn!(%error, "{failure}");
        }
        tokio::time::sleep(pause).await;
    }
}
