//! Running statements on either kind of database, and the few that each spells its own way.

use std::time::Duration;

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sqlx::{Connection as _, PgConnection, SqliteConnection, SqlitePool};

use super::entries::INDEX_TABLE;
use super::postgres::{self, APPLICATION_NAME, LONGEST_SILENCE};
use super::write::MoveBatch;
use super::{MIGRATIONS_TABLE, UNFINISHED_COPY, sqlite, within};
use crate::store::GameNumber;
use crate::store::db::rows::Row;
use crate::store::db::statement::{Argument, Statement, statement};

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

pub enum Readers {
    Sqlite(SqlitePool),
    Postgres(postgres::Pool),
}

#[derive(PartialEq)]
pub struct Column {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Integer,
    Text,
    Blob,
}

impl Readers {
    pub async fn fetch(&self, query: &Statement) -> sqlx::Result<Vec<Row>> {
        match self {
            Self::Sqlite(it) => {
                let rows = query.for_sqlite().fetch(it).map_ok(Row::Sqlite).try_collect();
                within(LONGEST_SILENCE, rows).await
            }
            Self::Postgres(it) => {
                let rows = it.run(query, |connection, query| {
                    let rows = query.for_postgres().fetch(connection).map_ok(Row::Postgres);
                    Box::pin(rows.try_collect::<Vec<_>>())
                });
                Box::pin(rows).await
            }
        }
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(it) => it.close().await,
            Self::Postgres(it) => it.close(),
        }
    }
}

