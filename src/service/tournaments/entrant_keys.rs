//! An entrant of a signed tournament binds their key. One who does not has it bound by `gate`, at a game.

use fupan_record::PublicKey;
use fupan_record::tournament::{Act, KeyProof};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::hall::Hall;
use super::{Entrant, TournamentWriter};
use crate::service::games::SentProof;
use crate::service::{Code, Result};

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntrantKey {
    /// The old key is gone, so the new one signs. Every report on the tournament will say so.
    #[serde(default)]
    lost: bool,
    #[serde(default)]
    #[schema(value_type = KeyProof, required)]
    proof: SentProof,
}

impl Hall {
    /// No two seats of a game can have one key, so whoever took a rival's would keep them from joining.
    pub(super) fn require_key_is_free(&self, key: PublicKey) -> Result<()> {
        if self.state.entrants.iter().any(|entrant| entrant.key() == Some(key)) {
            return Err(Code::BadProof.because("another entrant has that key"));
        }
        Ok(())
    }
}

impl TournamentWriter {
    pub async fn set_key(mut self, entrant: Uuid, request: NewEntrantKey) -> Result<Entrant> {
        if self.find_entrant(entrant)?.contestant.player() != Some(self.by) {
            return Err(Code::Forbidden.because("only the entrant may bind their key"));
        }
        let Some(proof) = request.proof.read_as()? else {
            return Err(Code::BadProof.because("a key is bound only with a `proof`"));
        };
        self.bind_key(entrant, request.lost, proof).await?;
        self.entrant(entrant)
    }

    /// For the caller's own entrant.
    pub(super) async fn bind_key(&mut self, id: Uuid, lost: bool, proof: KeyProof) -> Result<()> {
        let entrant = self.state.registration(id)?;
        let act = Act::BindKey { entrant: id, lost, proof };
        // A late repeat must not undo a key that came after it.
        if entrant.keys.iter().any(|bound| self.log[bound.entry as usize].act == act) {
            return Ok(());
        }
        if entrant.key() == Some(proof.key) {
            return Ok(self.state.check_key_signature(entrant, lost, proof)?);
        }
        self.require_unfinished()?;
        self.require_key_is_free(proof.key)?;
        self.append(act, None).await
    }
}
