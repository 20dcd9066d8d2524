//! The tie-breaks, each with the terms it was summed from. Articles are those of FIDE's tie-break
//! regulations of 2023 (C.07).

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::history::{Encounter, History, Part, Record, RoundRecord};
use super::{Contest, Entrant, Format, Policy};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TieBreakKind {
    Buchholz,
    #[serde(rename = "buchholz_cut_1")]
    BuchholzCut1,
    SonnebornBerger,
    HeadToHead,
    Wins,
    Progressive,
}

impl TieBreakKind {
    pub fn usual_for(format: Format) -> Vec<Self> {
        match format {
            Format::Swiss | Format::Tables => {
                vec![Self::Buchholz, Self::SonnebornBerger, Self::HeadToHead]
            }
            Format::RoundRobin | Format::DoubleRoundRobin => {
                vec![Self::HeadToHead, Self::SonnebornBerger]
            }
            Format::Knockout => Vec::new(),
        }
    }
}

/// A tie-break and its arithmetic.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TieBreak {
    /// The sum of the terms' values.
    pub value: f64,
    /// One for each opponent in each meeting that counts, in order of round.
    pub terms: Vec<Term>,
}

/// What one opponent in one meeting adds to a tie-break.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Term {
    /// The round of the meeting, from 1.
    pub round: u32,
    /// In an unplayed round, the entrant themself.
    pub opponent: Entrant,
    /// The opponent's points in the whole tournament so far, as they count for others.
    pub opponent_points: f64,
    /// 1, a half or 0 for outscoring, tying or being outscored by them. Always 1 for Buchholz.
    pub weight: f64,
    /// The weight times the opponent's points. For head to head, the weight alone.
    pub value: f64,
    pub unplayed: bool,
    /// Whether it is left out of the sum, and so has no value.
    pub cut: bool,
}

impl FromIterator<Term> for TieBreak {
    fn from_iter<I: IntoIterator<Item = Term>>(terms: I) -> Self {
        let terms: Vec<Term> = terms.into_iter().collect();
        // An empty `sum` is -0.0, which a page would show with its sign.
        Self { value: terms.iter().fold(0.0, |sum, term| sum + term.value), terms }
    }
}

pub struct TieBreaks<'a> {
    contest: &'a Contest,
    history: &'a History,
    /// Article 16 is for Swiss events. Where the pairings are fixed, a forfeit is a game (15.2).
    has_unplayed_rounds: bool,
    /// By entrant: their points, as they count in their opponents' tie-breaks.
    adjusted: Vec<f64>,
}

impl<'a> TieBreaks<'a> {
    pub fn new(contest: &'a Contest, history: &'a History) -> Self {
        let has_unplayed_rounds = contest.policy != Policy::V1 && contest.format.has_open_field();
        let adjust = |record: &Record| {
            if has_unplayed_rounds { adjusted_points(record, contest.draw) } else { record.points }
        };
        let adjusted = history.records.iter().map(adjust).collect();
        Self { contest, history, has_unplayed_rounds, adjusted }
    }

    pub fn sonneborn_berger(&self, entrant: Entrant) -> TieBreak {
        let record = &self.history.records[entrant];
        let mut terms: Vec<Term> = self.encounters(entrant).map(|met| self.term(met)).collect();
        for (round, it) in (1..).zip(&record.rounds).filter(|(_, it)| self.is_unplayed(it)) {
            // 16.4: it counts as a game against somebody with the entrant's own score.
            let weight = self.outcome_of_unplayed(it);
            let dummy = Term {
                round,
                opponent: entrant,
                opponent_points: record.points,
                weight,
                value: weight * record.points,
                unplayed: true,
                cut: false,
            };
            terms.extend(std::iter::repeat_n(dummy, self.opponents_at_a_table()));
        }
        terms.sort_by_key(|term| term.round);
        terms.into_iter().collect()
    }

    pub fn buchholz(&self, entrant: Entrant) -> TieBreak {
        let unweighted = |term: Term| Term { weight: 1.0, value: term.opponent_points, ..term };
        self.sonneborn_berger(entrant).terms.into_iter().map(unweighted).collect()
    }

