//! Checking an archive a line at a time. Of a replay, only its points are kept.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde_json::Value;
use uuid::Uuid;

use super::archive::{self, ArchiveWriter, COVER, Cover, LATEST_FORMAT, SEAL, Seal};
use super::pairings::{self, RoundReport};
use super::{Act, Ended, Fixture, LogEntry, Results, TournamentSigning, TournamentState};
use crate::signing::KeyUse;
use crate::{
    Fold, Hex, MOVE_LIMIT, PublicKey, Report, Restore, Signature, Snapshot, SoundReplay, Status,
    Verdict, Verifier, json,
};

const MOST_FAULTS_LISTED: usize = 100;

/// The result of checking one archive.
#[derive(Serialize)]
pub struct ArchiveReport {
    pub sound: bool,
    pub verdict: Verdict,
    pub tournament: Option<Uuid>,
    pub finished: bool,
    pub games: usize,
    pub signed_by: Option<PublicKey>,
    pub key_trusted: bool,
    /// Who paired each round. Empty unless all else is sound.
    pub rounds: Vec<RoundReport>,
    /// The games that the log says were damaged. They have no replay.
    pub written_off: Vec<Uuid>,
    /// Those that were given, and that the archive agrees with. Empty unless all else is sound.
    pub receipts: Vec<HonouredReceipt>,
    /// For a signed tournament that is sound: what the signatures cover, and what is the server's word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signing: Option<TournamentSigning>,
    /// The entrants', as sealed.
    #[serde(skip)]
    pub names: Vec<String>,
    pub faults: Vec<Fault>,
    /// Whether every fault is a receipt that the given restores cover. It is still not sound.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub covered_by_restore: bool,
}

#[derive(Serialize)]
pub struct HonouredReceipt {
    /// Null for the tournament's own log.
    pub game: Option<Uuid>,
    pub seq: u32,
    pub signed_by: Option<PublicKey>,
}

#[derive(Serialize)]
pub struct Fault {
    /// From 1. Null for something that is missing.
    pub line: Option<usize>,
    pub game: Option<String>,
    /// In the game's log, or with no game, in the tournament's.
    pub entry: Option<u32>,
    pub detail: String,
}

/// One line, checked as far as it can be alone. That is nearly all the work, so it can be shared out.
pub struct Line(Contents);

enum Contents {
    Replay(Report, Option<Box<SoundReplay>>),
    Other(Value),
    Unreadable(String),
}

impl Line {
    pub fn read(text: &[u8], verifier: &Verifier) -> Self {
        Self(match json::read(text) {
            Ok(line) if line["entries"].is_array() => {
                let (report, sound) = verifier.examine_document(line);
                Contents::Replay(report, sound.map(Box::new))
            }
            Ok(line) => Contents::Other(line),
            Err(why) => Contents::Unreadable(why),
        })
    }

    pub fn game(&self) -> Option<&str> {
        if let Contents::Replay(report, _) = &self.0 { report.game.as_deref() } else { None }
    }
}

pub struct ArchiveCheck<'a> {
    verifier: &'a Verifier,
    report: ArchiveReport,
    line: usize,
    cover: Option<Value>,
    event: Option<TournamentState>,
    /// Once the log is broken, nothing can be held against it.
    log_is_broken: bool,
    /// Each entry, with the number of its line.
    log: Vec<(usize, LogEntry)>,
    /// The games that have yet to come. `None` until the log has ended.
    expected: Option<HashSet<Uuid>>,
    /// The seed of each duplicate deal, by the deal's first game.
    deals: HashMap<Uuid, Hex<32>>,
    results: Results,
    replays: ArchiveWriter,
    sealed: bool,
    /// Receipts that a restore covers. They are reported last, so that they stop no other check.
    covered_faults: Vec<Fault>,
}

impl<'a> ArchiveCheck<'a> {
    pub fn new(verifier: &'a Verifier) -> Self {
        let report = ArchiveReport {
            sound: true,
            verdict: Verdict::Sound,
            tournament: None,
            finished: false,
            games: 0,
            signed_by: None,
            key_trusted: false,
            rounds: Vec::new(),
            written_off: Vec::new(),
            receipts: Vec::new(),
            signing: None,
            names: Vec::new(),
            faults: Vec::new(),
            covered_by_restore: false,
        };
        let (results, replays) = (Results::default(), ArchiveWriter::EMPTY);
        Self {
            verifier,
            report,
            line: 0,
            cover: None,
            event: None,
            log_is_broken: false,
            log: Vec::new(),
            expected: None,
            deals: HashMap::new(),
            results,
            replays,
            sealed: false,
            covered_faults: Vec::new(),
        }
    }

