//! `fupan copy`

use clap::Args;
use fupan_engine::Rulesets;

use super::{Failure, block_on, check, progress_bar, say, show_copying};
use crate::service::admin::Rebuild;
use crate::store::{Location, copy};

#[derive(Args)]
#[group(id = "copying")]
pub struct Arguments {
    /// A SQLite file or a postgres:// URL, whose servers have been stopped
    #[arg(long, env = "FUPAN_FROM", hide_env_values = true, value_name = "PATH_OR_URL")]
    from: String,
    /// A new file, or the URL of an empty database
    #[arg(long, env = "FUPAN_TO", hide_env_values = true, value_name = "PATH_OR_URL")]
    to: String,
}

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    let (from, to): (Location, Location) = (arguments.from.parse()?, arguments.to.parse()?);
    let bar = progress_bar(0, "rows");
    let copied = block_on(copy(&from, &to, show_copying(&bar)));
    bar.finish_and_clear();
    say(format!("{} rows copied, and read back the same", copied?));
    check::check(to, rulesets, Rebuild::Nothing)
}
