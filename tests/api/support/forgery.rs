//! What somebody with the seed and a signing key could do to a replay. It is written from
//! `docs/replay-format.md`, and so also shows that the page is right.

use ed25519_dalek::{Signer, SigningKey};
use hmac::{Hmac, KeyInit, Mac};
use serde_json_canonicalizer::to_vec as canonical;

use super::{Server, Value, json, text};

pub fn key_of(server: &Server) -> SigningKey {
    let secret = server.blobs("secret", "FROM signing_keys WHERE secret IS NOT NULL");
    SigningKey::from_bytes(&hex::decode(&secret[0]).unwrap().try_into().unwrap())
}

pub fn signed(mut document: Value, key: &SigningKey) -> String {
    document.as_object_mut().unwrap().shift_remove("signature");
    let value = hex::encode(key.sign(&canonical(&document).unwrap()).to_bytes());
    document["signature"] = json!({"algorithm": "ed25519", "public_key": hex::encode(key.verifying_key()), "value": value});
    document.to_string()
}

pub fn hashed(label: &str, value: &Value) -> String {
    let parts = [format!("fupan/1/{label}").into_bytes(), canonical(value).unwrap()];
    let framed = parts.map(|part| [&(part.len() as u32).to_be_bytes()[..], &part].concat());
    hex::encode(<sha2::Sha256 as sha2::Digest>::digest(framed.concat()))
}

fn mac(key: &[u8], label: &str, parts: &[&[u8]]) -> Vec<u8> {
    let mut mac = Hmac::<sha2::Sha256>::new_from_slice(key).unwrap();
    for part in [&[format!("fupan/1/{label}").as_bytes()], parts].concat() {
        mac.update(&(part.len() as u32).to_be_bytes());
        mac.update(part);
    }
    mac.finalize().into_bytes().to_vec()
}

/// Makes every head right for the entries as they now are.
pub fn rechained(mut replay: Value) -> Value {
    let seed = hex::decode(text(&replay["seed"])).unwrap();
    let mut head = mac(&seed, "header", &[&canonical(&replay["header"]).unwrap()]);
    for entry in replay["entries"].as_array_mut().unwrap() {
        let seq = (entry["seq"].as_u64().unwrap() as u32).to_be_bytes();
        let at = chrono::DateTime::parse_from_rfc3339(text(&entry["at"]))
            .unwrap()
            .timestamp_millis()
            .to_be_bytes();
        let (action, fingerprint) = (
            canonical(&entry["action"]).unwrap(),
            hex::decode(text(&entry["fingerprint"])).unwrap(),
        );
        head = mac(&seed, "link", &[&head, &seq, &at, &action, &fingerprint]);
        entry["head"] = hex::encode(&head).into();
    }
    replay
}
