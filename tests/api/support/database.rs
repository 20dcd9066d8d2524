//! A database of the test's own: in the PostgreSQL cluster at `FUPAN_TEST_POSTGRES` if that is set,
//! and else a file.

use std::path::PathBuf;

use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row};

pub struct Database {
    /// For `--database`.
    pub location: String,
    /// The cluster's own URL, and our database's name in it.
    postgres: Option<(String, String)>,
    folder: tempfile::TempDir,
}

impl Database {
    pub fn new() -> Self {
        std::env::var("FUPAN_TEST_POSTGRES")
            .map_or_else(|_| Self::file(), |it| Self::in_cluster(&it))
    }

    pub fn file() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            location: folder.path().join("fupan.db").to_str().unwrap().into(),
            postgres: None,
            folder,
        }
    }

    pub fn in_cluster(cluster: &str) -> Self {
        Self::in_cluster_with(cluster, "")
    }

    /// `options` are those of `CREATE DATABASE`.
    pub fn in_cluster_with(cluster: &str, options: &str) -> Self {
        let name = format!("test_{}", uuid::Uuid::new_v4().simple());
        on_postgres(cluster, &format!("CREATE DATABASE {name} {options}")).unwrap();
        Self {
            location: format!("{}/{name}", cluster.rsplit_once('/').unwrap().0),
            postgres: Some((cluster.into(), name)),
            folder: tempfile::tempdir().unwrap(),
        }
    }

    pub fn is_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    /// A path in a scratch folder, where the database's file is too.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs SQL behind the server's back, and returns each row's first column. Blobs are written
    /// `x'00'`, as in SQLite.
    pub fn sql(&self, sql: &str) -> Result<Vec<String>, String> {
        if self.is_postgres() {
            return on_postgres(
                &self.location,
                &sql.replace(" x'", " '\\x").replace("(x'", "('\\x"),
            );
        }
        block_on(async || {
            let options = SqliteConnectOptions::new().filename(&self.location);
            let mut connection = options.create_if_missing(true).connect().await?;
            let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await;
            connection.close().await?;
            rows?.iter().map(|row| row.try_get_unchecked(0)).collect()
        })
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some((cluster, name)) = &self.postgres {
            _ = on_postgres(cluster, &format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

fn on_postgres(url: &str, sql: &str) -> Result<Vec<String>, String> {
    block_on(async || {
        // PgBouncer refuses this parameter.
        let options = url.parse::<PgConnectOptions>()?.extra_float_digits(None);
        let mut connection = options.connect().await?;
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await;
        connection.close().await?;
        rows?.iter().map(|row| row.try_get_unchecked(0)).collect()
    })
}

/// On a thread of its own, since the caller may be inside a runtime.
fn block_on(
    work: impl AsyncFnOnce() -> sqlx::Result<Vec<String>> + Send,
) -> Result<Vec<String>, String> {
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let done = std::thread::scope(|scope| scope.spawn(|| runtime().block_on(work())).join());
    done.unwrap().map_err(|error| error.to_string())
}
