//! Copying a whole database. The tables are read from the schema, so none can be forgotten.

use fupan_engine::hash::digest;
use futures_util::TryStreamExt;

use super::UNFINISHED_COPY;
use super::connection::{Column, Connection, Kind};
use crate::store::db::rows::Row;
use crate::store::db::statement::{Argument, Statement, statement};
use crate::store::{Location, OpenError};

const ROWS_A_STATEMENT: usize = 256;
/// The table whose one row a new database already has.
const SINGLETON: &str = "installation";

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("{0} is not empty, and has been left as it is")]
    NotEmpty(Location),
    #[error("{0} is of another version of Fupan; serve it once with this one, and stop it again")]
    OtherVersion(Location),
    #[error("the table {0} did not arrive as it was sent, so nothing was kept")]
    Differs(String),
    #[error("nothing was kept: {0}")]
    Database(#[from] sqlx::Error),
    #[error("the file could not be written: {0}")]
    File(#[from] std::io::Error),
}

/// Each row counts twice: as it is written, and as it is read back.
#[derive(Clone, Copy)]
pub struct CopyProgress {
    pub done: u64,
    pub total: u64,
}

/// Copies a database that no server is using into an empty one, whole or not at all. Returns the
/// number of rows.
pub async fn copy(
    from: &Location,
    to: &Location,
    report: impl FnMut(CopyProgress),
) -> Result<u64, CopyError> {
    let mut source = from.as_it_is().await?;
    // A move that was acknowledged after the copy began would be left behind.
    let _source_lock = from.lock()?;
    if source.is_being_served().await? {
        return Err(OpenError::InUse(from.clone()).into());
    }
    let _target_lock = to.lock()?;
    let copied = transfer(from, &mut source, to, report).await;
    source.close().await?;
    copied
}

pub(super) async fn transfer(
    from: &Location,
    source: &mut Connection,
    to: &Location,
    mut report: impl FnMut(CopyProgress),
) -> Result<u64, CopyError> {
    let mut target = to.migrated_for_copy().await?;
    let transferred = async {
        source.begin_snapshot().await?;
        let schema = target.schema().await?;
        if source.schema().await? != schema {
            return Err(CopyError::OtherVersion(from.clone()));
        }
        let mut progress = CopyProgress { done: 0, total: 0 };
        for (table, _) in &schema {
            let count = statement!(format!("SELECT COUNT(*) FROM {table}"));
            if table != SINGLETON && target.integer(&count).await? > 0 {
                return Err(CopyError::NotEmpty(to.clone()));
            }
            progress.total += 2 * source.integer(&count).await? as u64;
        }
        target.mark_unfinished().await?;
        target.begin(true).await?;
        if let Connection::Postgres(_) = target {
            target.run("SET LOCAL idle_in_transaction_session_timeout = 0").await?;
        }
        target.execute(&statement!(format!("DROP TABLE {UNFINISHED_COPY}"))).await?;
        target.execute(&statement!(format!("DELETE FROM {SINGLETON}"))).await?;
        let mut advance = || {
            progress.done += 1;
            report(progress);
        };
        // `entries` comes before `progress`, as SQLite's trigger on it requires.
        for (table, columns) in &schema {
            copy_table(source, &mut target, table, columns, &mut advance).await?;
        }
        target.run("COMMIT").await?;
        Ok(progress.total / 2)
    };
    let transferred = transferred.await;
    let closed = target.close().await;
    let rows = transferred?;
    Ok(closed.map(|()| rows)?)
}

async fn copy_table(
    source: &mut Connection,
    target: &mut Connection,
    table: &str,
    columns: &[Column],
    advance: &mut impl FnMut(),
) -> Result<(), CopyError> {
    let names = Vec::from_iter(columns.iter().map(|column| column.name.as_str())).join(", ");
    let select = statement!(format!("SELECT {names} FROM {table}"));
    let insert = format!("INSERT INTO {table} ({names}) VALUES");
    let mut sent = Checksum::default();
    let mut batches = source.stream(&select).try_chunks(ROWS_A_STATEMENT);
    while let Some(rows) = batches.try_next().await.map_err(|failure| failure.1)? {
        let mut arguments = Vec::new();
        for row in rows {
            let row = values(&row, columns)?;
            sent.add(&row);
            arguments.extend(row);
            advance();
        }
        target.execute(&Statement::of_rows(insert.clone(), columns.len(), arguments, "")).await?;
    }
    for column in columns.iter().filter(|it| it.name == "number" && it.kind == Kind::Integer) {
        target.resume_numbering(table, &column.name).await?;
    }
    let mut arrived = Checksum::default();
    let mut rows = target.stream(&select);
    while let Some(row) = rows.try_next().await? {
        arrived.add(&values(&row, columns)?);
        advance();
    }
    if arrived == sent { Ok(()) } else { Err(CopyError::Differs(table.into())) }
}

fn values(row: &Row, columns: &[Column]) -> sqlx::Result<Vec<Argument>> {
    let mut row = row.columns();
    let value = |column: &Column| match column.kind {
        Kind::Integer => row.take().map(Argument::Integer),
        Kind::Text => row.take().map(Argument::Text),
        Kind::Blob => row.take().map(Argument::Blob),
    };
    columns.iter().map(value).collect()
}

/// The same for the same rows in any order.
#[derive(Default, PartialEq)]
struct Checksum(u128);

impl Checksum {
    fn add(&mut self, row: &[Argument]) {
        let mut bytes = Vec::new();
        for value in row {
            let value = match value {
                Argument::Integer(value) => value.map(|it| it.to_be_bytes().to_vec()),
                Argument::Text(value) => value.clone().map(String::into_bytes),
                Argument::Blob(value) => value.clone(),
            };
            bytes.extend(value.as_ref().map_or(usize::MAX, Vec::len).to_be_bytes());
            bytes.extend(value.unwrap_or_default());
        }
        self.0 =
            self.0.wrapping_add(u128::from_be_bytes(digest("row", &[&bytes]).as_chunks().0[0]));
    }
}
