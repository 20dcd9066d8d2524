//! What the command line names for a seat.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use fupan_engine::Level;

const EXEC: &str = "exec:";

#[derive(Clone)]
pub enum Contender {
    Bot(Level),
    Program(CommandLine),
}

/// It is split into words as a shell would split it, but no shell runs it.
#[derive(Clone)]
pub struct CommandLine {
    typed: String,
    pub file: String,
    pub arguments: Vec<String>,
}

impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix(EXEC) {
            Some(command) => command.parse().map(Self::Program),
            None => text
                .parse()
                .map(Self::Bot)
                .map_err(|why| format!("{why}; a program of your own is {EXEC}COMMAND")),
        }
    }
}

impl FromStr for CommandLine {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        // A file's own name may hold spaces or backslashes.
        let words = if Path::new(typed).is_file() {
            vec![typed.to_owned()]
        } else {
            shlex::split(typed).ok_or("the command has a quotation that is not closed")?
        };
        let Some((file, arguments)) = words.split_first() else {
            return Err(format!("a command must follow, as in {EXEC}./bot.py"));
        };
        Ok(Self { typed: typed.into(), file: file.clone(), arguments: arguments.to_vec() })
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bot(level) => write!(out, "{level}"),
            Self::Program(command) => write!(out, "{EXEC}{}", command.typed),
        }
    }
}
