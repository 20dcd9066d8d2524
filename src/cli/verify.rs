//! `fupan verify`

use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use fupan_engine::Rulesets;
use fupan_record::signing::SigningReport;
use fupan_record::tournament::is_archive;
use fupan_record::{
    CheckResult, LogReceipt, PublicKey, Receipt, Report, SoundReplay, Verdict, Verifier, printable,
};

use super::{
    CANNOT_TELL, FAULT_FOUND, Failure, complain, open, read_all, read_file, say, verify_archive,
};

#[derive(Args)]
#[command(
    after_help = "Exit status: 0 if all are sound; 1 if any is not sound; otherwise 2 if any is \
                        unreadable or of a later version."
)]
pub struct Arguments {
    /// Replay files or tournament archives, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A key from the server's /v1/keys that must have signed. Repeat it to allow several
    #[arg(long, env = "FUPAN_KEY", value_name = "PUBLIC_KEY", value_delimiter = ',')]
    key: Vec<PublicKey>,
    /// A receipt that its game's replay, or its tournament's archive, must agree with. May be repeated
    #[arg(long, env = "FUPAN_RECEIPT", value_name = "FILE")]
    receipt: Vec<PathBuf>,
    /// The server's /v1/restores, saved as a file. The report then says if a restore covers a contradicted receipt
    #[arg(long, env = "FUPAN_RESTORES", value_name = "FILE")]
    restores: Option<PathBuf>,
    /// Print each report as a line of JSON
    #[arg(long, env = "FUPAN_JSON")]
    json: bool,
}

/// What a receipt is for, by its id.
#[derive(PartialEq)]
enum Subject {
    Game(String),
    Tournament(String),
}

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    let mut verifier = Verifier::new(rulesets.clone());
    for &key in &arguments.key {
        verifier.trust(key);
    }
    if let Some(path) = &arguments.restores {
        with_file(path, |file| verifier.hold_restores(file))?;
    }
    let mut unmatched_receipts = Vec::new();
    for path in &arguments.receipt {
        let hold = |file: &[u8]| {
            if LogReceipt::is_one(file) {
                verifier.hold_log_receipt(file).map(Subject::Tournament)
            } else {
                verifier.hold_receipt(file).map(Subject::Game)
            }
        };
        unmatched_receipts.push((path, with_file(path, hold)?));
    }

    let mut codes = Vec::new();
    for path in &arguments.files {
        let saw = |seen: Subject| unmatched_receipts.retain(|(_, subject)| *subject != seen);
        match check(path, &verifier, arguments.json, saw) {
            Ok((text, verdict)) => {
                say(text);
                codes.push(exit_code(verdict));
            }
            Err(why) => {
                complain(format!("{}: unreadable: {why}", path.display()));
                codes.push(CANNOT_TELL);
            }
        }
    }
    let may_be_a_restore = codes.contains(&FAULT_FOUND) && !arguments.receipt.is_empty();
    if may_be_a_restore && arguments.restores.is_none() && !arguments.json {
        say("If the server was restored from a backup, give its /v1/restores as --restores.");
    }
    // A receipt that was silently passed over would seem to have been honoured.
    for (path, subject) in unmatched_receipts {
        let why = match subject {
            Subject::Game(id) => format!("game {id}, and no replay of that game"),
            Subject::Tournament(id) => {
                format!("tournament {id}, and no archive of that tournament")
            }
        };
        complain(format!("{}: this receipt is for {why} was read", path.display()));
        codes.push(if codes.contains(&CANNOT_TELL) { CANNOT_TELL } else { FAULT_FOUND });
    }
    Ok(codes.into_iter().filter(|&code| code != 0).min().unwrap_or(0))
}

/// Checks a replay or an archive, and gives its report.
fn check(
    path: &Path,
    verifier: &Verifier,
    json: bool,
    mut saw: impl FnMut(Subject),
) -> Result<(String, Verdict), Failure> {
    let mut file = BufReader::new(open(path)?);
    let first_line = verify_archive::next_line(&mut file)?;
    let whole = first_line.as_slice().chain(file);
    if is_archive(&first_line) {
        let report = verify_archive::check(
            whole,
            path.metadata().map_or(0, |it| it.len()),
            verifier,
            |game| saw(Subject::Game(game.into())),
        )?;
        report.tournament.into_iter().for_each(|id| saw(Subject::Tournament(id.to_string())));
        return Ok((
            if json {
                serde_json::to_string(&report)?
            } else {
                verify_archive::describe(path, &report)
            },
            report.verdict,
        ));
    }
    let file = read_all(whole)?;
    let report = verifier.verify(&file).map_err(|why| -> Failure {
        if Receipt::is_one(&file) || LogReceipt::is_one(&file) {
            return "it is a receipt; give it as --receipt, with the replay or archive to hold to it".into();
        }
        why.into()
    })?;
    report.game.iter().for_each(|id| saw(Subject::Game(id.clone())));
    Ok((
        if json { serde_json::to_string(&report)? } else { describe(path, &report) },
        report.verdict,
    ))
}

/// Reads a file and hands it to `work`. Either failure names the file.
fn with_file<T, E: std::fmt::Display>(
    path: &Path,
    work: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, String> {
    let file =
        read_file(path).map_err(|error| format!("{}: unreadable: {error}", path.display()))?;
    work(&file).map_err(|error| format!("{}: unreadable: {error}", path.display()))
}

/// The replay in a file, or else the exit code, once the fault has been reported.
pub fn sound_replay(path: &Path, rulesets: &Rulesets) -> Result<Result<SoundReplay, u8>, Failure> {
    let (report, sound) = with_file(path, |file| Verifier::new(rulesets.clone()).examine(file))?;
    Ok(sound.ok_or_else(|| {
        complain(format!(
            "{}: {}",
            headline(path, &report),
            report.first_fault().unwrap_or_default()
        ));
        exit_code(report.verdict)
    }))
}

pub fn exit_code(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Sound => 0,
        Verdict::Unsound => FAULT_FOUND,
        _ => CANNOT_TELL,
    }
}

fn headline(path: &Path, report: &Report) -> String {
    let verdict = match (report.verdict, report.first_bad_entry) {
        (Verdict::Sound, _) if report.signing.as_ref().is_some_and(|it| !it.all_signed) => {
            "sound, but NOT EVERY ACT IS SIGNED by its player".into()
        }
        (Verdict::Sound, _) => "sound".into(),
        _ if report.covered_by_restore => verify_archive::COVERED_BY_RESTORE.into(),
        (Verdict::Unsound, Some(seq)) => format!("NOT SOUND; the first bad entry is {seq}"),
        (Verdict::Unsound, None) => "NOT SOUND".into(),
        _ => {
            "unsupported; it needs a later release of Fupan, or a program that has its game".into()
        }
    };
    format!("{}: {verdict}", path.display())
}

fn describe(path: &Path, report: &Report) -> String {
    let findings = report.findings.iter().map(|finding| {
        let result = match finding.result {
            CheckResult::Passed => "ok",
            CheckResult::Failed => "FAIL",
            _ => "-",
        };
        let check = format!("{:?}", finding.check).to_lowercase();
        format!("  {result:<4}  {check:<10}  {}", finding.detail)
    });
    let signing = report.signing.iter().flat_map(SigningReport::lines);
    let signing = signing.map(|line| format!("{:20}{line}", ""));
    let lines = [headline(path, report)].into_iter().chain(findings).chain(signing);
    lines.map(|line| printable(&line)).collect::<Vec<_>>().join("\n")
}
