//! Receipts: the server's signed word on where a game stood, to hold it to later.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Fold, Hex, Signature, SigningKey, Unreadable, json};

const FORMAT: &str = "fupan-receipt";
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
        let not_a_receipt = |why| Unreadable(format!("not a receipt: {why}"));
        let mut document = json::read(bytes).map_err(not_a_receipt)?;
        if document["format"] != FORMAT {
            return Err(not_a_receipt(format!("its `format` is not {FORMAT:?}")));
        }
        if document["format_version"] != FORMAT_VERSION {
            return Err(Unreadable("unsupported: the receipt is of another version".into()));
        }
        let signature = Some(Signature::detach(&mut document).map_err(not_a_receipt)?);
        Ok(Self { signature, ..json::typed(&document).map_err(not_a_receipt)? })
    }
}
