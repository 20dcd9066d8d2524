//! The entrants' keys in a signed tournament. `docs/api-tournaments.md` specifies their entries.

use std::ops::Range;
use std::sync::Arc;

use fupan_engine::hash::encode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::state::invalid;
use super::{Fixture, Objection, Registration, TournamentState};
use crate::{Hex, PublicKey, json};

/// For one entrant, so that nobody can fill the log with them.
const MOST_KEYS: usize = 100;

/// A player's signature on a key of theirs, for one tournament.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeyProof {
    /// The `seq` of the latest entry of the tournament's log that the player has seen.
    pub seen: u32,
    /// The Ed25519 public key to bind.
    pub key: PublicKey,
    /// Ed25519, as 128 hex digits.
    #[schema(value_type = String)]
    pub signature: Hex<64>,
}

/// What is signed. It names the player, since one who is just entering has no entrant's id yet.
#[derive(Serialize)]
#[serde(tag = "type", rename = "bind_key")]
pub(super) struct KeyStatement {
    pub player: Uuid,
    pub key: PublicKey,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lost: bool,
}

/// A key that is or was an entrant's.
#[derive(Clone, Copy)]
pub struct BoundKey {
    pub key: PublicKey,
    /// The entry that bound it.
    pub entry: u32,
    /// The key before it did not sign for it.
    pub lost: bool,
    /// The game in which the entrant first showed it, if they did not bind it themself.
    pub game: Option<Uuid>,
}

fn unproved<T>(why: impl Into<String>) -> Result<T, Objection> {
    Err(Objection::Unproved(why.into()))
}

impl KeyStatement {
    /// The bytes that are signed. `head` is that of entry `seen`.
    pub fn message(&self, tournament: Uuid, seen: u32, head: Hex<32>) -> Vec<u8> {
        let words = json::canonical(self);
        encode("entrant", &[tournament.as_bytes(), &seen.to_be_bytes(), &head.0, words.as_bytes()])
    }
}

impl Registration {
    /// The one in force.
    pub fn key(&self) -> Option<PublicKey> {
        self.keys.last().map(|bound| bound.key)
    }
}

impl TournamentState {
    /// A first key and a `lost` one sign for themselves. Any other is signed by the key in force.
    pub fn check_key_signature(
        &self,
        entrant: &Registration,
        lost: bool,
        proof: KeyProof,
    ) -> Result<(), Objection> {
        let KeyProof { seen, key, signature } = proof;
        let player = self.holder_of_keys(entrant)?;
        let Some(&head) = self.heads.get(seen as usize) else {
            return unproved(format!("`seen` is {seen}, but there was no such entry yet"));
        };
        let message = KeyStatement { player, key, lost }.message(self.plan.id, seen, head);
        let old_key = entrant.key().filter(|_| !lost);
        if old_key.unwrap_or(key).has_signed(&message, signature) {
            Ok(())
        } else if old_key.is_some() {
            unproved("the entrant has a key, which must sign for the new one unless it is `lost`")
        } else {
            unproved("the signature is not that key's, for this player, tournament and log")
        }
    }

    pub(super) fn bind_key(
        &mut self,
        id: Uuid,
        lost: bool,
        proof: KeyProof,
    ) -> Result<(), Objection> {
        let entrant = self.registration(id)?;
        self.check_key_signature(entrant, lost, proof)?;
        // So no statement counts twice.
        let needed = entrant.keys.last().map_or(0, |bound| bound.entry);
        let seen = proof.seen;
        if seen < needed {
            return unproved(format!(
                "`seen` is {seen}, but this act must have seen entry {needed}"
            ));
        }
        self.add_key(id, BoundKey { key: proof.key, entry: self.seq + 1, lost, game: None })
    }

    pub(super) fn adopt_key(
        &mut self,
        id: Uuid,
        game: Uuid,
        key: PublicKey,
        lost: bool,
    ) -> Result<(), Objection> {
        self.holder_of_keys(self.registration(id)?)?;
        if !self.fixture(game)?.entrants.contains(&id) {
            return invalid("a key is adopted only from a game of the entrant's own");
        }
        self.add_key(id, BoundKey { key, entry: self.seq + 1, lost, game: Some(game) })
    }

    /// The entrant's player, if they can have a key at all.
    fn holder_of_keys(&self, entrant: &Registration) -> Result<Uuid, Objection> {
        match entrant.contestant.player() {
            _ if !self.plan.signed => unproved("this tournament is not signed, so it takes no key"),
            Some(player) => Ok(player),
            None => invalid("a bot has no key"),
        }
    }

    fn add_key(&mut self, id: Uuid, bound: BoundKey) -> Result<(), Objection> {
        let keys = &mut self.registration_mut(id)?.keys;
        if bound.lost && keys.is_empty() {
            return unproved("the entrant has no key yet, so none can be `lost`");
        }
        if keys.len() >= MOST_KEYS {
            return Err(Objection::Full(format!("an entrant has at most {MOST_KEYS} keys")));
        }
        Arc::make_mut(keys).push(bound);
        Ok(())
    }

    /// The places among the entrant's keys of those that may sign in this game: the one in force when it
    /// was paired, and any bound from then until the next round. Only the server's clock could say more.
    pub(super) fn keys_for(&self, entrant: &Registration, fixture: &Fixture) -> Range<usize> {
        let next_round = self.rounds.get(fixture.round as usize).map_or(u32::MAX, |it| it.seq);
        let bound_before = |seq: u32| entrant.keys.partition_point(|bound| bound.entry < seq);
        bound_before(fixture.seq).saturating_sub(1)..bound_before(next_round)
    }
}