    /// Less its lowest term, or if the entrant chose to miss a round, less that round's (16.5).
    pub fn buchholz_cut_1(&self, entrant: Entrant) -> TieBreak {
        let rounds = &self.history.records[entrant].rounds;
        let was_there = |term: &Term| {
            !(term.unplayed && rounds[term.round as usize - 1].part.is_voluntarily_unplayed())
        };
        let mut terms = self.buchholz(entrant).terms;
        let least = terms
            .iter_mut()
            .min_by(|a, b| was_there(a).cmp(&was_there(b)).then(a.value.total_cmp(&b.value)));
        if let Some(term) = least {
            term.cut = true;
            term.value = 0.0;
        }
        terms.into_iter().collect()
    }

    /// For every entrant. It is empty for those level on points unless all of them have met.
    pub fn head_to_head(&self) -> Vec<TieBreak> {
        let points = |entrant: Entrant| self.history.records[entrant].points;
        let have_met = |a: Entrant, b: Entrant| self.encounters(a).any(|met| met.opponent == b);
        let mut entrants: Vec<Entrant> = (0..self.history.records.len()).collect();
        entrants.sort_by(|&a, &b| points(a).total_cmp(&points(b)));
        let mut tie_breaks = vec![TieBreak::default(); entrants.len()];
        for level in entrants.chunk_by(|&a, &b| points(a) == points(b)) {
            if !level.iter().all(|&a| level.iter().all(|&b| a == b || have_met(a, b))) {
                continue;
            }
            for &entrant in level {
                let mutual = self.encounters(entrant).filter(|met| level.contains(&met.opponent));
                tie_breaks[entrant] =
                    mutual.map(|met| Term { value: met.outcome, ..self.term(met) }).collect();
            }
        }
        tie_breaks
    }

    /// The rounds won, with or without playing.
    pub fn wins(&self, entrant: Entrant) -> u32 {
        let is_won = |round: &&RoundRecord| match round.part {
            Part::Played => round.won,
            Part::Playing => false,
            _ => self.outcome_of_unplayed(round) == 1.0,
        };
        self.history.records[entrant].rounds.iter().filter(is_won).count() as u32
    }

    /// The sum of the entrant's scores after each round.
    pub fn progressive(&self, entrant: Entrant) -> f64 {
        let mut score = 0.0;
        let mut sum = 0.0;
        for round in &self.history.records[entrant].rounds {
            score += round.points;
            sum += score;
        }
        sum
    }

    fn opponents_at_a_table(&self) -> usize {
        let own_side = self.contest.sides.map_or(1, |sides| sides.team_size());
        self.contest.table_size.saturating_sub(own_side)
    }

    fn encounters(&self, entrant: Entrant) -> impl Iterator<Item = &Encounter> {
        let all = self.history.records[entrant].encounters.iter();
        all.filter(|met| met.played || !self.has_unplayed_rounds)
    }

    fn is_unplayed(&self, round: &RoundRecord) -> bool {
        self.has_unplayed_rounds && !matches!(round.part, Part::Played | Part::Playing)
    }

    fn outcome_of_unplayed(&self, round: &RoundRecord) -> f64 {
        if round.points > self.contest.draw {
            1.0
        } else if round.points > 0.0 {
            0.5
        } else {
            0.0
        }
    }

    fn term(&self, met: &Encounter) -> Term {
        let opponent_points = self.adjusted[met.opponent];
        Term {
            round: met.round,
            opponent: met.opponent,
            opponent_points,
            weight: met.outcome,
            value: met.outcome * opponent_points,
            ..Term::default()
        }
    }
}

/// 16.3: a round that somebody sat out, and never came back from, counts for their opponents as a draw.
fn adjusted_points(record: &Record, draw: f64) -> f64 {
    let since_leaving =
        record.rounds.iter().rev().take_while(|it| it.part.is_voluntarily_unplayed());
    let sat_out = since_leaving.filter(|it| it.part != Part::ForfeitLoss);
    sat_out.fold(record.points, |points, round| points - round.points + draw)
}
