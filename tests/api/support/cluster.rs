//! A PostgreSQL cluster that no other test uses, so that it can be crashed.

use std::process::{Command, Stdio};

pub struct Cluster(tempfile::TempDir);

impl Cluster {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Runs an action of `tools/postgres.sh`, and returns what it printed if it succeeded.
    pub fn control(&self, action: &str) -> Option<String> {
        self.control_with(action, &[])
    }

    pub fn control_with(&self, action: &str, more: &[&str]) -> Option<String> {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tools/postgres.sh"));
        script.arg(action).arg(self.0.path()).args(more).stderr(Stdio::inherit());
        let output = script.output().unwrap();
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim().into())
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.control("stop");
    }
}
