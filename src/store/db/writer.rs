//! A server's one writer. It commits whatever is queued as one transaction: a lone write is synced at
//! once, and under load the batches grow.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use crate::store::db::Connection;
use crate::store::db::commit_delay::CommitDelay;
use crate::store::db::postgres::LONGEST_SILENCE;
use crate::store::db::write::{MoveBatch, Write, run};
use crate::store::{GameNumber, Location, StoreError};

const QUEUE_LENGTH: usize = 4096;
const LARGEST_BATCH: usize = 512;
/// Beyond [`LONGEST_SILENCE`], a transaction has this long for each of its statements.
const TIME_A_STATEMENT: Duration = Duration::from_millis(10);
/// Giving up on a file helps nobody, unless its disk has hung.
const LONGEST_COMMIT_TO_A_FILE: Duration = Duration::from_secs(60);
/// A commit that has taken this long makes the server unready.
const OVERDUE_AFTER: Duration = Duration::from_secs(5);
/// How long all writes may wait, after an erasure, for readers to leave the write-ahead log.
const PATIENCE_WITH_READERS: Duration = Duration::from_millis(200);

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
    committing_since: Option<Instant>,
    /// Whether the last batch found no database to write to.
    is_cut_off: bool,
}

impl WriterStats {
    /// A full disk does not count: the database is there, and answers reads.
    pub fn reaches_the_database(&self) -> bool {
        let is_overdue = self.committing_since.is_some_and(|it| it.elapsed() > OVERDUE_AFTER);
        !self.is_cut_off && !is_overdue
    }
}

pub struct Writer {
    queue: mpsc::Sender<Request>,
    stats: Arc<Mutex<WriterStats>>,
}

impl Writer {
    pub fn spawn(location: Location, connection: Connection) -> Self {
        let (queue, requests) = mpsc::channel(QUEUE_LENGTH);
        let stats = Arc::default();
        let committer = Committer {
            location,
            connection: Some(connection),
            stats: Arc::clone(&stats),
            log_holds_erased_rows: false,
        };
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
    log_holds_erased_rows: bool,
}

impl Committer {
    async fn serve(mut self, mut queue: mpsc::Receiver<Request>) {
        let mut requests = Vec::new();
        let mut closer = None;
        let mut delay = CommitDelay::default();
        while closer.is_none() && queue.recv_many(&mut requests, LARGEST_BATCH).await > 0 {
            delay.wait(requests.len()).await;
            let room = LARGEST_BATCH - requests.len();
            requests.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room));
            delay.begin_batch(requests.len());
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
            let outcomes = self.commit(&writes).await;
            self.finish_erasing(&writes).await;
            for (reply, outcome) in replies.into_iter().zip(outcomes) {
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
        self.stats.lock().committing_since = Some(began);
        let outcomes = match self.transact(writes, false).await {
            // One write's fault must not fail the others that shared its batch.
            Err(error) if error.is_of_one_write() && writes.len() > 1 => {
                self.transact(writes, true).await
            }
            outcomes => outcomes,
        };
        let mut stats = self.stats.lock();
        stats.committing_since = None;
        stats.batches += 1;
        stats.writes += writes.len() as u64;
        stats.time_committing += began.elapsed();
        if matches!(outcomes, Err(StoreError::Failed(_))) {
            stats.failed_writes += writes.len() as u64;
        }
        outcomes.unwrap_or_else(|error| vec![Err(error); writes.len()])
    }

    /// If a long read such as a backup is in the way, it is tried again after each later batch.
    async fn finish_erasing(&mut self, writes: &[Write]) {
        let has_just_erased = writes.iter().any(|write| write.erases);
        self.log_holds_erased_rows |= has_just_erased;
        if self.log_holds_erased_rows
            && let Some(connection) = &mut self.connection
        {
            let patience = if has_just_erased { PATIENCE_WITH_READERS } else { Duration::ZERO };
            self.log_holds_erased_rows = !connection.empty_the_log(patience).await.unwrap_or(false);
        }
    }

    fn time_limit(&self, writes: &[Write]) -> Duration {
        let statements: usize = writes.iter().map(|write| write.statements.len()).sum();
        match self.location {
            Location::File(_) => LONGEST_COMMIT_TO_A_FILE,
            Location::Postgres(_) => LONGEST_SILENCE + TIME_A_STATEMENT * statements as u32,
        }
    }

    async fn transact(
        &mut self,
        writes: &[Write],
        apart: bool,
    ) -> Result<Vec<Outcome>, StoreError> {
        let time_limit = self.time_limit(writes);
        let mut was_answered = false;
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
            let is_usable = match &outcomes {
                Ok(_) => true,
                Err(error) => recover(&mut connection, error).await,
            };
            self.connection = is_usable.then_some(connection);
            was_answered = true;
            outcomes
        };
        let outcomes = tokio::time::timeout(time_limit, attempt).await;
        // Only with PostgreSQL does an idle server write, and so find out that all is well again.
        self.stats.lock().is_cut_off =
            !was_answered && matches!(self.location, Location::Postgres(_));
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
        connection.limit_statements().await?;
        connection.begin(exclusive).await?;
        Ok(connection)
    }
}

/// Undoes a transaction that failed. Returns whether its connection can be used again.
async fn recover(connection: &mut Connection, error: &StoreError) -> bool {
    match connection {
        Connection::Sqlite(_) => {
            // It may have rolled back by itself, and then refuses to do so again.
            _ = connection.run("ROLLBACK").await;
            true
        }
        // It may lead to a server that is no longer the primary.
        Connection::Postgres(_) if matches!(error, StoreError::Failed(_)) => false,
        Connection::Postgres(_) => connection.run("ROLLBACK").await.is_ok(),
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

/// Runs each write under a savepoint, so that a fault of its own undoes that one alone.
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
            Err(error) if error.is_of_one_write() => {
                connection.run("ROLLBACK TO one_write").await?;
                outcomes.push(Err(error));
            }
            Err(error) => return Err(error),
        }
        connection.run("RELEASE one_write").await?;
    }
    Ok((outcomes, ended))
}
