//! An entrant's say in being one. Somebody whom the organiser added is paired like anybody, but is
//! not named in public until they accept. The log holds no names, so this is kept beside it.

use std::sync::Arc;

use fupan_record::tournament::{Act, Contestant};
use uuid::Uuid;

use super::{Entrant, TournamentWriter, Tournaments};
use crate::service::invitations::require_room;
use crate::service::{Code, Result};
use crate::store::{Attachments, Invitation};

const ERASED: &str = "The player's account was erased.";

impl TournamentWriter {
    /// What is stored with a new entry. A teacher needs no consent to enter their pupil's alias.
    pub(super) async fn invitation_for(&self, contestant: &Contestant) -> Result<Attachments> {
        let store = &self.tournaments.store;
        let Some(invitee) = contestant.player().filter(|&player| player != self.by) else {
            return Ok(Attachments::default());
        };
        for class in store.classes_of(invitee).await? {
            if !class.teaches && store.teaches(self.by, class.id).await? {
                return Ok(Attachments::default());
            }
        }
        let sent_at = self.tournaments.clock.now();
        let invitation = Invitation { sender: self.by, invitee, subject: self.id(), sent_at };
        require_room(store, invitation).await?;
        Ok(Attachments::default().invitation(invitation))
    }

    /// One who had refused stays withdrawn until they check in.
    pub async fn accept(self, entrant: Uuid) -> Result<Entrant> {
        let registration = self
            .state
            .registration(entrant)
            .map_err(|why| Code::NotFound.because(why.to_string()))?;
        if registration.contestant.player() != Some(self.by) {
            return Err(Code::Forbidden.because("only the entrant may accept"));
        }
        self.note_answer(true).await?;
        self.entrant(entrant).await
    }

    /// Notes that the caller accepts or refuses their own entry, if they have yet to accept it.
    pub(super) async fn note_answer(&self, accepts: bool) -> Result<()> {
        let store = &self.tournaments.store;
        if accepts {
            Ok(store.accept_invitation(self.by, self.id()).await?)
        } else {
            Ok(store.refuse_invitation(self.by, self.id()).await?)
        }
    }

    pub(super) async fn require_may_bring_back(&self, player: Uuid) -> Result<()> {
        if !self.tournaments.store.has_player(player).await? {
            return Err(Code::Forbidden.because("they have been erased, and cannot come back"));
        }
        if self.tournaments.store.has_refused(player, self.id()).await? {
            return Err(Code::Forbidden.because("they have refused, so only they can come back"));
        }
        Ok(())
    }

    /// The log of a tournament that is over is left as it was published.
    async fn withdraw_erased(mut self) -> Result<()> {
        let Some(entrant) = self.state.entrant_for(self.by) else { return Ok(()) };
        if entrant.withdrawn || self.state.closed {
            return Ok(());
        }
        let act = Act::Withdraw { entrant: entrant.id };
        if self.results().await.is_ok_and(|results| self.state.is_finished(&results)) {
            return Ok(());
        }
        self.append(act, Some(ERASED.into())).await
    }
}

impl Tournaments {
    /// Withdraws a player who is being erased, in their own name, from all that are not over.
    pub(in crate::service) async fn withdraw_erased(self: &Arc<Self>, player: Uuid) -> Result<()> {
        for tournament in self.list(player).await?.items {
            match self.write(tournament.id, player, TournamentWriter::withdraw_erased).await {
                // A log that is damaged or full must not make anybody impossible to erase.
                Err(error) if matches!(error.code, Code::RecordAltered | Code::LimitReached) => {}
                done => done?,
            }
        }
        Ok(())
    }
}
