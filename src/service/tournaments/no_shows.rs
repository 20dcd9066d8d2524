//! Forfeiting those who have not come to their games.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use fupan_engine::Seats;
use fupan_record::tournament::{Act, Fixture, Policy, Table};
use fupan_record::{Ruling, Snapshot, Status};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::rulings::in_each_game;
use super::{Tournament, TournamentReader, TournamentWriter};
use crate::service::idempotency::idempotency_of;
use crate::service::{Code, Result};
use crate::store::Idempotency;

#[derive(Clone, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoShows {
    /// The current one. With an earlier one nothing is done, so a late repeat is harmless.
    #[schema(minimum = 1)]
    round: u32,
    /// Only this table. Without it, a table where everybody is between two games is left alone.
    #[schema(minimum = 1)]
    table: Option<u32>,
    /// At a table of three or more, those who came play a new game, if there are two of them.
    /// Otherwise each scores as for a bye. It does nothing in a game of teams.
    #[serde(default)]
    play_on: bool,
    #[schema(min_length = 1, max_length = 1000)]
    reason: Option<String>,
}

/// A table of the current round with a game that has not begun, and none in play.
pub(super) struct IdleTable<'a> {
    number: u32,
    pub table: &'a Table,
    waiting: Vec<&'a Fixture>,
}

/// Who has come to none of an idle table's waiting games. Once all have joined a signed game, only
/// those who have revealed their first link have come.
pub(super) struct Absence {
    waiting: Vec<Fixture>,
    absent: Vec<Uuid>,
    /// Whether they have all played there, and none has come back yet.
    is_rest: bool,
}

impl Absence {
    /// Each waiting game, with the seats of those who came.
    fn games(&self) -> impl Iterator<Item = (&Fixture, Seats)> {
        self.waiting.iter().map(|fixture| {
            let seats = Seats::first_n(fixture.entrants.len());
            (fixture, seats.filter(|seat| !self.absent.contains(&fixture.entrants[seat.index()])))
        })
    }
}

/// What to do at a table where all have come, but to different games.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfApart {
    /// An organiser is there to bring them together.
    Wait,
    /// Whoever is not in the first game is absent, or the table would wait for ever.
    Forfeit,
}

impl TournamentReader {
    pub(super) async fn idle_tables(&self) -> Result<Vec<IdleTable<'_>>> {
        let Some(round) = self.state.rounds.last() else { return Ok(Vec::new()) };
        let is_going_on = |it: &&Fixture| !it.replaced && !self.is_over(it.game);
        let games = self.state.current_fixtures().iter().filter(is_going_on).map(|it| it.game);
        let not_begun = self.tournaments.store.waiting_among(games.collect()).await?;
        let not_begun: HashSet<_> = not_begun.into_iter().collect();
        let idle = (1..).zip(&round.tables).filter_map(|(number, table)| {
            let waiting: Vec<_> = self.state.games_at(table).filter(is_going_on).collect();
            let is_idle =
                !waiting.is_empty() && waiting.iter().all(|it| not_begun.contains(&it.game));
            is_idle.then_some(IdleTable { number, table, waiting })
        });
        Ok(idle.collect())
    }

    pub(super) async fn absences(
        &self,
        tables: Vec<IdleTable<'_>>,
        if_apart: IfApart,
    ) -> Result<Vec<Absence>> {
        let games: Vec<_> = tables.iter().flat_map(|it| &it.waiting).map(|it| it.game).collect();
        let snapshots = self.tournaments.live.snapshots(&games).await?;
        let now = self.tournaments.clock.now();
        let is_late = |game: &Snapshot| {
            let is_too_soon = |since| self.is_too_soon_to_have_revealed(since, now);
            game.status == Status::Waiting && !game.revealing_since.is_some_and(is_too_soon)
        };
        // A game that is damaged, has just begun or has just been filled is left out, and so awaits nobody.
        let awaited: HashMap<Uuid, Seats> = (games.into_iter().zip(snapshots))
            .filter_map(|(id, game)| Some((id, game.ok()?.snapshot)))
            .filter(|(_, game)| is_late(game))
            .map(|(id, game)| (id, game.waiting_for()))
            .collect();
        let awaits = |fixture: &Fixture, entrant: Uuid| {
            let seats = awaited.get(&fixture.game).copied().unwrap_or(Seats::EMPTY);
            seats.iter().any(|seat| fixture.entrants[seat.index()] == entrant)
        };
        let absence = |IdleTable { table, waiting, .. }: IdleTable| {
            let mut absent = waiting[0].entrants.clone();
            absent.retain(|&entrant| waiting.iter().all(|fixture| awaits(fixture, entrant)));
            if absent.is_empty() && if_apart == IfApart::Forfeit {
                absent.extend(waiting[0].entrants.iter().filter(|&&it| awaits(waiting[0], it)));
            }
            let has_played = self.state.table_result(table, &self.results).played.contains(&true);
            let is_rest = has_played && absent.len() == table.entrants.len();
            Absence { waiting: waiting.into_iter().cloned().collect(), absent, is_rest }
        };
        Ok(tables.into_iter().map(absence).filter(|it| !it.absent.is_empty()).collect())
    }

    /// Games that those who came have left for another, but that a crash kept from being called off.
    pub(super) fn abandoned_games(&self) -> Vec<Uuid> {
        let replaced = self.state.current_fixtures().iter().filter(|it| it.replaced);
        replaced.map(|it| it.game).filter(|&game| !self.is_over(game)).collect()
    }
}

