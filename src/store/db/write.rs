//! A write, and how a batch of them becomes few statements.

use uuid::Uuid;

use crate::record::Entry;
use crate::store::db::Connection;
use crate::store::db::statement::{Argument, Statement, statement};
use crate::store::{GameNumber, StoreError};

/// Each count of rows is a prepared statement of its own, so there should be few.
const ROWS_PER_STATEMENT: usize = 64;

/// Work that is stored whole or not at all.
#[derive(Default)]
pub struct Write {
    /// Queries that must each still find a row, or the write is a conflict. It must be `alone`.
    pub premises: Vec<Statement>,
    pub statements: Vec<Statement>,
    pub appended: Option<(GameNumber, LogWrite)>,
    /// The logs of games that `statements` insert.
    pub begun: Vec<(Uuid, LogWrite)>,
    /// Whether it must not overlap another server's such write. A game's own writes need not say
    /// so: its keys and its stamp settle their rivals.
    pub alone: bool,
}

/// The part of a write that every move has. These are merged across a batch.
pub struct LogWrite {
    pub entries: Vec<Entry>,
    /// A row of `progress`, less the game.
    pub progress: [Argument; 8],
}

impl Write {
    pub fn alone(self) -> Self {
        Self { alone: true, ..self }
    }

    /// For a write that was decided on the strength of something read earlier.
    pub fn given(mut self, premises: impl IntoIterator<Item = Statement>) -> Self {
        self.premises.extend(premises);
        self.alone()
    }

    /// Servers that write in this order cannot each hold a game that the other waits for.
    pub fn lock_order(&self) -> Option<GameNumber> {
        self.appended.as_ref().map(|&(game, _)| game)
    }
}

impl From<Vec<Statement>> for Write {
    fn from(statements: Vec<Statement>) -> Self {
        Self { statements, ..Self::default() }.alone()
    }
}

/// The two statements that are all of a batch, if it is a few moves and nothing else.
pub fn as_pair(writes: &[Write]) -> Option<(Statement, Statement)> {
    fn one_move(write: &Write) -> Option<(GameNumber, &LogWrite)> {
        let (game, log) = write.appended.as_ref()?;
        (write.statements.is_empty() && log.entries.len() == 1).then_some((*game, log))
    }
    let moves: Vec<_> = writes.iter().map(one_move).collect::<Option<_>>()?;
    (1..=ROWS_PER_STATEMENT)
        .contains(&moves.len())
        .then(|| (progress_rows(&moves), entry_rows(&entries_of(&moves))))
}

pub async fn run(connection: &mut Connection, writes: &[Write]) -> Result<(), StoreError> {
    let appended = writes.iter().flat_map(|write| &write.appended);
    run_logs(connection, &Vec::from_iter(appended.map(|(game, log)| (*game, log)))).await?;
    let mut begun = Vec::new();
    for write in writes {
        for premise in &write.premises {
            if connection.fetch(premise).await?.is_empty() {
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
    run_logs(connection, &begun).await
}

async fn run_logs(
    connection: &mut Connection,
    logs: &[(GameNumber, &LogWrite)],
) -> Result<(), StoreError> {
    for logs in logs.chunks(ROWS_PER_STATEMENT) {
        connection.execute(&progress_rows(logs)).await?;
    }
    for entries in entries_of(logs).chunks(ROWS_PER_STATEMENT) {
        connection.execute(&entry_rows(entries)).await?;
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
    let insert = "INSERT INTO progress (game, version, amended, seq, at, status, awaited, outcome, due) VALUES";
    let update = "ON CONFLICT (game) DO UPDATE SET \
                  version = CASE WHEN progress.version + 1 = excluded.version THEN excluded.version END, \
                  amended = excluded.amended, seq = excluded.seq, at = excluded.at, status = excluded.status, \
                  awaited = excluded.awaited, outcome = excluded.outcome, due = excluded.due";
    let mut arguments = Vec::with_capacity(9 * logs.len());
    for &(game, log) in logs {
        arguments.push(game.into());
        arguments.extend_from_slice(&log.progress);
    }
    Statement::of_rows(insert, 9, arguments, update)
}

fn entry_rows(entries: &[(GameNumber, &Entry)]) -> Statement {
    let row = |&(game, entry): &(GameNumber, &Entry)| {
        let Entry { seq, at, ref action, fingerprint, head } = *entry;
        [
            game.into(),
            seq.into(),
            at.into(),
            (&**action).into(),
            fingerprint.0.into(),
            head.0.into(),
        ]
    };
    let insert = "INSERT INTO entries (game, seq, at, action, fingerprint, head) VALUES";
    Statement::of_rows(insert, 6, Vec::from_iter(entries.iter().map(row)).into_flattened(), "")
}
