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
    /// Rebuild even for a log that is shorter than its index says. That hides a log that was cut
    #[arg(long, env = "FUPAN_TRUST_LOGS", requires = "rebuild")]
    trust_logs: bool,
}

pub fn run(arguments: &Arguments) -> Result<u8, Failure> {
    let (mut games, mut damaged) = (0u64, 0u64);
    arguments.database.maintain(async |service| {
        let checked = service.check(arguments.rebuild, arguments.trust_logs, |id, damage| {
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
