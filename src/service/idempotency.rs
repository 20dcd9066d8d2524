//! Recognising a repeat of a request that creates something.

use fupan_engine::hash::digest;
use fupan_record::json;
use serde::Serialize;
use uuid::Uuid;

use crate::store::Idempotency;

/// Ties `request` to the player's `Idempotency-Key`, if they sent one. The hashes are stored, so a
/// change in how a request serialises makes its repeats look like other requests.
pub fn idempotency_of(
    player: Uuid,
    key: Option<&str>,
    request: &impl Serialize,
) -> Option<Idempotency> {
    Some(Idempotency {
        player,
        key_hash: digest("create-game", &[key?.as_bytes()]),
        request_hash: digest("request", &[json::canonical(request).as_bytes()]),
    })
}
