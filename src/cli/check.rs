//! `fupan check`

use clap::Args;

use super::{Database, FAULT_FOUND, Failure, say};
use crate::record::printable;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    database: Database,
    /// Also rebuild the index tables (status, result, who is awaited, who sits where) from the logs
    #[arg(long, env = "FUPAN_REBUILD")]
    rebuild: bool,
}

pub fn run(arguments: &Arguments) -> Result<u8, Failure> {
    let (mut games, mut damaged) = (0u64, 0u64);
    arguments.database.maintain(async |service| {
        let checked = service.check(arguments.rebuild, |id, damage| {
            games += 1;
            if let Some(damage) = damage {
                damaged += 1;
                say(printable(&format!("game {id}: {damage}")));
            }
        });
        Ok(checked.await?)
    })?;
    let rebuilt =
        if arguments.rebuild { "; the indexes of the sound ones were rebuilt" } else { "" };
    say(format!("{games} games checked, {damaged} damaged{rebuilt}"));
    Ok(if damaged == 0 { 0 } else { FAULT_FOUND })
}
