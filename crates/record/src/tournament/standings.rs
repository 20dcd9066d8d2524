//! From tables' results to the next pairing and the standings.

use std::collections::HashSet;

use uuid::Uuid;

use super::contest::{Contest, Meeting};
use super::state::{invalid, untimely};
use super::teams::Competitor;
use super::{
    Format, Objection, Policy, Results, SittingOut, Standing, StartedRound, Table, TournamentState,
};

/// Who goes on, and who does not.
pub struct Fates {
    /// In the order of entry: whether they will never be paired again, even if they check in.
    pub out: Vec<bool>,
    /// In a knockout, who went through from each table of each round. Otherwise it is empty. Of a
    /// team, it is the first at the table.
    pub winners: Vec<Vec<Option<Uuid>>>,
}

/// The competitors, numbered by seed as a [`Contest`] numbers them.
struct Field<'a> {
    event: &'a TournamentState,
    competitors: Vec<Competitor>,
    /// In the order of entry, the seed of each entrant's competitor.
    seeds: Vec<usize>,
}

impl<'a> Field<'a> {
    fn of(event: &'a TournamentState) -> Self {
        let competitors = event.competitors();
        let mut seeds = vec![0; event.entrants.len()];
        for (seed, competitor) in competitors.iter().enumerate() {
            competitor.members.iter().for_each(|&number| seeds[number] = seed);
        }
        Self { event, competitors, seeds }
    }

    fn seed_of(&self, entrant: Uuid) -> usize {
        self.event.number_of(entrant).map_or(usize::MAX, |number| self.seeds[number])
    }

    fn available(&self) -> Vec<bool> {
        self.competitors.iter().map(|it| self.event.line_up(it).is_some()).collect()
    }

    fn contest(&self, results: &Results) -> Contest {
        let TournamentState { plan, scale, rounds, sides, .. } = self.event;
        let requested = |it: &SittingOut| Meeting {
            entrants: vec![self.seed_of(it.entrant)],
            points: Some(vec![it.points]),
            requested: true,
            ..Meeting::default()
        };
        // A team may be in a round several times, as with a bye for each member. The first counts.
        let meetings = |round: &StartedRound| {
            let tables = round.tables.iter().map(|table| self.meeting(table, results));
            tables.chain(round.sitting_out.iter().map(requested)).collect()
        };
        let is_at_tables = plan.format == Format::Tables;
        Contest {
            policy: plan.policy,
            format: plan.format,
            rounds: plan.rounds,
            table_size: if is_at_tables { plan.table_size.into() } else { 2 },
            sides: sides.filter(|_| is_at_tables),
            drawn_knockout: plan.drawn_knockout,
            games_per_meeting: plan.games_per_pairing,
            draw: scale.half_bye,
            tie_breaks: plan.tie_breaks(),
            available: self.available(),
            played: rounds.iter().map(|round| meetings(round)).collect(),
        }
    }

    fn meeting(&self, table: &Table, results: &Results) -> Meeting {
        let result = self.event.table_result(table, results);
        // Those who played on without a no-show took the first seats.
        let mut places: Vec<usize> = (0..table.entrants.len()).collect();
        places.sort_by_key(|&place| !result.played[place]);
        let mut meeting = Meeting::default();
        let mut points = Vec::<f64>::new();
        for place in places {
            let seed = self.seed_of(table.entrants[place]);
            // Only a ruling or a correction scores team-mates differently. The team has the most.
            if let Some(team_mate) = meeting.entrants.iter().position(|&it| it == seed) {
                points[team_mate] = points[team_mate].max(result.points[place]);
                continue;
            }
            meeting.entrants.push(seed);
            meeting.unplayed.extend((!result.played[place]).then_some(seed));
            points.push(result.points[place]);
        }
        Meeting {
            points: result.is_final.then(|| points.clone()),
            points_so_far: if self.event.plan.policy == Policy::V1 { Vec::new() } else { points },
            play_off_winner: result.play_off_winner.map(|entrant| self.seed_of(entrant)),
            ..meeting
        }
    }

