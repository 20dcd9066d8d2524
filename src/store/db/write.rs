//! A write, and how a batch of them becomes few statements.

use fupan_record::Entry;
use uuid::Uuid;

use crate::store::db::Connection;
use crate::store::db::abbreviation::abbreviate;
use crate::store::db::statement::{Argument, Statement, statement};
use crate::store::{GameNumber, StoreError, Webhook};

const ROWS_PER_STATEMENT: usize = 128;

/// Work that is stored whole or not at all.
#[derive(Default)]
pub struct Write {
    /// Queries that must each still find a row, or the write is a conflict. It must be `exclusive`.
    pub preconditions: Vec<Statement>,
    pub statements: Vec<Statement>,
    pub appended: Option<(GameNumber, LogWrite)>,
    /// The logs of games that `statements` insert.
    pub begun: Vec<(Uuid, LogWrite)>,
    /// Games that ended earlier, and are missing from the feed of endings.
    pub ended_earlier: Vec<GameNumber>,
    /// For the outbox. These are merged across a batch.
    pub webhooks: Vec<Webhook>,
    /// Whether it must not overlap another server's such write. A game's own writes need not say
    /// so: a rival fails on its keys or its revision.
    pub exclusive: bool,
    /// Whether what it deletes must leave the files at once, and not at the next checkpoint.
    pub erases: bool,
}

/// The part of a write that every move has. These are merged across a batch.
pub struct LogWrite {
    pub entries: Vec<Entry>,
    /// A row of `progress`, less the game.
    pub progress: [Argument; 12],
    /// Whether the game goes on the feed of endings.
    pub ends_game: bool,
}

impl Write {
    pub fn exclusive(self) -> Self {
        Self { exclusive: true, ..self }
    }

    pub fn erasing(self) -> Self {
        Self { erases: true, ..self }
    }

    /// For a write that was decided on the strength of something read earlier.
    pub fn only_if(mut self, preconditions: impl IntoIterator<Item = Statement>) -> Self {
        self.preconditions.extend(preconditions);
        self.exclusive()
    }

    /// Servers that write in this order cannot each hold a game that the other waits for.
    pub fn lock_order(&self) -> Option<GameNumber> {
        self.appended.as_ref().map(|&(game, _)| game)
    }
}

impl From<Vec<Statement>> for Write {
    fn from(statements: Vec<Statement>) -> Self {
        Self { statements, ..Self::default() }.exclusive()
    }
}

/// A batch that is a few moves and nothing else, as nearly every batch is.
pub struct MoveBatch {
    pub progress: Statement,
    pub entries: Statement,
    pub webhooks: Option<Argument>,
    pub ended: Vec<GameNumber>,
}

impl MoveBatch {
    pub fn of(writes: &[Write]) -> Option<Self> {
        if !(1..=ROWS_PER_STATEMENT).contains(&writes.len()) {
            return None;
        }
        let mut moves = Vec::with_capacity(writes.len());
        for write in writes {
            let (game, log) = write.appended.as_ref()?;
            if !write.statements.is_empty() || log.entries.len() != 1 {
                return None;
            }
            moves.push((*game, log));
        }
        Some(Self {
            progress: progress_rows(&moves),
            entries: entry_rows(&entries_of(&moves)),
            webhooks: webhooks_in(writes),
            ended: ended_in(&moves).collect(),
        })
    }
}

