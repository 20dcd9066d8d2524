//! Rounds as they are shown.

use fupan_record::Timestamp;
use fupan_record::tournament::{Fates, SittingOut, Table};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::hall::Hall;

#[derive(Clone, PartialEq, Serialize, ToSchema)]
pub struct Round {
    pub(super) number: u32,
    /// Null in a preview.
    #[schema(required)]
    started_at: Option<Timestamp>,
    /// Whether an organiser paired it otherwise than the format would.
    by_hand: bool,
    /// With a default time, when those who have not joined their first game forfeit. Only the
    /// current round has it, and not during a pause.
    #[schema(required)]
    forfeit_at: Option<Timestamp>,
    pub(super) tables: Vec<RoundTable>,
    /// Those who asked for a bye.
    sitting_out: Vec<SittingOut>,
    /// Only in a preview: those who would be paired if they had checked in.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    left_out: Option<Vec<Uuid>>,
}

#[derive(Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct RoundTable {
    /// By seat, in the first game. A table of one is a bye.
    entrants: Vec<Uuid>,
    /// None for a bye, or in a preview.
    games: Vec<Uuid>,
    /// In the order of `entrants`. Null until all its games are over.
    #[schema(required)]
    points: Option<Vec<f64>>,
    /// In a knockout, who goes through. Of a team, the first at the table.
    #[schema(required)]
    winner: Option<Uuid>,
    /// Those who lost all their games there by not coming, and were given no points for them.
    forfeited: Vec<Uuid>,
}

impl Round {
    /// Whether the two differ only in how their tables stand.
    pub(super) fn is_same_but_for_tables(&self, other: &Self) -> bool {
        (self.number, self.forfeit_at) == (other.number, other.forfeit_at)
    }

    /// As it was when it was started.
    pub(super) fn before_play(mut self) -> Self {
        for table in self.tables.iter_mut().filter(|table| table.entrants.len() > 1) {
            table.points = None;
            table.winner = None;
            table.forfeited.clear();
        }
        self
    }
}

impl Hall {
    pub(super) fn round(&self, number: u32, fates: &Fates) -> Option<Round> {
        let place = number.checked_sub(1)? as usize;
        let round = self.state.rounds.get(place)?;
        let winner = |table: usize| *fates.winners.get(place)?.get(table)?;
        let tables = round.tables.iter().enumerate();
        let is_current = place + 1 == self.state.rounds.len();
        Some(Round {
            number,
            started_at: Some(round.started_at),
            by_hand: round.by_hand,
            forfeit_at: self.first_default_time().filter(|_| is_current),
            tables: tables.map(|(nth, table)| self.table(table, winner(nth))).collect(),
            sitting_out: round.sitting_out.clone(),
            left_out: None,
        })
    }

    fn table(&self, table: &Table, winner: Option<Uuid>) -> RoundTable {
        let result = self.state.table_result(table, &self.results);
        let forfeited = (0..table.entrants.len()).filter(|&place| result.has_forfeited(place));
        RoundTable {
            entrants: table.entrants.clone(),
            games: self.state.games_at(table).map(|fixture| fixture.game).collect(),
            forfeited: forfeited.map(|place| table.entrants[place]).collect(),
            points: result.is_final.then_some(result.points),
            winner,
        }
    }

    pub(super) fn previewed(&self, pairing: Vec<Vec<Uuid>>) -> Round {
        let state = &self.state;
        let number = state.next_round_number();
        let standing = state.entrants.iter().zip(state.fates(&self.results).out);
        let left_out = standing.filter(|&(entrant, is_out)| {
            let is_expected = !is_out && !entrant.withdrawn && !entrant.byes.contains_key(&number);
            is_expected && !state.is_available(entrant)
        });
        let table = |entrants| RoundTable { entrants, ..RoundTable::default() };
        Round {
            number,
            started_at: None,
            by_hand: false,
            forfeit_at: None,
            tables: pairing.into_iter().map(table).collect(),
            sitting_out: state.sitting_out_next(),
            left_out: Some(left_out.map(|(entrant, _)| entrant.id).collect()),
        }
    }
}
