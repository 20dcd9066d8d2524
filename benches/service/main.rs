//! Runs Fupan and its peers side by side on loopback, and prints a table. See `docs/performance.md`.
//!
//! `cargo bench` runs everything. It reads `/proc` and calls `prlimit`, so it needs Linux.

mod bystander;
mod capped;
mod cloning;
mod cluster;
mod colyseus;
mod connection;
mod cpu;
mod dice;
mod fupan;
mod load;
mod offers;
mod options;
mod pair;
mod peers;
mod process;
mod report;
mod scenarios;
mod script;
mod socket;
mod socket_load;
mod timings;
mod websocket;
mod wire;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use options::Options;
use report::{Line, Row};
use scenarios::{Bench, Scenario};

/// A scenario that takes longer than this has hung.
const PATIENCE: Duration = Duration::from_secs(600);

fn main() -> ExitCode {
    let Options { alone, small, runs, chosen } = match Options::read(std::env::args().skip(1)) {
        Ok(options) => options,
        Err(why) => {
            eprintln!("{why}\n\n{}", options::usage());
            return ExitCode::FAILURE;
        }
    };

    let mut bench = Bench::new(alone, small);
    // For each scenario, the rows from each run of it that did not fail.
    let mut results: Vec<Vec<Vec<Row>>> = chosen.iter().map(|_| Vec::new()).collect();
    for nth in 1..=runs {
        bench.begin_run();
        for ((name, scenario), results) in chosen.iter().zip(&mut results) {
            let began = Instant::now();
            // One scenario's failure should not cost the others' figures.
            let rows = catch_unwind(AssertUnwindSafe(|| run(*scenario, &bench))).ok();
            eprintln!("Run {nth} of {name} took {:.0?}", began.elapsed());
            if runs > 1 {
                Line::all_of(rows.as_slice()).for_each(|line| eprintln!("{line}"));
            }
            results.extend(rows);
        }
    }

    println!("\n{}", report::HEADING);
    let mut code = ExitCode::SUCCESS;
    for ((name, _), results) in chosen.iter().zip(&results) {
        Line::all_of(results).for_each(|line| println!("{line}"));
        if results.len() < runs {
            println!("| {name} | **failed** in {} of {runs} runs | | | |", runs - results.len());
            code = ExitCode::FAILURE;
        }
    }
    code
}

fn run(scenario: Scenario, bench: &Bench) -> Vec<Row> {
    runtime().block_on(async { tokio::time::timeout(PATIENCE, scenario(bench)).await.unwrap() })
}

fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap()
}
