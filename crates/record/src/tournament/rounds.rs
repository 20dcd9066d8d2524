//! The rounds that have been started, their tables, and the games at those.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::state::{invalid, untimely};
use super::{DrawnKnockout, Objection, PairedGame, PairedTable, Policy, TournamentState};
use crate::{Hex, SeatPlan, Timestamp};

/// They are all made in one transaction.
const MOST_GAMES_A_ROUND: usize = 10_000;
pub(super) const MOST_PLAY_OFFS: usize = 5;

#[derive(Clone)]
pub struct StartedRound {
    /// The entry of the log that started it.
    pub(super) seq: u32,
    pub started_at: Timestamp,
    pub by_hand: bool,
    pub tables: Vec<Table>,
    pub sitting_out: Vec<SittingOut>,
}

/// A bye that was asked for.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct SittingOut {
    pub entrant: Uuid,
    pub points: f64,
}

/// A table of one is a bye.
#[derive(Clone)]
pub struct Table {
    /// By seat, in its first game.
    pub entrants: Vec<Uuid>,
    /// Its games' places among all the fixtures.
    games: Vec<usize>,
}

/// One game, and its place in the event.
#[derive(Clone)]
pub struct Fixture {
    pub game: Uuid,
    pub commitment: Hex<32>,
    /// The entry of the log that made it.
    pub seq: u32,
    pub round: u32,
    pub table: u32,
    pub kind: FixtureKind,
    /// By seat.
    pub entrants: Vec<Uuid>,
    /// Who sat for each of them then.
    pub seats: Vec<SeatPlan>,
    /// In a duplicate event, the first of the two games that share this one's deal.
    pub deal: Option<Uuid>,
    /// Whether it was called off, so that those who came could play on.
    pub replaced: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentGameKind)]
pub enum FixtureKind {
    Paired,
    /// It decides a level table of a knockout, and gives no points.
    PlayOff,
    /// Among those who came to a table of three or more.
    PlayOn,
}

#[derive(Clone, Default)]
pub(super) struct Fixtures {
    in_order: Vec<Fixture>,
    places: HashMap<Uuid, usize>,
}

impl Fixture {
    /// Whether its points count.
    pub fn scores(&self) -> bool {
        self.kind != FixtureKind::PlayOff && !self.replaced
    }
}

impl TournamentState {
    /// Every game, in the order of the log.
    pub fn fixtures(&self) -> &[Fixture] {
        &self.fixtures.in_order
    }

    /// Those of the latest round.
    pub fn current_fixtures(&self) -> &[Fixture] {
        let all = self.fixtures();
        &all[all.partition_point(|it| (it.round as usize) < self.rounds.len())..]
    }

    pub fn fixture(&self, game: Uuid) -> Result<&Fixture, Objection> {
        match self.fixtures.places.get(&game) {
            Some(&place) => Ok(&self.fixtures.in_order[place]),
            None => invalid("that is not a game of this tournament"),
        }
    }

    pub fn games_at<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a Fixture> + Clone {
        table.games.iter().map(|&place| &self.fixtures.in_order[place])
    }

    pub fn next_round_number(&self) -> u32 {
        self.rounds.len() as u32 + 1
    }

    /// A table of the latest round, from 1.
    pub fn current_table(&self, number: u32) -> Result<&Table, Objection> {
        let tables = self.rounds.last().map_or(&[][..], |round| &round.tables);
        match number.checked_sub(1).and_then(|place| tables.get(place as usize)) {
            Some(table) => Ok(table),
            None => invalid(format!("the current round has no table {number}")),
        }
    }

    /// A table's order in its `nth` game, from 0.
    pub fn seating(table: &[Uuid], nth: usize) -> Vec<Uuid> {
        if nth.is_multiple_of(2) { table.into() } else { table.iter().rev().copied().collect() }
    }

    /// The order of a table's next play-off.
    pub fn play_off_seating(&self, table: &Table) -> Vec<Uuid> {
        Self::seating(&table.entrants, table.games.len())
    }

    /// Who has asked to sit out the next round, and has not withdrawn since.
    pub fn sitting_out_next(&self) -> Vec<SittingOut> {
        let round = self.next_round_number();
        let staying = self.entrants.iter().filter(|it| !it.withdrawn);
        staying
            .filter_map(|it| Some(SittingOut { entrant: it.id, points: *it.byes.get(&round)? }))
            .collect()
    }

    /// What any round must be, whoever paired it.
    pub fn check_round(&self, number: u32, tables: &[Vec<Uuid>]) -> Result<(), Objection> {
        if number != self.next_round_number() {
            return untimely(format!(
                "the next round is {}, not {number}",
                self.next_round_number()
            ));
        }
        if self.plan.rounds.is_some_and(|planned| number > planned) {
            return untimely("the last round has been played");
        }
        if self.paused {
            return untimely("the tournament is paused");
        }
        let most_seats = usize::from(self.plan.table_size);
        if tables.is_empty() || tables.iter().any(|it| !(1..=most_seats).contains(&it.len())) {
            return invalid(format!("a round has tables, each of 1 to {most_seats} entrants"));
        }
        let games: usize = tables.iter().map(|table| self.games_for(table)).sum();
        if games > MOST_GAMES_A_ROUND {
            return Err(Objection::Full(format!(
                "a round has at most {MOST_GAMES_A_ROUND} games, and this one would have {games}"
            )));
        }
        let mut seated = HashSet::new();
        for &id in tables.iter().flatten() {
            if !self.is_available(self.registration(id)?) {
                return invalid(format!(
                    "entrant {id} has withdrawn, has not checked in, or is sitting this round out"
                ));
            }
            if !seated.insert(id) {
                return invalid(format!("entrant {id} is paired twice"));
            }
        }
        self.check_tables_of_teams(tables)
    }

