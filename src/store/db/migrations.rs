//! The migrations, built into the program. `sqlx::migrate!` would list them, but it compiles
//! sqlx, SQLite and TLS a second time for the build itself.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// One change of the schema, as each kind of database is told it.
struct Step {
    /// The file's name under `migrations/sqlite` and `migrations/postgres`, without `.sql`.
    name: &'static str,
    sqlite: &'static str,
    postgres: Option<&'static str>,
}

macro_rules! step {
    ($name:literal) => {
        Step {
            postgres: Some(include_str!(concat!("../../../migrations/postgres/", $name, ".sql"))),
            ..step!($name, sqlite_only)
        }
    };
    ($name:literal, sqlite_only) => {
        Step {
            name: $name,
            sqlite: include_str!(concat!("../../../migrations/sqlite/", $name, ".sql")),
            postgres: None,
        }
    };
}

/// The migration after which a file's entries are moved.
pub(super) const COMMIT_ORDER: i64 = 14;

/// In order.
const STEPS: &[Step] = &[
    step!("0001_first"),
    step!("0002_endings"),
    step!("0003_consent"),
    step!("0004_listings"),
    step!("0005_attention"),
    step!("0006_mistakes"),
    step!("0007_tournaments"),
    step!("0008_accounts"),
    step!("0009_webhooks"),
    step!("0010_identities"),
    step!("0011_operators"),
    step!("0012_finding"),
    step!("0013_safety"),
    step!("0014_commit_order", sqlite_only),
    step!("0015_entries_moved", sqlite_only),
];

pub(super) fn for_sqlite() -> Migrator {
    migrator(|step| Some(step.sqlite))
}

pub(super) fn for_postgres() -> Migrator {
    migrator(|step| step.postgres)
}

fn migrator(sql_of: fn(&Step) -> Option<&'static str>) -> Migrator {
    let migrations = STEPS.iter().filter_map(|step| {
        let (number, description) = step.name.split_once('_').expect("a name is NUMBER_WORDS");
        let version = number.parse().expect("a name begins with its version");
        let sql = sql_of(step)?.into_sql_str();
        Some(Migration::new(version, description.into(), MigrationType::Simple, sql, false))
    });
    Migrator::with_migrations(migrations.collect())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn the_list_is_what_sqlx_reads_from_the_folders() {
        let summary = |migrator: &Migrator| -> Vec<_> {
            migrator.iter().map(|it| (it.version, it.checksum.clone(), it.no_tx)).collect()
        };
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
        for (kind, built_in) in [("sqlite", for_sqlite()), ("postgres", for_postgres())] {
            let on_disk = Migrator::new(folder.join(kind)).await.unwrap();
            assert_eq!(summary(&built_in), summary(&on_disk), "{kind}");
        }
    }
}
