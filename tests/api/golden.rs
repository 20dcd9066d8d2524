//! A replay folds to the same game for ever.
//!
//! The files in `tests/golden` are never regenerated. If one fails, the change that broke it needs
//! a new rules version instead.

use crate::support::*;

fn golden_replays() -> Vec<(String, String)> {
    let folder = std::fs::read_dir(GOLDEN).unwrap();
    let paths = folder.map(|file| file.unwrap().path().to_str().unwrap().to_owned());
    let paths = paths.filter(|path| path.ends_with(".json"));
    paths.map(|path| (std::fs::read_to_string(&path).unwrap(), path)).collect()
}

#[test]
fn every_golden_replay_verifies_shows_analyses_and_opens() {
    let server = Server::start();
    let reviewer = server.player("Reviewer");
    for (replay, path) in golden_replays() {
        let commands = [&["verify"][..], &["show"], &["analyse", "--effort", "1"]];
        let never_began = replay.contains("called_off");
        for &command in &commands[..if never_began { 2 } else { 3 }] {
            let output = fupan(&[command, &[&path]].concat());
            assert_eq!(output.code, 0, "{}", output.text);
        }
        let imported = reviewer.send("POST", "/v1/replays", replay.as_bytes()).created();
        let exported = reviewer.get(&format!("/v1/games/{}/replay", text(&imported["id"]))).ok();
        assert!(exported == replay.parse::<Value>().unwrap(), "{path}");
    }
}

#[test]
fn a_golden_archive_of_every_format_verifies() {
    for format in ["swiss", "round-robin", "double-round-robin", "knockout", "tables"] {
        let output = fupan(&["verify", &format!("{GOLDEN}/archives/{format}-1.jsonl")]);
        assert_eq!(output.code, 0, "{}", output.text);
    }
}

#[test]
fn the_golden_receipt_agrees_with_its_replay() {
    let [replay, receipt] = ["knight-race-1-timed.json", "receipts/knight-race-1-timed.json"]
        .map(|it| format!("{GOLDEN}/{it}"));
    let seq = std::fs::read_to_string(&receipt).unwrap().parse::<Value>().unwrap()["seq"].take();
    let agreement = format!("the history agrees with every receipt, up to entry {seq}");
    let with = fupan(&["verify", &replay, "--receipt", &receipt]);
    assert!(with.code == 0 && with.text.contains(&agreement), "{with:?}");
    let without = fupan(&["verify", &replay]);
    assert!(without.code == 0 && !without.text.contains(&agreement), "{without:?}");
}

#[test]
fn every_rules_version_has_a_golden_replay() {
    let headers: Vec<_> = golden_replays()
        .iter()
        .map(|(replay, _)| replay.parse::<Value>().unwrap()["header"].take())
        .collect();
    for ruleset in items(&Server::start().stranger().get("/v1/rulesets").ok()["items"]) {
        for version in 1..=ruleset["rules_version"].as_u64().unwrap() {
            let is_of_it = |header: &Value| {
                header["ruleset"] == ruleset["id"] && header["rules_version"] == version
            };
            assert!(
                headers.iter().any(is_of_it),
                "add a replay of {} version {version} to tests/golden",
                ruleset["id"]
            );
        }
    }
}

/// Stores the first half of each golden game as its own server did, and plays on from there.
#[test]
fn an_unfinished_golden_game_plays_on() {
    // A game with a clock would long since have run out of time, and one that was called off has no play.
    for (replay, path) in golden_replays()
        .into_iter()
        .filter(|(replay, _)| !replay.contains("\"clock\"") && !replay.contains("called_off"))
    {
        let mut server = Server::start();
        let reviewer = server.player("Reviewer");
        let imported = reviewer.send("POST", "/v1/replays", replay.as_bytes()).created();
        let replay: Value = replay.parse().unwrap();
        let entries = items(&replay["entries"]);
        let half = (entries.len() / 2..)
            .find(|&seq| entries[seq + 1]["action"]["type"] == "move")
            .unwrap();
        let seats: Vec<_> = items(&imported["seats"])
            .iter()
            .map(|seat| (text(&seat["player"]).replace('-', ""), server.player("Heir")))
            .collect();
        let heirs = seats.iter().map(|(id, heir)| {
            format!("INSERT INTO players VALUES (x'{id}', 'Heir', 0) ON CONFLICT DO NOTHING; UPDATE tokens SET player = x'{id}' WHERE player = x'{}';", heir.id.replace('-', ""))
        });
        server.kill();
        let reopen = format!(
            "DELETE FROM progress; DELETE FROM entries WHERE seq > {half};
             UPDATE games SET imported_signature = NULL, public = {}; {}",
            u8::from(replay["header"]["visibility"] == "public"),
            heirs.collect::<String>(),
        );
        server.tamper(&reopen);
        server.restart();

        let game = Game {
            id: text(&imported["id"]).into(),
            seats: seats.into_iter().map(|(_, heir)| heir).collect(),
            created: imported,
        };
        let next = &replay["entries"][half + 1]["action"];
        game.answer(next["seat"].as_u64().unwrap() as usize, &next["prompt"], &next["move"]).ok();
        game.play_at_random(&mut Dice(1), 10);
        let stored = server.blobs("fingerprint", &format!("FROM entries WHERE seq = {}", half + 1));
        assert_eq!(stored, [text(&replay["entries"][half + 1]["fingerprint"])], "{path}");
    }
}
