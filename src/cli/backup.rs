//! `fupan backup`

use std::path::PathBuf;

use clap::Args;
use fupan_record::printable;

use super::signals::stop_requested;
use super::{Database, Failure, block_on, progress_bar, say, show_copying};
use crate::service::Clock;
use crate::store::{Backup, back_up};

#[derive(Args)]
pub struct Arguments {
    /// The file to write. It must not exist
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub fn run(Arguments { file, database }: &Arguments) -> Result<u8, Failure> {
    let bar = progress_bar(0, "rows");
    let location = database.location()?;
    let taken_at = Some(Clock::system().now());
    let backup = Backup { file, scratch_prefix: "fupan-partial-backup-", taken_at };
    let written: Result<(), Failure> = block_on(async {
        let stop = stop_requested()?;
        tokio::select! {
            written = back_up(&location, backup, show_copying(&bar)) => Ok(written?),
            () = stop => Err("stopped, and nothing was kept".into()),
        }
    });
    bar.finish_and_clear();
    written?;
    say(printable(&format!(
        "Wrote {}. It holds every secret, and can be served as it is.",
        file.display()
    )));
    Ok(0)
}
