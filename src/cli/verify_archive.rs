//! `fupan verify`, given a tournament's archive.

use std::io::{self, BufRead, Read};
use std::path::Path;

use fupan_record::tournament::{ArchiveCheck, ArchiveReport, Line};
use fupan_record::{LARGEST_REPLAY, Verdict, Verifier, printable};

use super::progress_bar;

/// Lines are checked in batches of about this many bytes, on every core.
const BATCH_BYTES: usize = 2 << 20;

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
        Verdict::Unsound => "NOT SOUND",
        _ => "unsupported; it needs a later release of Fupan, or a program that has its game",
    };
    let mut lines = vec![format!("{}: {verdict}", path.display())];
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