    fn fault(&mut self, game: Option<String>, entry: Option<u32>, detail: impl Into<String>) {
        self.conclude(
            Verdict::Unsound,
            Fault { line: Some(self.line), game, entry, detail: detail.into() },
        );
    }

    fn conclude(&mut self, verdict: Verdict, fault: Fault) {
        self.report.sound = false;
        // After a later version's line, whatever else looks wrong may be that version's doing.
        if self.report.verdict == Verdict::Sound {
            self.report.verdict = verdict;
        }
        if self.report.faults.len() < MOST_FAULTS_LISTED {
            self.report.faults.push(fault);
        }
    }

    /// Takes the next line, whose number this is.
    pub fn take(&mut self, number: usize, Line(contents): Line) {
        self.line = number;
        match contents {
            _ if self.sealed => self.fault(None, None, "there is more after the seal"),
            Contents::Unreadable(why) => {
                self.fault(None, None, format!("the line is not JSON that can be read: {why}"))
            }
            Contents::Replay(report, sound) => self.take_replay(report, sound),
            Contents::Other(line) if line["format"] == COVER && self.cover.is_none() => {
                self.take_cover(line)
            }
            Contents::Other(line) if line["format"] == SEAL => self.take_seal(line),
            Contents::Other(_) if self.log_is_broken => {}
            Contents::Other(line) => {
                if let Err(why) = self.take_entry(&line) {
                    self.log_is_broken = true;
                    let seq = self.event.as_ref().map_or(0, |event| event.seq + 1);
                    self.fault(
                        None,
                        Some(seq),
                        format!("entry {seq} of the tournament's log is wrong: {why}"),
                    );
                }
            }
        }
    }

    fn take_cover(&mut self, line: Value) {
        if let Some(version) =
            line["format_version"].as_u64().filter(|&it| it > LATEST_FORMAT.into())
        {
            let detail = format!("this release does not read archives of version {version}");
            self.conclude(
                Verdict::Unsupported,
                Fault { line: Some(self.line), game: None, entry: None, detail },
            );
        }
        self.cover = Some(line);
    }

    fn take_entry(&mut self, line: &Value) -> Result<(), String> {
        let entry: LogEntry = json::typed(line)?;
        match &mut self.event {
            _ if self.expected.is_some() => return Err("it comes after a replay".into()),
            Some(event) => event.apply(&entry).map_err(|why| why.to_string())?,
            None => {
                if let Act::Create { plan } = &entry.act
                    && entry.head == entry.link(Hex([0; 32]))
                    && let Err(unknown) = plan.ruleset(self.verifier.rulesets())
                {
                    let fault = Fault {
                        line: Some(self.line),
                        game: None,
                        entry: Some(0),
                        detail: unknown.0,
                    };
                    self.conclude(Verdict::Unsupported, fault);
                }
                let begun = TournamentState::begin(self.verifier.rulesets(), &entry);
                self.event = Some(begun.map_err(|why| why.to_string())?);
            }
        }
        self.log.push((self.line, entry));
        Ok(())
    }

    /// The first call marks the end of the log, so the signatures can be counted from then on.
    fn expected(&mut self) -> &mut HashSet<Uuid> {
        self.expected.get_or_insert_with(|| {
            let Some(event) = &self.event else { return HashSet::new() };
            self.report.signing = TournamentSigning::new(event);
            let games = event.fixtures().iter().map(|it| it.game);
            games.filter(|&game| !event.is_written_off(game)).collect()
        })
    }

    fn take_replay(&mut self, report: Report, sound: Option<Box<SoundReplay>>) {
        self.report.games += 1;
        let id = report.game.as_deref().and_then(|id| id.parse().ok());
        let expected = id.filter(|id| self.expected().remove(id));
        let fault = Fault {
            line: Some(self.line),
            game: report.game.clone(),
            entry: report.first_bad_entry,
            detail: report.fault_in_play().or(report.first_fault()).unwrap_or_default().into(),
        };
        let Some(replay) = sound else { return self.conclude(report.verdict, fault) };
        if report.covered_by_restore {
            self.covered_faults.push(fault);
        }
        self.replays.add_replay(&replay.signature);
        let Some(event) = self.event.as_ref().filter(|_| !self.log_is_broken) else { return };
        let Some(fixture) = expected.and_then(|id| event.fixture(id).ok()) else {
            return self.fault(report.game, None, "this game was never paired, or is here twice");
        };
        let seed = replay.fold.seed().reveal();
        let has_its_deal = fixture.deal.is_none_or(|deal| {
            let has_no_entropy = replay.fold.occupants().iter().all(|it| it.entropy.is_none());
            has_no_entropy && *self.deals.entry(deal).or_insert(seed) == seed
        });
        if let Some(what) = departure(&replay.fold, event, fixture, has_its_deal) {
            let detail = format!("the game's {what} is not what the tournament's log set");
            return self.fault(report.game, None, detail);
        }
        if let Some((whole, game)) = self.report.signing.as_mut().zip(report.signing.as_ref())
            && let Err((seat, KeyUse { key, entry, .. })) = whole.add_game(event, fixture, game)
        {
            let detail = format!(
                "seat {seat} signs with key {key}, which the tournament's log did not bind for its entrant"
            );
            return self.fault(report.game, Some(entry), detail);
        }
        if let Some(ended) = Ended::of(&Snapshot::of(&replay.fold), event) {
            self.results.insert(fixture.game, ended);
        }
    }

