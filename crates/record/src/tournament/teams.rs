//! Events whose games are between two teams. In `tables`, partners change every round. In the other
//! formats the teams are fixed, and it is they that are paired and ranked.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use uuid::Uuid;

use super::state::{invalid, untimely};
use super::{Format, Objection, Registration, TournamentState};
use crate::{Name, Sides};

/// What is paired and ranked as one: an entrant, or a fixed team.
pub(super) struct Competitor {
    /// Places in the order of entry, rising.
    pub members: Vec<usize>,
}

impl TournamentState {
    /// `None` unless the teams are fixed.
    pub fn sides_of_fixed_teams(&self) -> Option<Sides> {
        self.sides.filter(|_| self.plan.format != Format::Tables)
    }

    /// An edit of the plan may have left an entrant with a team that no longer counts.
    pub fn team_of<'a>(&self, entrant: &'a Registration) -> Option<&'a str> {
        self.sides_of_fixed_teams().and(entrant.team.as_deref())
    }

    /// The top seed first. A team is seeded as its best member is.
    pub(super) fn competitors(&self) -> Vec<Competitor> {
        let mut competitors = Vec::<Competitor>::new();
        let mut seeds_of_teams = HashMap::new();
        for number in self.seeding() {
            let next = competitors.len();
            let team = self.team_of(&self.entrants[number]);
            let seed = team.map_or(next, |team| *seeds_of_teams.entry(team).or_insert(next));
            match competitors.get_mut(seed) {
                Some(team) => team.members.push(number),
                None => competitors.push(Competitor { members: vec![number] }),
            }
        }
        competitors.iter_mut().for_each(|it| it.members.sort_unstable());
        competitors
    }

    /// Who would play for it in the next round: the first of its members who are there. `None` if
    /// they are too few.
    pub(super) fn line_up(&self, competitor: &Competitor) -> Option<Vec<Uuid>> {
        let needed = self.sides_of_fixed_teams().map_or(1, Sides::team_size);
        let members = competitor.members.iter().map(|&number| &self.entrants[number]);
        let there = members.filter(|it| self.is_available(it)).map(|it| it.id);
        let line_up: Vec<_> = there.take(needed).collect();
        (line_up.len() == needed).then_some(line_up)
    }

    /// The tables for two teams that meet, or for one that has a bye. Team-mates take turns in
    /// their side's seats.
    pub(super) fn tables_of_teams(&self, sides: Sides, teams: Vec<Vec<Uuid>>) -> Vec<Vec<Uuid>> {
        match <[_; 2]>::try_from(teams) {
            Ok(mut both) => {
                for team in &mut both {
                    team.rotate_left(self.rounds.len() % sides.team_size());
                }
                vec![sides.seat(both)]
            }
            Err(alone) => alone.into_iter().flatten().map(|entrant| vec![entrant]).collect(),
        }
    }

    pub(super) fn join_team(&mut self, id: Uuid, team: Option<&str>) -> Result<(), Objection> {
        if self.sides_of_fixed_teams().is_none() {
            return invalid("only a game of teams has fixed teams, and not in `tables`");
        }
        if team.is_some_and(|typed| !Name::new(typed).is_ok_and(|tidy| tidy.as_str() == typed)) {
            return invalid("a `team` is one line of at most 100 characters");
        }
        if !self.plan.format.has_open_field() && !self.rounds.is_empty() {
            return untimely("in this format the field is fixed by round 1");
        }
        let entrant = self.registration_mut(id)?;
        if entrant.has_been_paired {
            return untimely("their team has been paired, so they can no longer leave it");
        }
        entrant.team = team.map(Arc::from);
        Ok(())
    }

    /// After a pairing. A substitute shares the team's points, and so stays with it.
    pub(super) fn bind_substitutes(&mut self) {
        if self.sides_of_fixed_teams().is_none() {
            return;
        }
        let paired = self.entrants.iter().filter(|it| it.has_been_paired);
        let teams: HashSet<_> = paired.filter_map(|it| it.team.clone()).collect();
        for entrant in &mut self.entrants {
            entrant.has_been_paired |= entrant.team.as_ref().is_some_and(|it| teams.contains(it));
        }
    }

    pub(super) fn check_tables_of_teams(&self, tables: &[Vec<Uuid>]) -> Result<(), Objection> {
        let Some(sides) = self.sides else { return Ok(()) };
        let seats = sides.seats();
        let (byes, games): (Vec<_>, Vec<_>) = tables.iter().partition(|table| table.len() == 1);
        if games.iter().any(|table| table.len() != seats) {
            return invalid(format!("a table of teams has {seats} entrants, or one for a bye"));
        }
        if self.sides_of_fixed_teams().is_none() {
            return Ok(());
        }
        let team_of = |&id: &Uuid| match self.team_of(self.registration(id)?) {
            Some(team) => Ok(team),
            None => invalid(format!("entrant {id} has no team")),
        };
        let mut paired: HashSet<_> =
            byes.into_iter().flatten().map(team_of).collect::<Result<_, _>>()?;
        for side in games.into_iter().flat_map(|table| sides.split(table)) {
            let teams: Vec<_> = side.iter().map(team_of).collect::<Result<_, _>>()?;
            if teams.iter().any(|&team| team != teams[0]) || !paired.insert(teams[0]) {
                return invalid("a team sits together on one side of one table");
            }
        }
        Ok(())
    }
}
