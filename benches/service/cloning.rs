//! Fills a database quickly, by copying the rows of the games that it has.

use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

/// Each table that a plain game has rows in, and its column for the game's number.
/// `entries` must come before `progress`, or a trigger would take them for rewritten history.
const TABLES: [(&str, &str); 6] = [
    ("games", "number"),
    ("entries", "game"),
    ("seats", "game"),
    ("members", "game"),
    ("progress", "game"),
    ("listings", "game"),
];

/// Adds copies until there are `total` games. The server must be stopped.
///
/// The copies take up room in every table and index, but their headers still name the originals.
pub async fn fill(database: &Path, total: usize) {
    let options = SqliteConnectOptions::new().filename(database);
    let mut sqlite = SqliteConnection::connect_with(&options).await.unwrap();
    let mut script = format!(
        "PRAGMA journal_mode = OFF;
         PRAGMA cache_size = -200000;
         BEGIN;
         CREATE TEMP TABLE copies (copy INTEGER PRIMARY KEY, original INTEGER);
         WITH RECURSIVE
             originals (count) AS (SELECT max(number) FROM games),
             numbers (copy) AS (
                 SELECT count + 1 FROM originals
                 UNION ALL SELECT copy + 1 FROM numbers WHERE copy < {total})
         INSERT INTO copies SELECT copy, copy % count + 1 FROM numbers, originals;"
    );
    for (table, game) in TABLES {
        let columns: Vec<String> = sqlx::query_scalar("SELECT name FROM pragma_table_info(?)")
            .bind(table)
            .fetch_all(&mut sqlite)
            .await
            .unwrap();
        let values = columns.iter().map(|column| match (table, column.as_str()) {
            ("games", "id") => "randomblob(16)".into(),
            // SQLite numbers the entries, in the order that they come.
            ("entries", "number") => "NULL".into(),
            _ if column == game => "copies.copy".into(),
            _ => format!(r#"source."{column}""#),
        });
        let values = values.collect::<Vec<String>>().join(", ");
        script += &format!(
            "CREATE TEMP TABLE original_{table} AS SELECT * FROM {table};
             INSERT INTO {table} SELECT {values}
             FROM copies CROSS JOIN original_{table} AS source ON source.{game} = copies.original;"
        );
    }
    script += "COMMIT; PRAGMA journal_mode = WAL;";
    sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut sqlite).await.unwrap();
    let stored: i64 =
        sqlx::query_scalar("SELECT count(*) FROM games").fetch_one(&mut sqlite).await.unwrap();
    assert_eq!(stored as usize, total);
    sqlite.close().await.unwrap();
}
