//! A running program that answers a line with a line. Each of its pipes has a thread, so that
//! nothing it does or fails to do can block the arena.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use fupan_record::printable;
use parking_lot::Mutex;

use super::contender::CommandLine;
use super::interruption::Interruption;

const LONGEST_LINE: usize = 64 << 10;
const LONGEST_ERROR_LINE: usize = 500;
const ERROR_LINES_KEPT: usize = 20;
/// How long a program has to exit, once its input or its output is closed.
const TIME_TO_EXIT: Duration = Duration::from_secs(1);
const LOOK_EVERY: Duration = Duration::from_millis(10);

/// Dropping it ends the program, and on Unix all that the program has started.
pub struct Process {
    child: Child,
    /// `None` once its input is closed.
    questions: Option<SyncSender<String>>,
    answers: Receiver<Vec<u8>>,
    error_lines: Arc<Mutex<VecDeque<String>>>,
    error_reader: JoinHandle<()>,
}

/// Why no line came back.
#[derive(Debug, thiserror::Error)]
pub enum NoAnswer {
    #[error("ended before it answered ({0})")]
    Exited(ExitStatus),
    #[error("closed its standard output before it answered")]
    ClosedOutput,
    #[error(
        "was too slow: no whole line came in {0:?}. It must end its move with a newline and flush \
         it; --move-seconds gives it longer"
    )]
    TooSlow(Duration),
    #[error("wrote a line of more than {LONGEST_LINE} bytes")]
    LineTooLong,
    #[error("writes moves without reading its standard input")]
    NotReading,
    #[error("was interrupted")]
    Interrupted,
}

impl Process {
    /// With `echo_as`, its standard error is passed on under that name.
    pub fn start(line: &CommandLine, echo_as: Option<String>) -> Result<Self, String> {
        let mut command = Command::new(&line.file);
        command.args(&line.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // These can hold the games' numbers, or a database's password.
        for (name, _) in std::env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"FUPAN_") {
                command.env_remove(name);
            }
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(|error| why_not_started(&line.file, &error))?;

        let input = child.stdin.take().expect("it is piped");
        let output = child.stdout.take().expect("it is piped");
        let errors = child.stderr.take().expect("it is piped");
        let (questions, unwritten) = sync_channel(1);
        let (read, answers) = sync_channel(0);
        let error_lines = Arc::default();
        let kept = Arc::clone(&error_lines);
        thread::spawn(move || write_lines(input, &unwritten));
        thread::spawn(move || lines(output, LONGEST_LINE + 1).try_for_each(|it| read.send(it)));
        let error_reader = thread::spawn(move || keep_last_lines(errors, &kept, echo_as));
        Ok(Self { child, questions: Some(questions), answers, error_lines, error_reader })
    }

    pub fn ask(
        &mut self,
        question: String,
        time: Duration,
        interruption: &Interruption,
    ) -> Result<Vec<u8>, NoAnswer> {
        let deadline = Instant::now() + time;
        let mut unsent = Some(question);
        loop {
            if interruption.has_come() {
                return Err(NoAnswer::Interrupted);
            }
            // The writer is still busy only if the last question was answered before it was read.
            if let Some(question) = &unsent
                && self.questions.as_ref().is_some_and(|it| it.try_send(question.clone()).is_ok())
            {
                unsent = None;
            }
            if unsent.is_some() {
                thread::sleep(LOOK_EVERY);
            } else if let Some(line) = self.next_line()? {
                return Ok(line);
            }
            if Instant::now() >= deadline {
                return Err(match self.exit_within(Duration::ZERO) {
                    Some(status) => NoAnswer::Exited(status),
                    None if unsent.is_some() => NoAnswer::NotReading,
                    None => NoAnswer::TooSlow(time),
                });
            }
        }
    }

    /// `None` if there is none yet.
    fn next_line(&mut self) -> Result<Option<Vec<u8>>, NoAnswer> {
        match self.answers.recv_timeout(LOOK_EVERY) {
            Ok(line) if line.len() > LONGEST_LINE => Err(NoAnswer::LineTooLong),
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                Err(self.exit_within(TIME_TO_EXIT).map_or(NoAnswer::ClosedOutput, NoAnswer::Exited))
            }
        }
    }

    /// Closes its input, and gives it a moment to exit by itself.
    pub fn finish(mut self) {
        self.questions = None;
        self.exit_within(TIME_TO_EXIT);
    }

    /// Ends it, and gives the last lines of its standard error, safe to print.
    pub fn last_words(self) -> Vec<String> {
        let lines = self.error_lines.clone();
        drop(self);
        lines.lock().drain(..).collect()
    }

    fn exit_within(&mut self, time: Duration) -> Option<ExitStatus> {
        poll_for(time, || self.child.try_wait().ok().flatten())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        _ = self.child.kill();
        _ = self.child.wait();
        poll_for(TIME_TO_EXIT, || self.error_reader.is_finished().then_some(()));
    }
}

fn poll_for<T>(time: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + time;
    loop {
        let found = look();
        if found.is_some() || Instant::now() >= deadline {
            return found;
        }
        thread::sleep(LOOK_EVERY);
    }
}

/// A failure is passed over, since what the program wrote, or how it ended, says more.
fn write_lines(mut input: impl Write, lines: &Receiver<String>) {
    for line in lines {
        _ = input.write_all((line + "\n").as_bytes());
    }
}

/// Without their endings. A line of over `longest` bytes comes in pieces.
fn lines(source: impl Read, longest: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut source = BufReader::new(source);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let count = source.by_ref().take(longest as u64).read_until(b'\n', &mut line).ok()?;
        if line.pop_if(|last| *last == b'\n').is_some() {
            line.pop_if(|last| *last == b'\r');
        }
        (count > 0).then_some(line)
    })
}

fn keep_last_lines(errors: impl Read, kept: &Mutex<VecDeque<String>>, echo_as: Option<String>) {
    for line in lines(errors, LONGEST_ERROR_LINE) {
        let line = printable(&String::from_utf8_lossy(&line).replace('\t', "    "));
        if let Some(name) = &echo_as {
            _ = writeln!(io::stderr(), "{name}: {line}");
        }
        let mut kept = kept.lock();
        if kept.len() == ERROR_LINES_KEPT {
            kept.pop_front();
        }
        kept.push_back(line);
    }
}

fn why_not_started(file: &str, error: &io::Error) -> String {
    const NOT_A_PROGRAM: i32 = 8;
    let path = Path::new(file);
    let interpreter = if file.ends_with(".py") { "python3" } else { "INTERPRETER" };
    let instead = format!("or write \"exec:{interpreter} {file}\"");
    match error.kind() {
        _ if path.is_dir() => "it is a folder".into(),
        ErrorKind::NotFound if !path.exists() => format!("there is no program {file}"),
        ErrorKind::NotFound if path.components().count() == 1 => {
            format!("a file in this folder is written exec:./{file}")
        }
        ErrorKind::NotFound => format!(
            "the interpreter on its #! line was not found, or that line ends as on Windows; \
             mend it, {instead}"
        ),
        ErrorKind::PermissionDenied => {
            format!("it is not executable; run `chmod +x {file}`, {instead}")
        }
        _ if cfg!(unix) && error.raw_os_error() == Some(NOT_A_PROGRAM) => {
            format!("it does not begin with a #! line; add one, {instead}")
        }
        _ => format!("{error}; mend that, {instead}"),
    }
}
