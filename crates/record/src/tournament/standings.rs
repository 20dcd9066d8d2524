//! From tables' results to the next pairing and the standings.

use std::collections::HashSet;

use uuid::Uuid;

use super::contest::{Contest, Meeting};
use super::state::{invalid, untimely};
use super::{
    Format, Objection, Policy, Results, SittingOut, Standing, StartedRound, Table, TournamentState,
};

/// Who goes on, and who does not.
pub struct Fates {
    /// In the order of entry: whether they will never be paired again, even if they check in.
    pub out: Vec<bool>,
    /// In a knockout, who went through from each table of each round. Otherwise it is empty.
    pub winners: Vec<Vec<Option<Uuid>>>,
}

impl TournamentState {
    /// Its entrants are numbered by seed.
    fn contest(&self, results: &Results) -> Contest {
        let seeds = self.seeds();
        let seed_of = |id: Uuid| self.number_of(id).map_or(usize::MAX, |number| seeds[number]);
        let requested = |it: &SittingOut| Meeting {
            entrants: vec![seed_of(it.entrant)],
            points: Some(vec![it.points]),
            requested: true,
            ..Meeting::default()
        };
        let meetings = |round: &StartedRound| {
            let tables = round.tables.iter().map(|table| self.meeting(table, results, seed_of));
            tables.chain(round.sitting_out.iter().map(requested)).collect()
        };
        let is_available = |number: usize| self.is_available(&self.entrants[number]);
        Contest {
            policy: self.plan.policy,
            format: self.plan.format,
            rounds: self.plan.rounds,
            table_size: self.plan.table_size.into(),
            drawn_knockout: self.plan.drawn_knockout,
            games_per_meeting: self.plan.games_per_pairing,
            draw: self.scale.half_bye,
            tie_breaks: self.plan.tie_breaks(),
            available: self.seeding().into_iter().map(is_available).collect(),
            played: self.rounds.iter().map(|round| meetings(round)).collect(),
        }
    }

    fn meeting(
        &self,
        table: &Table,
        results: &Results,
        seed_of: impl Fn(Uuid) -> usize,
    ) -> Meeting {
        let result = self.table_result(table, results);
        // Those who played on without a no-show took the first seats.
        let mut places: Vec<usize> = (0..table.entrants.len()).collect();
        places.sort_by_key(|&place| !result.played[place]);
        let seed_at = |&place: &usize| seed_of(table.entrants[place]);
        let points: Vec<f64> = places.iter().map(|&place| result.points[place]).collect();
        Meeting {
            entrants: places.iter().map(seed_at).collect(),
            points: result.is_final.then(|| points.clone()),
            points_so_far: if self.plan.policy == Policy::V1 { Vec::new() } else { points },
            unplayed: places.iter().filter(|&&place| !result.played[place]).map(seed_at).collect(),
            requested: false,
            play_off_winner: result.play_off_winner.map(seed_of),
        }
    }

    pub fn total_rounds(&self, results: &Results) -> u32 {
        match self.plan.rounds {
            _ if self.closed => self.rounds.len() as u32,
            Some(planned) => planned,
            None => self.contest(results).total_rounds(),
        }
    }

    pub fn is_finished(&self, results: &Results) -> bool {
        let all_started = self.closed
            || (!self.rounds.is_empty() && self.rounds.len() as u32 >= self.total_rounds(results));
        all_started && self.open_table(results).is_none()
    }

    pub fn fates(&self, results: &Results) -> Fates {
        if self.plan.format != Format::Knockout {
            let out = self.entrants.iter().map(|it| self.is_left_out(it) && !self.is_available(it));
            return Fates { out: out.collect(), winners: Vec::new() };
        }
        let contest = self.contest(results);
        let seeding = self.seeding();
        let winner = |it: &Meeting| Some(self.entrants[seeding[contest.winner(it)?]].id);
        Fates {
            out: self.seeds().into_iter().map(|seed| contest.is_eliminated(seed)).collect(),
            winners: contest.played.iter().map(|it| it.iter().map(winner).collect()).collect(),
        }
    }

    /// The next round's tables: `by_hand`, once checked, or else the format's own.
    pub fn next_round(
        &self,
        results: &Results,
        by_hand: Option<Vec<Vec<Uuid>>>,
    ) -> Result<Vec<Vec<Uuid>>, Objection> {
        if let Some((round, table)) = self.open_table(results) {
            return untimely(format!("table {table} of round {round} is still playing"));
        }
        if self.is_finished(results) {
            return untimely("the last round has been played");
        }
        let Some(tables) = by_hand else {
            let seeding = self.seeding();
            let ids = |table: Vec<usize>| {
                table.into_iter().map(|seed| self.entrants[seeding[seed]].id).collect()
            };
            return Ok(self
                .contest(results)
                .pair()
                .or_else(untimely)?
                .into_iter()
                .map(ids)
                .collect());
        };
        let seated: HashSet<Uuid> = tables.iter().flatten().copied().collect();
        for (entrant, is_out) in self.entrants.iter().zip(self.fates(results).out) {
            let id = entrant.id;
            match (seated.contains(&id), is_out) {
                _ if !self.is_available(entrant) => {}
                (true, true) => return invalid(format!("entrant {id} has been knocked out")),
                (false, false) => return invalid(format!("entrant {id} has no table and no bye")),
                _ => {}
            }
        }
        Ok(tables)
    }

    /// Best first. Entrants are numbered in the order of entry.
    pub fn standings(&self, results: &Results) -> Vec<Standing> {
        let seeding = self.seeding();
        let mut standings = self.contest(results).standings();
        standings.iter_mut().for_each(|standing| standing.renumber(|seed| seeding[seed]));
        standings
    }
}
