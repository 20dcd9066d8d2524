//! Asking whether what is in memory is still true. Questions are batched as writes are, and each is
//! answered by a query that began after it was asked.

use std::sync::Arc;

use fupan_record::Entry;
use sqlx::PgConnection;
use sqlx::postgres::PgConnectOptions;
use tokio::sync::{mpsc, oneshot};

use crate::store::db::entries::read_entry;
use crate::store::db::postgres::{Pool, Purpose};
use crate::store::db::rows::Row;
use crate::store::{GameNumber, Revision, StoreError};

const QUEUE_LENGTH: usize = 8192;
const LARGEST_BATCH: usize = 1024;

/// One row at least, and one for each new entry. `OFFSET 0` keeps each look-up a probe of a key.
const QUERY: &str = "\
    SELECT revocations, place, version, amended, seq, at, action, fingerprint, head \
    FROM installation LEFT JOIN ( \
        SELECT place, p.*, e.* \
        FROM unnest($1, $2, $3) WITH ORDINALITY AS known (game, version, seq, place), \
        LATERAL (SELECT version, amended FROM progress \
                 WHERE game = known.game AND version <> known.version OFFSET 0) AS p \
        LEFT JOIN LATERAL (SELECT seq, at, action, fingerprint, head FROM entries \
                 WHERE game = known.game AND seq > known.seq AND p.amended <= known.version OFFSET 0) AS e ON true \
    ) AS changed ON true ORDER BY place, seq";

pub struct News {
    pub revocations: u64,
    /// To the game that was asked about.
    pub change: Option<Change>,
}

pub enum Change {
    /// These entries were added, and nothing else happened.
    Grew(Revision, Vec<Entry>),
    /// It must be loaded afresh.
    Amended,
}

/// A game, as far as the asker knows it.
type CachedGame = (GameNumber, Revision, u32);

struct Question {
    about: Option<CachedGame>,
    reply: oneshot::Sender<Result<News, StoreError>>,
}

pub struct NewsReader(mpsc::Sender<Question>);

impl NewsReader {
    pub(super) fn spawn(options: &Arc<PgConnectOptions>) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE_LENGTH);
        tokio::spawn(serve(Pool::new(options, Purpose::Polling, 1), queue));
        Self(sender)
    }

    pub async fn ask(&self, about: Option<CachedGame>) -> Result<News, StoreError> {
        let (reply, answer) = oneshot::channel();
        self.0.try_send(Question { about, reply }).map_err(|_| StoreError::Busy)?;
        answer.await.unwrap_or_else(|_| Err(StoreError::Failed("the reader has stopped".into())))
    }
}

async fn serve(pool: Pool, mut queue: mpsc::Receiver<Question>) {
    let mut questions = Vec::new();
    while queue.recv_many(&mut questions, LARGEST_BATCH).await > 0 {
        let known: Vec<_> = questions.iter().filter_map(|question| question.about).collect();
        let answer = pool.run(&known, |connection, known| Box::pin(query(connection, known))).await;
        match answer.map_err(StoreError::from) {
            Ok((revocations, changes)) => {
                let mut changes = changes.into_iter();
                for Question { about, reply } in questions.drain(..) {
                    let change = about.and_then(|_| changes.next().flatten());
                    _ = reply.send(Ok(News { revocations, change }));
                }
            }
            Err(error) => questions.drain(..).for_each(|it| _ = it.reply.send(Err(error.clone()))),
        }
    }
}

async fn query(
    connection: &mut PgConnection,
    known: &[CachedGame],
) -> sqlx::Result<(u64, Vec<Option<Change>>)> {
    let column = |of: fn(&CachedGame) -> i64| Vec::from_iter(known.iter().map(of));
    let query = sqlx::query(QUERY)
        .bind(column(|(game, ..)| game.0))
        .bind(column(|(_, revision, _)| revision.version))
        .bind(column(|&(.., seq)| seq.into()));
    let mut revocations = 0;
    let mut changes = Vec::from_iter(known.iter().map(|_| None));
    for row in query.fetch_all(connection).await?.into_iter().map(Row::Postgres) {
        let mut row = row.columns();
        revocations = row.take::<i64>()? as u64;
        let Some(place) = row.take::<Option<i64>>()? else { continue };
        let revision = Revision { version: row.take()?, amended: row.take()? };
        let change = changes[place as usize - 1].get_or_insert(Change::Grew(revision, Vec::new()));
        match (read_entry(&mut row), &mut *change) {
            (Ok(entry), Change::Grew(_, entries)) => entries.push(entry),
            _ => *change = Change::Amended,
        }
    }
    Ok((revocations, changes))
}
