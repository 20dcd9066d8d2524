//! Surviving the loss of the database: scheduled backups, the record of restores, and the ledger.

mod backup_folder;
mod backups;
pub mod ledger;
mod restores;

pub use self::backups::{BackupSchedule, BackupStatus, Backups};
pub use self::ledger::LedgerFile;
pub use self::restores::Restores;
