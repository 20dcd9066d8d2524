//! A server's one writer. It commits whatever is queued as one transaction, with no timer: a lone
//! write is synced at once, and under load the batches grow by themselves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use crate::store::db::Connection;
use crate::store::db::write::{MoveBatch, Write, run};
use crate::store::{GameNumber, Location, StoreError};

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
pub struct WriterStats {
    pub queued: usize,
    pub batches: u64,
    pub writes: u64,
    pub failed_writes: u64,
    pub time_committing: Duration,
}

pub struct Writer {
    queue: mpsc::Sender<Request>,
    stats: Arc<Mutex<WriterStats>>,
}

impl Writer {
    pub fn spawn(location: Location, connection: Connection) -> Self {
        let (queue, requests) = mpsc::channel(QUEUE_LENGTH);
        let stats = Arc::default();
        let committer =
            Committer { location, connection: Some(connection), stats: Arc::clone(&stats) };
        tokio::spawn(committer.serve(requests));
        Self { queue, stats }
    }

    /// Returns once `write` is on disk. It is not undone if the caller stops waiting.
    pub async fn commit(&self, write: impl Into<Write>) -> Outcome {
        let (reply, answer) = oneshot::channel();
        self.queue
            .try_send(Request::Write(Box::new(write.into()), reply))
            .map_err(|_| StoreError::Busy)?;
        answer.await.unwrap_or_else(|_| Err(StoreError::Failed("the writer has stopped".into())))
    }

    pub fn stats(&self) -> WriterStats {
        WriterStats { queued: QUEUE_LENGTH - self.queue.capacity(), ..*self.stats.lock() }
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
    stats: Arc<Mutex<WriterStats>>,
}

impl Committer {
    async fn serve(mut self, mut queue: mpsc::Receiver<Request>) {
        let mut requests = Vec::new();
        let mut closer = None;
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
        if let Some(reply) = closer {
            _ = reply.send(());
        }
    }

    async fn commit(&mut self, writes: &[Write]) -> Vec<Outcome> {
        let began = Instant::now();
        let outcomes = match self.transact(writes, false).await {
            // One write's conflict must not fail the others that shared its batch.
            Err(StoreError::Conflict) if writes.len() > 1 => self.transact(writes, true).await,
            outcomes => outcomes,
        };
        let mut stats = self.stats.lock();
        stats.batches += 1;
        stats.writes += writes.len() as u64;
        stats.time_committing += began.elapsed();
        if matches!(outcomes, Err(StoreError::Failed(_))) {
            stats.failed_writes += writes.len() as u64;
        }
        outcomes.unwrap_or_else(|error| vec![Err(error); writes.len()])
    }

    async fn transact(
        &mut self,
        writes: &[Write],
        apart: bool,
    ) -> Result<Vec<Outcome>, StoreError> {
        let attempt = async {
            let moves = if apart { None } else { MoveBatch::of(writes) };
            let (mut connection, outcomes) = match (moves, self.connection.take()) {
                (Some(moves), Some(mut connection)) => {
                    let committed = connection.commit_moves(moves).await;
                    (connection, committed.map(|()| vec![Ok(()); writes.len()]).map_err(Into::into))
                }
                (_, kept) => {
                    let mut connection =
                        self.begin(kept, writes.iter().any(|write| write.exclusive)).await?;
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
    async fn begin(
        &self,
        kept: Option<Connection>,
        exclusive: bool,
    ) -> Result<Connection, StoreError> {
        if let Some(mut connection) = kept
            && connection.begin(exclusive).await.is_ok()
        {
            return Ok(connection);
        }
        let mut connection = self.location.connect_to_write().await?;
        connection.begin(exclusive).await?;
        Ok(connection)
    }
}

async fn run_and_commit(
    connection: &mut Connection,
    writes: &[Write],
    apart: bool,
) -> Result<Vec<Outcome>, StoreError> {
    let (outcomes, ended) = if apart {
        run_apart(connection, writes).await?
    } else {
        (vec![Ok(()); writes.len()], run(connection, writes).await?)
    };
    if !ended.is_empty() {
        connection.execute(&connection.feed_insert(&ended)).await?;
    }
    connection.run("COMMIT").await?;
    Ok(outcomes)
}

/// Runs each write under a savepoint, so that a conflict undoes that one alone.
async fn run_apart(
    connection: &mut Connection,
    writes: &[Write],
) -> Result<(Vec<Outcome>, Vec<GameNumber>), StoreError> {
    let mut outcomes = Vec::new();
    let mut ended = Vec::new();
    for write in writes.chunks(1) {
        connection.run("SAVEPOINT one_write").await?;
        match run(connection, write).await {
            Ok(games) => {
                ended.extend(games);
                outcomes.push(Ok(()));
            }
            Err(StoreError::Conflict) => {
                connection.run("ROLLBACK TO one_write").await?;
                outcomes.push(Err(StoreError::Conflict));
            }
            Err(error) => return Err(error),
        }
        connection.run("RELEASE one_write").await?;
    }
    Ok((outcomes, ended))
}
