//! What a player signs, and the check of a signature.

use fupan_engine::hash::{digest, encode};
use fupan_engine::{MOST_SEATS, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::BadProof;
use crate::{Action, Entry, Hex, PublicKey, json};

/// One value of a player's hash chain.
pub type Link = Hex<32>;

/// The link that a player must have revealed just before this one.
pub fn link_before(link: Link) -> Link {
    Hex(digest("chain", &[&link.0]))
}

/// A player's signature on one act of a signed game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Proof {
    /// The `seq` of the latest entry that the player has seen. The signature covers its head.
    pub seen: u32,
    /// With a join or a new key: the player's Ed25519 public key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub key: Option<PublicKey>,
    /// With a join or a new key, the tip of the player's chain. With a reveal or a move, its next link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    pub link: Option<Link>,
    /// Ed25519, as 128 hex digits.
    #[schema(value_type = String)]
    pub signature: Hex<64>,
    /// Only in a replay: the link was spent, but kept out of the luck.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unmixed: bool,
}

/// An act, as its player words it.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Statement<'a> {
    Join {
        key: PublicKey,
        link: Link,
    },
    Reveal {
        link: Link,
    },
    Move {
        prompt: u32,
        #[serde(rename = "move")]
        chosen: &'a Value,
        link: Link,
    },
    Resign,
    DrawOffer {
        agree: bool,
    },
    AutoPass {
        enabled: bool,
    },
    NewKey {
        key: PublicKey,
        link: Link,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        lost: bool,
    },
}

impl<'a> Statement<'a> {
    /// Fails unless `proof` has exactly the fields that the action's statement does.
    pub fn of(action: &'a Action, proof: &Proof) -> Result<Self, BadProof> {
        Ok(match (action, proof.key, proof.link) {
            (Action::Join { .. }, Some(key), Some(link)) => Self::Join { key, link },
            (&Action::NewKey { lost, .. }, Some(key), Some(link)) => {
                Self::NewKey { key, link, lost }
            }
            (Action::Join { .. } | Action::NewKey { .. }, ..) => {
                return Err(BadProof::NeedsKeyAndLink);
            }
            (Action::Reveal { .. }, None, Some(link)) => Self::Reveal { link },
            (&Action::Move { prompt, ref chosen, .. }, None, Some(link)) => {
                Self::Move { prompt, chosen, link }
            }
            (Action::Reveal { .. } | Action::Move { .. }, ..) => return Err(BadProof::NeedsLink),
            (Action::Resign { .. }, None, None) => Self::Resign,
            (&Action::DrawOffer { agree, .. }, None, None) => Self::DrawOffer { agree },
            (&Action::AutoPass { enabled, .. }, None, None) => Self::AutoPass { enabled },
            _ => return Err(BadProof::TakesNoLink),
        })
    }

    /// The bytes that are signed. `head` is that of entry `seen`.
    pub fn message(&self, game: Uuid, seen: u32, head: Hex<32>) -> Vec<u8> {
        let words = json::canonical(self);
        encode("act", &[game.as_bytes(), &seen.to_be_bytes(), &head.0, words.as_bytes()])
    }
}

impl Proof {
    pub(crate) fn require_seen(&self, needed: u32) -> Result<(), BadProof> {
        let seen = self.seen;
        if seen >= needed { Ok(()) } else { Err(BadProof::SeenTooEarly { seen, needed }) }
    }

    /// `head` is that of entry `seen` if there is one, and `seats_key` is the key that the seat had
    /// before this act.
    pub(crate) fn check_signature(
        &self,
        action: &Action,
        game: Uuid,
        head: Option<Hex<32>>,
        seats_key: Option<PublicKey>,
    ) -> Result<(), BadProof> {
        let statement = Statement::of(action, self)?;
        let signer = match statement {
            Statement::Join { key, .. } | Statement::NewKey { key, lost: true, .. } => key,
            _ => seats_key.ok_or(BadProof::NoKey)?,
        };
        let head = head.ok_or(BadProof::SeenTooLate(self.seen))?;
        if signer.has_signed(&statement.message(game, self.seen, head), self.signature) {
            Ok(())
        } else {
            Err(BadProof::WrongSignature)
        }
    }
}

/// The first entry whose signature is not its seat's. It needs no rules, and leaves an action that
/// cannot be read for the fold to name.
pub(crate) fn first_forgery<'a>(
    game: Uuid,
    entries: impl Iterator<Item = &'a Entry>,
) -> Option<(u32, BadProof)> {
    let mut keys = [None; MOST_SEATS];
    let mut heads = Vec::new();
    for entry in entries {
        if let Ok(action) = serde_json::from_str::<Action>(&entry.action)
            && let Some(proof) = action.proof()
            && let Some(key) = action.seat().map(Seat::index).and_then(|seat| keys.get_mut(seat))
        {
            let head = heads.get(proof.seen as usize).copied();
            if let Err(fault) = proof.check_signature(&action, game, head, *key) {
                return Some((entry.seq, fault));
            }
            *key = proof.key.or(*key);
        }
        heads.push(entry.head);
    }
    None
}
