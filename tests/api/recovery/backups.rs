//! Backups that the server makes by itself.

use std::path::Path;

use super::{files_in, path_text};
use crate::support::*;

fn prefix_of(backup: &Path) -> &str {
    &backup.file_name().unwrap().to_str().unwrap()[.."fupan-00000000-".len()]
}

fn await_success(server: &Server) {
    let done = "SELECT 'done' FROM installation WHERE backup_succeeded_at > 1";
    wait_until(|| server.sql(done).is_ok_and(|rows| !rows.is_empty()));
}

fn restart_when_due(server: &mut Server) {
    server.kill();
    server.sql("UPDATE installation SET backup_succeeded_at = 1").unwrap();
    server.restart();
}

#[test]
fn one_server_makes_each_backup_and_rotation_removes_only_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start();
    Game::start(&server, new_game("knight-race", "me me", json!({})));
    let flags =
        [&["--backup-dir", path_text(folder.path()), "--backup-keep", "2"], &WITH_METRICS[..]];
    let mut server = server.restarted_with(&flags.concat());
    await_success(&server);
    let [first] = files_in(folder.path(), ".db").try_into().unwrap();
    assert!(
        fupan(&["check", "--database", path_text(&first)])
            .text
            .contains("1 games checked, 0 damaged")
    );

    server.restart();
    let metrics = Metrics::of(&mut server);
    wait_until(|| metrics.read("last_backup_timestamp_seconds") > 0);
    assert_eq!(
        files_in(folder.path(), ".db"),
        std::slice::from_ref(&first),
        "a restart keeps the schedule"
    );

    let prefix = prefix_of(&first);
    let foreign =
        ["a.db", "fupan-00000000-2001-01-01T00-00-00.000Z.db", &format!("{prefix}2001-keep.db")];
    let foreign = foreign.map(|name| folder.path().join(name));
    foreign.iter().for_each(|file| std::fs::write(file, "mine").unwrap());
    let left_by_a_kill = folder.path().join(format!("{prefix}partial-abcdef"));
    std::fs::create_dir(&left_by_a_kill).unwrap();
    std::fs::write(left_by_a_kill.join("half"), "of a backup").unwrap();
    for _ in 0..2 {
        restart_when_due(&mut server);
        await_success(&server);
    }
    assert!(!first.exists() && !left_by_a_kill.exists() && foreign.iter().all(|it| it.exists()));
    assert_eq!(files_in(folder.path(), ".db").len(), foreign.len() + 2);
    assert_eq!(server.log().matches("a backup was written").count(), 3);
}

#[test]
fn a_backup_that_fails_is_reported_and_costs_no_earlier_one() {
    let folder = tempfile::tempdir().unwrap();
    let flags =
        [&["--backup-dir", path_text(folder.path()), "--backup-keep", "1"], &WITH_METRICS[..]];
    let mut server = Server::with(&flags.concat());
    await_success(&server);
    let earlier = files_in(folder.path(), ".db");
    // A file where a folder is expected cannot be cleared away.
    let obstacle = folder.path().join(format!("{}partial-x", prefix_of(&earlier[0])));
    std::fs::write(obstacle, "").unwrap();
    restart_when_due(&mut server);
    let metrics = Metrics::of(&mut server);
    wait_until(|| metrics.read("failed_backups_total") == 1);
    assert!(server.log().contains("a backup failed"));
    assert_eq!(files_in(folder.path(), ".db"), earlier);
    server.player("Ada");
}
