//! A statement and its arguments as plain data, so that it can be queued and, if need be, run again.

use std::borrow::Cow;
use std::fmt::Write;
use std::iter::repeat;

use fupan_engine::Seats;
use fupan_record::Timestamp;
use smallvec::{SmallVec, smallvec};
use sqlx::postgres::{PgArguments, Postgres};
use sqlx::query::Query;
use sqlx::sqlite::{Sqlite, SqliteArguments};
use uuid::Uuid;

use crate::store::GameNumber;

/// Builds a [`Statement`] from SQL and its arguments.
macro_rules! statement {
    ($sql:expr $(, $argument:expr)* $(,)?) => {
        $crate::store::db::statement::Statement::new($sql, vec![$($argument.into()),*])
    };
}
pub(in crate::store) use statement;

#[derive(Clone)]
pub enum Argument {
    Integer(Option<i64>),
    Text(Option<String>),
    Blob(Option<Vec<u8>>),
}

/// Its SQL is made of literals and names from the schema, and never of anything that a user sent.
pub struct Statement {
    pieces: SmallVec<[Piece; 1]>,
    arguments: Vec<Argument>,
}

enum Piece {
    Sql(Cow<'static, str>),
    /// `($1, $2), ($3, $4)`, numbered on from the rows before.
    Rows {
        width: usize,
        parameters: usize,
    },
    /// A `SELECT` that gives rows. See [`Statement::of_table`].
    Table {
        width: usize,
        parameters: usize,
    },
}

impl Statement {
    pub fn new(sql: impl Into<Cow<'static, str>>, arguments: Vec<Argument>) -> Self {
        let sql = sql.into();
        // SQLite would take a missing argument for NULL without a word.
        debug_assert!(
            !sql.contains(&format!("${}", arguments.len() + 1)),
            "too few arguments for {sql}"
        );
        Self { pieces: smallvec![Piece::Sql(sql)], arguments }
    }

    /// `before ($1, $2), ($3, $4) after`, for rows of `width` arguments.
    pub fn of_rows(
        before: impl Into<Cow<'static, str>>,
        width: usize,
        arguments: Vec<Argument>,
        after: &'static str,
    ) -> Self {
        let rows = Piece::Rows { width, parameters: arguments.len() };
        Self {
            pieces: smallvec![Piece::Sql(before.into()), rows, Piece::Sql(after.into())],
            arguments,
        }
    }

    /// `before SELECT … after`, where the query gives rows of `width` arguments, of which the first is
    /// never null. A prepared statement is dear to make and to keep, so this needs few: PostgreSQL is sent
    /// each column as an array, and SQLite a number of rows that is a power of two.
    pub fn of_table(
        before: &'static str,
        width: usize,
        arguments: Vec<Argument>,
        after: &'static str,
    ) -> Self {
        let table = Piece::Table { width, parameters: arguments.len() };
        Self {
            pieces: smallvec![Piece::Sql(before.into()), table, Piece::Sql(after.into())],
            arguments,
        }
    }

    /// `before (VALUES ($1), ($2)) after`. There must be one value at least.
    pub fn of_list(before: &'static str, mut values: Vec<Argument>, after: &'static str) -> Self {
        // Each length is a prepared statement of its own, so there should be few.
        values.resize(values.len().next_power_of_two(), values[0].clone());
        let list = Self::of_rows("(VALUES", 1, values, ")");
        Self::new(before, Vec::new()).then(" ", list).then(" ", Self::new(after, Vec::new()))
    }

    /// This, `separator` and `next` as one. Any arguments must have come from `of_rows` or `of_table`.
    pub fn then(mut self, separator: &'static str, next: Self) -> Self {
        self.pieces.push(Piece::Sql(separator.into()));
        self.pieces.extend(next.pieces);
        self.arguments.extend(next.arguments);
        self
    }

    /// Each piece, with its share of the arguments.
    fn parts(&self) -> impl Iterator<Item = (&Piece, &[Argument])> {
        let mut rest = self.arguments.as_slice();
        self.pieces.iter().map(move |piece| {
            let count = match *piece {
                Piece::Sql(_) if self.pieces.len() == 1 => rest.len(),
                Piece::Sql(_) => 0,
                Piece::Rows { parameters, .. } | Piece::Table { parameters, .. } => parameters,
            };
            (piece, rest.split_off(..count).unwrap_or_default())
        })
    }