    fn take_seal(&mut self, mut line: Value) {
        self.sealed = true;
        self.note_missing_games();
        let all_else_is_sound = self.report.sound;
        match Signature::detach(&mut line).map(|it| it.public_key) {
            Ok(key) => {
                (self.report.signed_by, self.report.key_trusted) =
                    (Some(key), self.verifier.trusts(key))
            }
            Err(why) => self.fault(None, None, format!("in the seal, {why}")),
        }
        if let Some(key) = self.report.signed_by.filter(|&key| !self.verifier.accepts(key)) {
            self.fault(
                None,
                None,
                format!("the seal is signed by {key}, which is not a given key"),
            );
        }
        if all_else_is_sound
            && let Err(why) = json::typed(&line).and_then(|seal| self.compare_with(&seal))
        {
            self.fault(None, None, why);
        }
        if self.report.sound {
            self.note_written_off();
            self.check_pairings();
        }
        if self.report.sound {
            self.check_receipts();
        }
    }

    /// Each replay has been held to its own receipts already.
    fn check_receipts(&mut self) {
        let Some(event) = &self.event else { return };
        let verifier = self.verifier;
        let honoured = |game, seq, signature: Option<Signature>| HonouredReceipt {
            game,
            seq,
            signed_by: signature.map(|it| it.public_key),
        };
        let of_games = verifier.receipts.iter().filter(|it| self.results.get(it.game).is_some());
        let mut receipts: Vec<_> =
            of_games.map(|it| honoured(Some(it.game), it.seq, it.signature)).collect();
        let restores = verifier.restores_for(self.report.signed_by);
        let times: Vec<_> = self.log.iter().map(|(_, entry)| entry.at).collect();
        for receipt in verifier.log_receipts.iter().filter(|it| it.tournament == event.plan.id) {
            let seq = receipt.seq;
            let logged = self.log.get(seq as usize);
            let fault = match logged {
                Some((_, entry)) if entry.head == receipt.head => {
                    receipts.push(honoured(None, seq, receipt.signature));
                    continue;
                }
                Some(_) => "shows another history, so this one was rewritten at or before it",
                None => {
                    "is past its end: the log was cut short, or the archive is older than the receipt"
                }
            };
            let signer = match receipt.signature.map(|it| it.public_key) {
                key if key == self.report.signed_by => "the seal's own key",
                Some(key) if verifier.trusts(key) => "a given key",
                _ => "another key (give --key to check whose)",
            };
            let detail = format!(
                "the receipt for entry {seq} of the tournament's log, signed by {signer}, {fault}"
            );
            let line = logged.map(|&(line, _)| line);
            let mut fault = Fault { line, game: None, entry: Some(seq), detail };
            let Some(restore) = Restore::covering_entry(&restores, &times, seq) else {
                return self.conclude(Verdict::Unsound, fault);
            };
            fault.detail = format!("{}; {}", fault.detail, restore.explanation());
            self.covered_faults.push(fault);
        }
        self.report.receipts = receipts;
    }

    fn note_written_off(&mut self) {
        let Some(event) = &self.event else { return };
        for fixture in event.fixtures().iter().filter(|it| event.is_written_off(it.game)) {
            self.report.written_off.push(fixture.game);
            if let Some(signing) = &mut self.report.signing {
                signing.add_unproved_game(event, fixture);
            }
        }
    }

    fn check_pairings(&mut self) {
        let log = self.log.iter().map(|(_, entry)| entry);
        match pairings::pair_again(self.verifier.rulesets(), log, &self.results) {
            Ok(rounds) => self.report.rounds = rounds,
            Err((seq, detail)) => {
                let line = self.log.get(seq as usize).map(|&(line, _)| line);
                self.conclude(
                    Verdict::Unsound,
                    Fault { line, game: None, entry: Some(seq), detail },
                );
            }
        }
    }

