//! Sharing the organiser's job, and handing it over.

use fupan_record::tournament::{Act, Objection};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Tournament, TournamentWriter};
use crate::service::accounts::marks::is_program;
use crate::service::invitations::find_invitee;
use crate::service::safety::{Role, is_sheltered};
use crate::service::{Code, Result};
use crate::store::Attachments;

/// Give one of the two.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewOrganiser {
    player: Option<Uuid>,
    /// Of somebody who has set a password.
    username: Option<String>,
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HandOver {
    /// A co-organiser who has accepted.
    player: Uuid,
}

impl TournamentWriter {
    pub async fn add_organiser(mut self, request: NewOrganiser) -> Result<Tournament> {
        self.require_chief()?;
        let store = &self.tournaments.store;
        let player = find_invitee(store, request.player, request.username).await?;
        if is_program(player) {
            return Err(Code::Forbidden.because("a program cannot be an organiser"));
        }
        if store.has_refused(player, self.id()).await? {
            return Err(Code::Forbidden.because("they have refused to take part"));
        }
        if !self.state.is_organiser(player) {
            self.require_welcome(player).await?;
            if is_sheltered(store, player).await? {
                return Err(Code::Forbidden
                    .because("a pupil whose class is in safe mode cannot be an organiser"));
            }
            self.tournaments
                .accounts
                .house_rules
                .require_role(store, player, Role::Organiser)
                .await?;
            let with = self.invitation_for(Some(player)).await?;
            self.append_with(vec![Act::AddOrganiser { player }], None, Vec::new(), with).await?;
        }
        Ok(self.tournament())
    }

    pub async fn accept_organising(mut self) -> Result<Tournament> {
        self.require_organiser()?;
        self.note_answer(true).await?;
        Ok(self.tournament())
    }

    /// By the chief, or by a co-organiser who steps down or refuses.
    pub async fn remove_organiser(mut self, player: Uuid) -> Result<()> {
        if player != self.by {
            self.require_chief()?;
        }
        if !self.state.is_organiser(player) {
            return Ok(());
        }
        let is_entered = self.state.entrant_for(player).is_some();
        let with = Attachments::default();
        let with = if is_entered { with } else { with.unlisting(self.id(), player) };
        self.append_with(vec![Act::RemoveOrganiser { player }], None, Vec::new(), with).await?;
        if player == self.by && !is_entered {
            self.note_answer(false).await?;
        }
        Ok(())
    }

    /// The caller stays on as a co-organiser.
    pub async fn hand_over(mut self, HandOver { player }: HandOver) -> Result<Tournament> {
        self.require_organiser()?;
        if player != self.state.organiser {
            self.require_chief()?;
            if !self.people.has_accepted(player) {
                return Err(Code::NotNow.because("they have not yet accepted being an organiser"));
            }
            self.append(Act::HandOver { player }, None).await?;
        }
        Ok(self.tournament())
    }

    fn require_chief(&self) -> Result<()> {
        if self.by == self.state.organiser { Ok(()) } else { Err(Objection::NotTheChief.into()) }
    }
}
