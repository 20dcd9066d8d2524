//! The organisers' acts that reach into games in play. Each is logged first and then carried out, so
//! that after a crash between the two, sending it again finishes the work.

use fupan_engine::hash::digest;
use fupan_record::tournament::Act;
use fupan_record::{Hex, Reason, Ruling};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Tournament, TournamentWriter};
use crate::service::error::MOST_ATTEMPTS;
use crate::service::idempotency::idempotency_of;
use crate::service::{Code, Result};
use crate::store::StoreError;

/// Enough to share a sync, and too few to fill the queue of writes.
const GAMES_AT_ONCE: usize = 128;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ActReason {
    /// It goes in the log for good, and anybody can read it.
    #[schema(min_length = 1, max_length = 1000)]
    pub(super) reason: Option<String>,
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TableRuling {
    game: Uuid,
    /// Any but `take_back`.
    ruling: Ruling,
    /// It goes in the log for good, and anybody can read it.
    #[schema(min_length = 1, max_length = 1000)]
    reason: String,
}

/// Does all the `work`, each on a game of its own. A game that is damaged stops none of the others.
pub(super) async fn in_each_game(work: Vec<impl Future<Output = Result<()>>>) -> Result<()> {
    let mut done = stream::iter(work).buffer_unordered(GAMES_AT_ONCE);
    while let Some(result) = done.next().await {
        result.or_else(|error| if error.is_damage() { Ok(()) } else { Err(error) })?;
    }
    Ok(())
}

impl TournamentWriter {
    /// A table that a ruling has paused stays so until a ruling resumes it.
    pub async fn set_paused(mut self, paused: bool, why: ActReason) -> Result<Tournament> {
        self.require_organiser()?;
        self.pause_or_resume(paused, why.reason).await?;
        Ok(self.tournament())
    }

    /// Lifts the tournament's pause, and that of each table which a ruling has paused.
    pub(super) async fn resume_everything(&mut self, reason: &str) -> Result<()> {
        let mut games = self.tournaments.store.unfinished_games_of_host(self.id()).await?;
        games.retain(|&game| self.state.is_table_paused(game));
        self.pause_or_resume(false, Some(reason.into())).await?;
        for game in games {
            self.append(Act::Rule { game, ruling: Ruling::Resume {} }, Some(reason.into())).await?;
            in_each_game(vec![self.impose(game, Ruling::Resume {})]).await?;
        }
        Ok(())
    }

    async fn pause_or_resume(&mut self, paused: bool, reason: Option<String>) -> Result<()> {
        if self.state.paused != paused {
            self.append(if paused { Act::Pause {} } else { Act::Resume {} }, reason).await?;
        }
        // Another server may log the opposite meanwhile, and reach some games before we do. So the games
        // are made to agree with the log until the log is found unchanged.
        for _ in 0..MOST_ATTEMPTS {
            let paused = self.state.paused;
            let ruling = if paused { Ruling::Pause {} } else { Ruling::Resume {} };
            let mut games = self.tournaments.store.unfinished_games_of_host(self.id()).await?;
            games.retain(|&game| paused || !self.state.is_table_paused(game));
            in_each_game(games.iter().map(|&game| self.impose(game, ruling.clone())).collect())
                .await?;
            self.read_again().await?;
            if self.state.paused == paused {
                return Ok(());
            }
        }
        Err(StoreError::Busy.into())
    }

    pub async fn rule(mut self, request: TableRuling, key: Option<&str>) -> Result<Tournament> {
        let TableRuling { game, ruling, reason } = request;
        self.require_organiser()?;
        self.state.fixture(game)?;
        Reason::check_text(&reason).map_err(|why| Code::InvalidRuling.because(why))?;
        let act = Act::Rule { game, ruling: ruling.clone() };
        let idempotency = idempotency_of(self.by, key, &(&act, &reason));
        let seq = match self.logged_with(idempotency).await? {
            Some(seq) => seq,
            None if !self.would_change_anything(game, &ruling).await? => {
                return Ok(self.tournament());
            }
            None => self.append_once(act, reason.clone(), idempotency).await?,
        };
        if !self.is_overruled(game, &ruling) {
            // The same entry gives the same salt, by which the game knows a repeat.
            let salt = digest("table-ruling", &[self.id().as_bytes(), &seq.to_be_bytes()]);
            let salt = Hex(salt.as_chunks().0[0]);
            self.tournaments.games.log_ruling(game, self.id(), ruling, reason, salt).await?;
        }
        self.read_again().await?;
        Ok(self.tournament())
    }

    /// It is an error if the game would refuse the ruling.
    async fn would_change_anything(&self, game: Uuid, ruling: &Ruling) -> Result<bool> {
        let changes_game = self.tournaments.games.try_ruling(game, self.id(), ruling).await?;
        let is_paused = self.state.is_table_paused(game);
        Ok(changes_game
            || matches!((ruling, is_paused), (Ruling::Pause {}, false) | (Ruling::Resume {}, true)))
    }

    /// Whether a late repeat of the ruling would undo a later act.
    fn is_overruled(&self, game: Uuid, ruling: &Ruling) -> bool {
        let is_held = self.state.paused || self.state.is_table_paused(game);
        matches!((ruling, is_held), (Ruling::Pause {}, false) | (Ruling::Resume {}, true))
    }

    /// Games that are going on are played out.
    pub async fn close(mut self, why: ActReason) -> Result<Tournament> {
        self.require_organiser()?;
        if !self.state.closed {
            self.append(Act::Close {}, why.reason).await?;
        }
        Ok(self.tournament())
    }

    /// Carries the log's last entry out in a game, unless that is over.
    pub(super) async fn impose(&self, game: Uuid, ruling: Ruling) -> Result<()> {
        let reason = format!("By entry {} of the tournament's log.", self.state.seq);
        self.tournaments.games.rule_if_playing(game, self.id(), ruling, reason).await
    }

    pub(super) async fn call_off(&self, game: Uuid) -> Result<()> {
        self.tournaments.games.close(game, self.id()).await
    }
}
