//! Finding a tournament's games.

use fupan_engine::{Outcome, Seat, Seats};
use fupan_record::{ClockReading, Status};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::TournamentReader;
use crate::service::{Page, Result, page_length};

pub struct TournamentGameFilter {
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
        let results = self.results().await?;
        let mut found = Vec::new();
        let wanted = self.state.fixtures().enumerate().filter(|(place, it)| {
            Some(*place) > after
                && filter.round.is_none_or(|round| round == it.round)
                && filter.entrant.is_none_or(|entrant| it.entrants.contains(&entrant))
        });
        for (place, fixture) in wanted.collect::<Vec<_>>() {
            let id = fixture.game.id;
            if let Some(ending) = &filter.ending
                && self.ended(id).await?.is_none_or(|it| it.outcome.reason != *ending)
            {
                continue;
            }
            let fold = &self.tournaments.live.get(id, None).await?.fold;
            let unready = if fold.status() == Status::Waiting {
                fold.seats_where(|it| !fold.is_ready(it))
            } else {
                Seats::EMPTY
            };
            found.push(TournamentGame {
                place,
                id,
                round: fixture.round,
                table: fixture.table,
                entrants: fixture.entrants,
                status: fold.status(),
                paused: fold.is_paused(),
                waiting_for: (fold.awaited() | unready).to_vec(),
                clocks: if fold.is_over() {
                    None
                } else {
                    fold.read_clocks(self.tournaments.clock.now())
                },
                outcome: fold.outcome().cloned(),
                points: self.state.game_points(id, &results).cloned(),
                corrected: self.state.is_corrected(id),
            });
            if found.len() > limit as usize {
                break;
            }
        }
        Ok(Page::first(found, limit, |game| game.place.to_string()))
    }
}
