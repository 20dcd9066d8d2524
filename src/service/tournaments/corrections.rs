//! Giving a game other points than its own.

use fupan_engine::Seats;
use fupan_record::Ruling;
use fupan_record::tournament::Act;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Tournament, TournamentWriter};
use crate::service::Result;
use crate::service::idempotency::idempotency_of;
use crate::store::Attachments;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    game: Uuid,
    /// By seat, in whole or half points, each at most the tournament's `scoring.most`.
    points: Vec<f64>,
    #[schema(min_length = 1, max_length = 1000)]
    reason: String,
}

/// The ruling that ends a game as its points say. There is none if nobody scores.
fn ruling_for(points: &[f64]) -> Option<Ruling> {
    let most = points.iter().copied().reduce(f64::max).filter(|&most| most > 0.0)?;
    let best = Seats::first_n(points.len()).filter(|seat| points[seat.index()] == most);
    let is_draw = best.len() == points.len();
    Some(Ruling::Result { winners: if is_draw { Vec::new() } else { best.to_vec() } })
}

impl TournamentWriter {
    /// A game that is still going on is ended, and one that is damaged is written off.
    pub async fn correct(mut self, request: Correction, key: Option<&str>) -> Result<Tournament> {
        let Correction { game, points, reason } = request;
        self.require_organiser()?;
        let act = Act::Correct { game, points };
        let idempotency = idempotency_of(self.by, key, &(&act, &reason));
        // A late repeat must not undo a correction that came after it.
        let is_repeat = if idempotency.is_some() {
            self.tournaments.store.created_with(idempotency).await?.is_some()
        } else {
            self.log.iter().any(|entry| entry.act == act && entry.reason.as_ref() == Some(&reason))
        };
        if is_repeat {
            // Another server may have logged it since we read the log.
            self.read_again().await?;
        } else {
            let with = Attachments::default().idempotent(idempotency, Uuid::new_v4());
            self.append_with(vec![act], Some(reason), Vec::new(), with).await?;
        }
        match self.end_as_corrected(game).await {
            Err(error) if error.is_damage() => self.write_off(game).await?,
            ended => ended?,
        }
        self.read_again().await?;
        Ok(self.tournament())
    }

    async fn end_as_corrected(&self, game: Uuid) -> Result<()> {
        match self.state.correction(game).and_then(|it| ruling_for(&it.points)) {
            Some(ruling) => self.impose(game, ruling).await,
            None => self.call_off(game).await,
        }
    }

    async fn write_off(&mut self, game: Uuid) -> Result<()> {
        if self.state.is_written_off(game) {
            return Ok(());
        }
        self.append(Act::WriteOff { game }, None).await
    }
}
