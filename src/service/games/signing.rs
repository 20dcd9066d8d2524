//! What only a signed game has: proofs on its requests, first links, standing orders and new keys. The
//! fold checks every proof. This makes repeats harmless.

use fupan_record::signing::{BadProof, Proof};
use fupan_record::{Action, Fold, Status, json};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::hosts::{KeySource, SeatKey, gatekeeper_of};
use super::play::acting_seat;
use super::{Game, Games};
use crate::service::live::{Decision, LiveGame};
use crate::service::{Code, Result};

/// A request's `proof`. It is read apart from the rest, so that any fault in it is `bad_proof`.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct SentProof(Option<Value>);

impl SentProof {
    pub fn is_absent(&self) -> bool {
        self.0.is_none()
    }

    pub fn read(self) -> Result<Option<Box<Proof>>> {
        self.read_as()
    }

    pub fn read_as<T: DeserializeOwned>(self) -> Result<Option<T>> {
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
        // A pause keeps nobody from revealing. The game is dealt, and then stands still like the rest.
        let game = self.live.get(id, Some(player)).await?;
        if let Some(host) = gatekeeper_of(&game.meta).filter(|_| game.fold.is_revealing()) {
            self.join_gate.require_current(host, id).await?;
        }
        let written = self.live.write(id, Some(player), decide).await?;
        if written.game.fold.status() == Status::Playing {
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
        let game = self.live.get(id, Some(player)).await?;
        self.show_key_to_host(&game, &decide).await?;
        let written = self.live.write(id, Some(player), decide).await?;
        self.reply(written, player).await
    }

    /// Tries a request out, and if it would give a seat a key, lets the game's host admit that first. So
    /// whatever is cut short, no game has a key that its host's log lacks, and a repeat finishes the work.
    pub(super) async fn show_key_to_host(
        &self,
        game: &LiveGame,
        decide: &(impl Fn(&LiveGame) -> Result<Decision> + Sync),
    ) -> Result<()> {
        let Some(host) = gatekeeper_of(&game.meta).filter(|_| game.fold.header().signed) else {
            return Ok(());
        };
        let (Decision::Log(action) | Decision::Amend(_, Some(action))) = decide(game)? else {
            return Ok(());
        };
        game.fold.with(self.clock.now(), &action)?;
        match key_brought_by(&action, &game.fold) {
            Some(key) => self.join_gate.admit_key(host, key).await,
            None => Ok(()),
        }
    }
}

/// `None` also where the seat keeps its key, and only takes a new chain.
fn key_brought_by(action: &Action, fold: &Fold) -> Option<SeatKey> {
    let seat = action.seat()?;
    let key = action.proof()?.key?;
    let source = match fold.key_of(seat) {
        None => KeySource::Join,
        Some(old) if old == key => return None,
        Some(_) if matches!(action, Action::NewKey { lost: true, .. }) => KeySource::Lost,
        Some(old) => KeySource::SignedBy(old),
    };
    Some(SeatKey { game: fold.header().id, seat, key, source })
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