    /// How many games a table of these entrants is paired for.
    pub fn games_for(&self, table: &[Uuid]) -> usize {
        if table.len() == 1 { 0 } else { self.plan.games_per_pairing.into() }
    }

    pub(super) fn start_round(
        &mut self,
        number: u32,
        paired: &[PairedTable],
        by_hand: bool,
        started_at: Timestamp,
    ) -> Result<(), Objection> {
        self.check_round(number, &Vec::from_iter(paired.iter().map(|it| it.entrants.clone())))?;
        if paired.iter().any(|table| table.games.len() != self.games_for(&table.entrants)) {
            return invalid("a table has the wrong number of games");
        }
        self.check_new_games(paired.iter().flat_map(|table| &table.games))?;
        let tables =
            paired.iter().map(|it| Table { entrants: it.entrants.clone(), games: Vec::new() });
        let sitting_out = self.sitting_out_next();
        let seq = self.seq + 1;
        let round =
            StartedRound { seq, started_at, by_hand, tables: tables.collect(), sitting_out };
        self.rounds.push(round.into());
        for (table, PairedTable { entrants, games }) in (1..).zip(paired) {
            for &entrant in entrants {
                self.registration_mut(entrant)?.has_been_paired = true;
            }
            for (nth, game) in games.iter().enumerate() {
                let deal = self.plan.duplicate.then(|| games[nth - nth % 2].id);
                self.add_game(
                    table,
                    game,
                    FixtureKind::Paired,
                    Self::seating(entrants, nth),
                    deal,
                )?;
            }
        }
        self.bind_substitutes();
        Ok(())
    }

    pub(super) fn check_no_shows(&self, round: u32, entrants: &[Uuid]) -> Result<(), Objection> {
        for &entrant in entrants {
            self.registration(entrant)?;
        }
        if round as usize != self.rounds.len() {
            return untimely(format!("round {round} is not the current one"));
        }
        Ok(())
    }

    pub(super) fn play_off(&mut self, number: u32, game: &PairedGame) -> Result<(), Objection> {
        let table = self.current_table(number)?;
        let so_far = self.games_at(table).filter(|it| it.kind == FixtureKind::PlayOff).count();
        let has_play_offs = self.plan.drawn_knockout == DrawnKnockout::PlayOff;
        if !has_play_offs || table.entrants.len() != 2 || so_far >= MOST_PLAY_OFFS {
            return invalid("that table can have no play-off");
        }
        self.check_new_games([game])?;
        self.add_game(number, game, FixtureKind::PlayOff, self.play_off_seating(table), None)
    }

    pub(super) fn play_on(
        &mut self,
        number: u32,
        entrants: &[Uuid],
        game: &PairedGame,
    ) -> Result<(), Objection> {
        if self.plan.policy == Policy::V1 {
            return invalid("under policy 1, those who came to a table cannot play on");
        }
        if self.sides.is_some() {
            return invalid("a game of teams needs every seat, so those who came cannot play on");
        }
        let Some(&latest) = self.current_table(number)?.games.last() else {
            return invalid("that table is a bye");
        };
        let before = &self.fixtures()[latest].entrants;
        let keeps_order = before.iter().filter(|it| entrants.contains(it)).eq(entrants);
        if !keeps_order || !(2..before.len()).contains(&entrants.len()) {
            return invalid("two or more of a table play on, in their order, and not all of it");
        }
        self.check_new_games([game])?;
        Arc::make_mut(&mut self.fixtures).in_order[latest].replaced = true;
        self.add_game(number, game, FixtureKind::PlayOn, entrants.into(), None)
    }

    /// Results are kept by a game's id, so a repeated one would score two tables with one replay.
    fn check_new_games<'a>(
        &self,
        games: impl IntoIterator<Item = &'a PairedGame>,
    ) -> Result<(), Objection> {
        let mut claimed = HashSet::new();
        for PairedGame { id, .. } in games {
            if self.fixtures.places.contains_key(id) || !claimed.insert(id) {
                return invalid(format!("game {id} is paired twice"));
            }
        }
        Ok(())
    }

    /// To a table that the latest round has.
    fn add_game(
        &mut self,
        table: u32,
        game: &PairedGame,
        kind: FixtureKind,
        entrants: Vec<Uuid>,
        deal: Option<Uuid>,
    ) -> Result<(), Objection> {
        let seat = |&id: &Uuid| Ok(self.registration(id)?.contestant.seat_plan());
        let seats = entrants.iter().map(seat).collect::<Result<_, Objection>>()?;
        let round = self.rounds.len();
        let fixtures = Arc::make_mut(&mut self.fixtures);
        let place = fixtures.in_order.len();
        fixtures.places.insert(game.id, place);
        fixtures.in_order.push(Fixture {
            game: game.id,
            commitment: game.commitment,
            seq: self.seq + 1,
            round: round as u32,
            table,
            kind,
            entrants,
            seats,
            deal,
            replaced: false,
        });
        Arc::make_mut(&mut self.rounds[round - 1]).tables[table as usize - 1].games.push(place);
        Ok(())
    }
}