impl TournamentWriter {
    pub async fn forfeit_no_shows(
        mut self,
        request: NoShows,
        key: Option<&str>,
    ) -> Result<Tournament> {
        let idempotency = idempotency_of(self.by, key, &(self.id(), &request));
        let NoShows { round, table, play_on, reason } = request;
        self.require_organiser()?;
        match (round as usize).cmp(&self.state.rounds.len()) {
            Ordering::Less => return Ok(self.tournament()),
            Ordering::Greater => {
                return Err(Code::NotNow.because(format!("round {round} has not been started")));
            }
            Ordering::Equal => {}
        }
        if self.state.paused {
            return Err(
                Code::NotNow.because("nobody can join a game while the tournament is paused")
            );
        }
        if play_on && self.state.plan.policy == Policy::V1 {
            return Err(Code::InvalidAct.because("a tournament under policy 1 has no `play_on`"));
        }
        table.map(|number| self.state.current_table(number)).transpose()?;
        let mut tables = self.idle_tables().await?;
        tables.retain(|it| table.is_none_or(|number| number == it.number));
        let now = self.tournaments.clock.now();
        tables.retain(|it| !self.is_too_new_to_miss(it.waiting[0], now));
        let mut absences = self.absences(tables, IfApart::Wait).await?;
        absences.retain(|it| table.is_some() || !it.is_rest);
        match self.logged_with(idempotency).await? {
            Some(seq) => self.finish_forfeiting(absences, seq).await?,
            None => self.forfeit(absences, play_on, reason, idempotency).await?,
        }
        Ok(self.tournament())
    }

    /// Carries out what entry `seq` decided and a crash left undone, and nothing more.
    async fn finish_forfeiting(&mut self, absences: Vec<Absence>, seq: u32) -> Result<()> {
        let Act::NoShows { entrants: named, .. } = &self.log[seq as usize].act else {
            return Ok(());
        };
        let decided = absences.iter().filter(|it| it.absent.iter().all(|id| named.contains(id)));
        let games = decided.flat_map(Absence::games).filter(|(fixture, _)| fixture.seq < seq);
        self.award_all(games.map(|(fixture, came)| (fixture.game, came)).collect()).await
    }

    pub(super) async fn forfeit(
        &mut self,
        absences: Vec<Absence>,
        play_on: bool,
        reason: Option<String>,
        idempotency: Option<Idempotency>,
    ) -> Result<()> {
        let mut entrants: Vec<_> = absences.iter().flat_map(|it| it.absent.clone()).collect();
        entrants.sort();
        let no_shows = Act::NoShows { round: self.state.rounds.len() as u32, entrants };
        let is_logged = self.log.last().is_some_and(|last| last.act == no_shows);
        let mut acts = Vec::from_iter((!absences.is_empty() && !is_logged).then_some(no_shows));
        let mut plans = Vec::new();
        let mut forfeits = Vec::new();
        for (fixture, came) in absences.iter().flat_map(Absence::games) {
            if play_on && came.len() > 1 && self.state.sides.is_none() {
                let came = came.iter().map(|seat| fixture.entrants[seat.index()]).collect();
                let (act, plan) = self.plan_to_play_on(fixture.table, came)?;
                acts.push(act);
                plans.push(plan);
            } else {
                forfeits.push((fixture.game, came));
            }
        }
        if !acts.is_empty() {
            self.append_with(acts, reason, plans, self.keying_next_entry(idempotency)).await?;
        }
        self.award_all(forfeits).await
    }

    /// Gives each game to the seats that came to it.
    async fn award_all(&mut self, mut games: Vec<(Uuid, Seats)>) -> Result<()> {
        games.extend(self.abandoned_games().into_iter().map(|game| (game, Seats::EMPTY)));
        in_each_game(games.into_iter().map(|(game, came)| self.award(game, came)).collect())
            .await?;
        self.read_again().await
    }

    /// A fixed team has come only if all of it has.
    async fn award(&self, game: Uuid, mut came: Seats) -> Result<()> {
        if let Some(sides) = self.state.sides_of_fixed_teams() {
            let is_whole = |side: &Seats| (*side - came).is_empty();
            came = sides.both().into_iter().find(is_whole).unwrap_or_default();
        }
        if came.is_empty() {
            return self.call_off(game).await;
        }
        self.impose(game, Ruling::Result { winners: came.to_vec() }).await
    }
}
