//! Runs Fupan and its peers side by side on loopback, and prints a table. See `docs/performance.md`.
//!
//! `cargo bench` runs everything. It reads `/proc` and calls `prlimit`, so it needs Linux.

mod bystander;
mod capped;
mod cloning;
mod connection;
mod dice;
mod fupan;
mod load;
mod offers;
mod pair;
mod peers;
mod process;
mod report;
mod scenarios;
mod timings;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use report::{Row, Unit};
use scenarios::{Bench, Scenario};

const USAGE: &str = "\
Usage: cargo bench -- [--alone] [--small] [SCENARIO]...

  --alone  Leave out the peers, which need npm and Python
  --small  Shorten the runs and store a tenth as many games, to try things out

FUPAN_PROGRAM names another build to measure.
FUPAN_BENCH_POSTGRES is the URL of an empty database, for `postgres`.";

/// A scenario that takes longer than this has hung.
const PATIENCE: Duration = Duration::from_secs(600);

fn main() -> ExitCode {
    let (mut alone, mut small, mut chosen) = (false, false, Vec::new());
    for argument in std::env::args().skip(1) {
        match (argument.as_str(), scenarios::ALL.iter().find(|(name, _)| *name == argument)) {
            (_, Some(scenario)) => chosen.push(*scenario),
            ("--alone", _) => alone = true,
            ("--small", _) => small = true,
            // Cargo adds this.
            ("--bench", _) => {}
            _ => {
                let names = scenarios::ALL.map(|(name, _)| name).join(" ");
                eprintln!("{USAGE}\n\nScenarios: {names}");
                return ExitCode::FAILURE;
            }
        }
    }
    if chosen.is_empty() {
        chosen = scenarios::ALL.into();
    }

    let (bench, mut rows, mut code) = (Bench::new(alone, small), Vec::new(), ExitCode::SUCCESS);
    for (name, scenario) in chosen {
        let began = Instant::now();
        // One scenario's failure should not cost the others' figures.
        match catch_unwind(AssertUnwindSafe(|| run(scenario, &bench))) {
            Ok(measured) => rows.extend(measured),
            Err(_) => {
                rows.push(Row::attempted(name, Err("it failed".into()), Unit::Seconds));
                code = ExitCode::FAILURE;
            }
        }
        eprintln!("{name} took {:.0?}", began.elapsed());
    }
    println!("\n{}", report::HEADING);
    rows.iter().for_each(|row| println!("{row}"));
    code
}

fn run(scenario: Scenario, bench: &Bench) -> Vec<Row> {
    runtime().block_on(async { tokio::time::timeout(PATIENCE, scenario(bench)).await.unwrap() })
}

fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap()
}
