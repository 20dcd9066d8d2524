//! The command line.

use crate::scenarios::{Named, OTHERS, SERVICE};

const USAGE: &str = "\
Usage: cargo bench -- [--alone] [--small] [--runs N] [SCENARIO]...

  --alone   Leave out the peers, which need npm and Python
  --small   Shorten the runs and store a tenth as many games, to try things out
  --runs N  Run it all N times, and give each figure's median, least and greatest

FUPAN_PROGRAM names another build to measure.
FUPAN_RELEASE_PROGRAM names a build of the last release, for `restart` to compare with.
FUPAN_BENCH_POSTGRES is the URL of a database, for `postgres`. Its user must be able to create others.";

pub struct Options {
    pub alone: bool,
    pub small: bool,
    pub runs: usize,
    pub chosen: Vec<Named>,
}

impl Options {
    pub fn read(mut arguments: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut options = Self { alone: false, small: false, runs: 1, chosen: Vec::new() };
        let all = || SERVICE.into_iter().chain(OTHERS);
        while let Some(argument) = arguments.next() {
            match argument.as_str() {
                "--alone" => options.alone = true,
                "--small" => options.small = true,
                "--runs" => match arguments.next().map(|count| count.parse()) {
                    Some(Ok(runs @ 1..)) => options.runs = runs,
                    _ => return Err("`--runs` needs a number, of 1 or more.".into()),
                },
                // Cargo adds this.
                "--bench" => {}
                "--help" => return Err("Measures Fupan beside its peers.".into()),
                "service" => options.chosen.extend(SERVICE),
                _ => match all().find(|(name, _)| *name == argument) {
                    Some(scenario) => options.chosen.push(scenario),
                    None => return Err(format!("`{argument}` is no option or scenario.")),
                },
            }
        }
        if options.chosen.is_empty() {
            options.chosen.extend(all());
        }
        Ok(options)
    }
}

pub fn usage() -> String {
    let service = SERVICE.map(|(name, _)| name).join(" ");
    let others = OTHERS.map(|(name, _)| name).join(" ");
    format!("{USAGE}\n\nScenarios that `service` stands for: {service}\nOther scenarios: {others}")
}
