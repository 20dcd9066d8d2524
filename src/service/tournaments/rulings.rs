//! The organiser's acts that reach into games. Each is logged first and then carried out, so that
//! after a crash between the two, sending it again finishes the work.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use fupan_engine::Seats;
use fupan_record::tournament::Act;
use fupan_record::{Ruling, Status};
use futures_util::future::try_join_all;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Tournament, TournamentWriter};
use crate::service::error::MOST_ATTEMPTS;
use crate::service::idempotency::idempotency_of;
use crate::service::{Code, Result};
use crate::store::{Attachments, StoreError};

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ActReason {
    /// It goes in the log for good, and anybody can read it.
    #[schema(min_length = 1, max_length = 1000)]
    pub(super) reason: Option<String>,
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    game: Uuid,
    /// By seat, in whole or half points.
    points: Vec<f64>,
    #[schema(min_length = 1, max_length = 1000)]
    reason: String,
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoShows {
    /// The current one. With an earlier one nothing is done, so a late repeat is harmless.
    #[schema(minimum = 1)]
    round: u32,
    #[schema(min_length = 1, max_length = 1000)]
    reason: Option<String>,
}

impl TournamentWriter {
    pub async fn set_paused(mut self, paused: bool, why: ActReason) -> Result<Tournament> {
        self.require_organiser()?;
        if self.state.paused != paused {
            self.append(if paused { Act::Pause {} } else { Act::Resume {} }, why.reason).await?;
        }
        // Another server may log the opposite meanwhile, and reach some games before we do. So the games
        // are made to agree with the log until the log is found unchanged.
        for _ in 0..MOST_ATTEMPTS {
            let paused = self.state.paused;
            let ruling = if paused { Ruling::Pause {} } else { Ruling::Resume {} };
            let unfinished = self.tournaments.store.unfinished_games_of_host(self.id()).await?;
            try_join_all(unfinished.into_iter().map(|game| self.rule(game, ruling.clone())))
                .await?;
            self.reader = self.tournaments.read(self.id(), Some(self.by)).await?;
            if self.state.paused == paused {
                return self.tournament().await;
            }
        }
        Err(StoreError::Busy.into())
    }

    /// An entrant is absent if they have joined none of their table's games.
    pub async fn forfeit_no_shows(
        mut self,
        NoShows { round, reason }: NoShows,
    ) -> Result<Tournament> {
        self.require_organiser()?;
        match (round as usize).cmp(&self.state.rounds.len()) {
            Ordering::Less => return self.tournament().await,
            Ordering::Greater => {
                return Err(Code::NotNow.because(format!("round {round} has not been started")));
            }
            Ordering::Equal => {}
        }
        let fixtures: Vec<_> = self.state.fixtures().filter(|it| it.round == round).collect();
        let mut present = BTreeSet::new();
        let mut not_begun = Vec::new();
        for fixture in fixtures {
            let fold = &self.tournaments.live.get(fixture.game.id, None).await?.fold;
            for seat in fold.seats_where(|it| fold.is_ready(it)) {
                present.insert(fixture.entrants[seat.index()]);
            }
            if fold.status() == Status::Waiting {
                not_begun.push((fixture.game.id, fixture.entrants));
            }
        }
        let expected: BTreeSet<_> =
            not_begun.iter().flat_map(|(_, entrants)| entrants).copied().collect();
        let absent = &expected - &present;
        let act = Act::NoShows { round, entrants: absent.iter().copied().collect() };
        if !absent.is_empty() && self.log.last().is_none_or(|last| last.act != act) {
            self.append(act, reason).await?;
        }
        for (game, entrants) in not_begun {
            let came = Seats::first_n(entrants.len())
                .filter(|seat| !absent.contains(&entrants[seat.index()]));
            if came.is_empty() {
                self.close_game(game).await?;
            } else if came.len() < entrants.len() {
                self.rule(game, Ruling::Result { winners: came.to_vec() }).await?;
            }
        }
        self.tournament().await
    }

    /// A game that is still going on is closed.
    pub async fn correct(
        mut self,
        correction: Correction,
        key: Option<&str>,
    ) -> Result<Tournament> {
        let Correction { game, points, reason } = correction;
        self.require_organiser()?;
        let act = Act::Correct { game, points };
        let idempotency = idempotency_of(self.by, key, &(&act, &reason));
        // A late repeat must not undo a correction that came after it.
        let is_repeat = if idempotency.is_some() {
            self.tournaments.store.created_with(idempotency).await?.is_some()
        } else {
            self.log.iter().any(|entry| entry.act == act && entry.reason.as_ref() == Some(&reason))
        };
        if !is_repeat {
            let with = Attachments::default().idempotent(idempotency, Uuid::new_v4());
            self.append_with(vec![act], Some(reason), Vec::new(), with).await?;
        }
        self.close_game(game).await?;
        self.tournament().await
    }

    /// Games that are going on are played out.
    pub async fn close(mut self, why: ActReason) -> Result<Tournament> {
        self.require_organiser()?;
        if !self.state.closed {
            self.append(Act::Close {}, why.reason).await?;
        }
        self.tournament().await
    }

    async fn rule(&self, game: Uuid, ruling: Ruling) -> Result<()> {
        let reason = format!("By entry {} of the tournament's log.", self.state.seq);
        self.tournaments.games.rule_if_playing(game, self.id(), ruling, reason).await
    }

    async fn close_game(&self, game: Uuid) -> Result<()> {
        self.tournaments.games.close(game, self.id()).await
    }
}