    pub fn for_sqlite(&self) -> Query<'_, Sqlite, SqliteArguments> {
        // SQLite finds a numbered parameter by a linear search, each time that it is bound.
        let parameter = |sql: &mut String| sql.push('?');
        let mut sql = String::with_capacity(512 + 4 * self.arguments.len());
        for (piece, arguments) in self.parts() {
            match *piece {
                Piece::Sql(ref text) => sql.push_str(text),
                Piece::Rows { width, .. } => {
                    write_rows(&mut sql, width, arguments.len(), parameter)
                }
                Piece::Table { width, .. } => {
                    sql.push_str(" SELECT * FROM (VALUES");
                    write_rows(&mut sql, width, padded(arguments, width), parameter);
                    sql.push_str(") WHERE column1 IS NOT NULL ");
                }
            }
        }
        let mut query = sqlx::query(sqlx::AssertSqlSafe(sql));
        for (piece, arguments) in self.parts() {
            let count = match *piece {
                Piece::Table { width, .. } => padded(arguments, width),
                _ => arguments.len(),
            };
            for argument in arguments.iter().chain(repeat(&Argument::Integer(None))).take(count) {
                query = match argument {
                    Argument::Integer(value) => query.bind(*value),
                    Argument::Text(value) => query.bind(value.as_deref()),
                    Argument::Blob(value) => query.bind(value.as_deref()),
                };
            }
        }
        query
    }

    pub fn for_postgres(&self) -> Query<'_, Postgres, PgArguments> {
        let mut number = 0;
        let mut parameter = |sql: &mut String| {
            number += 1;
            _ = write!(sql, "${number}");
        };
        let mut sql = String::with_capacity(1024);
        for (piece, arguments) in self.parts() {
            match *piece {
                Piece::Sql(ref text) => sql.push_str(text),
                Piece::Rows { width, .. } => {
                    write_rows(&mut sql, width, arguments.len(), &mut parameter)
                }
                Piece::Table { width, .. } => {
                    sql.push_str(" SELECT * FROM unnest");
                    write_rows(&mut sql, width, width, &mut parameter);
                }
            }
        }
        let mut query = sqlx::query(sqlx::AssertSqlSafe(sql));
        for (piece, arguments) in self.parts() {
            query = match *piece {
                Piece::Table { width, .. } => bind_columns(query, arguments, width),
                _ => arguments.iter().fold(query, |query, argument| match argument {
                    Argument::Integer(value) => query.bind(*value),
                    // PostgreSQL refuses NUL. No stored text has one, but a search for some may.
                    Argument::Text(value) => {
                        query.bind(value.as_ref().map(|it| it.replace('\0', "\u{1}")))
                    }
                    Argument::Blob(value) => query.bind(value.as_deref()),
                }),
            };
        }
        query
    }
}

/// ` (a,b),(c,d) `, with so many parameters.
fn write_rows(
    sql: &mut String,
    width: usize,
    count: usize,
    mut parameter: impl FnMut(&mut String),
) {
    for index in 0..count {
        sql.push_str(match (index, index % width) {
            (0, _) => " (",
            (_, 0) => "),(",
            _ => ",",
        });
        parameter(sql);
    }
    sql.push_str(") ");
}

/// How many parameters a table has, with the rows of nulls that fill it up.
fn padded(arguments: &[Argument], width: usize) -> usize {
    (arguments.len() / width).next_power_of_two() * width
}

fn bind_columns<'a>(
    mut query: Query<'a, Postgres, PgArguments>,
    table: &[Argument],
    width: usize,
) -> Query<'a, Postgres, PgArguments> {
    for index in 0..width {
        let column = table[index..].iter().step_by(width);
        query = match table[index] {
            Argument::Integer(_) => query.bind(Vec::from_iter(column.map(Argument::integer))),
            Argument::Text(_) => query.bind(Vec::from_iter(column.map(Argument::text))),
            Argument::Blob(_) => query.bind(Vec::from_iter(column.map(Argument::blob))),
        };
    }
    query
}

impl Argument {
    fn integer(&self) -> Option<i64> {
        if let Self::Integer(value) = self { *value } else { None }
    }

    fn text(&self) -> Option<&str> {
        if let Self::Text(value) = self { value.as_deref() } else { None }
    }

    fn blob(&self) -> Option<&[u8]> {
        if let Self::Blob(value) = self { value.as_deref() } else { None }
    }
}

macro_rules! arguments_from {
    ($($source:ty => $kind:ident, $convert:expr;)*) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                Some(value).into()
            }
        }

        impl From<Option<$source>> for Argument {
            fn from(value: Option<$source>) -> Self {
                Self::$kind(value.map($convert))
            }
        }
    )*};
}

arguments_from! {
    i64 => Integer, i64::from;
    u32 => Integer, i64::from;
    bool => Integer, i64::from;
    Timestamp => Integer, |time| time.0;
    Seats => Integer, |seats| seats.bits() as i64;
    &str => Text, String::from;
    String => Text, String::from;
    [u8; 8] => Blob, Vec::from;
    [u8; 16] => Blob, Vec::from;
    [u8; 32] => Blob, Vec::from;
    Uuid => Blob, Vec::from;
    GameNumber => Integer, |number| number.0;
}