    fn note_missing_games(&mut self) {
        let missing = std::mem::take(self.expected());
        let Some(event) = self.event.take() else { return };
        for it in event.fixtures().iter().filter(|it| missing.contains(&it.game)) {
            let detail = format!("the game at table {} of round {} is missing", it.table, it.round);
            self.conclude(
                Verdict::Unsound,
                Fault { line: None, game: Some(it.game.to_string()), entry: None, detail },
            );
        }
        self.report.tournament = Some(event.plan.id);
        self.event = Some(event);
    }

    fn compare_with(&mut self, seal: &Seal) -> Result<(), String> {
        let event = self.event.as_ref().ok_or("there is no log")?;
        let standings = archive::standings(event, &self.results);
        let differs = |row: &usize| {
            json::canonical(&standings.get(*row)) != json::canonical(&seal.standings.get(*row))
        };
        self.report.finished = event.is_finished(&self.results);
        self.report.names.clone_from(&seal.names);
        Err(if self.cover.as_ref().and_then(|it| json::typed(it).ok()) != Some(Cover::of(event)) {
            "the first line is not this tournament's cover".into()
        } else if seal.log_head != event.head || seal.names.len() != event.entrants.len() {
            "the log is not the one that was sealed".into()
        } else if seal.replays != self.replays.0 {
            "the replays are not those that were sealed".into()
        } else if let Some(row) = (0..standings.len().max(seal.standings.len())).find(differs) {
            format!("row {} of the standings does not follow from the log and the games", row + 1)
        } else if seal.finished != self.report.finished {
            "the seal is wrong about whether the tournament is finished".into()
        } else {
            return Ok(());
        })
    }

    pub fn finish(mut self) -> ArchiveReport {
        if !self.sealed {
            self.note_missing_games();
            let detail =
                "the archive has been cut short, or its last line is damaged: it has no seal"
                    .into();
            self.conclude(Verdict::Unsound, Fault { line: None, game: None, entry: None, detail });
        }
        self.report.covered_by_restore = self.report.sound && !self.covered_faults.is_empty();
        for fault in std::mem::take(&mut self.covered_faults) {
            self.report.receipts.clear();
            self.conclude(Verdict::Unsound, fault);
        }
        if !self.report.sound {
            self.report.signing = None;
        }
        self.report
    }
}

/// The first thing about a game that is not as it was paired.
fn departure(
    game: &Fold,
    event: &TournamentState,
    expected: &Fixture,
    has_its_deal: bool,
) -> Option<&'static str> {
    let (header, plan) = (game.header(), &event.plan);
    let options = game.ruleset().resolve(&plan.options, header.seats.len());
    let agreements = [
        ("commitment", header.commitment == expected.commitment),
        ("seating", header.seats == expected.seats && game.leavers().next().is_none()),
        ("use of signatures", header.signed == plan.signed),
        ("ruleset", (&header.ruleset, header.rules_version) == (&plan.ruleset, plan.rules_version)),
        (
            "set of options",
            options.is_ok_and(|it| it == header.options) && !header.practice && header.ready_check,
        ),
        ("limit on moves", header.max_moves == MOVE_LIMIT),
        ("clock", header.clock == plan.clock),
        ("referee", header.referees == [plan.id]),
        ("deal", has_its_deal),
        ("ending", !expected.replaced || game.status() == Status::Aborted),
    ];
    agreements.into_iter().find(|(_, agrees)| !agrees).map(|(what, _)| what)
}

#[cfg(test)]
mod tests {
    use fupan_games::built_in;

    use super::*;
    use crate::{Header, Seed};

    /// A limit of one move would draw any game, with no act in the log to show for it.
    #[test]
    fn a_game_with_a_shorter_limit_on_moves_is_not_the_one_that_was_paired() {
        let archive = include_str!("../../../../tests/golden/archives/round-robin-1.jsonl");
        let lines: Vec<Value> = archive.lines().map(|line| line.parse().unwrap()).collect();
        let mut log = lines.iter().filter_map(|line| json::typed::<LogEntry>(line).ok());
        let mut event = TournamentState::begin(built_in(), &log.next().unwrap()).unwrap();
        log.for_each(|entry| event.apply(&entry).unwrap());
        let header: Header =
            json::typed(lines.iter().find_map(|it| it.get("header")).unwrap()).unwrap();
        let expected = event.fixture(header.id).unwrap();
        let departures = [MOVE_LIMIT, 1].map(|max_moves| {
            let game = Fold::create(
                built_in(),
                Header { max_moves, ..header.clone() },
                Seed::new([0; 32]),
            );
            departure(&game.unwrap(), &event, expected, true)
        });
        assert_eq!(departures, [None, Some("limit on moves")]);
    }
}
