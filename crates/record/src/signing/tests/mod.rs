//! Each test is an operator who has the database, the seed and the server's signing key.

mod foresight;
mod forgery;
mod keys;
mod twins;

use fupan_engine::{Seat, Seats, Viewer};
use fupan_games::built_in;
use serde_json::{Value, json};

use super::sample::SignedGame;
use super::{BadProof, Statement};
use crate::{
    Action, Check, CheckResult, Fold, Labels, Refusal, Replay, Report, SigningKey, Timestamp,
    Verifier,
};

const RACE: &str = "knight-race";

fn waiting(ruleset: &str, seats: usize, number: u64) -> SignedGame {
    waiting_with(ruleset, &json!({}), seats, number)
}

fn waiting_with(ruleset: &str, options: &Value, seats: usize, number: u64) -> SignedGame {
    let ruleset = built_in().named(ruleset).unwrap();
    SignedGame::new(ruleset, &ruleset.resolve(options, seats).unwrap(), seats, number)
}

/// Sanguosha with Zuo Ci's pack alone, so that he is often offered.
fn in_mode(mode: &str, seats: usize, number: u64) -> SignedGame {
    waiting_with("sanguosha", &json!({"mode": mode, "packs": ["mountain"]}), seats, number)
}

/// The last entry's happenings of one type, with nothing hidden.
fn happened(fold: &Fold, kind: &str) -> Vec<Value> {
    let happenings = json!(fold.last_step().happenings(Viewer::All));
    happenings.as_array().unwrap().iter().filter(|it| it["type"] == kind).cloned().collect()
}

/// By seat, in a game that has just begun.
fn offers(game: &SignedGame) -> Vec<Vec<Value>> {
    let offered = happened(&game.fold, "generals_offered");
    offered.iter().map(|it| it["generals"].as_array().unwrap().clone()).collect()
}

fn choose_general(game: &mut SignedGame, seat: Seat, general: &Value) {
    let chosen = json!({"type": "choose_general", "general": general});
    let action = game.keyrings[seat.index()].play(&game.fold, seat, chosen);
    game.log(&action);
}

fn begun(ruleset: &str, seats: usize, number: u64) -> SignedGame {
    waiting(ruleset, seats, number).begun()
}

fn servers_key() -> SigningKey {
    SigningKey::new(&[7; 32])
}

fn resignation(game: &SignedGame, seat: Seat) -> Action {
    let proof = game.keyrings[seat.index()].prove(&game.fold, &Statement::Resign);
    Action::Resign { seat, proof: Some(proof) }
}

fn resign_all(game: &mut SignedGame) {
    while !game.fold.is_over() {
        game.log(&resignation(game, game.fold.in_play().first().unwrap()));
    }
}

fn replay(fold: &Fold) -> Value {
    let names =
        Seats::first_n(fold.occupants().len()).iter().map(|seat| Some(format!("Player {seat}")));
    let labels = Labels { names: names.collect(), reasons: Vec::new() };
    Replay::new(fold, &labels).unwrap().signed_by(&servers_key()).to_file().parse().unwrap()
}

fn verify(replay: &Value) -> Report {
    let mut verifier = Verifier::new(built_in().clone());
    verifier.trust(servers_key().public_key()).verify(replay.to_string().as_bytes()).unwrap()
}

fn refusal(fold: &Fold, action: &Action) -> Refusal {
    fold.with(Timestamp(0), action).err().expect("it is refused")
}

/// The server's signature and chain are perfect, and only the players' proofs give the cheat away.
#[track_caller]
fn assert_caught(replay: &Value, entry: u32, why: &BadProof) {
    let report = verify(replay);
    let finding = |check| report.findings.iter().find(|it| it.check == check).unwrap();
    for check in [Check::Signature, Check::Chain, Check::Commitment] {
        assert_eq!(finding(check).result, CheckResult::Passed, "{report:#?}");
    }
    assert!(!report.sound && report.signing.is_none());
    assert_eq!(report.first_bad_entry, Some(entry), "{report:#?}");
    assert_eq!(finding(Check::Proofs).detail, format!("entry {entry} is not proved: {why}"));
}
