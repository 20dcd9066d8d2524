//! `fupan restore`

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::Args;
use fupan_engine::Rulesets;
use fupan_record::{Restore, printable};

use super::{Database, Failure, block_on, check, complain, maintain, say, show_upgrading};
use crate::service::admin::Rebuild;
use crate::service::recovery::LedgerFile;
use crate::service::{Clock, Service, Settings};
use crate::store::{InstallationId, LedgerEntry, Location, Replacement};

#[derive(Args)]
#[group(id = "restoring")]
pub struct Arguments {
    /// The backup, which is left as it is
    backup: PathBuf,
    #[command(flatten)]
    database: Database,
    /// A further ledger, or an earlier database, to take erasures from. May be repeated
    #[arg(long, env = "FUPAN_ERASURES_FROM", hide_env_values = true, value_name = "PATH_OR_URL")]
    erasures_from: Vec<String>,
    /// Bring back everybody who was erased since the backup, as when a class was deleted by mistake
    #[arg(long, env = "FUPAN_UNDO_ERASURES")]
    undo_erasures: bool,
    /// Restore it even if some of its games are damaged, or cannot be checked
    #[arg(long, env = "FUPAN_ALLOW_DAMAGE")]
    allow_damage: bool,
}

/// All that was found of what a restore must not undo.
#[derive(Default)]
struct Ledger {
    entries: BTreeSet<LedgerEntry>,
    files: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    let target = arguments.database.location()?;
    let replacement = block_on(Replacement::stage(&arguments.backup, &target))?;
    let checked = check::check(replacement.staged(), rulesets, Rebuild::Nothing)?;
    if checked != 0 && !arguments.allow_damage {
        complain("nothing was restored; use another backup, or add --allow-damage");
        return Ok(checked);
    }
    let installation = maintain(replacement.staged(), rulesets, false, async |service| {
        service.restores.mark_as_backup().await?;
        Ok(service.restores.installation_id().await?)
    })?;
    block_on(async {
        let Ledger { mut entries, files } = gather_ledger(arguments, &target, installation).await?;
        if arguments.undo_erasures {
            entries.retain(|entry| matches!(entry, LedgerEntry::Restore(_)));
        }
        let (restore, erased) = bring_up_to_date(replacement.staged(), rulesets, entries).await?;
        let suffix = format!(".before-{}", restore.restored_at).replace(':', "-");
        let kept = replacement.install(&suffix).await?;
        tell(format!("Restored {target} to {}, and recorded that.", restore.backup_taken_at));
        if let Some(kept) = kept {
            tell(format!(
                "The old database is now {}. Delete it once all is well.",
                kept.display()
            ));
        }
        if arguments.undo_erasures {
            set_aside(&files, &suffix)?;
        } else {
            say(format!("Classes and people erased again: {erased}"));
        }
        Ok(0)
    })
}

fn tell(line: String) {
    say(printable(&line));
}

/// Opening it as a server would records the restore, and keeps the lost time off every clock.
async fn bring_up_to_date(
    staged: Location,
    rulesets: &Rulesets,
    entries: BTreeSet<LedgerEntry>,
) -> Result<(Restore, usize), Failure> {
    let service =
        Service::open(Settings::new(staged, rulesets.clone()), Clock::system(), show_upgrading())
            .await?;
    let done = async {
        let restore = service.restores.record().await?.restores.pop();
        let restore = restore.ok_or("the restore was not recorded")?;
        Ok((restore, service.restores.apply(entries).await?))
    };
    let done = done.await;
    service.close().await;
    done
}

async fn gather_ledger(
    arguments: &Arguments,
    target: &Location,
    installation: InstallationId,
) -> Result<Ledger, Failure> {
    let mut ledger = Ledger::default();
    let backup_folder = arguments.backup.parent().unwrap_or(Path::new("."));
    ledger.add(LedgerFile::among_backups(backup_folder, installation))?;
    let mut has_read_a_database = false;
    if let Some(file) = target.file() {
        ledger.add(LedgerFile::beside(file, installation))?;
        // It may be missing or ruined, which is why it is being restored.
        if let Ok(entries) = target.ledger(installation).await {
            ledger.entries.extend(entries);
            has_read_a_database = true;
        }
    }
    for source in &arguments.erasures_from {
        let source: Location = source.parse()?;
        match source
            .file()
            .filter(|file| file.extension().is_some_and(|it| it == LedgerFile::EXTENSION))
        {
            Some(file) if !file.exists() => {
                return Err(format!("{source}: there is no such file").into());
            }
            Some(file) => ledger.add(LedgerFile(file.into()))?,
            None => {
                ledger.entries.extend(source.ledger(installation).await?);
                has_read_a_database = true;
            }
        }
    }
    if ledger.files.is_empty() && !has_read_a_database {
        complain(
            "no ledger or earlier database was found, so anybody erased since the backup is back",
        );
    }
    Ok(ledger)
}

impl Ledger {
    fn add(&mut self, file: LedgerFile) -> std::io::Result<()> {
        self.entries.extend(file.read()?);
        if file.0.exists() {
            self.files.push(file.0);
        }
        Ok(())
    }
}

/// Otherwise the server would apply them when it starts.
fn set_aside(ledgers: &[PathBuf], suffix: &str) -> std::io::Result<()> {
    for ledger in ledgers.iter().filter(|it| it.exists()) {
        let mut aside = ledger.clone().into_os_string();
        aside.push(suffix);
        std::fs::rename(ledger, &aside)?;
        tell(format!("The ledger is now {}, and no longer applies.", aside.display()));
    }
    say("Move any other ledger away before you start a server, which would apply it.");
    Ok(())
}