/// Runs all of `writes` but their rows in the feed of endings, and returns the games for those.
pub async fn run(
    connection: &mut Connection,
    writes: &[Write],
) -> Result<Vec<GameNumber>, StoreError> {
    let appended = writes.iter().flat_map(|write| &write.appended);
    let appended = Vec::from_iter(appended.map(|(game, log)| (*game, log)));
    run_logs(connection, &appended).await?;
    let mut begun = Vec::new();
    for write in writes {
        for precondition in &write.preconditions {
            if connection.fetch(precondition).await?.is_empty() {
                return Err(StoreError::Conflict);
            }
        }
        for statement in &write.statements {
            connection.execute(statement).await?;
        }
        for (id, log) in &write.begun {
            let lookup = statement!("SELECT number FROM games WHERE id = $1", *id);
            begun.push((GameNumber(connection.integer(&lookup).await?), log));
        }
    }
    run_logs(connection, &begun).await?;
    if let Some(webhooks) = webhooks_in(writes) {
        connection.execute(&connection.outbox_insert(webhooks)).await?;
    }
    let ended_earlier = writes.iter().flat_map(|write| &write.ended_earlier).copied();
    Ok(ended_earlier.chain(ended_in(&appended)).chain(ended_in(&begun)).collect())
}

/// As one argument, so that any count of them is the same prepared statement.
fn webhooks_in(writes: &[Write]) -> Option<Argument> {
    let webhooks = writes.iter().flat_map(|write| &write.webhooks);
    let rows: Vec<_> = webhooks.map(|it| (&it.id, &it.body, it.created_at.0)).collect();
    (!rows.is_empty()).then(|| fupan_engine::json(&rows).get().into())
}

fn ended_in(logs: &[(GameNumber, &LogWrite)]) -> impl Iterator<Item = GameNumber> {
    logs.iter().filter(|(_, log)| log.ends_game).map(|&(game, _)| game)
}

async fn run_logs(
    connection: &mut Connection,
    logs: &[(GameNumber, &LogWrite)],
) -> Result<(), StoreError> {
    let entries = entries_of(logs);
    let entries = Vec::from_iter(entries.chunks(ROWS_PER_STATEMENT).map(entry_rows));
    let progress = Vec::from_iter(logs.chunks(ROWS_PER_STATEMENT).map(progress_rows));
    let in_order = match connection {
        // Its trigger compares each entry with the game's progress so far.
        Connection::Sqlite(_) => [entries, progress],
        // The row of progress is the game's lock.
        Connection::Postgres(_) => [progress, entries],
    };
    for statement in in_order.iter().flatten() {
        connection.execute(statement).await?;
    }
    Ok(())
}

fn entries_of<'a>(logs: &[(GameNumber, &'a LogWrite)]) -> Vec<(GameNumber, &'a Entry)> {
    logs.iter()
        .flat_map(|&(game, log)| log.entries.iter().map(move |entry| (game, entry)))
        .collect()
}

/// If somebody else has written to a game since it was read, its version comes out null, and is refused.
fn progress_rows(logs: &[(GameNumber, &LogWrite)]) -> Statement {
    let insert = "INSERT INTO progress (game, version, amended, seq, at, status, awaited, outcome, due, \
                  snapshot, asked, out_of_play, paused)";
    let update = "ON CONFLICT (game) DO UPDATE SET \
                  version = CASE WHEN progress.version + 1 = excluded.version THEN excluded.version END, \
                  amended = excluded.amended, seq = excluded.seq, at = excluded.at, status = excluded.status, \
                  awaited = excluded.awaited, outcome = excluded.outcome, due = excluded.due, \
                  snapshot = excluded.snapshot, asked = excluded.asked, out_of_play = excluded.out_of_play, \
                  paused = excluded.paused";
    let mut arguments = Vec::with_capacity(13 * logs.len());
    for &(game, log) in logs {
        arguments.push(game.into());
        arguments.extend_from_slice(&log.progress);
    }
    Statement::of_table(insert, 13, arguments, update)
}

fn entry_rows(entries: &[(GameNumber, &Entry)]) -> Statement {
    let row = |&(game, entry): &(GameNumber, &Entry)| {
        let Entry { seq, at, ref action, fingerprint, head } = *entry;
        [
            game.into(),
            seq.into(),
            at.into(),
            abbreviate(action).into(),
            fingerprint.0.into(),
            head.0.into(),
        ]
    };
    let insert = "INSERT INTO entries (game, seq, at, action, fingerprint, head)";
    Statement::of_table(insert, 6, Vec::from_iter(entries.iter().map(row)).into_flattened(), "")
}
