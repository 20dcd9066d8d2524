//! `fupan check`

use clap::Args;
use fupan_engine::Rulesets;
use fupan_record::printable;

use super::{Database, FAULT_FOUND, Failure, maintain, progress_bar, say};
use crate::service::admin::{Checked, Rebuild};
use crate::store::Location;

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

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    let rebuild = match (arguments.rebuild, arguments.trust_logs) {
        (false, _) => Rebuild::Nothing,
        (true, false) => Rebuild::Indexes,
        (true, true) => Rebuild::TrustingLogs,
    };
    check(arguments.database.location()?, rulesets, rebuild)
}

pub fn check(database: Location, rulesets: &Rulesets, rebuild: Rebuild) -> Result<u8, Failure> {
    let (bar, mut damaged) = (progress_bar(0, "games"), 0u64);
    let report = |checked| {
        let fault = match checked {
            Checked::Game(id, damage) => {
                bar.inc(1);
                damage.map(|damage| format!("game {id}: {damage}"))
            }
            Checked::AlteredTournament(id) => {
                Some(format!("tournament {id}: its log is not what its hash chain recorded"))
            }
        };
        if let Some(fault) = fault {
            damaged += 1;
            bar.suspend(|| say(printable(&fault)));
        }
    };
    let checked = maintain(database, rulesets, rebuild != Rebuild::Nothing, async |service| {
        bar.set_length(service.checker.count_games().await?);
        Ok(service.checker.check(rebuild, report).await?)
    });
    let games = bar.position();
    bar.finish_and_clear();
    checked?;
    let rebuilt = if rebuild == Rebuild::Nothing {
        ""
    } else {
        "; the indexes of the sound ones were rebuilt"
    };
    say(format!("{games} games checked, {damaged} damaged{rebuilt}"));
    Ok(if damaged == 0 { 0 } else { FAULT_FOUND })
}
