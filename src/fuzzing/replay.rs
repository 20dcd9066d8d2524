//! Replays, receipts and records of restores. A document with a `signature` is verified as it is, and again once chained
//! and signed afresh. One without is a script, whose legal entries are made into a whole replay.

use std::sync::LazyLock;

use fupan_engine::{Language, Seat, Viewer};
use fupan_games::built_in;
use fupan_record::sample::RandomGame;
use fupan_record::{
    AbortReason, Action, CheckResult, Fold, Labels, Receipt, Replay, SoundReplay, Timestamp,
    Verdict, Verifier, json, transcript,
};
use serde_json::{Value, json};

use super::forgery::{self, KEY, read};
use super::scene::{assert_draws, assert_readable};
use crate::html::Pictures;

/// A longer game's page would slow the fuzzer down.
const MOST_ENTRIES_DRAWN: u32 = 12;

/// Whether some form of the input was a sound replay, or could be held against one.
pub fn replay(input: &[u8]) -> bool {
    match json::read(input) {
        Ok(document) if is_evidence(&document) => hold(input) | hold_forged(document),
        Ok(script) if script.is_object() && script.get("signature").is_none() => {
            follow(script).unwrap_or(false)
        }
        Ok(document) => verify(input) | verify_forged(document),
        Err(_) => verify(input),
    }
}

fn is_evidence(document: &Value) -> bool {
    let formats = ["fupan-receipt", "fupan-tournament-receipt", "fupan-restores"];
    formats.iter().any(|&format| document["format"] == format)
}

fn hold_forged(mut document: Value) -> bool {
    forgery::sign(&mut document);
    hold(document.to_string().as_bytes())
}

/// Whatever else a verifier holds, a replay that contradicts a receipt is not sound.
fn hold(file: &[u8]) -> bool {
    static CONTRADICTION: LazyLock<(String, String)> = LazyLock::new(|| {
        let race = built_in().newest("knight-race").unwrap();
        let options = race.resolve(&json!({}), 2).unwrap();
        let mut game = RandomGame::new(race, &options, 2, 1).unwrap();
        let abort = Action::Abort { reason: AbortReason::Idle, by: None };
        let abandoned = game.fold.with(Timestamp(7_200_000), &abort).unwrap();
        game.play_one().unwrap();
        let labels = Labels { names: vec![None; 2], reasons: Vec::new() };
        let replay = Replay::new(&abandoned, &labels).unwrap().signed_by(&KEY).to_file();
        (json!(Receipt::new(&game.fold, &KEY)).to_string(), replay)
    });
    let mut verifier = Verifier::new(built_in().clone());
    let held = [
        verifier.hold_receipt(file).is_ok(),
        verifier.hold_log_receipt(file).is_ok(),
        verifier.hold_restores(file).is_ok(),
    ];
    let (receipt, replay) = &*CONTRADICTION;
    verifier.hold_receipt(receipt.as_bytes()).unwrap();
    assert!(!verifier.verify(replay.as_bytes()).unwrap().sound);
    held.contains(&true)
}

fn verify_forged(mut document: Value) -> bool {
    forgery::chain_replay(&mut document);
    forgery::sign(&mut document);
    verify(document.to_string().as_bytes())
}

fn follow(mut script: Value) -> Option<bool> {
    let seed = forgery::commit(&mut script)?;
    let mut fold = Fold::create(built_in(), read(&script["header"])?, seed).ok()?;
    let mut spellings = vec![json!(Action::Create {})];
    for entry in script["entries"].as_array()? {
        let Some((at, action)) = read(&entry["at"]).zip(read(&entry["action"])) else { continue };
        if let Ok(next) = fold.with(at, &action) {
            next.game().inspect(|game| game.audit().unwrap());
            spellings.push(entry["action"].clone());
            fold = next;
        }
    }
    if !fold.is_over() {
        let abort = Action::Abort { reason: AbortReason::Idle, by: None };
        fold = fold.with(fold.last_entry().at, &abort).expect("any game can be abandoned");
    }

    let labels = Labels { names: vec![None; fold.occupants().len()], reasons: Vec::new() };
    let exported = Replay::new(&fold, &labels).expect("the game is over");
    let mut document = json!(exported);
    for (seq, spelling) in spellings.into_iter().enumerate() {
        document["entries"][seq]["action"] = spelling;
    }
    for field in ["header", "names", "reasons"].into_iter().filter(|&it| !script[it].is_null()) {
        document[field] = script[field].clone();
    }
    if verify_forged(document) {
        return Some(true);
    }
    assert!(verify(exported.signed_by(&KEY).to_file().as_bytes()), "an export is not sound");
    Some(false)
}

pub fn verify(file: &[u8]) -> bool {
    let Ok((report, sound)) = Verifier::new(built_in().clone()).examine(file) else { return false };
    assert_eq!(report.sound, sound.is_some(), "{report:?}");
    assert_eq!(report.sound, report.verdict == Verdict::Sound, "{report:?}");
    let has_failure = report.findings.iter().any(|it| it.result == CheckResult::Failed);
    assert!(report.verdict == Verdict::Unsupported || report.sound != has_failure, "{report:?}");
    sound.map(|replay| assert_usable(&replay)).is_some()
}

fn assert_usable(SoundReplay { fold, labels, signature }: &SoundReplay) {
    let middle = fold.at(fold.seq() / 2);
    let mut verifier = Verifier::new(built_in().clone());
    verifier.hold_receipt(json!(Receipt::new(&middle, &KEY)).to_string().as_bytes()).unwrap();
    let exported = Replay::new(fold, labels).expect("a sound game is over").bearing(*signature);
    let report = verifier.verify(exported.to_file().as_bytes()).unwrap();
    assert!(report.sound, "an import does not give back what was signed: {report:?}");

    assert_readable(&transcript(fold, labels, Viewer::All, Language::English), labels);
    assert_readable(&transcript(fold, labels, Viewer::Seat(Seat(0)), Language::Chinese), labels);
    assert_draws(&middle, labels);
    if fold.seq() <= MOST_ENTRIES_DRAWN {
        let element = Pictures::new().draw(fold, labels);
        assert_eq!(element.matches('<').count(), if element.is_empty() { 0 } else { 2 });
    }
}
