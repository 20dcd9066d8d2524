//! Reading rows into our own types.

use fupan_engine::Seats;
use fupan_record::{Hex, Timestamp};
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{Decode, Postgres, Row as _, Sqlite, Type};
use uuid::Uuid;

use crate::store::db::statement::{Argument, Statement};
use crate::store::{Store, StoreError, StoredPlayer};

/// Both databases limit a statement's arguments.
const KEYS_A_QUERY: usize = 1024;

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub fn columns(&self) -> Columns<'_> {
        Columns { row: self, next: 0 }
    }
}

/// A row's columns, taken from left to right.
pub struct Columns<'a> {
    row: &'a Row,
    next: usize,
}

impl<'a> Columns<'a> {
    pub fn take<T>(&mut self) -> sqlx::Result<T>
    where
        T: Decode<'a, Sqlite> + Type<Sqlite> + Decode<'a, Postgres> + Type<Postgres>,
    {
        self.next += 1;
        match self.row {
            Row::Sqlite(row) => row.try_get(self.next - 1),
            Row::Postgres(row) => row.try_get(self.next - 1),
        }
    }

    pub fn count(&mut self) -> sqlx::Result<u32> {
        Ok(self.take::<i64>()?.try_into().unwrap_or(u32::MAX))
    }

    pub fn bytes<const N: usize>(&mut self) -> sqlx::Result<Hex<N>> {
        self.take().map(fixed)
    }

    pub fn optional_bytes<const N: usize>(&mut self) -> sqlx::Result<Option<Hex<N>>> {
        Ok(self.take::<Option<&[u8]>>()?.and_then(|it| it.try_into().ok()).map(Hex))
    }

    pub fn seats(&mut self) -> sqlx::Result<Seats> {
        Ok(Seats::from_bits((self.take::<i64>()? as u16).into()))
    }

    /// An id and a name.
    pub fn player(&mut self) -> sqlx::Result<StoredPlayer> {
        Ok(StoredPlayer { id: self.id()?, name: self.take()? })
    }

    pub fn id(&mut self) -> sqlx::Result<Uuid> {
        Ok(Uuid::from_bytes(self.bytes()?.0))
    }

    pub fn optional_id(&mut self) -> sqlx::Result<Option<Uuid>> {
        Ok(self.optional_bytes()?.map(|it| Uuid::from_bytes(it.0)))
    }

    pub fn flag(&mut self) -> sqlx::Result<bool> {
        Ok(self.take::<i64>()? != 0)
    }

    pub fn time(&mut self) -> sqlx::Result<Timestamp> {
        self.take().map(Timestamp)
    }

    pub fn optional_time(&mut self) -> sqlx::Result<Option<Timestamp>> {
        Ok(self.take::<Option<i64>>()?.map(Timestamp))
    }

    /// A null column reads as JSON's null.
    pub fn json<T: DeserializeOwned>(&mut self) -> sqlx::Result<T> {
        let text = self.take::<Option<&str>>()?.unwrap_or("null");
        serde_json::from_str(text).map_err(|error| sqlx::Error::Decode(error.into()))
    }

    /// One of an enum's names.
    pub fn word<T: DeserializeOwned>(&mut self) -> sqlx::Result<T> {
        serde_json::from_value(self.take::<&str>()?.into())
            .map_err(|error| sqlx::Error::Decode(error.into()))
    }
}

/// A blob of the wrong length has been tampered with, and becomes zeros, which the hash chain then
/// rejects.
fn fixed<const N: usize>(blob: &[u8]) -> Hex<N> {
    Hex(blob.try_into().unwrap_or([0; N]))
}

impl Store {
    pub(in crate::store) async fn rows<T>(
        &self,
        query: Statement,
        read: impl Fn(&mut Columns) -> sqlx::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        let rows = self.readers.fetch(&query).await?;
        Ok(rows.iter().map(|row| read(&mut row.columns())).collect::<Result<_, _>>()?)
    }

    /// For a query that has a list of `keys` between `before` and `after`. A long list takes several.
    pub(in crate::store) async fn rows_for<T>(
        &self,
        before: &'static str,
        keys: impl IntoIterator<Item = impl Into<Argument>>,
        after: &'static str,
        read: impl Fn(&mut Columns) -> sqlx::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        let keys: Vec<Argument> = keys.into_iter().map(Into::into).collect();
        let mut rows = Vec::new();
        for keys in keys.chunks(KEYS_A_QUERY) {
            rows.extend(self.rows(Statement::of_list(before, keys.to_vec(), after), &read).await?);
        }
        Ok(rows)
    }

    /// For a query that gives one row at most.
    pub(in crate::store) async fn row<T>(
        &self,
        query: Statement,
        read: impl Fn(&mut Columns) -> sqlx::Result<T>,
    ) -> Result<Option<T>, StoreError> {
        Ok(self.rows(query, read).await?.pop())
    }

    pub(in crate::store) async fn finds(&self, query: Statement) -> Result<bool, StoreError> {
        Ok(!self.readers.fetch(&query).await?.is_empty())
    }

    pub(in crate::store) async fn ids(&self, query: Statement) -> Result<Vec<Uuid>, StoreError> {
        self.rows(query, |row| row.id()).await
    }

    pub(in crate::store) async fn count(&self, query: Statement) -> Result<u64, StoreError> {
        Ok(self.row(query, |row| row.take::<i64>()).await?.unwrap_or(0) as u64)
    }
}
