//! `fupan show`

use std::path::PathBuf;

use clap::Args;
use fupan_engine::Rulesets;
use fupan_engine::Viewer;
use fupan_record::{Ending, SoundReplay, drawing, transcript};

use super::verify::sound_replay;
use super::{Failure, Tongue, say};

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
    #[command(flatten)]
    tongue: Tongue,
}

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    let SoundReplay { fold, labels, .. } = match sound_replay(&arguments.file, rulesets)? {
        Ok(replay) => replay,
        Err(exit_code) => return Ok(exit_code),
    };
    let (viewer, language) = (arguments.viewer, arguments.tongue.language());
    if let Some(seat) = viewer.seat().filter(|seat| seat.index() >= labels.names.len()) {
        return Err(
            format!("--as is {seat}, but the seats are 0 to {}", labels.names.len() - 1).into()
        );
    }
    let text = match arguments.at {
        Some(at) if at > fold.seq() => {
            return Err(format!("--at is {at}, but the last entry is {}", fold.seq()).into());
        }
        Some(at) => drawing(&fold.at(at), &labels, viewer, Ending::Unveils, language),
        None => transcript(&fold, &labels, viewer, language),
    };
    say(text.trim_end());
    Ok(0)
}
