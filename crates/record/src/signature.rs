//! Ed25519 signatures over JSON documents.

use std::fmt;
use std::str::FromStr;

use ed25519_dalek::Signer;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Hex, json};

/// A server's or a player's Ed25519 public key, written as 64 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[schema(value_type = String)]
pub struct PublicKey(Hex<32>);

#[doc(hidden)]
impl PublicKey {
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(Hex(bytes))
    }

    pub fn to_bytes(self) -> [u8; 32] {
        self.0.0
    }

    pub fn has_signed(self, message: &[u8], signature: Hex<64>) -> bool {
        let signature = ed25519_dalek::Signature::from_bytes(&signature.0);
        let key = ed25519_dalek::VerifyingKey::from_bytes(&self.0.0);
        key.and_then(|key| key.verify_strict(message, &signature)).is_ok()
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for PublicKey {
    type Err = String;

    fn from_str(digits: &str) -> Result<Self, String> {
        digits.trim().parse().map(Self)
    }
}

/// It covers the canonical form of the whole document, less the `signature` field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Signature {
    pub algorithm: Algorithm,
    pub public_key: PublicKey,
    #[schema(value_type = String)]
    pub value: Hex<64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Algorithm {
    Ed25519,
}

impl Signature {
    /// Takes the signature out of `document`, and checks it against what remains.
    pub(crate) fn detach(document: &mut Value) -> Result<Self, String> {
        let detached = document.as_object_mut().and_then(|fields| fields.shift_remove("signature"));
        let written = detached.ok_or("there is no signature")?;
        let signature: Self =
            json::typed(&written).map_err(|why| format!("the signature is malformed: {why}"))?;
        // It does not cover itself, so it must have only one spelling.
        if serde_json::json!(signature) != written {
            return Err("the signature is not spelled as the format requires".into());
        }
        if signature.public_key.has_signed(json::canonical(document).as_bytes(), signature.value) {
            Ok(signature)
        } else {
            Err("the signature does not match the contents".into())
        }
    }
}

pub struct SigningKey(ed25519_dalek::SigningKey);

impl SigningKey {
    pub fn new(secret: &[u8; 32]) -> Self {
        Self(ed25519_dalek::SigningKey::from_bytes(secret))
    }

    pub fn public_key(&self) -> PublicKey {
        PublicKey(Hex(self.0.verifying_key().to_bytes()))
    }

    pub fn sign(&self, unsigned: &impl Serialize) -> Signature {
        self.sign_canonical(&json::canonical(unsigned))
    }

    pub(crate) fn sign_canonical(&self, unsigned: &str) -> Signature {
        let value = self.sign_bytes(unsigned.as_bytes());
        Signature { algorithm: Algorithm::Ed25519, public_key: self.public_key(), value }
    }

    pub fn sign_bytes(&self, message: &[u8]) -> Hex<64> {
        Hex(self.0.sign(message).to_bytes())
    }
}
