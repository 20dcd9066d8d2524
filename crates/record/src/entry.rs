//! The entries of a log.

use fupan_engine::{Level, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use uuid::Uuid;

use super::plain_move::PlainMove;
use super::signing::Proof;
use super::{AnyMove, Hex, Ruling, Timestamp, json};

/// One entry, exactly as it is stored and hashed.
#[derive(Clone, Debug)]
pub struct Entry {
    pub seq: u32,
    pub at: Timestamp,
    /// An [`Action`] as canonical JSON.
    pub action: Box<str>,
    /// A salted hash of the position that the rules reached.
    pub fingerprint: Hex<8>,
    /// The value of the hash chain here.
    pub head: Hex<32>,
}

/// What an entry records. It holds ids, and never a name or free text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Entry 0, and no other.
    Create {},
    /// Takes or confirms `seat`, and confirms any other seat that the player holds.
    Join {
        seat: Seat,
        player: Uuid,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        entropy: Option<Entropy>,
        /// The seat is taken, but is not ready until the player joins again. It needs replay format 2.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        unready: bool,
        /// In a signed game, unless it is `unready`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        proof: Option<Box<Proof>>,
    },
    /// Before play, opens `seat`, and any other that the player holds or is invited to. It needs
    /// replay format 2.
    Leave { seat: Seat, player: Uuid },
    /// Before play, the creator gives an open seat to a bot. It needs replay format 2.
    SeatBot { seat: Seat, level: Level },
    Move {
        seat: Seat,
        prompt: u32,
        #[serde(rename = "move")]
        #[schema(value_type = AnyMove)]
        chosen: Value,
        /// In a signed game, unless it is a bot's move or an automatic pass.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        proof: Option<Box<Proof>>,
    },
    Resign {
        seat: Seat,
        /// In a signed game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        proof: Option<Box<Proof>>,
    },
    /// One seat's word on a draw. It needs replay format 2.
    DrawOffer {
        seat: Seat,
        agree: bool,
        /// In a signed game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        proof: Option<Box<Proof>>,
    },
    /// In a signed game that all have joined: the seat's first link.
    Reveal { seat: Seat, proof: Box<Proof> },
    /// In a signed game: the seat's standing order to pass whenever it can do nothing else, or its end.
    AutoPass { seat: Seat, enabled: bool, proof: Box<Proof> },
    /// In a signed game: the seat goes on with another key and chain.
    NewKey {
        seat: Seat,
        /// The old key is gone, so the new one signs, and only the server vouches for it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        lost: bool,
        proof: Box<Proof>,
    },
    /// In a signed game, where the server cannot resign for anybody: the seat's account was closed.
    Remove { seat: Seat },
    /// The prompt's default move was played, or with no `move`, the seat forfeited.
    Timeout {
        seat: Seat,
        prompt: u32,
        #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
        #[schema(value_type = AnyMove, required = false)]
        chosen: Option<Value>,
    },
    /// With a `shared_device` clock: this seat now has it, so its clock runs. It needs replay format 2.
    TakeDevice { seat: Seat },
    /// The server was down from `since` until this entry's time.
    Outage { since: Timestamp },
    /// A player's word on taking back the move in entry `seq`, and all later ones.
    Takeback {
        seat: Seat,
        seq: u32,
        agree: bool,
        /// The increments of the undone moves are taken back too. It needs replay format 2.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        refund: bool,
    },
    Ruling {
        by: Uuid,
        ruling: Ruling,
        /// The salted hash of the referee's words.
        #[schema(value_type = String)]
        reason: Hex<32>,
        /// The increments of the undone moves are taken back too. It needs replay format 2.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        refund: bool,
    },
    /// A referee looked at the live secrets, for the first time.
    Look { by: Uuid },
    Abort {
        reason: AbortReason,
        /// Who called the game off.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        by: Option<Uuid>,
    },
}

impl Action {
    /// A move with no proof.
    pub fn plain_move(seat: Seat, prompt: u32, chosen: Value) -> Self {
        Self::Move { seat, prompt, chosen, proof: None }
    }

    pub fn plain_resignation(seat: Seat) -> Self {
        Self::Resign { seat, proof: None }
    }

    pub(super) fn canonical_json(&self) -> String {
        match *self {
            Self::Move { seat, prompt, ref chosen, proof: None } => {
                PlainMove { chosen: &json::canonical_value(chosen), prompt, seat }.to_string()
            }
            _ => json::canonical(self),
        }
    }

    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Join { proof, .. }
            | Self::Move { proof, .. }
            | Self::Resign { proof, .. }
            | Self::DrawOffer { proof, .. } => proof.as_deref(),
            Self::Reveal { proof, .. }
            | Self::AutoPass { proof, .. }
            | Self::NewKey { proof, .. } => Some(proof),
            _ => None,
        }
    }

    pub fn proof_mut(&mut self) -> Option<&mut Proof> {
        match self {
            Self::Join { proof, .. }
            | Self::Move { proof, .. }
            | Self::Resign { proof, .. }
            | Self::DrawOffer { proof, .. } => proof.as_deref_mut(),
            Self::Reveal { proof, .. }
            | Self::AutoPass { proof, .. }
            | Self::NewKey { proof, .. } => Some(proof),
            _ => None,
        }
    }

    /// The seat that the table is told has acted. A standing order is its own seat's business.
    pub(super) fn public_seat(&self) -> Option<Seat> {
        if matches!(self, Self::AutoPass { .. }) { None } else { self.seat() }
    }

    /// The earliest replay format that has this action. A signed game's header already needs 2.
    pub(super) fn format_version(&self) -> u32 {
        match self {
            Self::Leave { .. }
            | Self::Join { unready: true, .. }
            | Self::SeatBot { .. }
            | Self::DrawOffer { .. }
            | Self::TakeDevice { .. }
            | Self::Takeback { refund: true, .. }
            | Self::Ruling { refund: true, .. } => 2,
            _ => 1,
        }
    }

    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Join { seat, .. }
            | Self::Leave { seat, .. }
            | Self::SeatBot { seat, .. }
            | Self::DrawOffer { seat, .. }
            | Self::Move { seat, .. }
            | Self::Resign { seat, .. }
            | Self::Reveal { seat, .. }
            | Self::AutoPass { seat, .. }
            | Self::NewKey { seat, .. }
            | Self::Remove { seat }
            | Self::TakeDevice { seat }
            | Self::Timeout { seat, .. }
            | Self::Takeback { seat, .. } => Some(seat),
            Self::Create {}
            | Self::Abort { .. }
            | Self::Outage { .. }
            | Self::Ruling { .. }
            | Self::Look { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AbortReason {
    CalledOff,
    Idle,
    /// By a referee, as when a teacher closes an assignment.
    Closed,
}

/// A player's contribution to the dice: 1 to 128 lower-case hex digits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String")]
pub struct Entropy(String);

impl Entropy {
    /// Hex is kept as it is. Any other text is replaced by its SHA-256, since free text in the
    /// chain could never be erased.
    pub fn from_text(text: &str) -> Self {
        Self::try_from(text.to_owned()).unwrap_or_else(|_| Self(hex::encode(Sha256::digest(text))))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Entropy {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        let is_hex = digits.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        if is_hex && (1..=128).contains(&digits.len()) {
            Ok(Self(digits))
        } else {
            Err("expected 1 to 128 hex digits")
        }
    }
}
