//! All that is derived from a game's seed: the commitment, the key of the random stream, the
//! chain and the fingerprints. `docs/replay-format.md` gives the formulas and test vectors.

use uuid::Uuid;

use super::{Entropy, Hex, Timestamp};
use crate::engine::Chance;
use crate::engine::hash::{Key, digest};

/// The secret behind a game's dice. It is neither `Debug` nor `Serialize`, so it cannot slip into
/// a log line or a reply.
#[derive(Clone)]
pub struct Seed {
    bytes: [u8; 32],
    key: Key,
}

impl Seed {
    pub fn new(bytes: [u8; 32]) -> Self {
        Self { bytes, key: Key::new(&bytes) }
    }

    pub fn reveal(&self) -> Hex<32> {
        Hex(self.bytes)
    }

    pub fn commitment(&self, game: Uuid) -> Hex<32> {
        Hex(digest("commit", &[game.as_bytes(), &self.bytes]))
    }

    /// The random stream, given each seat's entropy.
    pub(super) fn chance<'a>(&self, entropy: impl Iterator<Item = Option<&'a Entropy>>) -> Chance {
        let parts: Vec<&[u8]> = entropy.map(|it| it.map_or(&[][..], Entropy::as_bytes)).collect();
        Chance::new(&self.key.mac("key", &parts))
    }

    /// Where the chain starts. Like every head it is keyed, because a plain hash of a secret with
    /// few possible values gives the secret away.
    pub(super) fn anchor(&self, canonical_header: &str) -> Hex<32> {
        Hex(self.key.mac("header", &[canonical_header.as_bytes()]))
    }

    pub(super) fn link(
        &self,
        previous: Hex<32>,
        seq: u32,
        at: Timestamp,
        action: &str,
        fingerprint: Hex<8>,
    ) -> Hex<32> {
        let (seq, at) = (seq.to_be_bytes(), at.0.to_be_bytes());
        Hex(self.key.mac("link", &[&previous.0, &seq, &at, action.as_bytes(), &fingerprint.0]))
    }

    pub(super) fn fingerprint(&self, seq: u32, values: &[u8]) -> Hex<8> {
        Hex(self.key.mac("fingerprint", &[&seq.to_be_bytes(), values]).as_chunks().0[0])
    }
}
