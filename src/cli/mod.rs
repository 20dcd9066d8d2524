//! The command line: one file a command.

mod analyse;
mod arena;
mod backup;
mod check;
mod copy;
mod house_rules;
mod html;
mod logging;
mod replace_key;
mod reset_password;
mod restore;
mod role;
mod serve;
mod show;
mod signals;
mod simulate;
mod verify;
mod verify_archive;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, Parser, Subcommand};
use fupan_engine::{Language, Rulesets};
use fupan_games::built_in;
use fupan_record::{LARGEST_REPLAY, printable};
use indicatif::{ProgressBar, ProgressStyle};

use crate::http::{Dialect, openapi_json};
use crate::service::Service;
use crate::store::{CopyProgress, Location, UpgradeProgress};

/// Exit codes: something was checked and is wrong, or it could not be checked at all.
const FAULT_FOUND: u8 = 1;
const CANNOT_TELL: u8 = 2;

/// A game service whose games are append-only logs. With no command, it serves.
#[derive(Parser)]
#[command(name = "fupan", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the web app and the API
    Serve(Box<serve::Arguments>),
    /// Check replay files and tournament archives, with no server and no database
    Verify(verify::Arguments),
    /// Print a replay file as a transcript, or draw one position of it
    Show(show::Arguments),
    /// Make a replay file or an archive into one HTML page, which plays it and checks it with no network
    Html(html::Arguments),
    /// Write the stand-alone checker: one HTML page with no game in it, to drop files onto
    Checker(html::Output),
    /// Analyse a replay file: what was luck, and what were the mistakes
    Analyse(analyse::Arguments),
    /// Play bots and your own programs against each other offline, and print their scores
    Arena(arena::Arguments),
    /// Refold every game in a database, and name any that was altered or has drifted
    Check(check::Arguments),
    /// Write a database, signing key included, to a new SQLite file. The server may be running
    Backup(backup::Arguments),
    /// Put a backup in a database's place, record that, and apply erasures again. Stop the server first
    Restore(restore::Arguments),
    /// Move a whole installation between SQLite and PostgreSQL, and verify it
    Copy(copy::Arguments),
    /// Make a new signing key. Files signed by earlier keys stay valid
    ReplaceKey(Database),
    /// Give an account a new password, and sign its devices out
    ResetPassword(reset_password::Arguments),
    /// Make, unmake and list administrators, and approved teachers and organisers
    #[command(subcommand)]
    Role(role::Command),
    /// Play random games offline, to test and time a ruleset
    Simulate(simulate::Arguments),
    /// Print the OpenAPI document
    Openapi {
        /// Print the one with no unions, for generating a client in Java, Kotlin or Swift
        #[arg(long)]
        plain: bool,
    },
}

#[derive(Args)]
struct Database {
    /// A SQLite file, or a postgres:// URL
    #[arg(
        long,
        env = "FUPAN_DATABASE",
        hide_env_values = true,
        default_value = "fupan.db",
        value_name = "PATH_OR_URL"
    )]
    database: String,
}

impl Database {
    /// Not parsed by clap, whose error would repeat a password.
    fn location(&self) -> Result<Location, Failure> {
        Ok(self.database.parse()?)
    }
}

/// Does a chore on a database that exists. Unless it `changes_games`, a server may be using it.
fn maintain<T>(
    database: Location,
    rulesets: &Rulesets,
    changes_games: bool,
    work: impl AsyncFnOnce(&Arc<Service>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    block_on(async {
        let service =
            Service::open_for_command(database, rulesets.clone(), changes_games, show_upgrading())
                .await?;
        let done = work(&service).await;
        service.close().await;
        done
    })
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    actix_web::rt::System::new().block_on(work)
}

#[derive(Args)]
struct Tongue {
    /// en or zh. By default, the language of your locale
    #[arg(long, env = "FUPAN_LANGUAGE", visible_alias = "lang", value_parser = |tag: &str| Language::from_tag(tag).ok_or("the languages are en and zh"))]
    language: Option<Language>,
}

impl Tongue {
    fn language(&self) -> Language {
        self.language.or_else(|| Language::from_tag(&sys_locale::get_locale()?)).unwrap_or_default()
    }
}

type Failure = Box<dyn std::error::Error>;

/// Runs the `fupan` program. The first of `arguments` is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    run_with(Rulesets::new(), arguments)
}

