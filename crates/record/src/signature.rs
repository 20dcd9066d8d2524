//! Ed25519 signatures over JSON documents.

use std::fmt;
use std::str::FromStr;

use ed25519_dalek::Signer;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Hex, json};

/// A server's Ed25519 public key, written as 64 hex digits.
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
        let value = ed25519_dalek::Signature::from_bytes(&signature.value.0);
        ed25519_dalek::VerifyingKey::from_bytes(&signature.public_key.0.0)
            .and_then(|key| key.verify_strict(json::canonical(document).as_bytes(), &value))
            .map(|()| signature)
            .map_err(|_| "the signature does not match the contents".into())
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
        let value = Hex(self.0.sign(unsigned.as_bytes()).to_bytes());
        Signature { algorithm: Algorithm::Ed25519, public_key: self.public_key(), value }
    }
}
