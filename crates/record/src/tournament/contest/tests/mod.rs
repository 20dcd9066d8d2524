//! Pairing and standings, against worked cases and simulated contests.

mod knockout;
mod pinned;
mod round_robin;
mod seats;
mod simulations;
mod standings;
mod swiss;
mod tables;
mod teams;

use super::history::History;
use super::random::Random;
use super::{Contest, DrawnKnockout, Entrant, Format, Meeting, Policy, TieBreakKind};

fn contest(format: Format, entrants: usize, rounds: u32) -> Contest {
    Contest {
        policy: Policy::LATEST,
        games_per_meeting: 1,
        draw: 0.5,
        tie_breaks: TieBreakKind::usual_for(format),
        format,
        rounds: matches!(format, Format::Swiss | Format::Tables).then_some(rounds),
        table_size: if format == Format::Tables { 4 } else { 2 },
        sides: None,
        drawn_knockout: DrawnKnockout::HigherSeed,
        available: vec![true; entrants],
        played: Vec::new(),
    }
}

fn meeting<const N: usize>(entrants: [Entrant; N], points: [f64; N]) -> Meeting {
    Meeting { entrants: entrants.to_vec(), points: Some(points.to_vec()), ..Meeting::default() }
}

/// Records a round with random results. A bye is worth a point.
fn record(contest: &mut Contest, tables: &[Vec<Entrant>], random: &mut Random) {
    let mut result = |table: &Vec<Entrant>| {
        let points = match table.len() {
            1 => vec![1.0],
            2 => [[1.0, 0.0], [0.5, 0.5], [0.0, 1.0]][random.below(3)].to_vec(),
            size => (0..size).map(|_| random.below(4) as f64 / 2.0).collect(),
        };
        Meeting { entrants: table.clone(), points: Some(points), ..Meeting::default() }
    };
    contest.played.push(tables.iter().map(&mut result).collect());
}

/// Plays every remaining round.
fn play_out(contest: &mut Contest, seed: u64) -> History {
    let mut random = Random(seed);
    while contest.played.len() < contest.total_rounds() as usize {
        let tables = contest.pair().unwrap();
        record(contest, &tables, &mut random);
    }
    History::of(contest)
}

/// How often each two entrants have met.
fn meeting_counts(history: &History) -> Vec<usize> {
    super::matching::every_pair(history.records.len())
        .map(|(a, b)| history.times_met(a, b))
        .collect()
}

/// The most that anybody has had one seat more often than another.
fn seat_imbalance(history: &History, seats: usize) -> usize {
    let spread = |taken: &[usize]| {
        let counts = (0..seats).map(|seat| taken.iter().filter(|&&other| other == seat).count());
        counts.clone().max().unwrap() - counts.min().unwrap()
    };
    history.records.iter().map(|record| spread(&record.seats)).max().unwrap()
}
