//! A server's process, Fupan's or a peer's, and what `/proc` says of it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::cpu::CpuMeter;

pub struct Process {
    pub address: String,
    child: Child,
}

impl Process {
    /// Returns once the server has printed the address that it listens on.
    pub fn serve(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).spawn().expect("the server's program");
        let mut process = Self { address: String::new(), child };
        process.address = BufReader::new(process.child.stdout.as_mut().unwrap())
            .lines()
            .find_map(|line| Some(line.unwrap().split_once("http://")?.1.into()))
            .expect("the server's address");
        process
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn start_cpu_meter(&self) -> CpuMeter {
        CpuMeter::start([self.id()])
    }

    /// The most memory that has been resident since it started.
    pub fn peak_bytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap();
        let kibibytes = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
        kibibytes.parse::<f64>().unwrap() * 1024.0
    }

    /// Sends SIGTERM, which the standard library cannot, and waits for a clean exit.
    pub fn stop(mut self) {
        Command::new("sh").args(["-c", &format!("kill -TERM {}", self.id())]).status().unwrap();
        assert!(self.child.wait().unwrap().success(), "the server did not stop cleanly");
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Runs a command to its end, and gives what it printed. Its complaints go to the terminal.
pub fn output_of(command: &mut Command) -> Result<String, String> {
    let program = std::path::Path::new(command.get_program()).file_name().unwrap_or_default();
    let program = program.display().to_string();
    match command.stderr(Stdio::inherit()).output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
        Ok(output) => Err(format!("`{program}` failed, with {}", output.status)),
        Err(error) => Err(format!("`{program}` could not be run: {error}")),
    }
}