    fn pair(&self, results: &Results) -> Result<Vec<Vec<Uuid>>, Objection> {
        let fixed_teams = self.event.sides_of_fixed_teams();
        let contest = self.contest(results);
        let pairing = contest.pair().or_else(|why| {
            let available = contest.available.iter().filter(|&&it| it).count();
            match fixed_teams.map(|sides| sides.team_size()) {
                Some(size) if available < 2 => {
                    untimely(format!("fewer than two teams have {size} members available"))
                }
                _ => untimely(why),
            }
        })?;
        let tables = |seeds: Vec<usize>| {
            let line_ups =
                seeds.into_iter().filter_map(|it| self.event.line_up(&self.competitors[it]));
            match fixed_teams {
                Some(sides) => self.event.tables_of_teams(sides, line_ups.collect()),
                None => vec![line_ups.flatten().collect()],
            }
        };
        Ok(pairing.into_iter().flat_map(tables).collect())
    }

    fn check_pairing_by_hand(&self, tables: &[Vec<Uuid>], fates: &Fates) -> Result<(), Objection> {
        let seated: HashSet<usize> = tables.iter().flatten().map(|&it| self.seed_of(it)).collect();
        let available = self.available();
        for ((entrant, &seed), is_out) in
            self.event.entrants.iter().zip(&self.seeds).zip(&fates.out)
        {
            let id = entrant.id;
            match (seated.contains(&seed), is_out) {
                _ if !available[seed] => {}
                (true, true) => return invalid(format!("entrant {id} has been knocked out")),
                (false, false) => return invalid(format!("entrant {id} has no table and no bye")),
                _ => {}
            }
        }
        Ok(())
    }
}

impl TournamentState {
    pub fn total_rounds(&self, results: &Results) -> u32 {
        match self.plan.rounds {
            _ if self.closed => self.rounds.len() as u32,
            Some(planned) => planned,
            None => Field::of(self).contest(results).total_rounds(),
        }
    }

    pub fn is_finished(&self, results: &Results) -> bool {
        let all_started = self.closed
            || (!self.rounds.is_empty() && self.rounds.len() as u32 >= self.total_rounds(results));
        all_started && self.open_table(results).is_none()
    }

    pub fn fates(&self, results: &Results) -> Fates {
        let field = Field::of(self);
        if self.plan.format != Format::Knockout {
            let available = field.available();
            let entrants = self.entrants.iter().zip(&field.seeds);
            let out = entrants.map(|(it, &seed)| self.is_left_out(it) && !available[seed]);
            return Fates { out: out.collect(), winners: Vec::new() };
        }
        let contest = field.contest(results);
        let winner = |(table, meeting): (&Table, &Meeting)| {
            let seed = contest.winner(meeting)?;
            table.entrants.iter().copied().find(|&entrant| field.seed_of(entrant) == seed)
        };
        let rounds = self.rounds.iter().zip(&contest.played);
        let winners =
            rounds.map(|(round, meetings)| round.tables.iter().zip(meetings).map(winner).collect());
        Fates {
            out: field.seeds.iter().map(|&seed| contest.is_eliminated(seed)).collect(),
            winners: winners.collect(),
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
        let field = Field::of(self);
        let Some(tables) = by_hand else { return field.pair(results) };
        field.check_pairing_by_hand(&tables, &self.fates(results))?;
        Ok(tables)
    }

    /// Best first. Entrants are numbered in the order of entry. Each member of a fixed team has the
    /// team's figures, in which its first member stands for an opposing team.
    pub fn standings(&self, results: &Results) -> Vec<Standing> {
        let field = Field::of(self);
        let mut standings = Vec::with_capacity(self.entrants.len());
        for mut standing in field.contest(results).standings() {
            let members = &field.competitors[standing.entrant].members;
            standing.renumber(|seed| field.competitors[seed].members[0]);
            let copies = std::iter::repeat_n(standing, members.len());
            standings.extend(copies.zip(members).map(|(it, &entrant)| Standing { entrant, ..it }));
        }
        standings
    }
}
