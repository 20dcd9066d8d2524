//! Erasures outlast a restore.

use std::path::Path;

use super::{back_up, files_in, new_class, path_text, real_names, restore, restores};
use crate::support::*;

/// Backs up, and then erases a pupil, a class, a player in mid-game, and a teacher whose class goes on.
fn back_up_and_erase(server: &Server, backup: &Path) -> Game {
    let (teacher, colleague) = (server.player("Leaver"), server.player("Colleague"));
    let (kept, deleted) =
        (new_class(&teacher, "Ann Stays\nZed Erased"), new_class(&teacher, "Yan Gone"));
    let game = Game::start(server, new_game("jungle", "me open", json!({})));
    back_up(server, backup);
    let zed = format!("{kept}/pupils/{}", text(&teacher.get(&kept).ok()["pupils"][1]["id"]));
    teacher.post(&format!("{kept}/teachers"), json!({"player": colleague.id})).ok();
    let me = "/v1/players/me";
    for (caller, path) in
        [(&teacher, &*zed), (&teacher, &deleted), (&teacher, me), (&game.seats[1], me)]
    {
        assert_eq!(caller.send("DELETE", path, b"").status, 204);
    }
    game
}

#[track_caller]
fn assert_all_are_erased(server: &Server, game: &Game) {
    assert_eq!(real_names(server), ["Ann Stays"]);
    assert_eq!(server.sql("SELECT name FROM classes").unwrap().len(), 1);
    assert!(
        server
            .sql("SELECT name FROM players WHERE name IN ('Leaver', 'Guest 1')")
            .unwrap()
            .is_empty()
    );
    game.seats[1].get("/v1/players/me").refused(401, "unauthenticated");
    let replay = game.replay();
    assert!(replay.contains("(erased)") && verify(&replay, &[]).code == 0);
}

#[test]
fn restoring_erases_again_each_time_unless_it_is_told_not_to() {
    let folder = tempfile::tempdir().unwrap();
    let backup = folder.path().join("backup.db");
    let mut server = Server::start();
    let game = back_up_and_erase(&server, &backup);
    for count in 1..=2 {
        assert!(restore(&mut server, &backup, &[]).contains("erased again: 4"));
        assert_all_are_erased(&server, &game);
        assert_eq!(restores(&server).len(), count);
    }
    restore(&mut server, &backup, &["--undo-erasures"]);
    assert_eq!(real_names(&server), ["Ann Stays", "Yan Gone", "Zed Erased"]);
    assert_eq!(restores(&server).len(), 3);
}

#[test]
fn a_backup_copied_in_after_the_database_is_lost_is_recorded_and_gets_the_ledger() {
    let folder = tempfile::tempdir().unwrap();
    let backup = folder.path().join("by hand.db");
    let mut server = Server::start().restarted_with(&["--backup-dir", path_text(folder.path())]);
    let game = back_up_and_erase(&server, &backup);
    let ledger = || files_in(folder.path(), ".ledger").pop();
    let read = || ledger().map(|it| std::fs::read_to_string(it).unwrap()).unwrap_or_default();
    wait_until(|| read().contains(&game.seats[1].id));
    server.kill();
    assert!(read().lines().all(|it| it.is_empty() || it.split_once(' ').unwrap().1.len() == 36));
    std::fs::write(ledger().unwrap(), format!("\u{feff}{}player 12", read().replace('\n', "\r\n")))
        .unwrap();

    server.store = Database::new();
    if server.store.is_postgres() {
        assert_eq!(
            fupan(&["copy", "--from", path_text(&backup), "--to", &server.database()]).code,
            0
        );
    } else {
        std::fs::copy(&backup, server.database()).unwrap();
    }
    for _ in 0..2 {
        server.restart();
        assert_all_are_erased(&server, &game);
        assert_eq!(restores(&server).len(), 1);
    }
}
