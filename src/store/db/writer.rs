//! A server's one writer. It commits whatever is queued as one transaction, with no timer: a lone
//! write is synced at once, and under load the batches grow by themselves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use crate::store::db::Connection;
use crate::store::db::write::{Write, as_pair, run};
use crate::store::{Location, StoreError};

const QUEUE_LENGTH: usize = 4096;
const LARGEST_BATCH: usize = 512;
/// A connection to PostgreSQL that is silent for this long is taken for dead.
const LONGEST_COMMIT: Duration = Duration::from_secs(60);

type Outcome = Result<(), StoreError>;

enum Request {
    Write(Box<Write>, oneshot::Sender<Outcome>),
    Close(oneshot::Sender<()>),
}

#[derive(Clone, Copy, Default)]
pub struct WriterFigures {
    pub queued: usize,
    pub batches: u64,
    pub writes: u64,
    pub failed_writes: u64,
    pub time_committing: Duration,
}

pub struct Writer {
    queue: mpsc::Sender<Request>,
    figures: Arc<Mutex<WriterFigures>>,
}

impl Writer {
    pub fn spawn(location: Location, connection: Connection) -> Self {
        let ((queue, requests), figures) = (mpsc::channel(QUEUE_LENGTH), Arc::default());
        let committer =
            Committer { location, connection: Some(connection), figures: Arc::clone(&figures) };
        tokio::spawn(committer.serve(requests));
        Self { queue, figures }
    }

    /// Returns once `write` is on disk. It is not undone if the caller stops waiting.
    pub async fn commit(&self, write: impl Into<Write>) -> Outcome {
        let (reply, answer) = oneshot::channel();
        self.queue
            .try_send(Request::Write(Box::new(write.into()), reply))
            .map_err(|_| StoreError::Busy)?;
        answer.await.unwrap_or_else(|_| Err(StoreError::Failed("the writer has stopped".into())))
    }

    pub fn figures(&self) -> WriterFigures {
        WriterFigures { queued: QUEUE_LENGTH - self.queue.capacity(), ..*self.figures.lock() }
    }

    pub async fn close(&self) {
        let (reply, closed) = oneshot::channel();
        if self.queue.send(Request::Close(reply)).await.is_ok() {
            _ = closed.await;
        }
    }
}

struct Committer {
    location: Location,
    /// `None` after it broke, until the next batch makes a new one.
    connection: Option<Connection>,
    figures: Arc<Mutex<WriterFigures>>,
}

impl Committer {
    async fn serve(mut self, mut queue: mpsc::Receiver<Request>) {
        let (mut requests, mut closer) = (Vec::new(), None);
        while closer.is_none() && queue.recv_many(&mut requests, LARGEST_BATCH).await > 0 {
            let mut batch = Vec::with_capacity(requests.len());
            for request in requests.drain(..) {
                match request {
                    Request::Write(write, reply) => batch.push((write, reply)),
                    Request::Close(reply) => closer = Some(reply),
                }
            }
            batch.sort_by_key(|(write, _)| write.lock_order());
            let (writes, replies): (Vec<_>, Vec<_>) =
                batch.into_iter().map(|(write, reply)| (*write, reply)).unzip();
            for (reply, outcome) in replies.into_iter().zip(self.commit(&writes).await) {
                _ = reply.send(outcome);
            }
        }
        if let Some(connection) = self.connection
            && let Err(error) = connection.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
        closer.map(|reply| reply.send(()));
    }

    async fn commit(&mut self, writes: &[Write]) -> Vec<Outcome> {
        let began = Instant::now();
        let outcomes = match self.transact(writes, false).await {
            // One write's conflict must not fail the others that shared its batch.
            Err(StoreError::Conflict) if writes.len() > 1 => self.transact(writes, true).await,
            outcomes => outcomes,
        };
        let mut figures = self.figures.lock();
        figures.batches += 1;
        figures.writes += writes.len() as u64;
        figures.time_committing += began.elapsed();
        if matches!(outcomes, Err(StoreError::Failed(_))) {
            figures.failed_writes += writes.len() as u64;
        }
        outcomes.unwrap_or_else(|error| vec![Err(error); writes.len()])
    }

    async fn transact(
        &mut self,
        writes: &[Write],
        apart: bool,
    ) -> Result<Vec<Outcome>, StoreError> {
        let attempt = async {
            let pair = if apart { None } else { as_pair(writes) };
            let (mut connection, outcomes) = match (pair, self.connection.take()) {
                (Some((progress, entries)), Some(mut connection)) => {
                    let committed = connection.commit_pair(progress, entries).await;
                    (connection, committed.map(|()| vec![Ok(()); writes.len()]).map_err(Into::into))
                }
                (_, kept) => {
                    let mut connection =
                        self.begin(kept, writes.iter().any(|write| write.alone)).await?;
                    let outcomes = run_and_commit(&mut connection, writes, apart).await;
                    (connection, outcomes)
                }
            };
            // SQLite may have rolled back by itself, and then refuses to do so again.
            let usable = outcomes.is_ok()
                || connection.run("ROLLBACK").await.is_ok()
                || matches!(connection, Connection::Sqlite(_));
            self.connection = usable.then_some(connection);
            outcomes
        };
        let outcomes = tokio::time::timeout(LONGEST_COMMIT, attempt).await;
        outcomes.unwrap_or_else(|_| Err(StoreError::Failed("a commit took too long".into())))
    }

    /// Nothing has been written yet, so a connection that turns out to be dead is just replaced.
    async fn begin(&self, kept: Option<Connection>, alone: bool) -> Result<Connection, StoreError> {
        if let Some(mut connection) = kept
            && connection.begin(alone).await.is_ok()
        {
            return Ok(connection);
        }
        let mut connection = self.location.connect_to_write().await?;
        connection.begin(alone).await?;
        Ok(connection)
    }
}

async fn run_and_commit(
    connection: &mut Connection,
    writes: &[Write],
    apart: bool,
) -> Result<Vec<Outcome>, StoreError> {
    let outcomes = if apart {
        run_apart(connection, writes).await?
    } else {
        run(connection, writes).await?;
        vec![Ok(()); writes.len()]
    };
    connection.run("COMMIT").await?;
    Ok(outcomes)
}

async fn run_apart(
    connection: &mut Connection,
    writes: &[Write],
) -> Result<Vec<Outcome>, StoreError> {
    let mut outcomes = Vec::new();
    for write in writes.chunks(1) {
        connection.run("SAVEPOINT one_write").await?;
        let outcome = run(connection, write).await;
        match &outcome {
            Ok(()) => {}
            Err(StoreError::Conflict) => connection.run("ROLLBACK TO one_write").await?,
            Err(error) => return Err(error.clone()),
        }
        connection.run("RELEASE one_write").await?;
        outcomes.push(outcome);
    }
    Ok(outcomes)
}
