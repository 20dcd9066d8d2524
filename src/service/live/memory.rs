//! How much memory the folded games take. The cache bounds those that nobody is using, but a stream,
//! a download or a bot keeps its game alive whatever the cache does.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fupan_record::{Fold, Header};
use serde_json::Value;

use crate::service::{Code, Result};

/// These are estimates, from the growth of a server's resident memory.
pub const BYTES_AN_ENTRY: u64 = 384;
const BYTES_A_PROOF: u64 = 256;
const BYTES_A_GAME: u64 = 4096;
const BYTES_AN_INHERITED_PLY: u64 = 64;
/// For each JSON value in the options. A race may list thousands of tiles.
const BYTES_AN_OPTION: u64 = 192;
/// A game is loaded only if this many like it would fit. So long games cannot crowd out short ones.
const SPARE_ROOM: u64 = 16;

pub struct GameMemory {
    limit: u64,
    in_use: Arc<AtomicU64>,
}

/// One game's share. Its successive states hold it together, as they do its log.
pub struct Footprint {
    of_header: u64,
    of_an_entry: u64,
    bytes: AtomicU64,
    in_use: Arc<AtomicU64>,
}

impl GameMemory {
    pub fn new(limit: u64) -> Self {
        Self { limit, in_use: Arc::default() }
    }

    pub fn in_use(&self) -> u64 {
        self.in_use.load(Relaxed)
    }

    pub fn has_room_for(&self, plies: usize) -> bool {
        self.in_use() + SPARE_ROOM * BYTES_AN_ENTRY * plies as u64 <= self.limit
    }

    pub fn require_room_for(&self, plies: usize) -> Result<()> {
        if self.has_room_for(plies) {
            return Ok(());
        }
        Err(Code::Overloaded.because("too many long games are in use; send the request again"))
    }

    pub fn footprint(&self, header: &Header) -> Arc<Footprint> {
        let of_header = BYTES_A_GAME
            + BYTES_AN_INHERITED_PLY * header.inherited_plies() as u64
            + BYTES_AN_OPTION * values_in(&header.options);
        let of_an_entry = BYTES_AN_ENTRY + if header.signed { BYTES_A_PROOF } else { 0 };
        Arc::new(Footprint { of_header, of_an_entry, bytes: 0.into(), in_use: self.in_use.clone() })
    }
}

impl Footprint {
    /// What the game takes when it has so many entries.
    pub fn bytes_at(&self, entries: u32) -> u64 {
        self.of_header + self.of_an_entry * u64::from(entries)
    }

    pub fn grow_to(&self, fold: &Fold) {
        let bytes = self.bytes_at(fold.seq());
        let before = self.bytes.fetch_max(bytes, Relaxed);
        self.in_use.fetch_add(bytes.saturating_sub(before), Relaxed);
    }
}

impl Drop for Footprint {
    fn drop(&mut self) {
        self.in_use.fetch_sub(*self.bytes.get_mut(), Relaxed);
    }
}

fn values_in(value: &Value) -> u64 {
    1 + match value {
        Value::Array(items) => items.iter().map(values_in).sum(),
        Value::Object(fields) => fields.values().map(values_in).sum(),
        _ => 0,
    }
}
