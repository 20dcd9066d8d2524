//! Finding a tournament's games.

use fupan_engine::{Outcome, Seat};
use fupan_record::tournament::Ended;
use fupan_record::{ClockReading, Status};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentReader;
use super::reader::results_of;
use crate::service::{Page, Result, page_length};

pub struct TournamentGameFilter {
    pub game: Option<Uuid>,
    pub round: Option<u32>,
    pub entrant: Option<Uuid>,
    /// An outcome's `reason`.
    pub ending: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentGame {
    #[serde(skip)]
    place: usize,
    id: Uuid,
    round: u32,
    table: u32,
    /// By seat.
    entrants: Vec<Uuid>,
    status: Status,
    paused: bool,
    /// The seats that must move, or before play, those that have yet to join.
    waiting_for: Vec<Seat>,
    /// Null once it is over, and without a clock.
    #[schema(required)]
    clocks: Option<ClockReading>,
    #[schema(required)]
    outcome: Option<Outcome>,
    /// By seat, as they count.
    #[schema(required)]
    points: Option<Vec<f64>>,
    corrected: bool,
}

impl TournamentReader {
    pub async fn find_games(
        &self,
        filter: &TournamentGameFilter,
        after: Option<usize>,
        limit: Option<u32>,
    ) -> Result<Page<TournamentGame>> {
        let limit = page_length(limit)?;
        let endings = self.endings().await?;
        let results = results_of(&endings);
        let has_ended_by =
            |game, reason: &str| endings.get(&game).is_some_and(|it| it.outcome.reason == reason);
        let wanted = self.state.fixtures().enumerate().filter(|(place, it)| {
            Some(*place) > after
                && filter.game.is_none_or(|game| game == it.game.id)
                && filter.round.is_none_or(|round| round == it.round)
                && filter.entrant.is_none_or(|entrant| it.entrants.contains(&entrant))
                && filter.ending.as_ref().is_none_or(|reason| has_ended_by(it.game.id, reason))
        });
        let wanted: Vec<_> = wanted.take(limit as usize + 1).collect();
        let ids: Vec<_> = wanted.iter().map(|(_, fixture)| fixture.game.id).collect();
        let games = self.tournaments.live.snapshots(&ids).await?;
        let now = self.tournaments.clock.now();
        let mut found = Vec::new();
        for ((place, fixture), game) in wanted.into_iter().zip(games) {
            let id = fixture.game.id;
            let snapshot = game?.snapshot;
            // It may have ended since `endings` was read.
            let ended = Ended::of(&snapshot, &self.state.plan);
            let points = self.state.game_points(id, &results).cloned();
            found.push(TournamentGame {
                place,
                id,
                round: fixture.round,
                table: fixture.table,
                entrants: fixture.entrants,
                status: snapshot.status,
                paused: snapshot.paused,
                waiting_for: snapshot.waiting_for().to_vec(),
                clocks: if ended.is_some() { None } else { snapshot.read_clocks(now) },
                outcome: snapshot.outcome,
                points: points.or(ended.map(|it| it.points)),
                corrected: self.state.is_corrected(id),
            });
        }
        Ok(Page::first(found, limit, |game| game.place.to_string()))
    }
}
