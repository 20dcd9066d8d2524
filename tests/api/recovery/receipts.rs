//! What a restore does to receipts, and what `fupan restore` refuses.

use super::{back_up, files_in, path_text, restore, restores};
use crate::support::*;

fn saved(folder: &tempfile::TempDir, name: &str, reply: Reply) -> String {
    let file = folder.path().join(name);
    std::fs::write(&file, reply.ok().to_string()).unwrap();
    path_text(&file).into()
}

#[test]
fn a_restore_covers_a_receipt_for_a_lost_move_and_no_other_fault() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start();
    let game = Game::start(&server, new_game("knight-race", "me open", json!({})));
    let ada = &game.seats[0];
    let receipt = |name| saved(&folder, name, ada.get(&game.path("/receipt")));
    let (earlier, later) = (folder.path().join("earlier.db"), folder.path().join("later.db"));
    let no_restores = saved(&folder, "none.json", ada.get("/v1/restores"));
    back_up(&server, &earlier);
    game.play_at_random(&mut Dice(1), 1);
    let kept = receipt("kept.json");
    back_up(&server, &later);
    game.play_at_random(&mut Dice(1), 1);
    let lost = receipt("lost.json");

    assert!(restore(&mut server, &later, &[]).contains("and recorded that"));
    let record = saved(&folder, "restores.json", ada.get("/v1/restores"));
    ada.post(&game.path("/resign"), json!({})).ok();
    let replay = game.replay();
    let check = |replay: &str, record: &str, receipts: &[&str]| {
        let receipts = receipts.iter().flat_map(|it| ["--receipt", it]);
        verify(replay, &Vec::from_iter(["--restores", record].into_iter().chain(receipts)))
    };
    assert_eq!(check(&replay, &record, &[&kept]).code, 0);
    let covered = check(&replay, &record, &[&kept, &lost]);
    assert!(covered.code == 1 && covered.text.contains("NOT CONFIRMED"), "{covered:?}");
    assert!(covered.text.contains(text(&restores(&server)[0]["backup_taken_at"])));
    assert!(verify(&replay, &["--receipt", &lost]).text.contains("as --restores"));
    let is_uncovered =
        |output: Output| output.text.contains("NOT SOUND") && !output.text.contains("covers");
    assert!(is_uncovered(check(&replay, &no_restores, &[&lost])));
    assert!(is_uncovered(check(&replay.replace("Ada", "Eve"), &record, &[&lost])));
    let forged = folder.path().join("forged.json");
    std::fs::write(&forged, std::fs::read_to_string(&record).unwrap().replace(":\"20", ":\"19"))
        .unwrap();
    assert!(check(&replay, path_text(&forged), &[&lost]).text.contains("signature does not match"));

    // The operator goes further back in secret, plays another move, and then records an honest restore.
    let mut secret = Server::stopped(Database::file(), 1, &[]);
    std::fs::copy(&earlier, secret.database()).unwrap();
    secret.sql("UPDATE installation SET backup_taken_at = NULL").unwrap();
    secret.restart();
    let seats = game.seats.iter().map(|it| secret.stranger().signed_in(&it.id, &it.token));
    let rewritten = Game { seats: seats.collect(), ..game.clone() };
    rewritten.play_at_random(&mut Dice(1), 1);
    let cover = folder.path().join("cover.db");
    back_up(&secret, &cover);
    restore(&mut secret, &cover, &[]);
    rewritten.seats[0].post(&game.path("/resign"), json!({})).ok();
    let record = saved(&folder, "cover.json", secret.stranger().get("/v1/restores"));
    assert!(is_uncovered(check(&rewritten.replay(), &record, &[&lost, &kept])));
}

#[test]
fn a_tournaments_routes_and_archive_name_the_restore_that_covers_a_receipt() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let cup = ada
        .post(
            "/v1/tournaments",
            json!({"name": "Cup", "ruleset": "jungle", "format": "round_robin"}),
        )
        .created();
    let path = |rest: &str| format!("/v1/tournaments/{}{rest}", text(&cup["id"]));
    for player in [&ada, &bo] {
        player.post(&path("/entrants"), json!({"kind": "me", "invite": cup["invite"]})).created();
    }
    let round = ada.post(&path("/rounds"), json!({"number": 1})).created();
    let game = |rest: &str| format!("/v1/games/{}{rest}", text(&round["tables"][0]["games"][0]));
    let play_out = || {
        [&ada, &bo].iter().for_each(|player| _ = player.post(&game("/join"), json!({})).ok());
        bo.post(&game("/resign"), json!({})).ok();
    };
    let backup = folder.path().join("backup.db");
    back_up(&server, &backup);
    ada.post(&path("/announcements"), json!({"text": "Lunch"})).created();
    play_out();
    let of_log = saved(&folder, "log.json", ada.get(&path("/receipt")));
    let of_game = saved(&folder, "game.json", ada.get(&game("/receipt")));

    restore(&mut server, &backup, &[]);
    play_out();
    for (route, receipt) in [("/log/receipts/verify", &of_log), ("/receipts/verify", &of_game)] {
        let check = ada.send("POST", &path(route), &std::fs::read(receipt).unwrap()).ok();
        assert_eq!(
            json!([check["agrees"], check["restore"]]),
            json!([false, restores(&server)[0]])
        );
    }
    let record = saved(&folder, "restores.json", ada.get("/v1/restores"));
    let archive = ada.get(&path("/archive")).text;
    let flags = ["--restores", &record, "--receipt", &of_log, "--receipt", &of_game];
    let covered = verify(&archive, &flags);
    assert!(covered.code == 1 && covered.text.contains("NOT CONFIRMED"), "{covered:?}");
    assert_eq!(covered.text.matches("a recorded restore covers it").count(), 2);
    assert!(verify(archive.replace("\"rank\":2", "\"rank\":1"), &flags).text.contains("NOT SOUND"));
}

#[test]
fn a_restore_changes_nothing_unless_it_can_finish_and_keeps_the_old_file() {
    let mut server = Server::on(Database::file());
    Game::start(&server, new_game("knight-race", "me me", json!({})));
    let (good, damaged, junk) = (server.file("good.db"), Database::file(), server.file("junk.db"));
    back_up(&server, &good);
    std::fs::copy(&good, &damaged.location).unwrap();
    damaged.sql("DROP TRIGGER entries_are_never_updated; UPDATE entries SET at = 0").unwrap();
    std::fs::write(&junk, "not a database").unwrap();
    let bo = server.player("Bo");
    let database = server.database();
    let refusal = |backup: &str| {
        let output = fupan(&["restore", backup, "--database", &database]);
        assert_ne!(output.code, 0);
        output.text
    };
    assert!(refusal(path_text(&good)).contains("in use"));
    server.kill();
    assert!(refusal(&damaged.location).contains("--allow-damage"));
    assert!(refusal(path_text(&junk)).contains("junk.db"));
    assert!(refusal("missing.db").contains("no such file"));
    assert!(refusal(&database).contains("the backup itself"));
    server.restart();
    bo.get("/v1/players/me").ok();
    assert!(restores(&server).is_empty());

    restore(&mut server, &good, &[]);
    bo.get("/v1/players/me").refused(401, "unauthenticated");
    // The old file was no backup, yet going forward to it again is recorded too.
    let [old] = files_in(&server.file(""), "Z").try_into().unwrap();
    restore(&mut server, &old, &[]);
    bo.get("/v1/players/me").ok();
    assert_eq!(restores(&server).len(), 2);
}
