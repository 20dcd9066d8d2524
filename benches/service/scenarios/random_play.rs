//! The rules alone, on one core, beside the nearest of OpenSpiel's games.

use super::Bench;
use crate::fupan;
use crate::peers::Measured;
use crate::process::output_of;
use crate::report::Target::{self, OverTimes, WithinTimes};
use crate::report::{Row, Unit};
use crate::timings::median;

const RUNS: usize = 3;

/// A ruleset, its seats, how many games to play, OpenSpiel's game, and the target.
const CONTESTS: [(&str, usize, usize, &str, Target); 4] = [
    ("knight-race", 2, 1000, "maedn", OverTimes(1.0)),
    ("hidden-jungle", 2, 1000, "dark_chess", OverTimes(1.0)),
    ("sanguosha", 2, 500, "hearts", WithinTimes(6.0)),
    ("sanguosha", 5, 200, "hearts", WithinTimes(6.0)),
];

pub fn run(bench: &Bench) -> Vec<Row> {
    let row = |(ruleset, seats, games, rival, target)| {
        let ours = median_of_runs(|| simulate(ruleset, seats, bench.scaled(games))).unwrap();
        let theirs = median_of_runs(|| bench.peers.open_spiel_rate(rival));
        Row::new(format!("Steps of random play, `{ruleset}`, {seats} seats"), ours, Unit::PerSecond)
            .beside(format!("OpenSpiel's `{rival}`"), theirs)
            .target(target)
    };
    CONTESTS.map(row).into()
}

fn median_of_runs(measure: impl Fn() -> Measured<f64>) -> Measured<f64> {
    Ok(median(&(0..RUNS).map(|_| measure()).collect::<Measured<Vec<_>>>()?))
}

fn simulate(ruleset: &str, seats: usize, games: usize) -> Measured<f64> {
    let flags = [format!("--seats={seats}"), format!("--games={games}")];
    let printed = output_of(fupan::command().args(["simulate", ruleset]).args(flags))?;
    let line = printed.lines().find(|line| line.starts_with("random play"));
    let rate = line.and_then(|line| line.split(' ').find_map(|word| word.parse().ok()));
    rate.ok_or("`fupan simulate` printed no rate".into())
}
