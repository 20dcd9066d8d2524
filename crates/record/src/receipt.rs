//! Receipts: the server's signed word on where a game or a tournament's log stood, to hold it to later.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::tournament::TournamentState;
use super::{Fold, Hex, Signature, SigningKey, Unreadable, json};

const FORMAT: &str = "fupan-receipt";
const LOG_FORMAT: &str = "fupan-tournament-receipt";
const FORMAT_VERSION: u32 = 1;

/// Proof of a game's history up to `seq`. It holds no secret.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Receipt {
    format: String,
    format_version: u32,
    pub game: Uuid,
    #[schema(value_type = String)]
    pub commitment: Hex<32>,
    pub seq: u32,
    #[schema(value_type = String)]
    pub head: Hex<32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Signature, required)]
    pub signature: Option<Signature>,
}

impl Receipt {
    pub fn new(fold: &Fold, key: &SigningKey) -> Self {
        let unsigned = Self {
            format: FORMAT.into(),
            format_version: FORMAT_VERSION,
            game: fold.header().id,
            commitment: fold.header().commitment,
            seq: fold.seq(),
            head: fold.last_entry().head,
            signature: None,
        };
        Self { signature: Some(key.sign(&unsigned)), ..unsigned }
    }

    /// Reads a receipt and checks its signature. A bad receipt says nothing about any replay.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (unsigned, signature) = read_signed(bytes, FORMAT, "receipt")?;
        Ok(Self { signature: Some(signature), ..unsigned })
    }

    /// Whether a game has the history that this shows.
    pub fn agrees_with(&self, game: &Fold) -> bool {
        let head = game.steps_from(self.seq).next().map(|step| step.entry.head);
        head == Some(self.head) && game.header().commitment == self.commitment
    }

    /// Whether a file claims to be a game's receipt.
    pub fn is_one(bytes: &[u8]) -> bool {
        has_format(bytes, FORMAT)
    }
}

/// Proof of a tournament's log up to `seq`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentReceipt)]
pub struct LogReceipt {
    format: String,
    format_version: u32,
    pub tournament: Uuid,
    pub seq: u32,
    #[schema(value_type = String)]
    pub head: Hex<32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Signature, required)]
    pub signature: Option<Signature>,
}

impl LogReceipt {
    pub fn new(event: &TournamentState, key: &SigningKey) -> Self {
        let unsigned = Self {
            format: LOG_FORMAT.into(),
            format_version: FORMAT_VERSION,
            tournament: event.plan.id,
            seq: event.seq,
            head: event.head,
            signature: None,
        };
        Self { signature: Some(key.sign(&unsigned)), ..unsigned }
    }

    /// Reads a receipt and checks its signature.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (unsigned, signature) = read_signed(bytes, LOG_FORMAT, "receipt")?;
        Ok(Self { signature: Some(signature), ..unsigned })
    }

    /// Whether a file claims to be a receipt for a tournament's log.
    pub fn is_one(bytes: &[u8]) -> bool {
        has_format(bytes, LOG_FORMAT)
    }
}

fn has_format(bytes: &[u8], format: &str) -> bool {
    json::read(bytes).is_ok_and(|document| document["format"] == format)
}

/// `noun` is what such a file is called.
pub(crate) fn read_signed<T: DeserializeOwned>(
    bytes: &[u8],
    format: &str,
    noun: &str,
) -> Result<(T, Signature), Unreadable> {
    let not_one = |why| Unreadable(format!("not a {noun}: {why}"));
    let mut document = json::read(bytes).map_err(not_one)?;
    if document["format"] != format {
        return Err(not_one(format!("its `format` is not {format:?}")));
    }
    if document["format_version"] != FORMAT_VERSION {
        return Err(Unreadable(format!("unsupported: the {noun} is of another version")));
    }
    let signature = Signature::detach(&mut document).map_err(not_one)?;
    Ok((json::typed(&document).map_err(not_one)?, signature))
}
