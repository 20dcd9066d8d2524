//! A statement and its arguments as plain data, so that it can be queued and, if need be, run again.

use std::borrow::Cow;
use std::fmt::Write;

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

    /// `before (VALUES ($1), ($2)) after`. There must be one value at least.
    pub fn of_list(before: &'static str, mut values: Vec<Argument>, after: &'static str) -> Self {
        // Each length is a prepared statement of its own, so there should be few.
        values.resize(values.len().next_power_of_two(), values[0].clone());
        let list = Self::of_rows("(VALUES", 1, values, ")");
        Self::new(before, Vec::new()).then(" ", list).then(" ", Self::new(after, Vec::new()))
    }

    /// This, `separator` and `next` as one. Any arguments must have come from `of_rows`.
    pub fn then(mut self, separator: &'static str, next: Self) -> Self {
        self.pieces.push(Piece::Sql(separator.into()));
        self.pieces.extend(next.pieces);
        self.arguments.extend(next.arguments);
        self
    }

    fn sql(&self, parameter: fn(&mut String, usize)) -> sqlx::AssertSqlSafe<String> {
        let mut sql = String::with_capacity(512 + 4 * self.arguments.len());
        let mut number = 0;
        for piece in &self.pieces {
            match *piece {
                Piece::Sql(ref text) => sql.push_str(text),
                Piece::Rows { width, parameters } => {
                    for index in 0..parameters {
                        sql.push_str(match (index, index % width) {
                            (0, _) => " (",
                            (_, 0) => "),(",
                            _ => ",",
                        });
                        number += 1;
                        parameter(&mut sql, number);
                    }
                    sql.push_str(") ");
                }
            }
        }
        sqlx::AssertSqlSafe(sql)
    }

    pub fn for_sqlite(&self) -> Query<'_, Sqlite, SqliteArguments> {
        // SQLite finds a numbered parameter by a linear search, each time that it is bound.
        let query = sqlx::query(self.sql(|sql, _| sql.push('?')));
        self.arguments.iter().fold(query, |query, argument| match argument {
            Argument::Integer(value) => query.bind(*value),
            Argument::Text(value) => query.bind(value.as_deref()),
            Argument::Blob(value) => query.bind(value.as_deref()),
        })
    }

    pub fn for_postgres(&self) -> Query<'_, Postgres, PgArguments> {
        let query = sqlx::query(self.sql(|sql, number| _ = write!(sql, "${number}")));
        self.arguments.iter().fold(query, |query, argument| match argument {
            Argument::Integer(value) => query.bind(*value),
            // PostgreSQL refuses NUL. No stored text has one, but a search for some may.
            Argument::Text(value) => query.bind(value.as_ref().map(|it| it.replace('\0', "\u{1}"))),
            Argument::Blob(value) => query.bind(value.as_deref()),
        })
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
