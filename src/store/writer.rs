//! The one writer. It commits whatever is queued as one transaction, with no timer: a lone write
//! is synced at once, and under load the batches grow by themselves.

use sqlx::{Connection, Row, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use super::statement::{Argument, Statement, statement};
use super::{GameNumber, StoreError};
use crate::record::Entry;

const QUEUE_LENGTH: usize = 4096;
const LARGEST_BATCH: usize = 512;
/// Each count of rows is a prepared statement of its own, so there should be few.
const ROWS_PER_STATEMENT: usize = 64;

/// Work that is stored whole or not at all.
#[derive(Default)]
pub struct Write {
    pub statements: Vec<Statement>,
    pub logs: Vec<LogWrite>,
}

/// The part of a write that every move has. These are merged across a batch.
pub struct LogWrite {
    pub game: Target,
    pub entries: Vec<Entry>,
    /// A row of `progress`, less the game.
    pub progress: [Argument; 6],
}

pub enum Target {
    Stored(GameNumber),
    /// A game that this write's own statements insert.
    New(Uuid),
}

impl From<Vec<Statement>> for Write {
    fn from(statements: Vec<Statement>) -> Self {
        Self { statements, logs: Vec::new() }
    }
}

type Reply = oneshot::Sender<Result<(), StoreError>>;

enum Request {
    Write(Box<Write>, Reply),
    Close(oneshot::Sender<()>),
}

pub struct Writer(mpsc::Sender<Request>);

impl Writer {
    pub fn spawn(connection: SqliteConnection) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE_LENGTH);
        tokio::spawn(serve(connection, queue));
        Self(sender)
    }

    /// Returns once `write` is on disk. It is not undone if the caller stops waiting.
    pub async fn commit(&self, write: impl Into<Write>) -> Result<(), StoreError> {
        let (reply, answer) = oneshot::channel();
        self.0
            .try_send(Request::Write(Box::new(write.into()), reply))
            .map_err(|_| StoreError::Busy)?;
        answer.await.unwrap_or_else(|_| Err(StoreError::Failed("the writer has stopped".into())))
    }

    pub async fn close(&self) {
        let (reply, closed) = oneshot::channel();
        if self.0.send(Request::Close(reply)).await.is_ok() {
            _ = closed.await;
        }
    }
}

async fn serve(mut connection: SqliteConnection, mut queue: mpsc::Receiver<Request>) {
    let (mut requests, mut closer) = (Vec::new(), None);
    while closer.is_none() && queue.recv_many(&mut requests, LARGEST_BATCH).await > 0 {
        let (mut writes, mut replies) = (Vec::new(), Vec::new());
        for request in requests.drain(..) {
            match request {
                Request::Write(write, reply) => {
                    writes.push(*write);
                    replies.push(reply);
                }
                Request::Close(reply) => closer = Some(reply),
            }
        }
        let results = commit_batch(&mut connection, &writes).await;
        for (reply, result) in replies.into_iter().zip(results) {
            _ = reply.send(result);
        }
    }
    if let Err(error) = connection.close().await {
        tracing::warn!(%error, "the database did not close cleanly");
    }
    closer.map(|reply| reply.send(()));
}

async fn commit_batch(
    connection: &mut SqliteConnection,
    writes: &[Write],
) -> Vec<Result<(), StoreError>> {
    let results = match transact(connection, async |it| run(it, writes).await).await {
        // One write's conflict must not fail the others that shared its batch.
        Err(StoreError::Conflict) if writes.len() > 1 => {
            transact(connection, async |it| run_apart(it, writes).await).await
        }
        result => Ok(vec![result; writes.len()]),
    };
    results.unwrap_or_else(|error| vec![Err(error); writes.len()])
}

/// Plain `BEGIN` and `COMMIT`, because SQLite ends a transaction by itself on a full disk, and
/// sqlx's own count of open transactions would then be wrong for good.
async fn transact<T>(
    connection: &mut SqliteConnection,
    work: impl AsyncFnOnce(&mut SqliteConnection) -> Result<T, StoreError>,
) -> Result<T, StoreError> {
    let attempt = async {
        execute(connection, &statement!("BEGIN IMMEDIATE")).await?;
        let done = work(connection).await?;
        execute(connection, &statement!("COMMIT")).await.map(|()| done)
    };
    let result = attempt.await;
    if result.is_err() {
        _ = execute(connection, &statement!("ROLLBACK")).await;
    }
    result
}

async fn run_apart(
    connection: &mut SqliteConnection,
    writes: &[Write],
) -> Result<Vec<Result<(), StoreError>>, StoreError> {
    let mut results = Vec::new();
    for write in writes.chunks(1) {
        execute(connection, &statement!("SAVEPOINT one_write")).await?;
        let result = run(connection, write).await;
        match &result {
            Ok(()) => {}
            Err(StoreError::Conflict) => {
                execute(connection, &statement!("ROLLBACK TO one_write")).await?
            }
            Err(error) => return Err(error.clone()),
        }
        execute(connection, &statement!("RELEASE one_write")).await?;
        results.push(result);
    }
    Ok(results)
}

async fn run(connection: &mut SqliteConnection, writes: &[Write]) -> Result<(), StoreError> {
    let (mut entries, mut progress) = (Vec::new(), Vec::new());
    for write in writes {
        for statement in &write.statements {
            execute(connection, statement).await?;
        }
    }
    for log in writes.iter().flat_map(|write| &write.logs) {
        let game: i64 = match log.game {
            Target::Stored(number) => number.0,
            Target::New(id) => {
                let lookup = statement!("SELECT number FROM games WHERE id = $1", id);
                lookup.query().fetch_one(&mut *connection).await?.try_get(0)?
            }
        };
        entries.extend(log.entries.iter().map(|Entry { seq, at, action, fingerprint, head }| {
            [
                game.into(),
                (*seq).into(),
                (*at).into(),
                (&**action).into(),
                fingerprint.0.into(),
                head.0.into(),
            ]
        }));
        let [seq, at, status, awaited, outcome, due] = log.progress.clone();
        progress.push([game.into(), seq, at, status, awaited, outcome, due]);
    }
    for rows in entries.chunks(ROWS_PER_STATEMENT) {
        let insert = "INSERT INTO entries (game, seq, at, action, fingerprint, head) VALUES";
        execute(connection, &Statement::of_rows(insert, rows, "")).await?;
    }
    for rows in progress.chunks(ROWS_PER_STATEMENT) {
        let insert = "INSERT INTO progress (game, seq, at, status, awaited, outcome, due) VALUES";
        let update = "ON CONFLICT (game) DO UPDATE SET seq = excluded.seq, at = excluded.at, \
                      status = excluded.status, awaited = excluded.awaited, outcome = excluded.outcome, \
                      due = excluded.due";
        execute(connection, &Statement::of_rows(insert, rows, update)).await?;
    }
    Ok(())
}

async fn execute(
    connection: &mut SqliteConnection,
    statement: &Statement,
) -> Result<(), StoreError> {
    statement.query().execute(connection).await?;
    Ok(())
}
