//! All that is derived from a game's seed: the commitment, the key of the random stream, the
//! chain and the fingerprints. `docs/replay-format.md` gives the formulas and test vectors.

use fupan_engine::Chance;
use fupan_engine::hash::{Key, digest};
use uuid::Uuid;

use super::{Entropy, Hex, Timestamp};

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

    /// The key of the random stream, given each seat's entropy.
    pub(super) fn chance_key<'a>(
        &self,
        entropy: impl Iterator<Item = Option<&'a Entropy>>,
    ) -> Hex<32> {
        let parts: Vec<&[u8]> =
            entropy.map(|it| it.map_or("", Entropy::as_str).as_bytes()).collect();
        Hex(self.key.mac("key", &parts))
    }

    /// Luck for a default move, a bot or an analysis. It is apart from the game's stream, and so
    /// neither moves it nor foretells it.
    pub fn side_stream(&self, label: &str, number: u32) -> Chance {
        Chance::new(&self.key.mac(label, &[&number.to_be_bytes()]))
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The vectors of `docs/replay-format.md`, which were worked out apart from this code.
    #[test]
    fn the_documented_vectors_hold() {
        let seed = Seed::new(std::array::from_fn(|index| index as u8));
        let key = seed.chance_key([Some(&Entropy::from_text("c0ffee")), None].into_iter());
        let mut chance = Chance::new(&key.0);
        let rolls: Vec<_> = (0..10).map(|_| chance.draw("dice").below(6) + 1).collect();
        let mut deck: Vec<_> = (0..12).collect();
        chance.draw("deck").shuffle(&mut deck);
        let (anchor, at) = (seed.anchor("{}"), Timestamp(1_767_225_600_000));
        let head =
            seed.link(anchor, 0, at, r#"{"type":"create"}"#, "0123456789abcdef".parse().unwrap());
        let commitment = seed.commitment("00112233-4455-6677-8899-aabbccddeeff".parse().unwrap());

        let page = include_str!("../../../docs/replay-format.md");
        for value in [
            commitment.to_string(),
            key.to_string(),
            format!("{rolls:?}"),
            format!("{deck:?}"),
            anchor.to_string(),
            at.to_string(),
            head.to_string(),
        ] {
            assert!(page.contains(&value), "{value}");
        }
    }
}