impl Connection {
    pub async fn execute(&mut self, statement: &Statement) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(it) => statement.for_sqlite().execute(it).await.map(drop),
            Self::Postgres(it) => statement.for_postgres().execute(it).await.map(drop),
        }
    }

    pub async fn run(&mut self, sql: &'static str) -> sqlx::Result<()> {
        self.execute(&statement!(sql)).await
    }

    pub fn stream<'a>(&'a mut self, query: &'a Statement) -> BoxStream<'a, sqlx::Result<Row>> {
        match self {
            Self::Sqlite(it) => query.for_sqlite().fetch(it).map_ok(Row::Sqlite).boxed(),
            Self::Postgres(it) => query.for_postgres().fetch(it).map_ok(Row::Postgres).boxed(),
        }
    }

    pub async fn fetch(&mut self, query: &Statement) -> sqlx::Result<Vec<Row>> {
        self.stream(query).try_collect().await
    }

    /// The first column of the first row.
    pub async fn integer(&mut self, query: &Statement) -> sqlx::Result<i64> {
        self.fetch(query).await?.first().ok_or(sqlx::Error::RowNotFound)?.columns().take()
    }

    pub async fn close(self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(it) => it.close().await,
            Self::Postgres(it) => it.close().await,
        }
    }

    /// From now on, PostgreSQL ends a statement that its caller would give up on.
    pub async fn limit_statements(&mut self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(_) => Ok(()),
            Self::Postgres(it) => postgres::limit_statements(it).await,
        }
    }

    /// Moves SQLite's write-ahead log into its file and empties it, so that neither holds a deleted
    /// row. Returns false if a reader was still using the log after `patience`.
    pub async fn empty_the_log(&mut self, patience: Duration) -> sqlx::Result<bool> {
        if matches!(self, Self::Postgres(_)) {
            return Ok(true);
        }
        let wait =
            |time: Duration| statement!(format!("PRAGMA busy_timeout = {}", time.as_millis()));
        self.execute(&wait(patience)).await?;
        let busy = self.integer(&statement!("PRAGMA wal_checkpoint(TRUNCATE)")).await;
        self.execute(&wait(sqlite::BUSY_TIMEOUT)).await?;
        Ok(busy? == 0)
    }

    /// Plain SQL, because SQLite ends a transaction by itself on a full disk, and sqlx's own count
    /// of open transactions would then be wrong for good.
    ///
    /// No two transactions that are `exclusive` overlap. In SQLite no two overlap at all.
    pub async fn begin(&mut self, exclusive: bool) -> sqlx::Result<()> {
        if matches!(self, Self::Sqlite(_)) {
            return self.run("BEGIN IMMEDIATE").await;
        }
        self.run("BEGIN").await?;
        if exclusive {
            // The key is "fupan" in ASCII.
            self.run("SELECT pg_advisory_xact_lock(x'667570616e'::bigint)").await?;
        }
        Ok(())
    }

    /// A whole transaction of moves, in one round trip instead of four or five.
    pub async fn commit_moves(&mut self, moves: MoveBatch) -> sqlx::Result<()> {
        let MoveBatch { progress, entries, webhooks, ended } = moves;
        let webhooks = webhooks.map(|rows| self.outbox_insert(rows));
        let mut transaction;
        match self {
            Self::Sqlite(_) => {
                transaction =
                    statement!("BEGIN IMMEDIATE").then("; ", entries).then("; ", progress);
                if let Some(webhooks) = webhooks {
                    transaction = transaction.then("; ", webhooks);
                }
                if !ended.is_empty() {
                    transaction = transaction.then("; ", self.feed_insert(&ended));
                }
                transaction = transaction.then("; ", statement!("COMMIT"));
            }
            // The main statement, which comes last, runs before those in `WITH` that it does not read.
            Self::Postgres(_) => {
                transaction = statement!("WITH").then(" logged AS (", entries);
                if let Some(webhooks) = webhooks {
                    transaction = transaction.then("), posted AS (", webhooks);
                }
                if !ended.is_empty() {
                    transaction = transaction.then("), fed AS (", self.feed_insert(&ended));
                }
                transaction = transaction.then(") ", progress);
            }
        }
        self.execute(&transaction).await
    }

    /// Adds webhooks to the outbox, from a JSON list of `[id, body, created_at]`.
    pub fn outbox_insert(&self, rows: Argument) -> Statement {
        let insert = "INSERT INTO webhook_outbox (id, body, created_at) \
                      SELECT value ->> 0, value ->> 1, CAST(value ->> 2 AS BIGINT) FROM";
        let (source, after) = match self {
            Self::Sqlite(_) => ("json_each", ""),
            Self::Postgres(_) => ("json_array_elements(CAST(", "AS json)) AS webhook (value)"),
        };
        statement!(insert).then(" ", Statement::of_rows(source, 1, vec![rows], after))
    }

    /// Adds games to the feed of endings, in the order given. It must come last in its transaction.
    ///
    /// A reader keeps only the last number that it has seen, so no number may appear after a higher
    /// one has. SQLite has one writer at a time. In PostgreSQL a lock, held from numbering until the
    /// commit, does the same. Whoever holds it waits for nothing else, so it cannot deadlock.
    pub fn feed_insert(&self, games: &[GameNumber]) -> Statement {
        let (before, after) = match self {
            Self::Sqlite(_) => (
                "INSERT INTO endings (game) SELECT value FROM json_each",
                "WHERE true ON CONFLICT (game) DO NOTHING",
            ),
            // The key is "feed" in ASCII.
            Self::Postgres(_) => (
                "INSERT INTO endings (game) SELECT CAST(game AS BIGINT) \
                 FROM pg_advisory_xact_lock(x'66656564'::bigint), json_array_elements_text(CAST(",
                "AS json)) AS ended (game) ON CONFLICT (game) DO NOTHING",
            ),
        };
        // As one argument, so that any count of games is the same prepared statement.
        let numbers = serde_json::Value::from_iter(games.iter().map(|game| game.0));
        Statement::of_rows(before, 1, vec![numbers.to_string().into()], after)
    }

    /// From now on, every read is of one moment.
    pub async fn begin_snapshot(&mut self) -> sqlx::Result<()> {
        self.run(match self {
            Self::Sqlite(_) => "BEGIN",
            Self::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        })
        .await
    }

    pub(super) async fn all_tables(&mut self) -> sqlx::Result<Vec<String>> {
        let query = statement!(match self {
            Self::Sqlite(_) => {
                "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY name"
            }
            Self::Postgres(_) => {
                "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename"
            }
        });
        let tables = within(LONGEST_SILENCE, self.fetch(&query)).await?;
        tables.iter().map(|row| row.columns().take()).collect()
    }

    /// Each of Fupan's tables, with its columns, both in order of name. What only SQLite has is left out.
    pub async fn schema(&mut self) -> sqlx::Result<Vec<(String, Vec<Column>)>> {
        let query = match self {
            Self::Sqlite(_) => "SELECT name, lower(type) FROM pragma_table_info($1) ORDER BY name",
            Self::Postgres(_) => {
                "SELECT column_name::text, data_type::text FROM information_schema.columns \
                 WHERE table_schema = current_schema() AND table_name = $1 ORDER BY column_name"
            }
        };
        let column = |row: &Row| {
            let mut row = row.columns();
            let name = row.take()?;
            let kind = match row.take()? {
                "text" => Kind::Text,
                "blob" | "bytea" => Kind::Blob,
                _ => Kind::Integer,
            };
            Ok(Column { name, kind })
        };
        let mut schema = Vec::new();
        let mut tables = self.all_tables().await?;
        tables
            .retain(|table| ![MIGRATIONS_TABLE, UNFINISHED_COPY, INDEX_TABLE].contains(&&**table));
        for table in tables {
            let columns = self.fetch(&statement!(query, table.as_str())).await?;
            let mut columns: Vec<_> = columns.iter().map(column).collect::<sqlx::Result<_>>()?;
            columns.retain(|column| table != "entries" || column.name != "number");
            schema.push((table, columns));
        }
        Ok(schema)
    }

    /// Keeps the database from being taken for an installation, until a copy into it is committed.
    pub(super) async fn mark_unfinished(&mut self) -> sqlx::Result<()> {
        let create = format!("CREATE TABLE IF NOT EXISTS {UNFINISHED_COPY} (unused BIGINT)");
        self.execute(&statement!(create)).await
    }

    /// After rows were inserted with numbers of their own, makes new ones follow the highest.
    pub async fn resume_numbering(&mut self, table: &str, column: &str) -> sqlx::Result<()> {
        if matches!(self, Self::Postgres(_)) {
            let sql = format!(
                "SELECT setval(pg_get_serial_sequence($1, $2), MAX({column})) FROM {table}"
            );
            self.execute(&statement!(sql, table, column)).await?;
        }
        Ok(())
    }

    /// Whether a server has this PostgreSQL database open. A file has its lock instead.
    pub async fn is_being_served(&mut self) -> sqlx::Result<bool> {
        let query = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1";
        Ok(matches!(self, Self::Postgres(_))
            && !self.fetch(&statement!(query, APPLICATION_NAME)).await?.is_empty())
    }
}
