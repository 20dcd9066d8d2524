//! The replay file.

use fupan_engine::{Json, Outcome, Viewer};
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::{
    Action, AnyHappening, Fold, Header, Hex, Labels, Reason, Signature, SigningKey, Status,
    Timestamp,
};

pub(super) const FORMAT: &str = "fupan-replay";
/// A replay has the earliest version that can hold it, so that older programs read all that they can.
pub(super) const LATEST_FORMAT_VERSION: u32 = 2;

/// A whole game with nothing hidden, signed by the server that exported it.
#[derive(Serialize, ToSchema)]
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
    entries: Vec<ReplayEntry<'a>>,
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

impl<'a> Replay<'a> {
    /// The unsigned replay. `None` while the game runs, since it holds every secret.
    pub fn new(fold: &'a Fold, labels: &'a Labels) -> Option<Self> {
        let outcome = fold.outcome()?;
        let entries = fold.steps().map(|step| ReplayEntry {
            seq: step.entry.seq,
            at: step.entry.at,
            action: serde_json::from_str(&step.entry.action).expect("a folded action is JSON"),
            happenings: step.happenings(Viewer::All),
            fingerprint: step.entry.fingerprint,
            head: step.entry.head,
        });
        Some(Self {
            format: FORMAT,
            format_version: fold.format_version,
            header: fold.header(),
            names: &labels.names,
            reasons: &labels.reasons,
            seed: fold.seed().reveal(),
            entries: entries.collect(),
            status: fold.status(),
            outcome,
            signature: None,
        })
    }

    pub fn signed_by(self, key: &SigningKey) -> Self {
        // Through `Value`, because the canonical writer cannot take ready-made JSON.
        let signature = key.sign(&serde_json::json!(self));
        self.bearing(signature)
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
        let document = serde_json::json!(self);
        let fields = document.as_object().into_iter().flatten().map(|(name, value)| {
            match value.as_array().filter(|_| name == "entries") {
                Some(entries) => {
                    let lines: Vec<_> =
                        entries.iter().map(|entry| format!("    {entry}")).collect();
                    format!("  \"entries\": [\n{}\n  ]", lines.join(",\n"))
                }
                None => format!("  \"{name}\": {value}"),
            }
        });
        format!("{{\n{}\n}}\n", fields.collect::<Vec<_>>().join(",\n"))
    }
}
