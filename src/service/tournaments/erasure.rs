//! What becomes of the tournaments of a player who is being erased or banned. All is logged in their own name,
//! and the log of one that is over is left as it was published.

use std::sync::Arc;

use fupan_record::tournament::Act;
use uuid::Uuid;

use super::{TournamentWriter, Tournaments};
use crate::service::{Code, Result};

const ERASED: &str = "The player's account was erased.";
const BANNED: &str = "The player was banned from the server.";

impl Tournaments {
    pub(in crate::service) async fn withdraw_erased(self: &Arc<Self>, player: Uuid) -> Result<()> {
        for tournament in self.list(player).await?.items {
            let written = self.write(tournament.id, player, TournamentWriter::withdraw_erased);
            unless_unwritable(written.await)?;
        }
        Ok(())
    }

    pub(in crate::service) async fn withdraw_banned(self: &Arc<Self>, player: Uuid) -> Result<()> {
        for tournament in self.list(player).await?.items {
            let written = self.write(tournament.id, player, TournamentWriter::withdraw_banned);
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
pub(super) fn unless_unwritable(written: Result<()>) -> Result<()> {
    written.or_else(|error| match error.code {
        Code::RecordAltered | Code::LimitReached | Code::NotFound => Ok(()),
        _ => Err(error),
    })
}

impl TournamentWriter {
    async fn withdraw_erased(self) -> Result<()> {
        self.withdraw_because(ERASED.into()).await
    }

    async fn withdraw_banned(self) -> Result<()> {
        self.withdraw_because(BANNED.into()).await
    }

    async fn withdraw_because(mut self, reason: String) -> Result<()> {
        let Some(entrant) = self.state.entrant_for(self.by) else { return Ok(()) };
        if entrant.withdrawn || self.state.closed || self.is_finished() {
            return Ok(());
        }
        self.append(Act::Withdraw { entrant: entrant.id }, Some(reason)).await
    }

    async fn stop_organising(mut self) -> Result<()> {
        let player = self.by;
        if !self.state.is_organiser(player) || self.is_finished() {
            return Ok(());
        }
        if self.state.closed {
            let is_the_last = self.state.organiser == player && self.heir().await?.is_none();
            return if is_the_last { self.resume_everything(ERASED).await } else { Ok(()) };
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
        self.resume_everything(ERASED).await
    }
}
