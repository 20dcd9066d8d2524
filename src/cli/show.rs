//! `fupan show`

use std::path::PathBuf;

use clap::Args;

use super::verify::{exit_code, headline, with_file};
use super::{Failure, complain, say};
use crate::engine::{Language, Viewer};
use crate::record::{SoundReplay, Verifier, drawing, transcript};

#[derive(Args)]
pub struct Arguments {
    /// A replay file, or - for standard input
    file: PathBuf,
    /// Draw the position just after this entry, instead of the transcript
    #[arg(long, env = "FUPAN_AT", value_name = "N")]
    at: Option<u32>,
    /// Show only what this viewer knew: a seat number, public or all
    #[arg(long = "as", env = "FUPAN_AS", default_value = "all", value_name = "SEAT")]
    viewer: Viewer,
    /// en or zh. By default, the language of your locale
    #[arg(long, env = "FUPAN_LANGUAGE", visible_alias = "lang",
          value_parser = |tag: &str| Language::from_tag(tag).ok_or("the languages are en and zh"))]
    language: Option<Language>,
}

pub fn run(arguments: &Arguments) -> Result<u8, Failure> {
    let (report, sound) = with_file(&arguments.file, |file| Verifier::new().examine(file))?;
    let Some(SoundReplay { fold, labels, .. }) = sound else {
        complain(format!(
            "{}: {}",
            headline(&arguments.file, &report),
            report.first_fault().unwrap_or_default()
        ));
        return Ok(exit_code(&report));
    };
    let (viewer, language) = (arguments.viewer, arguments.language.unwrap_or_else(locale));
    if let Some(seat) = viewer.seat().filter(|seat| seat.index() >= labels.names.len()) {
        return Err(
            format!("--as is {seat}, but the seats are 0 to {}", labels.names.len() - 1).into()
        );
    }
    let text = match arguments.at {
        Some(at) if at > fold.seq() => {
            return Err(format!("--at is {at}, but the last entry is {}", fold.seq()).into());
        }
        Some(at) => drawing(&fold.at(at), &labels, viewer, language),
        None => transcript(&fold, &labels, viewer, language),
    };
    say(text.trim_end());
    Ok(0)
}

fn locale() -> Language {
    let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let tag = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(setting);
    tag.as_deref().and_then(Language::from_tag).unwrap_or_default()
}