/// Runs the `fupan` program, every command of it, with `further` games beside its own.
///
/// It stops at once, and says why, if one of them cannot be used.
pub fn run_with(further: Rulesets, arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let cli = Cli::parse_from(arguments);
    let rulesets = built_in().and(&further);
    // Fupan's own games are checked by its tests, which spares every start the work.
    let has_further = further.all().next().is_some();
    if has_further && let Err(fault) = rulesets.check() {
        complain(fault);
        return ExitCode::from(CANNOT_TELL);
    }
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve.into())) {
        Command::Serve(arguments) => serve::run(&arguments, &rulesets),
        Command::Verify(arguments) => verify::run(&arguments, &rulesets),
        Command::Show(arguments) => show::run(&arguments, &rulesets),
        Command::Html(arguments) => html::run(&arguments, &rulesets),
        Command::Checker(output) => html::write_checker(&output),
        Command::Analyse(arguments) => analyse::run(&arguments, &rulesets),
        Command::Arena(arguments) => arena::run(&arguments, &rulesets),
        Command::Check(arguments) => check::run(&arguments, &rulesets),
        Command::Backup(arguments) => backup::run(&arguments),
        Command::Restore(arguments) => restore::run(&arguments, &rulesets),
        Command::Copy(arguments) => copy::run(&arguments, &rulesets),
        Command::ReplaceKey(database) => replace_key::run(&database, &rulesets),
        Command::ResetPassword(arguments) => reset_password::run(&arguments, &rulesets),
        Command::Role(command) => role::run(&command, &rulesets),
        Command::Simulate(arguments) => simulate::run(&arguments, &rulesets),
        Command::Openapi { plain } => {
            let dialect = if plain { Dialect::Plain } else { Dialect::Full };
            say(openapi_json(&rulesets, dialect).trim_end());
            Ok(0)
        }
    };
    ExitCode::from(result.unwrap_or_else(|failure| {
        complain(failure);
        CANNOT_TELL
    }))
}

/// Prints a line. Unlike `println!`, it does not panic when piped into `head`.
fn say(line: impl Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}

/// On standard error, and only if that is a terminal.
fn progress_bar(length: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    ProgressBar::new(length).with_style(style.expect("the template is fixed")).with_message(unit)
}

fn show_copying(bar: &ProgressBar) -> impl FnMut(CopyProgress) {
    |CopyProgress { done, total }| {
        bar.set_length(total / 2);
        bar.set_position(done / 2);
    }
}

/// The bar appears with the first report, and goes when this is dropped.
fn show_upgrading() -> impl FnMut(UpgradeProgress) {
    let mut bar = None;
    move |UpgradeProgress { done, total }| {
        let begin = || progress_bar(total, "entries upgraded").with_position(done);
        bar.get_or_insert_with(begin).set_position(done);
    }
}

fn complain(about: impl Display) {
    _ = writeln!(std::io::stderr(), "fupan: {}", printable(&about.to_string()));
}

/// Reads a replay or a receipt, or enough of it to tell that it is too large. `-` is standard input.
fn read_file(path: &Path) -> std::io::Result<Vec<u8>> {
    read_all(open(path)?)
}

fn open(path: &Path) -> std::io::Result<Box<dyn Read>> {
    Ok(match path.to_str() {
        Some("-") => Box::new(std::io::stdin()),
        _ => Box::new(std::fs::File::open(path)?),
    })
}

fn read_all(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(LARGEST_REPLAY as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
