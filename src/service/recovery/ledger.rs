//! The ledger: a text file, outside the database, of the erasures and restores that a restore must not undo.
//! It holds ids and times only. Lines are only ever added, in any order, so several servers can share one.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fupan_record::{Restore, Timestamp};

use crate::store::{InstallationId, LedgerEntry};

#[derive(Clone)]
pub struct LedgerFile(pub PathBuf);

impl LedgerFile {
    pub const EXTENSION: &str = "ledger";

    pub fn beside(database: &Path, installation: InstallationId) -> Self {
        let mut name = database.as_os_str().to_owned();
        name.push(format!(".{installation}.{}", Self::EXTENSION));
        Self(name.into())
    }

    pub fn among_backups(folder: &Path, installation: InstallationId) -> Self {
        Self(folder.join(format!("fupan-{installation}.{}", Self::EXTENSION)))
    }

    /// A file that is not there is empty.
    pub fn read(&self) -> io::Result<BTreeSet<LedgerEntry>> {
        let bytes = match std::fs::read(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| self.naming(error))?,
        };
        // An editor may have saved it with a byte-order mark, or as UTF-16.
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let mut entries = BTreeSet::new();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            match parse(line) {
                Some(entry) => _ = entries.insert(entry),
                None => {
                    tracing::warn!(file = %self.0.display(), number, "a line of the ledger is damaged")
                }
            }
        }
        Ok(entries)
    }

    /// Adds those that it lacks.
    pub(super) fn extend(&self, entries: &[LedgerEntry]) -> io::Result<()> {
        let known = self.read()?;
        let lines: String = entries.iter().filter(|it| !known.contains(it)).map(line).collect();
        if lines.is_empty() {
            return Ok(());
        }
        let append = || {
            let mut file = std::fs::File::options().create(true).append(true).open(&self.0)?;
            // A full disk may have cut the last line short, so each batch begins a new one.
            file.write_all(format!("\n{lines}").as_bytes())?;
            file.sync_all()
        };
        append().map_err(|error| self.naming(error))
    }

    fn naming(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.0.display()))
    }
}

pub fn line(entry: &LedgerEntry) -> String {
    match entry {
        LedgerEntry::Restore(it) => format!("restore {} {}\n", it.restored_at, it.backup_taken_at),
        LedgerEntry::DeletedClass(id) => format!("class {id}\n"),
        LedgerEntry::ErasedPlayer(id) => format!("player {id}\n"),
    }
}

pub fn parse(line: &str) -> Option<LedgerEntry> {
    let time = |text: &str| serde_json::from_value::<Timestamp>(text.into()).ok();
    Some(match Vec::from_iter(line.split_whitespace())[..] {
        ["restore", restored_at, taken_at] => LedgerEntry::Restore(Restore {
            restored_at: time(restored_at)?,
            backup_taken_at: time(taken_at)?,
        }),
        ["class", id] => LedgerEntry::DeletedClass(id.parse().ok()?),
        ["player", id] => LedgerEntry::ErasedPlayer(id.parse().ok()?),
        _ => return None,
    })
}
