//! The two hash functions of the record, as `docs/replay-format.md` specifies them.
//!
//! Each part is fed with its length in front, so no two lists of parts give the same bytes. The
//! first part is a versioned label, so no value made for one purpose can stand for another.

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

const LABEL_PREFIX: &[u8] = b"fupan/1/";

/// `H(label, parts...)`
pub fn digest(label: &str, parts: &[&[u8]]) -> [u8; 32] {
    let mut hash = Sha256::new();
    feed(|piece| hash.update(piece), label, parts);
    hash.finalize().into()
}

/// `encode(label, parts...)`: the bytes that the other two are fed.
pub fn encode(label: &str, parts: &[&[u8]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    feed(|piece| bytes.extend(piece), label, parts);
    bytes
}

/// A key made ready for `M(key, label, parts...)`.
#[derive(Clone)]
pub struct Key(Hmac<Sha256>);

impl Key {
    pub fn new(key: &[u8; 32]) -> Self {
        Self(Hmac::new_from_slice(key).expect("HMAC takes a key of any length"))
    }

    pub fn mac(&self, label: &str, parts: &[&[u8]]) -> [u8; 32] {
        let mut mac = self.0.clone();
        feed(|piece| mac.update(piece), label, parts);
        mac.finalize().into_bytes().into()
    }
}

fn feed(mut write: impl FnMut(&[u8]), label: &str, parts: &[&[u8]]) {
    let length = |bytes: usize| (bytes as u32).to_be_bytes();
    write(&length(LABEL_PREFIX.len() + label.len()));
    write(LABEL_PREFIX);
    write(label.as_bytes());
    for part in parts {
        write(&length(part.len()));
        write(part);
    }
}
