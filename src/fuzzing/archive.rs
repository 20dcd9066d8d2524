//! Archives. Any bytes are checked as lines. A JSON list is taken as an archive's lines, and if it
//! ends in a seal, is chained and signed afresh. Otherwise it is a script for a tournament's log,
//! whose rounds are paired and played, and whose archive must then be sound.

use std::collections::BTreeMap;

use fupan_engine::Seats;
use fupan_games::built_in;
use fupan_record::tournament::{
    Act, ArchiveCheck, ArchiveReport, ArchiveWriter, Ended, Fixture, Line, PairedGame, PairedTable,
    Results, TournamentState, is_archive,
};
use fupan_record::{
    AbortReason, Action, Fold, Header, Hex, Labels, MOVE_LIMIT, Replay, Ruling, Seed, Snapshot,
    Timestamp, Verdict, Verifier, Visibility, json,
};
use serde_json::{Value, json};
use uuid::Uuid;

use super::forgery::{self, KEY, read};

const SEED: [u8; 32] = [1; 32];
const NOW: Timestamp = Timestamp(0);
/// Keeps a run short.
const MOST_GAMES: usize = 24;

/// Whether some form of the input was a sound archive.
pub fn archive(input: &[u8]) -> bool {
    match json::read(input) {
        Ok(Value::Array(lines)) if lines.last().is_some_and(is_seal) => check(&forged(lines)).sound,
        Ok(Value::Array(script)) => hold(&script).is_some(),
        _ => {
            is_archive(input);
            check(input).sound
        }
    }
}

fn is_seal(line: &Value) -> bool {
    line["format"] == "fupan-archive-seal"
}

fn check(file: &[u8]) -> ArchiveReport {
    let verifier = Verifier::new(built_in().clone());
    let mut check = ArchiveCheck::new(&verifier);
    for (number, line) in (1..).zip(file.split(|&byte| byte == b'\n')) {
        if !line.is_empty() {
            check.take(number, Line::read(line, &verifier));
        }
    }
    let report = check.finish();
    assert_eq!(report.sound, report.faults.is_empty());
    assert_eq!(report.sound, report.verdict == Verdict::Sound);
    assert!(report.faults.iter().all(|fault| !fault.detail.is_empty()), "{}", json!(report));
    assert!(!report.sound || (report.tournament.is_some() && report.signed_by.is_some()));
    report
}

fn forged(lines: Vec<Value>) -> Vec<u8> {
    let (mut file, mut replays) = (String::new(), Hex([0; 32]));
    let (mut seq, mut head) = (0, Hex([0; 32]));
    for mut line in lines {
        if line.get("act").is_some() {
            (head, seq) = (forgery::chain_log_entry(&mut line, seq, head), seq + 1);
        } else if line.get("entries").is_some() {
            forgery::chain_replay(&mut line);
            forgery::sign(&mut line);
            let signature: Hex<64> = read(&line["signature"]["value"]).expect("it was just signed");
            replays = Hex(fupan_engine::hash::digest("archive", &[&replays.0, &signature.0]));
        } else if is_seal(&line) {
            (line["log_head"], line["replays"]) = (json!(head), json!(replays));
            forgery::sign(&mut line);
        }
        file += &format!("{line}\n");
    }
    file.into()
}

