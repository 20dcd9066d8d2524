//! What becomes of the tournaments of a player who is being erased. All is logged in their own name,
//! and the log of one that is over is left as it was published.

use std::sync::Arc;

use fupan_record::tournament::Act;
use uuid::Uuid;

use super::{ActReason, TournamentWriter, Tournaments};
use crate::service::{Code, Result};

const ERASED: &str = "The player's account was erased.";

impl Tournaments {
    pub(in crate::service) async fn withdraw_erased(self: &Arc<Self>, player: Uuid) -> Result<()> {
        for tournament in self.list(player).await?.items {
            let written = self.write(tournament.id, player, TournamentWriter::withdraw_erased);
            unless_unwritable(written.await)?;
        }
        Ok(())
    }

    pub(in crate::service) async fn stop_organising(self: &Arc<Self>, player: Uuid) -> Result<()> {
        for tournament in self.list(player).await?.items {
            let written = self.write(tournament.id, player, TournamentWriter::stop_organising);
            unless_unwritable(written.await)?;
        }
        Ok(())
    }
}

/// A log that is damaged, full or just deleted must not make anybody impossible to erase.
fn unless_unwritable(written: Result<()>) -> Result<()> {
    written.or_else(|error| match error.code {
        Code::RecordAltered | Code::LimitReached | Code::NotFound => Ok(()),
        _ => Err(error),
    })
}

impl TournamentWriter {
    async fn withdraw_erased(mut self) -> Result<()> {
        let Some(entrant) = self.state.entrant_for(self.by) else { return Ok(()) };
        if entrant.withdrawn || self.state.closed || self.is_finished() {
            return Ok(());
        }
        self.append(Act::Withdraw { entrant: entrant.id }, Some(ERASED.into())).await
    }

    async fn stop_organising(mut self) -> Result<()> {
        let player = self.by;
        if !self.state.is_organiser(player) || self.state.closed || self.is_finished() {
            return Ok(());
        }
        if self.state.organiser == player {
            let Some(heir) = self.heir().await? else { return self.wind_up().await };
            self.append(Act::HandOver { player: heir }, Some(ERASED.into())).await?;
        }
        self.append(Act::RemoveOrganiser { player }, Some(ERASED.into())).await
    }

    /// The first co-organiser who has accepted.
    async fn heir(&self) -> Result<Option<Uuid>> {
        for &player in &self.state.co_organisers {
            if self.people.has_accepted(player) && self.tournaments.store.has_player(player).await?
            {
                return Ok(Some(player));
            }
        }
        Ok(None)
    }

    async fn wind_up(mut self) -> Result<()> {
        if self.state.rounds.is_empty() {
            return self.delete().await;
        }
        self.append(Act::Close {}, Some(ERASED.into())).await?;
        // Its last games are played out, and nobody is left to resume them.
        if self.state.paused {
            self.set_paused(false, ActReason { reason: Some(ERASED.into()) }).await?;
        }
        Ok(())
    }
}
