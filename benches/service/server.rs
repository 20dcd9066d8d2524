//! The server under test, as it ships, less its rate limits.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

pub struct Server {
    pub address: String,
    process: Child,
    _folder: tempfile::TempDir,
}

impl Server {
    pub fn start() -> Self {
        // Under `target`, because the system's temporary folder may be in memory, where a sync is free.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut process = Command::new(env!("CARGO_BIN_EXE_fupan"))
            .args(["--listen", "127.0.0.1:0", "--rate-limit", "off", "--log", "warn"])
            .current_dir(&folder)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let greeting =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { address: greeting.split_once("http://").unwrap().1.into(), process, _folder: folder }
    }

    fn proc_file(&self, name: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{name}", self.process.id())).unwrap()
    }

    /// User and system time, over all threads.
    pub fn cpu_time(&self) -> Duration {
        let stat = self.proc_file("stat");
        let ticks = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
        Duration::from_millis(10 * ticks.map(|it| it.parse::<u64>().unwrap()).sum::<u64>())
    }

    pub fn resident_megabytes(&self) -> u64 {
        let status = self.proc_file("status");
        let kibibytes = status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap();
        kibibytes.parse::<u64>().unwrap() * 1024 / 1_000_000
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
