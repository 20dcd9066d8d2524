//! Finding a tournament's games.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::Desk;
use crate::engine::{Outcome, Seat};
use crate::record::{ClockReading, Status};
use crate::service::{Page, Paging, Result, page};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct GameFilter {
    round: Option<u32>,
    entrant: Option<Uuid>,
    /// An outcome's `reason`, such as `timeout`.
    ending: Option<String>,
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

impl Desk {
    pub async fn find_games(
        &self,
        filter: &GameFilter,
        paging: &Paging,
    ) -> Result<Page<TournamentGame>> {
        let after = paging.cursor::<usize>()?;
        let (limit, results, mut found) =
            (page::length(paging.limit)?, self.results().await?, Vec::new());
        let wanted = self.event.fixtures().enumerate().filter(|(place, it)| {
            Some(*place) > after
                && filter.round.is_none_or(|round| round == it.round)
                && filter.entrant.is_none_or(|entrant| it.entrants.contains(&entrant))
        });
        for (place, fixture) in wanted.collect::<Vec<_>>() {
            let (id, ended) = (fixture.game.id, self.ended(fixture.game.id).await?);
            if filter
                .ending
                .as_ref()
                .is_some_and(|ending| ended.is_none_or(|it| it.outcome.reason != *ending))
            {
                continue;
            }
            let fold = &self.service.live(id, None).await?.fold;
            let unready =
                fold.seats_where(|it| !fold.is_ready(it) && fold.status() == Status::Waiting);
            found.push(TournamentGame {
                place,
                id,
                round: fixture.round,
                table: fixture.table,
                entrants: fixture.entrants,
                status: fold.status(),
                paused: fold.is_paused(),
                waiting_for: (fold.awaited() | unready).to_vec(),
                clocks: fold.read_clocks(self.service.now()).filter(|_| !fold.is_over()),
                outcome: fold.outcome().cloned(),
                points: self.event.game_points(id, &results).cloned(),
                corrected: self.event.is_corrected(id),
            });
            if found.len() > limit as usize {
                break;
            }
        }
        Ok(Page::first(found, limit, |game| game.place.to_string()))
    }
}
