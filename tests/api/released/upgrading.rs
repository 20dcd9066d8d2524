//! Upgrading the release's file while things go wrong. `FUPAN_FAULT_KILLS` makes the run of kills longer.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::databases::{carry_on, frozen_file, serve};
use crate::support::*;

const DIGEST: &str = "SELECT group_concat(concat_ws(' ', game, seq, at, action, hex(fingerprint), hex(head)) \
                      ORDER BY game, seq) FROM entries";

/// With so many more entries that it takes four steps, of which one ends inside a real game.
fn large_file() -> Database {
    let database = frozen_file();
    let fill = "WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 59996) \
                INSERT INTO entries SELECT -1 - n / 50, n % 50, n, '{}', randomblob(8), randomblob(32) FROM numbers";
    database.sql(fill).unwrap();
    database
}

fn copy_of(original: &Database) -> Database {
    let copy = Database::file();
    std::fs::copy(&original.location, &copy.location).unwrap();
    copy
}

fn has_table(database: &Database, name: &str) -> bool {
    !database
        .sql(&format!("SELECT name FROM sqlite_master WHERE name = '{name}'"))
        .unwrap()
        .is_empty()
}

fn is_upgraded(database: &Database) -> bool {
    has_table(database, "entry_index") && !has_table(database, "unmoved_entries")
}

/// Starts a server, and kills it so long after that, or after it has begun to move entries.
fn kill_while_upgrading(database: &Database, waits_for_the_move: bool, delay: Duration) {
    let mut server = Command::new(Program::fupan().path)
        .args([
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--idle-days",
            "100000",
            "--database",
            &database.location,
        ])
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines().map(Result::unwrap);
    if waits_for_the_move {
        assert!(log.any(|line| line.contains("safe to stop") || line.contains("listening")));
    }
    std::thread::sleep(delay);
    server.kill().unwrap();
    server.wait().unwrap();
}

#[test]
fn kills_in_mid_upgrade_lose_and_double_nothing() {
    let kills = std::env::var("FUPAN_FAULT_KILLS").map_or(6, |it| it.parse().unwrap());
    let original = large_file();
    let entries = original.sql(DIGEST).unwrap();
    let mut dice = Dice(1);
    let mut database = copy_of(&original);
    let mut in_mid_move = 0;
    for kill in 0..kills {
        let delay = if kill == 0 { 0 } else { dice.below(150) as u64 };
        kill_while_upgrading(&database, kill % 2 == 0, Duration::from_millis(delay));
        in_mid_move += usize::from(has_table(&database, "unmoved_entries"));
        if is_upgraded(&database) {
            assert!(database.sql(DIGEST).unwrap() == entries, "after kill {kill}");
            database = copy_of(&original);
        }
    }
    assert!(in_mid_move > 0);
    println!("{kills} kills, of which {in_mid_move} left the entries part moved");

    assert_eq!(fupan(&["check", "--database", &database.location]).code, 0);
    assert!(is_upgraded(&database) && database.sql(DIGEST).unwrap() == entries);
    assert_eq!(database.sql("PRAGMA integrity_check").unwrap(), ["ok"]);
    carry_on(&serve(database));
}

#[test]
#[cfg(unix)]
fn a_disk_that_is_too_small_is_refused_before_anything_changes() {
    let database = frozen_file();
    // The hole takes no room, and SQLite passes over it.
    let file = std::fs::File::options().write(true).open(&database.location).unwrap();
    let size = file.metadata().unwrap().len();
    file.set_len(8 * fs4::available_space(&database.location).unwrap()).unwrap();

    let refusal = fupan(&["serve", "--listen", "127.0.0.1:0", "--database", &database.location]);
    assert!(refusal.code == 2 && refusal.text.contains("of free space on its disk"), "{refusal:?}");
    file.set_len(size).unwrap();
    assert_eq!(database.sql("SELECT MAX(version) FROM _sqlx_migrations").unwrap(), ["1"]);
    assert_eq!(fupan(&["check", "--database", &database.location]).code, 0);
}

#[test]
fn a_command_does_not_upgrade_a_file_under_an_older_server() {
    let database = frozen_file();
    let older_server = std::fs::File::create(database.beside("fupan.db.lock")).unwrap();
    older_server.lock().unwrap();
    let refusal = fupan(&["check", "--database", &database.location]);
    assert!(refusal.code == 2 && refusal.text.contains("stop that one first"), "{refusal:?}");
    assert_eq!(database.sql("SELECT MAX(version) FROM _sqlx_migrations").unwrap(), ["1"]);
}
