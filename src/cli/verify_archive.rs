//! `fupan verify`, given a tournament's archive.

use std::io::{self, BufRead, Read};
use std::path::Path;

use fupan_record::tournament::{ArchiveCheck, ArchiveReport, Line, PairedBy};
use fupan_record::{LARGEST_REPLAY, Verdict, Verifier, printable};

use super::progress_bar;

/// Lines are checked in batches of about this many bytes, on every core.
const BATCH_BYTES: usize = 2 << 20;

pub const COVERED_BY_RESTORE: &str =
    "NOT CONFIRMED; its only fault is a receipt that a recorded restore covers";

/// `saw_game` is told of each replay.
pub fn check(
    mut file: impl BufRead,
    size: u64,
    verifier: &Verifier,
    mut saw_game: impl FnMut(&str),
) -> io::Result<ArchiveReport> {
    let (mut check, bar) = (ArchiveCheck::new(verifier), progress_bar(size >> 10, "KiB"));
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let (mut number, mut done) = (0, 0);
    loop {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES {
            let line = next_line(&mut file)?;
            if line.is_empty() {
                break;
            }
            (number, bytes) = (number + 1, bytes + line.len());
            batch.extend((!line.trim_ascii().is_empty()).then_some((number, line)));
        }
        if bytes == 0 {
            bar.finish_and_clear();
            return Ok(check.finish());
        }
        let read = |lines: &[(usize, Vec<u8>)]| {
            Vec::from_iter(lines.iter().map(|(number, it)| (*number, Line::read(it, verifier))))
        };
        std::thread::scope(|scope| {
            let shares = batch.chunks(batch.len().div_ceil(cores).max(1));
            let threads: Vec<_> = shares.map(|share| scope.spawn(move || read(share))).collect();
            for (number, line) in
                threads.into_iter().flat_map(|it| it.join().expect("no line panics"))
            {
                line.game().map(&mut saw_game);
                check.take(number, line);
            }
        });
        done += bytes as u64;
        bar.set_position(done >> 10);
    }
}

/// Empty at the end of the file.
pub fn next_line(file: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    file.take(LARGEST_REPLAY as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > LARGEST_REPLAY {
        return Err(io::Error::other(format!("over the limit of {} MiB", LARGEST_REPLAY >> 20)));
    }
    Ok(line)
}

pub fn describe(path: &Path, report: &ArchiveReport) -> String {
    let verdict = match report.verdict {
        Verdict::Sound if report.finished => "sound",
        Verdict::Sound => "sound, as far as it goes; the tournament was not finished",
        Verdict::Unsound if report.covered_by_restore => COVERED_BY_RESTORE,
        Verdict::Unsound => "NOT SOUND",
        _ => "unsupported; it needs a later release of Fupan, or a program that has its game",
    };
    let has_unsigned_acts = report.signing.as_ref().is_some_and(|it| !it.all_signed);
    let warning =
        if has_unsigned_acts { ", but NOT EVERY ACT IS SIGNED by its player" } else { "" };
    let mut lines = vec![format!("{}: {verdict}{warning}", path.display())];
    if let Some(key) = report.signed_by.filter(|_| report.sound) {
        lines.push(format!(
            "  ok    every game ({}) is sound and as paired, and the standings follow",
            report.games
        ));
        let whose = if report.key_trusted {
            "a given key"
        } else {
            "from the file itself, so it does not show who signed"
        };
        lines.push(format!("  ok    sealed by {key}, which is {whose}"));
        lines.extend(pairings(report));
        lines.extend(report.written_off.iter().map(|game| {
            format!("  -     game {game} was written off as damaged: it has no replay, and an organiser gave its points")
        }));
        lines.extend(receipts(report));
        if let Some(signing) = &report.signing {
            lines.push("  ok    every game is signed, with keys that the log bound".into());
            lines.extend(signing.lines(&report.names).iter().map(|line| format!("{:8}{line}", "")));
        }
    }
    for fault in &report.faults {
        let line = fault.line.map(|line| format!("line {line}: "));
        let game = fault.game.as_ref().map(|game| format!("game {game}: "));
        let entry = fault.entry.filter(|_| game.is_some()).map(|seq| format!("entry {seq}: "));
        lines.push(format!(
            "  FAIL  {}{}",
            String::from_iter([line, game, entry].into_iter().flatten()),
            fault.detail
        ));
    }
    lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n")
}

fn pairings(report: &ArchiveReport) -> impl Iterator<Item = String> {
    let kinds = [
        (PairedBy::Program, "ok", "paired by the program: pairing again gives the same tables"),
        (PairedBy::Hand, "-", "paired by hand: the log says by whom, and why"),
        (PairedBy::Unchecked, "-", "not paired again, since an earlier game has been written off"),
    ];
    kinds.into_iter().filter_map(|(kind, mark, words)| {
        let rounds = report.rounds.iter().filter(|it| it.paired_by == kind);
        let subject = match &Vec::from_iter(rounds.map(|it| it.round))[..] {
            [] => return None,
            [round] => format!("round {round} was"),
            rounds => format!("rounds {} were", in_runs(rounds)),
        };
        Some(format!("  {mark:<4}  {subject} {words}"))
    })
}

/// Such as `1 to 3, 5, 6`.
fn in_runs(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        short => short.iter().map(u32::to_string).collect(),
    });
    Vec::from_iter(runs).join(", ")
}

fn receipts(report: &ArchiveReport) -> impl Iterator<Item = String> {
    report.receipts.iter().map(|it| {
        let log = it.game.map_or("the tournament's log".into(), |game| format!("game {game}"));
        let signer = match it.signed_by {
            Some(key) if it.signed_by != report.signed_by => format!("another key, {key}"),
            _ => "the seal's own key".into(),
        };
        format!(
            "  ok    {log} agrees with the receipt for its entry {}, signed by {signer}",
            it.seq
        )
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn three_rounds_running_are_named_by_their_ends() {
        assert_eq!(super::in_runs(&[1, 2, 3, 5, 6, 9]), "1 to 3, 5, 6, 9");
    }
}
