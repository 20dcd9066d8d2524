//! The messages of a tournament's stream: all of it once, and then only what has changed.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::hall::Hall;
use super::rounds::RoundTable;
use super::{Entrant, Round, Tournament, TournamentGame, TournamentReader};
use crate::service::Result;

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentMessage {
    /// The first, with the tournament as the public sees it.
    Snapshot {
        tournament: Box<Tournament>,
        /// The current round's, if they were asked for.
        games: Vec<TournamentGame>,
    },
    /// Each item in these lists is new, or replaces the one that has its id or its numbers.
    Changes {
        /// Those of its fields that have changed, other than `entrants` and `rounds`.
        #[schema(value_type = Object)]
        tournament: Map<String, Value>,
        entrants: Vec<Entrant>,
        rounds: Vec<Round>,
        tables: Vec<ChangedTable>,
        games: Vec<TournamentGame>,
    },
    /// The last.
    Deleted {},
}

#[derive(Serialize, ToSchema)]
pub struct ChangedTable {
    round: u32,
    /// From 1.
    table: u32,
    #[serde(flatten)]
    now: RoundTable,
}

/// All that a stream shows, at one moment.
pub(super) struct Scene {
    hall: Arc<Hall>,
    games: Vec<TournamentGame>,
}

impl Scene {
    /// Games that were over in the scene `before` are not read again, unless the log has grown.
    pub async fn of(
        reader: &TournamentReader,
        with_games: bool,
        before: Option<&Self>,
    ) -> Result<Self> {
        let hall = reader.hall.clone();
        if !with_games {
            return Ok(Self { hall, games: Vec::new() });
        }
        let count = hall.state.fixtures().len();
        let first = count - hall.state.current_fixtures().len();
        let Some(before) = before.filter(|it| it.hall.state.seq == hall.state.seq) else {
            return Ok(Self { hall, games: reader.games_at((first..count).collect()).await? });
        };
        let mut games = before.games.clone();
        let places: Vec<_> =
            (first..count).filter(|it| games[it - first].outcome.is_none()).collect();
        for (place, game) in places.iter().zip(reader.games_at(places.clone()).await?) {
            games[place - first] = game;
        }
        Ok(Self { hall, games })
    }

    pub fn is_unlisted(&self) -> bool {
        self.hall.people.is_unlisted
    }

    pub fn snapshot(&self) -> TournamentMessage {
        let tournament = Tournament::clone(self.hall.public()).into();
        TournamentMessage::Snapshot { tournament, games: self.games.clone() }
    }

    pub fn changes_since(&self, before: &Self) -> Option<TournamentMessage> {
        let games = changed(&before.games, &self.games, TournamentGame::stands_as);
        if games.is_empty() && Arc::ptr_eq(&self.hall, &before.hall) {
            return None;
        }
        let (old, new) = (before.hall.public(), self.hall.public());
        let tournament = changed_fields(json!(before.hall.outline()), json!(self.hall.outline()));
        let entrants = changed(&old.entrants, &new.entrants, Entrant::eq);
        let rounds = changed(&old.rounds, &new.rounds, Round::is_same_but_for_tables);
        let tables = changed_tables(&old.rounds, &new.rounds);
        let counts = [tournament.len(), entrants.len(), rounds.len(), tables.len(), games.len()];
        let changes = TournamentMessage::Changes { tournament, entrants, rounds, tables, games };
        counts.iter().any(|&count| count > 0).then_some(changes)
    }
}

/// Those of `new` that are not the `same` as what was in their place.
fn changed<T: Clone>(old: &[T], new: &[T], same: impl Fn(&T, &T) -> bool) -> Vec<T> {
    let is_changed = |&(place, item): &(usize, &T)| old.get(place).is_none_or(|it| !same(it, item));
    new.iter().enumerate().filter(is_changed).map(|(_, item)| item.clone()).collect()
}

fn changed_fields(old: Value, new: Value) -> Map<String, Value> {
    let Value::Object(mut fields) = new else { unreachable!("a tournament is a struct") };
    fields.retain(|name, value| old[name] != *value);
    fields
}

/// In the rounds that are not sent whole.
fn changed_tables(old: &[Round], new: &[Round]) -> Vec<ChangedTable> {
    let mut tables = Vec::new();
    for (old, new) in old.iter().zip(new).filter(|(old, new)| old.is_same_but_for_tables(new)) {
        for (table, (before, now)) in (1..).zip(old.tables.iter().zip(&new.tables)) {
            if before != now {
                tables.push(ChangedTable { round: new.number, table, now: now.clone() });
            }
        }
    }
    tables
}
