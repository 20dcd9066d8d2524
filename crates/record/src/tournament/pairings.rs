//! Pairing an archive's rounds again, each from what was known when it was started.

use fupan_engine::Rulesets;
use serde::Serialize;

use super::{Act, LogEntry, Results, TournamentState};

#[derive(Debug, PartialEq, Serialize)]
pub struct RoundReport {
    pub round: u32,
    pub paired_by: PairedBy,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PairedBy {
    /// Pairing it again gave the same tables, in the same order and seats.
    Program,
    /// As the log says, with a reason.
    Hand,
    /// It rested on a game that has since been written off, so it cannot be paired again.
    Unchecked,
}

/// The error is an entry that claims what is not so, and why.
pub(super) fn pair_again<'a>(
    rulesets: &Rulesets,
    mut log: impl Iterator<Item = &'a LogEntry>,
    results: &Results,
) -> Result<Vec<RoundReport>, (u32, String)> {
    let Some(first) = log.next() else { return Ok(Vec::new()) };
    let mut event = TournamentState::begin(rulesets, first).map_err(|why| (0, why.to_string()))?;
    let mut rounds = Vec::new();
    for entry in log {
        if let Act::StartRound { number, ref tables, by_hand } = entry.act {
            let given = tables.iter().map(|table| &table.entrants);
            let is_the_programs =
                || event.next_round(results, None).is_ok_and(|own| given.eq(&own));
            let paired_by = if by_hand {
                PairedBy::Hand
            } else if event.fixtures().iter().any(|it| !event.is_over(it.game, results)) {
                PairedBy::Unchecked
            } else if is_the_programs() {
                PairedBy::Program
            } else {
                let why = format!(
                    "the log says that the program paired round {number}, but it pairs it otherwise"
                );
                return Err((entry.seq, why));
            };
            rounds.push(RoundReport { round: number, paired_by });
        }
        event.apply(entry).map_err(|why| (entry.seq, why.to_string()))?;
    }
    Ok(rounds)
}
