//! The archive: a cover, the log, every replay and a signed seal, a line of JSON each.
//! `docs/api-tournaments.md` specifies it.

use fupan_engine::hash::digest;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Results, TournamentState};
use crate::{Hex, Signature, SigningKey, json};

pub(super) const COVER: &str = "fupan-archive";
pub(super) const SEAL: &str = "fupan-archive-seal";
pub(super) const LATEST_FORMAT: u32 = 3;

#[derive(Serialize, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(super) struct Cover {
    format: String,
    format_version: u32,
    tournament: Uuid,
}

/// Less its signature.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Seal {
    format: String,
    pub log_head: Hex<32>,
    pub replays: Hex<32>,
    pub finished: bool,
    /// In the order of entry.
    pub names: Vec<String>,
    pub standings: Vec<Value>,
}

/// Whether a file that begins with this line is an archive.
pub fn is_archive(first_line: &[u8]) -> bool {
    json::read(first_line).is_ok_and(|line| line["format"] == COVER)
}

impl Cover {
    pub(super) fn of(event: &TournamentState) -> Self {
        Self {
            format: COVER.into(),
            format_version: event.format_version,
            tournament: event.plan.id,
        }
    }
}

/// A replay's signature covers all of it, so the seal need only cover the signatures.
#[derive(Clone, Copy)]
pub struct ArchiveWriter(pub(super) Hex<32>);

impl ArchiveWriter {
    pub const EMPTY: Self = Self(Hex([0; 32]));

    pub fn cover(event: &TournamentState) -> String {
        format!("{}\n", json!(Cover::of(event)))
    }

    pub fn add_replay(&mut self, signature: &Signature) {
        self.0 = Hex(digest("archive", &[&self.0.0, &signature.value.0]));
    }

    pub fn seal(
        self,
        event: &TournamentState,
        results: &Results,
        names: Vec<String>,
        key: &SigningKey,
    ) -> String {
        let (finished, standings) = (event.is_finished(results), standings(event, results));
        let mut seal = json!(Seal {
            format: SEAL.into(),
            log_head: event.head,
            replays: self.0,
            finished,
            names,
            standings
        });
        seal["signature"] = json!(key.sign(&seal));
        format!("{seal}\n")
    }
}

pub(super) fn standings(event: &TournamentState, results: &Results) -> Vec<Value> {
    let row = |it: super::Standing| {
        json!({
            "entrant": event.entrants[it.entrant].id, "rank": it.rank, "points": it.points,
            "buchholz": it.buchholz.value, "sonneborn_berger": it.sonneborn_berger.value,
            "head_to_head": it.head_to_head.value,
        })
    };
    event.standings(results).into_iter().map(row).collect()
}
