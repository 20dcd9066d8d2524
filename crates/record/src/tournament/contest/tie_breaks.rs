//! The tie-breaks, each with the terms it was summed from.

use super::Entrant;
use super::history::{Encounter, History};

/// A tie-break and its arithmetic.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TieBreak {
    /// The sum of the terms' values.
    pub value: f64,
    /// One for each opponent in each meeting that counts, in order of round.
    pub terms: Vec<Term>,
}

/// What one opponent in one meeting adds to a tie-break.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// The round of the meeting, from 1.
    pub round: u32,
    pub opponent: Entrant,
    /// The opponent's points in the whole tournament so far.
    pub opponent_points: f64,
    /// 1, a half or 0 for outscoring, tying or being outscored by them. Always 1 for Buchholz.
    pub weight: f64,
    /// The weight times the opponent's points. For head to head, the weight alone.
    pub value: f64,
}

impl FromIterator<Term> for TieBreak {
    fn from_iter<I: IntoIterator<Item = Term>>(terms: I) -> Self {
        let terms: Vec<Term> = terms.into_iter().collect();
        // An empty `sum` is -0.0, which a page would show with its sign.
        Self { value: terms.iter().fold(0.0, |sum, term| sum + term.value), terms }
    }
}

pub fn buchholz(history: &History, entrant: Entrant) -> TieBreak {
    history.records[entrant].encounters.iter().map(|met| term(history, met, 1.0)).collect()
}

pub fn sonneborn_berger(history: &History, entrant: Entrant) -> TieBreak {
    history.records[entrant].encounters.iter().map(|met| term(history, met, met.outcome)).collect()
}

/// For every entrant. It is empty for those level on points unless all of them have met.
pub fn head_to_head(history: &History) -> Vec<TieBreak> {
    let points = |entrant: Entrant| history.records[entrant].points;
    let mut entrants: Vec<Entrant> = (0..history.records.len()).collect();
    entrants.sort_by(|&a, &b| points(a).total_cmp(&points(b)));
    let mut tie_breaks = vec![TieBreak::default(); entrants.len()];
    for level in entrants.chunk_by(|&a, &b| points(a) == points(b)) {
        if !level.iter().all(|&a| level.iter().all(|&b| a == b || history.times_met(a, b) > 0)) {
            continue;
        }
        for &entrant in level {
            let mutual = history.records[entrant]
                .encounters
                .iter()
                .filter(|met| level.contains(&met.opponent));
            tie_breaks[entrant] = mutual
                .map(|met| Term { value: met.outcome, ..term(history, met, met.outcome) })
                .collect();
        }
    }
    tie_breaks
}

fn term(history: &History, met: &Encounter, weight: f64) -> Term {
    let opponent_points = history.records[met.opponent].points;
    Term {
        round: met.round,
        opponent: met.opponent,
        opponent_points,
        weight,
        value: weight * opponent_points,
    }
}
