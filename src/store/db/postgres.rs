//! Connecting to PostgreSQL.

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, PgConnection, PgPool};

use super::{CACHED_STATEMENTS, LONGEST_WAIT};

const READERS: u32 = 6;
/// How `fupan copy` tells that a server is still running.
pub const APPLICATION_NAME: &str = "fupan";

const PARAMETERS: [&str; 11] = [
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "options",
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
];

pub fn options(url: &str) -> Result<PgConnectOptions, String> {
    // sqlx would pass over any other, and log its value, which may be a secret. So may its name, if
    // a password's `?` was not escaped.
    let query = url.split_once('?').map_or("", |(_, query)| query);
    if form_urlencoded::parse(query.as_bytes()).any(|(name, _)| !PARAMETERS.contains(&&*name)) {
        return Err(format!("a postgres: URL takes only the parameters {}", PARAMETERS.join(", ")));
    }
    let options: PgConnectOptions =
        url.parse().map_err(|error| format!("the postgres: URL cannot be read: {error}"))?;
    Ok(options.statement_cache_capacity(CACHED_STATEMENTS).disable_statement_logging())
}

pub async fn connect(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    let connected = tokio::time::timeout(LONGEST_WAIT, options.connect()).await;
    connected.map_err(|_| std::io::Error::from(std::io::ErrorKind::TimedOut))?
}

/// A connection for running the same few statements, by key, over and over.
pub async fn connect_prepared(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    let settings = [
        // Whatever the cluster's own settings, a commit is on disk, and each statement sees the last.
        ("synchronous_commit", "on"),
        ("default_transaction_isolation", "read committed"),
        // A server that vanishes in mid-write must not keep its locks.
        ("idle_in_transaction_session_timeout", "10s"),
        // Planning is dearer than running, and a plan made for an empty table must suit a full one.
        ("plan_cache_mode", "force_generic_plan"),
        ("enable_seqscan", "off"),
        ("jit", "off"),
        ("client_min_messages", "error"),
    ];
    connect(&options.clone().application_name(APPLICATION_NAME).options(settings)).await
}

pub fn readers(options: &PgConnectOptions) -> PgPool {
    lazy_pool(&options.clone().options([("statement_timeout", "30s")]), READERS)
}

/// It tests a connection before lending it, so a restart of PostgreSQL fails no later read.
pub fn lazy_pool(options: &PgConnectOptions, size: u32) -> PgPool {
    let pool = PgPoolOptions::new().max_connections(size).acquire_timeout(LONGEST_WAIT);
    pool.connect_lazy_with(options.clone())
}