/// The script is a plan, and then acts. An act of `"pair"` starts a round as the format would.
fn hold(script: &[Value]) -> Option<()> {
    let (plan, acts) = script.split_first()?;
    let creation = TournamentState::creation(read(plan)?, Uuid::nil(), NOW);
    let mut event = TournamentState::begin(built_in(), &creation).ok()?;
    let mut file = format!("{}{}\n", ArchiveWriter::cover(&event), json!(creation));
    let (mut games, mut results) = (BTreeMap::new(), Results::default());
    for scripted in acts {
        let is_paired = scripted == "pair";
        let Some(mut act) = (if is_paired { pair(&event, &results) } else { read(scripted) })
        else {
            continue;
        };
        let paired_games = match &mut act {
            Act::StartRound { tables, by_hand, .. } => {
                *by_hand = !is_paired;
                tables.iter_mut().flat_map(|table| &mut table.games).collect()
            }
            Act::PlayOff { game, .. } => vec![game],
            // The script's games end as soon as they are paired, and none is damaged.
            Act::PlayOn { .. } | Act::WriteOff { .. } => continue,
            _ => Vec::new(),
        };
        for game in paired_games {
            game.commitment = Seed::new(SEED).commitment(game.id);
        }
        let Ok(entry) = event.append(event.organiser, NOW, act, Some("Why not".into())) else {
            continue;
        };
        file += &format!("{}\n", json!(entry));
        for fixture in &event.fixtures()[games.len()..] {
            let game = play(&event, fixture);
            results.insert(fixture.game, Ended::of(&Snapshot::of(&game), &event).unwrap());
            games.insert(fixture.game, game);
        }
    }

    let mut writer = ArchiveWriter::EMPTY;
    for game in games.values() {
        let labels = Labels { names: vec![None; game.occupants().len()], reasons: Vec::new() };
        let replay = Replay::new(game, &labels).unwrap().signed_by(&KEY);
        writer.add_replay(&replay.signature().unwrap());
        file += &format!("{}\n", json!(replay));
    }
    file += &writer.seal(&event, &results, vec!["Ada".into(); event.entrants.len()], &KEY);
    let report = check(file.as_bytes());
    assert!(report.sound, "{}", json!(report));
    assert_eq!(report.games, event.fixtures().len(), "every game has a replay of its own");
    Some(())
}

fn pair(event: &TournamentState, results: &Results) -> Option<Act> {
    let tables = event.next_round(results, None).ok().filter(|_| results.count() < MOST_GAMES)?;
    let number = event.rounds.len() as u32 + 1;
    assert!(event.paused || event.check_round(number, &tables).is_ok(), "{tables:?}");
    let mut ids = (u128::from(number) << 16..).map(Uuid::from_u128);
    let table = |entrants: Vec<Uuid>| {
        let count = event.games_for(&entrants);
        let games = ids.by_ref().take(count).map(|id| PairedGame { id, commitment: Hex([0; 32]) });
        PairedTable { entrants, games: games.collect() }
    };
    Some(Act::StartRound {
        number,
        tables: tables.into_iter().map(table).collect(),
        by_hand: false,
    })
}

/// Ends the game at once, in a way that hangs on its id.
fn play(event: &TournamentState, fixture: &Fixture) -> Fold {
    let (plan, seats) = (&event.plan, fixture.entrants.len());
    let header = Header {
        id: fixture.game,
        ruleset: plan.ruleset.clone(),
        rules_version: plan.rules_version,
        options: plan.ruleset(built_in()).unwrap().resolve(&plan.options, seats).unwrap(),
        seats: fixture.seats.clone(),
        visibility: Visibility::Public,
        practice: false,
        ready_check: true,
        max_moves: MOVE_LIMIT,
        creator: event.organiser,
        created_at: NOW,
        commitment: fixture.commitment,
        clock: plan.clock,
        referees: vec![plan.id],
        fork: None,
        campaign_level: None,
        rated: false,
        signed: plan.signed,
    };
    let game = Fold::create(built_in(), header, Seed::new(SEED)).unwrap();
    let [chooser, winners, ..] = fixture.commitment.0;
    let winners = (Seats::from_bits(winners.into()) & Seats::first_n(seats)).to_vec();
    let ruling = Ruling::Result { winners };
    let ruled = game
        .with(NOW, &Action::Ruling { by: plan.id, ruling, reason: Hex([0; 32]), refund: false });
    let abandon =
        || game.with(NOW, &Action::Abort { reason: AbortReason::Idle, by: None }).unwrap();
    ruled.ok().filter(|_| chooser % 8 != 0).unwrap_or_else(abandon)
}
