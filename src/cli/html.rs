//! `fupan html` and `fupan checker`

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use fupan_engine::Rulesets;
use fupan_record::tournament::is_archive;
use fupan_record::{SoundReplay, Verifier};

use super::verify::{exit_code, sound_replay};
use super::{Failure, complain, read_file, verify_archive};
use crate::html::{self, Packer, Pictures};

#[derive(Args)]
pub struct Arguments {
    /// A replay file or a tournament's archive
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub struct Output {
    /// The file to write, in place of standard output
    #[arg(long, short, env = "FUPAN_OUTPUT", value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    fn write(&self, page: &str) -> Result<u8, Failure> {
        match &self.output {
            Some(path) => std::fs::write(path, page).map_err(|why| fault_in(path, why))?,
            None => std::io::stdout().write_all(page.as_bytes())?,
        }
        Ok(0)
    }
}

pub fn write_checker(output: &Output) -> Result<u8, Failure> {
    output.write(html::checker())
}

/// The pictures take the rules, so only a sound file has a page.
pub fn run(Arguments { file, output }: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    if !is_archive(&verify_archive::next_line(&mut open(file)?)?) {
        return match sound_replay(file, rulesets)? {
            Ok(SoundReplay { fold, labels, .. }) => {
                output.write(&html::replay_page(&read_file(file)?, &fold, &labels))
            }
            Err(exit_code) => Ok(exit_code),
        };
    }
    let verifier = Verifier::new(rulesets.clone());
    let report = verify_archive::check(open(file)?, file.metadata()?.len(), &verifier, |_| {})?;
    if !report.sound {
        verify_archive::describe(file, &report).lines().for_each(complain);
        return Ok(exit_code(report.verdict));
    }
    output.write(&archive_page(open(file)?, &verifier)?)
}

fn archive_page(mut archive: impl BufRead, verifier: &Verifier) -> Result<String, Failure> {
    let mut packer = Packer::for_the_file();
    let mut pictures = Pictures::new();
    let mut packed = String::new();
    let mut drawn = String::new();
    let mut ruleset = None;
    let mut entries = 0;
    loop {
        let line = verify_archive::next_line(&mut archive)?;
        if line.is_empty() {
            return Ok(html::opening(ruleset)
                + &packed
                + &packer.finish_with(b"")
                + &drawn
                + html::CLOSING);
        }
        packed += &packer.add(&line);
        if let Ok((_, Some(SoundReplay { fold, labels, .. }))) = verifier.examine(&line) {
            entries += fold.steps().len();
            ruleset = Some(fold.ruleset());
            drawn += &pictures.draw(&fold, &labels);
        }
        if entries > html::MOST_ENTRIES {
            return Err(html::too_many_entries().into());
        }
    }
}

/// It is read more than once, so it cannot be standard input.
fn open(path: &Path) -> Result<impl BufRead, Failure> {
    let file = std::fs::File::open(path).map_err(|why| fault_in(path, why))?;
    Ok(BufReader::new(file))
}

fn fault_in(path: &Path, why: std::io::Error) -> String {
    format!("{}: {why}", path.display())
}
