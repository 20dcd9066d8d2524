//! From games to points, and from points to the next pairing and the standings. Archives are
//! checked against this arithmetic, so it is fixed for a version of their format.

use std::collections::HashMap;

use fupan_engine::{Chances, Outcome, Seat, Seats};
use uuid::Uuid;

use super::contest::{Contest, Meeting};
use super::{Format, Objection, PairedTable, Plan, Standing, TournamentState};
use crate::{Snapshot, Status};

/// A game that is over.
#[derive(Clone)]
pub struct Ended {
    pub outcome: Outcome,
    /// By seat, before any correction.
    pub points: Vec<f64>,
}

/// Each game's own points, for those that are over.
pub type Results = HashMap<Uuid, Vec<f64>>;

impl Ended {
    pub fn of(game: &Snapshot, plan: &Plan) -> Option<Self> {
        let outcome = game.outcome.as_ref()?;
        let seats = Seats::first_n(game.seats.len());
        let share = Chances::of(outcome);
        let merit = |seat: Seat| (share[seat], game.seats[seat.index()].progress);
        let points = |seat: Seat| match game.seats[seat.index()].role.as_deref() {
            _ if game.status == Status::Aborted => 0.0,
            _ if plan.format != Format::Tables => share[seat],
            Some(role) => share[seat] * f64::from(plan.role_points.get(role).copied().unwrap_or(1)),
            None if !game.has_begun && share[seat] == 0.0 => 0.0,
            // Counted down from the top, so that first place is worth the same at a short table.
            None => {
                let ahead = seats.filter(|it| merit(it) > merit(seat)).len() as f64;
                let level = seats.without(seat).filter(|it| merit(it) == merit(seat)).len() as f64;
                f64::from(plan.table_size - 1) - ahead - level / 2.0
            }
        };
        Some(Self { outcome: outcome.clone(), points: seats.iter().map(points).collect() })
    }
}

impl TournamentState {
    /// By seat. A correction outranks the game.
    pub fn game_points<'a>(&'a self, game: Uuid, results: &'a Results) -> Option<&'a Vec<f64>> {
        self.corrections.get(&game).or(results.get(&game))
    }

    pub fn is_corrected(&self, game: Uuid) -> bool {
        self.corrections.contains_key(&game)
    }

    /// A bye counts as winning every game, or at tables, as a middling place.
    pub fn table_points(&self, table: &PairedTable, results: &Results) -> Option<Vec<f64>> {
        if table.games.is_empty() {
            let Plan { format, table_size, games_per_pairing, .. } = self.plan;
            return Some(vec![if format == Format::Tables {
                f64::from(table_size - 1) / 2.0
            } else {
                games_per_pairing.into()
            }]);
        }
        let mut totals = vec![0.0; table.entrants.len()];
        for (nth, game) in table.games.iter().enumerate() {
            let points = Self::seating(self.game_points(game.id, results)?, nth);
            totals.iter_mut().zip(points).for_each(|(total, points)| *total += points);
        }
        Some(totals)
    }

    fn contest(&self, results: &Results) -> Contest {
        let meeting = |table: &PairedTable| Meeting {
            entrants: table.entrants.iter().filter_map(|&id| self.number_of(id).ok()).collect(),
            points: self.table_points(table, results),
        };
        Contest {
            format: self.plan.format,
            rounds: self.plan.rounds,
            table_size: self.plan.table_size.into(),
            drawn_knockout: self.plan.drawn_knockout,
            available: self.entrants.iter().map(|it| self.is_available(it)).collect(),
            played: self.rounds.iter().map(|tables| tables.iter().map(meeting).collect()).collect(),
        }
    }

    pub fn total_rounds(&self, results: &Results) -> u32 {
        if self.closed { self.rounds.len() as u32 } else { self.contest(results).total_rounds() }
    }

    pub fn is_finished(&self, results: &Results) -> bool {
        let all_started = self.closed
            || (!self.rounds.is_empty() && self.rounds.len() as u32 >= self.total_rounds(results));
        all_started && self.fixtures().all(|it| results.contains_key(&it.game.id))
    }

    /// The next round's tables: `by_hand`, once checked, or else the format's own.
    pub fn next_round(
        &self,
        results: &Results,
        by_hand: Option<Vec<Vec<Uuid>>>,
    ) -> Result<Vec<Vec<Uuid>>, Objection> {
        if let Some(open) = self.fixtures().find(|it| !results.contains_key(&it.game.id)) {
            return Err(Objection::Untimely(format!(
                "table {} of round {} is still playing",
                open.table, open.round
            )));
        }
        if self.is_finished(results) {
            return Err(Objection::Untimely("the last round has been played".into()));
        }
        let contest = self.contest(results);
        let Some(tables) = by_hand else {
            let ids = |table: Vec<usize>| {
                table.into_iter().map(|number| self.entrants[number].id).collect()
            };
            return Ok(contest.pair().map_err(Objection::Untimely)?.into_iter().map(ids).collect());
        };
        for (number, entrant) in
            self.entrants.iter().enumerate().filter(|(_, it)| self.is_available(it))
        {
            match (
                tables.iter().flatten().any(|&id| id == entrant.id),
                contest.is_eliminated(number),
            ) {
                (true, true) => {
                    return Err(Objection::Invalid(format!(
                        "entrant {} has been knocked out",
                        entrant.id
                    )));
                }
                (false, false) => {
                    return Err(Objection::Invalid(format!(
                        "entrant {} has no table and no bye",
                        entrant.id
                    )));
                }
                _ => {}
            }
        }
        Ok(tables)
    }

    pub fn standings(&self, results: &Results) -> Vec<Standing> {
        self.contest(results).standings()
    }
}
