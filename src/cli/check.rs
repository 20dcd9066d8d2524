//! `fupan check`

use clap::Args;
use fupan_engine::Rulesets;
use fupan_record::{Damage, printable};

use super::{CANNOT_TELL, Database, FAULT_FOUND, Failure, maintain, progress_bar, say};
use crate::service::admin::{Checked, Rebuild};
use crate::store::Location;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    database: Database,
    /// Also rebuild the index tables (status, result, who is awaited, who sits where, ratings) from the logs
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
    let bar = progress_bar(0, "games");
    let mut damaged = 0u64;
    let mut unsupported = 0u64;
    let report = |checked| {
        let fault = match checked {
            Checked::Game(id, Some(lack @ Damage::Unsupported { .. })) => {
                bar.inc(1);
                unsupported += 1;
                return bar.suspend(|| say(printable(&format!("game {id}: {lack}"))));
            }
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
    let games = bar.position() - unsupported;
    bar.finish_and_clear();
    checked?;
    let rebuilt = if rebuild == Rebuild::Nothing {
        ""
    } else {
        "; the indexes of the sound ones were rebuilt"
    };
    say(format!("{games} games checked, {damaged} damaged{rebuilt}"));
    if unsupported > 0 {
        say(format!(
            "{unsupported} more could not be checked; use the program that has their rules"
        ));
    }
    Ok(match (damaged, unsupported) {
        (0, 0) => 0,
        (0, _) => CANNOT_TELL,
        _ => FAULT_FOUND,
    })
}
