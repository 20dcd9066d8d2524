//! The replay file. Its entries are made one at a time, since as one JSON tree a long game's take 100 MB.

use std::fmt::Write;
use std::ops::Range;

use fupan_engine::{Json, Outcome, Viewer};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::fold::Step;
use super::json::canonical_value;
use super::{
    Action, AnyHappening, Fold, Header, Hex, Labels, Reason, Signature, SigningKey, Status,
    Timestamp,
};

pub(super) const FORMAT: &str = "fupan-replay";
/// A replay has the earliest version that can hold it, so that older programs read all that they can.
pub(super) const LATEST_FORMAT_VERSION: u32 = 2;

/// A whole game with nothing hidden, signed by the server that exported it.
#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct Replay<'a> {
    format: &'static str,
    format_version: u32,
    header: &'a Header,
    /// One a seat; null for a seat that nobody took. Signed, but not in the chain.
    names: &'a [Option<String>],
    /// Referees' words, which the chain holds hashes of.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[schema(required = false)]
    reasons: &'a [Reason],
    #[schema(value_type = String)]
    seed: Hex<32>,
    #[schema(value_type = Vec<ReplayEntry>)]
    entries: Entries<'a>,
    status: Status,
    #[schema(value_type = Outcome)]
    outcome: &'a Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Signature, required)]
    signature: Option<Signature>,
}

#[derive(Serialize, ToSchema)]
struct ReplayEntry<'a> {
    seq: u32,
    at: Timestamp,
    #[schema(value_type = Action)]
    action: &'a RawValue,
    #[schema(value_type = Vec<AnyHappening>)]
    happenings: Vec<Json>,
    #[schema(value_type = String)]
    fingerprint: Hex<8>,
    #[schema(value_type = String)]
    head: Hex<32>,
}

/// The text of a replay file, less [`Replay::entry_lines`], which go between the two.
pub struct FileFrame {
    pub opening: String,
    pub closing: String,
}

/// The first `count` of a game's entries.
#[derive(Clone, Copy)]
struct Entries<'a> {
    fold: &'a Fold,
    count: usize,
}

impl<'a> Entries<'a> {
    fn iter(self) -> impl Iterator<Item = ReplayEntry<'a>> {
        self.fold.steps().take(self.count).map(ReplayEntry::of)
    }
}

impl Serialize for Entries<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'a> ReplayEntry<'a> {
    fn of(step: &'a Step) -> Self {
        Self {
            seq: step.entry.seq,
            at: step.entry.at,
            action: serde_json::from_str(&step.entry.action).expect("a folded action is JSON"),
            happenings: step.happenings(Viewer::All),
            fingerprint: step.entry.fingerprint,
            head: step.entry.head,
        }
    }
}

impl<'a> Replay<'a> {
    /// The unsigned replay. `None` while the game runs, since it holds every secret.
    pub fn new(fold: &'a Fold, labels: &'a Labels) -> Option<Self> {
        let outcome = fold.outcome()?;
        Some(Self {
            format: FORMAT,
            format_version: fold.format_version,
            header: fold.header(),
            names: &labels.names,
            reasons: &labels.reasons,
            seed: fold.seed().reveal(),
            entries: Entries { fold, count: fold.steps().len() },
            status: fold.status(),
            outcome,
            signature: None,
        })
    }

    pub fn signed_by(self, key: &SigningKey) -> Self {
        const START: &str = r#"{"entries":["#;
        let outline = canonical_value(&self.without_entries());
        let rest = outline.strip_prefix(START).expect("no field sorts before `entries`");
        let mut text = String::from(START);
        for entry in self.entries.iter() {
            if entry.seq > 0 {
                text.push(',');
            }
            text += &canonical_value(&json!(entry));
        }
        text += rest;
        self.bearing(key.sign_canonical(&text))
    }

    pub fn signature(&self) -> Option<Signature> {
        self.signature
    }

    /// With the signature that it had when it was imported.
    pub fn bearing(self, signature: Signature) -> Self {
        Self { signature: Some(signature), ..self }
    }

    /// The file, with a line for each field and each entry: compact, yet fit to read and to diff.
    pub fn to_file(&self) -> String {
        let FileFrame { opening, closing } = self.frame();
        opening + &Self::entry_lines(self.entries.fold, 0..self.entries.count as u32) + &closing
    }

    pub fn frame(&self) -> FileFrame {
        const ENTRIES: &str = "\n  \"entries\": [";
        let outline = self.without_entries();
        let fields = outline.as_object().into_iter().flatten();
        let lines: Vec<_> =
            fields.map(|(name, value)| format!("\n  \"{name}\": {value}")).collect();
        let text = lines.join(",");
        // No value can hold this, since JSON escapes a line break.
        let (before, after) = text.split_once(ENTRIES).expect("a replay has entries");
        FileFrame { opening: format!("{{{before}{ENTRIES}"), closing: format!("\n  {after}\n}}\n") }
    }

    /// The part of a finished game's file that holds the entries with these numbers.
    pub fn entry_lines(fold: &Fold, seqs: Range<u32>) -> String {
        let mut lines = String::new();
        for entry in fold.steps_from(seqs.start).take(seqs.len()).map(ReplayEntry::of) {
            let separator = if entry.seq > 0 { "," } else { "" };
            _ = write!(lines, "{separator}\n    {}", fupan_engine::json(&entry));
        }
        lines
    }

    fn without_entries(&self) -> Value {
        json!(Self { entries: Entries { count: 0, ..self.entries }, ..*self })
    }
}
