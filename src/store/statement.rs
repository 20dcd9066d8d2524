//! A statement and its arguments as plain data, so that it can be queued and, if need be, run again.

use std::fmt::Write;

use sqlx::query::Query;
use sqlx::sqlite::{Sqlite, SqliteArguments};
use uuid::Uuid;

use crate::engine::Seats;
use crate::record::Timestamp;

/// Builds a [`Statement`] from SQL and its arguments.
macro_rules! statement {
    ($sql:expr $(, $argument:expr)* $(,)?) => {
        $crate::store::statement::Statement::new($sql, vec![$($argument.into()),*])
    };
}
pub(super) use statement;

#[derive(Clone)]
pub enum Argument {
    Integer(Option<i64>),
    Text(Option<String>),
    Blob(Option<Vec<u8>>),
}

pub struct Statement {
    sql: std::borrow::Cow<'static, str>,
    arguments: Vec<Argument>,
}

impl Statement {
    pub fn new(sql: &'static str, arguments: Vec<Argument>) -> Self {
        // SQLite would take a missing argument for NULL without a word.
        debug_assert!(
            !sql.contains(&format!("${}", arguments.len() + 1)),
            "too few arguments for {sql}"
        );
        Self { sql: sql.into(), arguments }
    }

    /// `before ($1, $2), ($3, $4) after`, for rows of equal width.
    pub fn of_rows<const WIDTH: usize>(
        before: &'static str,
        rows: &[[Argument; WIDTH]],
        after: &'static str,
    ) -> Self {
        let mut sql = String::from(before);
        for number in 0..rows.len() * WIDTH {
            let opening = match (number, number % WIDTH) {
                (0, _) => " (",
                (_, 0) => "), (",
                _ => ", ",
            };
            _ = write!(sql, "{opening}${}", number + 1);
        }
        Self { sql: format!("{sql}) {after}").into(), arguments: rows.as_flattened().into() }
    }

    pub fn query(&self) -> Query<'_, Sqlite, SqliteArguments> {
        // The SQL is made of literals and parameter numbers alone.
        let query = sqlx::query(sqlx::AssertSqlSafe(&*self.sql));
        self.arguments.iter().fold(query, |query, argument| match argument {
            Argument::Integer(value) => query.bind(*value),
            Argument::Text(value) => query.bind(value.as_deref()),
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
}
