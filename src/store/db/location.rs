//! The two kinds of database: finding, opening and migrating one.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use sqlx::migrate::MigrateError;
use sqlx::postgres::PgConnectOptions;

use super::connection::{Connection, Readers};
use super::postgres::{self, Pool, Purpose};
use super::sqlite::{self, FileLock};
use super::upgrade::{self, UpgradeProgress};
use super::{MIGRATIONS_TABLE, UNFINISHED_COPY, migrations};
use crate::store::OpenError;

const POSTGRES_READERS: usize = 6;

/// Where a database is. It never shows a password.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(Arc<PgConnectOptions>),
}

#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Nothing,
    UnfinishedCopy,
    Installation,
}

impl FromStr for Location {
    type Err = String;

    fn from_str(given: &str) -> Result<Self, String> {
        if given.starts_with("postgres://") || given.starts_with("postgresql://") {
            return postgres::options(given).map(|options| Self::Postgres(options.into()));
        }
        if given.starts_with("sqlite:") {
            return sqlite::path_in_url(given).map(Self::File);
        }
        if given.contains("://") {
            return Err("a database is a path, a sqlite: URL or a postgres: URL".into());
        }
        Ok(Self::File(given.into()))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(it) => {
                let name = it.get_database().unwrap_or(it.get_username());
                write!(f, "postgres://{}:{}/{name}", it.get_host(), it.get_port())
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Location {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Postgres(_) => None,
        }
    }

    pub(in crate::store) fn failed(&self, why: impl fmt::Display) -> OpenError {
        OpenError::Failed(self.clone(), why.to_string())
    }

    /// Creates a file if need be, and keeps it from other servers.
    pub(in crate::store) fn lock(&self) -> Result<Option<FileLock>, OpenError> {
        let Self::File(path) = self else { return Ok(None) };
        let lock = sqlite::lock(path).map_err(|error| self.failed(error))?;
        lock.map(Some).ok_or_else(|| OpenError::InUse(self.clone()))
    }

    /// A connection that changes nothing by being opened.
    async fn connect(&self) -> sqlx::Result<Connection> {
        Ok(match self {
            Self::File(path) => Connection::Sqlite(sqlite::connect(path).await?),
            Self::Postgres(options) => {
                Connection::Postgres(postgres::connect(options, Purpose::Inspecting).await?)
            }
        })
    }

    /// A connection whose commits are on disk when they return.
    pub(in crate::store) async fn connect_to_write(&self) -> sqlx::Result<Connection> {
        Ok(match self {
            Self::File(path) => Connection::Sqlite(sqlite::connect_to_write(path).await?),
            Self::Postgres(options) => {
                Connection::Postgres(postgres::connect(options, Purpose::Writing).await?)
            }
        })
    }

    /// A connection, unless the database is another program's, and what it holds.
    async fn look(&self) -> Result<(Connection, Contents), OpenError> {
        let mut connection = self.connect().await.map_err(|error| self.failed(error))?;
        let tables = connection.all_tables().await.map_err(|error| self.failed(error))?;
        let has = |name| tables.iter().any(|table| table == name);
        let contents = if tables.is_empty() {
            Contents::Nothing
        } else if has(UNFINISHED_COPY) {
            Contents::UnfinishedCopy
        } else if has(MIGRATIONS_TABLE) {
            Contents::Installation
        } else {
            return Err(self.failed("it belongs to some other program"));
        };
        Ok((connection, contents))
    }

    /// A connection to a database that Fupan has made, left at whatever version it is.
    pub(in crate::store) async fn as_it_is(&self) -> Result<Connection, OpenError> {
        if matches!(self, Self::File(path) if !path.exists()) {
            return Err(self.failed("there is no such file"));
        }
        match self.look().await? {
            (connection, Contents::Installation) => Ok(connection),
            (_, Contents::UnfinishedCopy) => Err(OpenError::UnfinishedCopy(self.clone())),
            (_, Contents::Nothing) => Err(self.failed("it is empty")),
        }
    }

    /// Fails unless Fupan has made a database here.
    pub async fn require_existing(&self) -> Result<(), OpenError> {
        self.as_it_is().await?.close().await.map_err(|error| self.failed(error))
    }

    /// A connection for writing, to a database that has been brought up to this version. `lock` is the
    /// caller's on a file, if it has one.
    pub(in crate::store) async fn migrated(
        &self,
        lock: Option<&FileLock>,
        report: impl FnMut(UpgradeProgress),
    ) -> Result<Connection, OpenError> {
        let (mut connection, contents) = self.open_to_write().await?;
        if contents == Contents::UnfinishedCopy {
            return Err(OpenError::UnfinishedCopy(self.clone()));
        }
        let mut _lock_while_upgrading = None;
        if let (Self::File(path), Connection::Sqlite(file)) = (self, &mut connection)
            && contents == Contents::Installation
            && let Some(version) =
                upgrade::outdated_version(file).await.map_err(|error| self.failed(error))?
        {
            // An older server may be running, and must not have its tables changed under it.
            if lock.is_none() {
                _lock_while_upgrading = self.lock()?;
            }
            upgrade::require_room(path, version).map_err(|why| self.failed(why))?;
        }
        self.migrate(connection, report).await
    }

    /// As `migrated`, for the target of a copy. A new one is marked before it has any other table.
    pub(super) async fn migrated_for_copy(&self) -> Result<Connection, OpenError> {
        let (mut connection, contents) = self.open_to_write().await?;
        if contents == Contents::Nothing {
            connection.mark_unfinished().await.map_err(|error| self.failed(error))?;
        }
        self.migrate(connection, |_| ()).await
    }

    async fn open_to_write(&self) -> Result<(Connection, Contents), OpenError> {
        let (mut looking, contents) = self.look().await?;
        self.check_encoding(&mut looking, contents == Contents::Installation).await?;
        looking.close().await.map_err(|error| self.failed(error))?;
        let connection = self.connect_to_write().await.map_err(|error| self.failed(error))?;
        Ok((connection, contents))
    }

    async fn migrate(
        &self,
        mut connection: Connection,
        report: impl FnMut(UpgradeProgress),
    ) -> Result<Connection, OpenError> {
        let migrated = match &mut connection {
            Connection::Sqlite(it) => upgrade::run(it, report).await,
            Connection::Postgres(it) => migrations::for_postgres().run(it).await,
        };
        match migrated {
            Ok(()) => Ok(connection),
            Err(MigrateError::VersionMissing(_)) => Err(OpenError::Later(self.clone())),
            Err(other) => Err(self.failed(other)),
        }
    }

    /// A database that already `exists` must go on opening, whatever its encoding.
    async fn check_encoding(
        &self,
        connection: &mut Connection,
        exists: bool,
    ) -> Result<(), OpenError> {
        let Connection::Postgres(connection) = connection else { return Ok(()) };
        let narrow = postgres::narrow_encoding(connection).await;
        let Some(encoding) = narrow.map_err(|error| self.failed(error))? else { return Ok(()) };
        let fault = format!("its encoding is {encoding}, which cannot hold every name");
        if !exists {
            return Err(self.failed(format!("{fault}; create it with ENCODING 'UTF8'")));
        }
        tracing::warn!("the database: {fault}; move it to one in UTF8 with `fupan copy`");
        Ok(())
    }

    pub(in crate::store) fn readers(&self) -> Readers {
        match self {
            Self::File(path) => Readers::Sqlite(sqlite::readers(path)),
            Self::Postgres(options) => {
                Readers::Postgres(Pool::new(options, Purpose::Reading, POSTGRES_READERS))
            }
        }
    }
}
