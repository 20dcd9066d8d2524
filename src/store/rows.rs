//! Reading rows into our own types.

use serde::de::DeserializeOwned;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;
use uuid::Uuid;

use super::statement::Statement;
use super::{Store, StoreError, uuid};
use crate::record::Timestamp;

/// A row's columns, taken from left to right.
pub struct Columns<'a> {
    row: &'a SqliteRow,
    next: usize,
}

impl<'a> Columns<'a> {
    pub fn take<T: sqlx::Decode<'a, sqlx::Sqlite> + sqlx::Type<sqlx::Sqlite>>(
        &mut self,
    ) -> sqlx::Result<T> {
        self.next += 1;
        self.row.try_get(self.next - 1)
    }

    pub fn id(&mut self) -> sqlx::Result<Uuid> {
        self.take().map(uuid)
    }

    pub fn optional_id(&mut self) -> sqlx::Result<Option<Uuid>> {
        Ok(self.take::<Option<&[u8]>>()?.map(uuid))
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

impl Store {
    pub(super) async fn rows<T>(
        &self,
        query: Statement,
        read: impl Fn(&mut Columns) -> sqlx::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        let rows = query.query().fetch_all(&self.readers).await?;
        Ok(rows.iter().map(|row| read(&mut Columns { row, next: 0 })).collect::<Result<_, _>>()?)
    }

    pub(super) async fn finds(&self, query: Statement) -> Result<bool, StoreError> {
        Ok(query.query().fetch_optional(&self.readers).await?.is_some())
    }
}
