//! What only a signed game has: proofs on its requests, first links, standing orders and new keys. The
//! fold checks every proof. This makes repeats harmless.

use fupan_record::signing::{BadProof, Proof};
use fupan_record::{Action, Fold, Status, json};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::play::acting_seat;
use super::{Game, Games};
use crate::service::live::{Decision, LiveGame};
use crate::service::{Code, Result};

/// A request's `proof`. It is read apart from the rest, so that any fault in it is `bad_proof`.
#[derive(Clone, Default, Deserialize)]
pub struct SentProof(Option<Value>);

impl SentProof {
    pub fn read(self) -> Result<Option<Box<Proof>>> {
        let unreadable = |why| Code::BadProof.because(format!("`proof` cannot be read: {why}"));
        self.0.map(|sent| json::typed(&sent).map_err(unreadable)).transpose()
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewKey {
    /// The old key is gone, so the new one signs. Every report on the game will say so.
    #[serde(default)]
    lost: bool,
    #[serde(default)]
    #[schema(value_type = Proof, required)]
    proof: SentProof,
}

impl Games {
    pub async fn reveal(&self, id: Uuid, player: Uuid, proof: SentProof) -> Result<Game> {
        let proof = proof.read()?;
        let decide = move |game: &LiveGame| {
            let seat = acting_seat(game, player, None)?;
            let proof = required(&game.fold, &proof)?;
            if game.fold.has_revealed(seat, proof.link) {
                return Ok(Decision::Unchanged);
            }
            Ok(Decision::Log(Action::Reveal { seat, proof }))
        };
        let written = self.live.write(id, Some(player), decide).await?;
        if written.logged && written.game.fold.status() == Status::Playing {
            self.catch_up_with_host(&written.game).await?;
        }
        self.reply(written, player).await
    }

    pub async fn change_key(&self, id: Uuid, player: Uuid, request: NewKey) -> Result<Game> {
        let lost = request.lost;
        let proof = request.proof.read()?;
        let decide = move |game: &LiveGame| {
            let seat = acting_seat(game, player, None)?;
            let proof = required(&game.fold, &proof)?;
            if game.fold.entry_proved_by(&proof).is_some() {
                return Ok(Decision::Unchanged);
            }
            Ok(Decision::Log(Action::NewKey { seat, lost, proof }))
        };
        let written = self.live.write(id, Some(player), decide).await?;
        self.reply(written, player).await
    }
}

pub(super) fn decide_standing_order(
    game: &LiveGame,
    player: Uuid,
    enabled: bool,
    proof: &Option<Box<Proof>>,
) -> Result<Decision> {
    let fold = &game.fold;
    let seat = acting_seat(game, player, None)?;
    let proof = required(fold, proof)?;
    let is_repeat = fold.entry_proved_by(&proof).is_some();
    let changes_nothing = fold.is_over() || fold.standing_orders().contains(seat) == enabled;
    let order = Action::AutoPass { seat, enabled, proof };
    if is_repeat {
        return Ok(Decision::Unchanged);
    }
    if changes_nothing {
        fold.check_signature(&order)?;
        return Ok(Decision::Unchanged);
    }
    Ok(Decision::Log(order))
}

/// A person's act has a proof if the game is signed, and only then.
pub(super) fn require_proof_if_signed(fold: &Fold, proof: &Option<Box<Proof>>) -> Result<()> {
    match (fold.header().signed, proof) {
        (true, None) => Err(BadProof::Missing.into()),
        (false, Some(_)) => Err(BadProof::NotASignedGame.into()),
        _ => Ok(()),
    }
}

fn required(fold: &Fold, proof: &Option<Box<Proof>>) -> Result<Box<Proof>> {
    require_proof_if_signed(fold, proof)?;
    proof.clone().ok_or_else(|| BadProof::NotASignedGame.into())
}
