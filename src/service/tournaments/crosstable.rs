//! Everybody's result in every round.

use fupan_record::tournament::{StartedRound, Table};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::hall::Hall;
use super::{RankedRows, TournamentReader};
use crate::service::{Page, Result};

#[derive(Serialize, ToSchema)]
pub struct CrosstableLine {
    entrant: Uuid,
    name: String,
    seed: usize,
    #[schema(required)]
    rating: Option<u32>,
    #[schema(required)]
    club: Option<String>,
    /// In an event of fixed teams, theirs. The rank and the points are then the team's.
    #[schema(required)]
    team: Option<String>,
    /// Their own id. Shown to them and the organisers alone.
    #[schema(required)]
    number: Option<String>,
    withdrawn: bool,
    rank: u32,
    points: f64,
    /// One for each round that has been started.
    rounds: Vec<CrosstableCell>,
}

#[derive(Clone, Default, Serialize, ToSchema)]
pub struct CrosstableCell {
    pub(super) kind: RoundKind,
    /// From 1. Null unless they had an opponent.
    #[schema(required)]
    table: Option<u32>,
    /// In the table's first game.
    #[schema(required)]
    seat: Option<usize>,
    pub(super) opponents: Vec<CrosstableOpponent>,
    /// In a game of teams, the others on their side.
    pub(super) partners: Vec<CrosstableOpponent>,
    /// Null while they are `playing`, and if they were `absent`.
    #[schema(required)]
    pub(super) points: Option<f64>,
}

#[derive(Clone, Serialize, ToSchema)]
pub struct CrosstableOpponent {
    pub(super) entrant: Uuid,
    seat: usize,
}

/// The part that an entrant took in a round. A forfeit is a table at which they played no game.
#[derive(Clone, Copy, Default, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CrosstableCellKind)]
pub enum RoundKind {
    Played,
    Playing,
    ForfeitWon,
    ForfeitLost,
    Bye,
    RequestedBye,
    #[default]
    Absent,
}

impl Hall {
    /// For the entrant at this place in the order of entry.
    pub(super) fn rounds_of(&self, place: usize) -> &[CrosstableCell] {
        let all = self.ranking().crosstable.get_or_init(|| {
            let absent = vec![CrosstableCell::default(); self.state.rounds.len()];
            let mut all = vec![absent; self.state.entrants.len()];
            for (nth, round) in self.state.rounds.iter().enumerate() {
                for (entrant, cell) in self.cells_in(round) {
                    if let Ok(place) = self.state.number_of(entrant) {
                        all[place][nth] = cell;
                    }
                }
            }
            all
        });
        &all[place]
    }

    fn cells_in(&self, round: &StartedRound) -> impl Iterator<Item = (Uuid, CrosstableCell)> {
        let seated =
            round.tables.iter().zip(1..).flat_map(|(it, number)| self.cells_at(it, number));
        seated.chain(round.sitting_out.iter().map(|it| {
            let kind = RoundKind::RequestedBye;
            (it.entrant, CrosstableCell { kind, points: Some(it.points), ..Default::default() })
        }))
    }

    fn cells_at(&self, table: &Table, number: u32) -> impl Iterator<Item = (Uuid, CrosstableCell)> {
        let result = self.state.table_result(table, &self.results);
        let is_bye = table.entrants.len() == 1;
        let sides = self.state.sides;
        let seats = table.entrants.iter().copied().enumerate();
        seats.clone().map(move |(seat, entrant)| {
            let points = result.points[seat];
            let kind = match result.played[seat] {
                _ if is_bye => RoundKind::Bye,
                _ if !result.is_final => RoundKind::Playing,
                true => RoundKind::Played,
                false if result.has_forfeited(seat) => RoundKind::ForfeitLost,
                false => RoundKind::ForfeitWon,
            };
            let others = seats.clone().filter(|&(other, _)| other != seat);
            let (partners, opponents) =
                others.map(|(seat, entrant)| CrosstableOpponent { entrant, seat }).partition(
                    |other| sides.is_some_and(|it| it.side_of(seat) == it.side_of(other.seat)),
                );
            let cell = CrosstableCell {
                kind,
                table: (!is_bye).then_some(number),
                seat: (!is_bye).then_some(seat),
                opponents,
                partners,
                points: result.is_final.then_some(points),
            };
            (entrant, cell)
        })
    }
}

impl TournamentReader {
    pub fn crosstable(&self, rows: RankedRows) -> Result<Page<CrosstableLine>> {
        self.ranked_page(rows, |it| {
            let entrant = self.entrant_at(it.entrant);
            CrosstableLine {
                entrant: entrant.id,
                name: entrant.name,
                seed: entrant.seed,
                rating: entrant.rating,
                club: entrant.club,
                team: entrant.team,
                number: entrant.number,
                withdrawn: entrant.withdrawn,
                rank: it.rank,
                points: it.points,
                rounds: self.rounds_of(it.entrant).into(),
            }
        })
    }
}
