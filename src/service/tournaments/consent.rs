//! A person's say in taking part. Somebody whom an organiser added is treated like anybody, but is
//! not named in public until they accept. The log holds no names, so this is kept beside it.

use std::sync::Arc;

use fupan_record::tournament::{Act, KeyProof};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::erasure::unless_unwritable;
use super::{Entrant, TournamentWriter, Tournaments};
use crate::service::games::SentProof;
use crate::service::invitations::require_room;
use crate::service::{Code, Result};
use crate::store::{Attachments, Invitation};

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = EntryAcceptance)]
pub struct Acceptance {
    /// In a signed tournament, it binds their first key as they accept.
    #[serde(default)]
    #[schema(value_type = Option<KeyProof>)]
    proof: SentProof,
}

impl Tournaments {
    /// Does nothing unless `subject` is a tournament in which the player has yet to accept a part.
    pub(in crate::service) async fn refuse_invitation(
        self: &Arc<Self>,
        subject: Uuid,
        player: Uuid,
    ) -> Result<()> {
        unless_unwritable(self.write(subject, player, TournamentWriter::refuse).await)
    }
}

impl TournamentWriter {
    async fn refuse(mut self) -> Result<()> {
        let player = self.by;
        if self.people.has_accepted(player) {
            return Ok(());
        }
        if !self.state.closed && !self.is_finished() {
            let entered = self.state.entrant_for(player).filter(|entrant| !entrant.withdrawn);
            let mut acts = Vec::from_iter(entered.map(|it| Act::Withdraw { entrant: it.id }));
            if self.state.is_organiser(player) {
                acts.push(Act::RemoveOrganiser { player });
            }
            self.append_with(acts, None, Vec::new(), Attachments::default()).await?;
        }
        self.note_answer(false).await
    }

    /// What is stored with a new entrant or organiser. A teacher needs no consent for their pupil's alias.
    pub(super) async fn invitation_for(&self, player: Option<Uuid>) -> Result<Attachments> {
        let store = &self.tournaments.store;
        let is_new = |&player: &Uuid| player != self.by && !self.people.knows(player);
        let Some(invitee) = player.filter(is_new) else {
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
    pub async fn accept(mut self, entrant: Uuid, request: Acceptance) -> Result<Entrant> {
        if self.find_entrant(entrant)?.contestant.player() != Some(self.by) {
            return Err(Code::Forbidden.because("only the entrant may accept"));
        }
        if let Some(proof) = request.proof.read_as()? {
            self.bind_key(entrant, false, proof).await?;
        }
        self.note_answer(true).await?;
        self.entrant(entrant)
    }

    /// Notes that the caller accepts or refuses their own part, if they have yet to accept it.
    pub(super) async fn note_answer(&mut self, accepts: bool) -> Result<()> {
        let store = &self.tournaments.store;
        if self.people.has_accepted(self.by) {
            return Ok(());
        }
        if accepts {
            store.accept_invitation(self.by, self.id()).await?;
        } else {
            store.refuse_invitation(self.by, self.id()).await?;
        }
        self.read_again().await
    }

    pub(super) async fn require_not_erased(&self, player: Uuid) -> Result<()> {
        if !self.tournaments.store.has_player(player).await? {
            return Err(Code::Forbidden.because("they have been erased, and cannot come back"));
        }
        Ok(())
    }

    pub(super) async fn require_may_bring_back(&self, player: Uuid) -> Result<()> {
        self.require_not_erased(player).await?;
        if self.tournaments.store.has_refused(player, self.id()).await? {
            return Err(Code::Forbidden.because("they have refused, so only they can come back"));
        }
        Ok(())
    }
}
