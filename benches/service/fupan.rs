//! The program under test, as it ships, less its rate limits.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::process::Process;

pub const FLAGS: [&str; 4] = ["--listen", "127.0.0.1:0", "--log", "warn"];

pub fn program() -> OsString {
    std::env::var_os("FUPAN_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_fupan").into())
}

pub fn command() -> Command {
    Command::new(program())
}

/// The database is a file or a URL.
pub fn serve(database: impl AsRef<OsStr>) -> Process {
    serve_with(&program(), database)
}

pub fn serve_with(program: &OsStr, database: impl AsRef<OsStr>) -> Process {
    let mut command = Command::new(program);
    Process::serve(command.args(FLAGS).args(["--rate-limit", "off", "--database"]).arg(database))
}

/// A folder for one server's data, which is removed afterwards.
pub struct Storage(TempDir);

impl Storage {
    pub fn new() -> Self {
        // Under `target`, because the system's temporary folder may be in memory, where a sync is free.
        Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    pub fn database(&self) -> PathBuf {
        self.0.path().join("database")
    }

    pub fn serve(&self) -> Process {
        serve(self.database())
    }

    /// Its server must have stopped cleanly.
    pub fn copy(&self) -> Self {
        let copy = Self::new();
        fs::copy(self.database(), copy.database()).unwrap();
        copy
    }

    /// The size of the database, with any journal that is left beside it.
    pub fn bytes(&self) -> u64 {
        let files = fs::read_dir(&self.0).unwrap();
        files.map(|file| file.unwrap().metadata().unwrap().len()).sum()
    }
}
