//! Reaching PostgreSQL. sqlx would wait for ever on a connection that has fallen silent, so every
//! wait here has a bound.

mod pool;
mod session;
mod url;

use std::time::Duration;

pub use self::pool::Pool;
pub use self::session::{APPLICATION_NAME, Purpose, connect, limit_statements, narrow_encoding};
pub use self::url::options;

/// A connection that leaves a statement unanswered for this long is taken for dead.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(10);
