//! Opening a connection, and preparing its session.
//!
//! Settings are sent with `SET`, since a pooler such as PgBouncer refuses or drops those that come
//! with the connection.

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Executor, PgConnection};

use crate::store::db::{LONGEST_WAIT, within};

/// How `fupan copy` tells that a server is still running.
pub const APPLICATION_NAME: &str = "fupan";

/// Whatever the cluster's own settings, a commit is on disk and each statement sees the last. A
/// server that vanishes in mid-write does not keep its locks.
const FOR_WRITING: &str = "SET synchronous_commit = on; \
    SET default_transaction_isolation = 'read committed'; \
    SET idle_in_transaction_session_timeout = '10s'; \
    SET client_min_messages = error";
/// Planning is dearer than running, and a plan made for an empty table must suit a full one.
const FOR_REPEATED_LOOK_UPS: &str =
    "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off";
/// Just under [`super::LONGEST_SILENCE`]. A backend that waits for a lock does not notice that its
/// client has given up, and would stay.
const STATEMENT_LIMIT: &str = "SET statement_timeout = '9s'";

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Looking at a database, or copying from it. It may be a standby.
    Inspecting,
    Reading,
    /// Running one look-up by key, over and over.
    Polling,
    /// Its statements may take any time, as migrations do, until [`limit_statements`].
    Writing,
}

pub async fn connect(options: &PgConnectOptions, purpose: Purpose) -> sqlx::Result<PgConnection> {
    within(LONGEST_WAIT, async {
        if purpose == Purpose::Inspecting {
            return options.connect().await;
        }
        let mut connection = options.clone().application_name(APPLICATION_NAME).connect().await?;
        prepare(&mut connection, purpose).await?;
        Ok(connection)
    })
    .await
    .map_err(explain_certificate)
}

pub async fn limit_statements(connection: &mut PgConnection) -> sqlx::Result<()> {
    within(LONGEST_WAIT, connection.execute(STATEMENT_LIMIT)).await.map(drop)
}

/// The database's encoding, if there are characters that it cannot store.
pub async fn narrow_encoding(connection: &mut PgConnection) -> sqlx::Result<Option<String>> {
    let query = sqlx::query_scalar("SELECT current_setting('server_encoding')");
    let encoding: String = within(LONGEST_WAIT, query.fetch_one(connection)).await?;
    // SQL_ASCII stores any bytes as they come.
    let stores_everything = encoding == "UTF8" || encoding == "SQL_ASCII";
    Ok((!stores_everything).then_some(encoding))
}

async fn prepare(connection: &mut PgConnection, purpose: Purpose) -> sqlx::Result<()> {
    let query = "SELECT pg_is_in_recovery(), current_setting('transaction_read_only') = 'on'";
    let (is_standby, is_read_only): (bool, bool) =
        sqlx::query_as(query).fetch_one(&mut *connection).await?;
    // A standby may lag, and a connection to one would outlast the failover that led there.
    if is_standby {
        return Err(refusal("the server there is a standby, and Fupan needs the primary".into()));
    }
    if is_read_only && purpose == Purpose::Writing {
        return Err(refusal("it is read-only".into()));
    }
    let settings: &[&'static str] = match purpose {
        Purpose::Inspecting => &[],
        Purpose::Reading => &[STATEMENT_LIMIT],
        Purpose::Polling => &[STATEMENT_LIMIT, FOR_REPEATED_LOOK_UPS],
        Purpose::Writing => &[FOR_WRITING, FOR_REPEATED_LOOK_UPS],
    };
    for &statements in settings {
        connection.execute(statements).await?;
    }
    Ok(())
}

/// rustls refuses certificates that `psql` accepts, in words that do not say what to do.
fn explain_certificate(error: sqlx::Error) -> sqlx::Error {
    if !error.to_string().contains("invalid peer certificate") {
        return error;
    }
    refusal(format!(
        "{error}; the server's certificate must be X.509 version 3, name its host in \
         subjectAltName, and be signed by a separate authority"
    ))
}

fn refusal(why: String) -> sqlx::Error {
    sqlx::Error::InvalidArgument(why)
}
