//! Reading a replay file's bytes as a header, labels and entries, none of them believed yet.

use fupan_engine::Rulesets;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::replay::FORMAT;
use super::{Action, Entry, Header, Hex, Name, Reason, Timestamp, json};

/// In bytes. The longest game allowed, indented and saved as UTF-16, is smaller.
pub const LARGEST_REPLAY: usize = 64 << 20;

/// The input is not a replay or a receipt at all, so nothing can be said about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(pub(crate) String);

/// The parts of a file that are input to the fold. The rest is compared with what the fold gives.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "some fields are here only to be required")]
pub(super) struct File {
    format: String,
    pub format_version: u32,
    pub header: Header,
    pub names: Vec<Option<String>>,
    #[serde(default)]
    pub reasons: Vec<Reason>,
    pub seed: Hex<32>,
    entries: Vec<IgnoredAny>,
    status: IgnoredAny,
    outcome: IgnoredAny,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "some fields are here only to be required")]
struct FileEntry {
    seq: u32,
    at: Timestamp,
    action: IgnoredAny,
    happenings: IgnoredAny,
    fingerprint: Hex<8>,
    head: Hex<32>,
}

pub(super) fn read_document(file: &[u8]) -> Result<Value, Unreadable> {
    if file.len() > LARGEST_REPLAY {
        return Err(Unreadable(format!("over the limit of {} MiB", LARGEST_REPLAY >> 20)));
    }
    let document =
        json::read(file).map_err(|why| Unreadable(format!("not JSON that can be read: {why}")))?;
    // A replay whose `format` was changed is an unsound replay, not some other kind of file.
    if document["format"] != FORMAT
        && !(document["header"].is_object() && document["entries"].is_array())
    {
        let reply =
            document["detail"].as_str().map(|detail| format!(", but an error reply: {detail}"));
        return Err(Unreadable(format!("not a Fupan replay{}", reply.unwrap_or_default())));
    }
    Ok(document)
}

pub(super) fn parse(
    document: &Value,
    rulesets: &Rulesets,
) -> Result<(File, Vec<Entry>), (Option<u32>, String)> {
    let file: File = json::typed(document).map_err(|why| (None, why))?;
    if file.format != FORMAT {
        return Err((None, format!("`format` is not {FORMAT:?}")));
    }
    // Only the rules know which format their options need.
    if let Some(ruleset) = rulesets.find(&file.header.ruleset, file.header.rules_version) {
        let needed = format_version_needed(document).max(file.header.format_version(ruleset));
        if file.format_version != needed {
            return Err((None, format!("`format_version` must be {needed} for these entries")));
        }
    }
    // An import is stored by its header's meaning, and must give back the bytes that were signed.
    if serde_json::json!(file.header) != document["header"] {
        return Err((None, "the header is not spelled as the format requires".into()));
    }
    if file.names.len() != file.header.seats.len() {
        return Err((None, "`names` does not have one name for each seat".into()));
    }
    for name in file.names.iter().flatten() {
        match Name::new(name) {
            Ok(tidy) if tidy.as_str() == name => {}
            Ok(_) => return Err((None, "in `names`, a name has space around it".into())),
            Err(invalid) => return Err((None, format!("in `names`, {invalid}"))),
        }
    }
    check_reasons(&file.reasons, document)?;
    let entries =
        (0..).zip(document["entries"].as_array().into_iter().flatten()).map(|(place, entry)| {
            let FileEntry { seq, at, fingerprint, head, .. } = json::typed(entry)
                .map_err(|why| (Some(place), format!("entry {place} is malformed: {why}")))?;
            Ok(Entry {
                seq,
                at,
                action: json::canonical_value(&entry["action"]).into(),
                fingerprint,
                head,
            })
        });
    Ok((file, entries.collect::<Result<_, _>>()?))
}

/// An action that cannot be read is left for the fold to name.
fn format_version_needed(document: &Value) -> u32 {
    let entries = document["entries"].as_array().into_iter().flatten();
    let actions = entries.filter_map(|entry| Action::deserialize(&entry["action"]).ok());
    actions.map(|action| action.format_version()).max().unwrap_or(1)
}

/// A reason may have been erased, but one that is there must be the one that was hashed.
fn check_reasons(reasons: &[Reason], document: &Value) -> Result<(), (Option<u32>, String)> {
    let in_order = reasons.is_sorted_by(|one, next| one.seq < next.seq);
    if !in_order
        || document.get("reasons")
            != (!reasons.is_empty()).then(|| serde_json::json!(reasons)).as_ref()
    {
        return Err((None, "`reasons` is not spelled as the format requires".into()));
    }
    for reason @ Reason { seq, text, .. } in reasons {
        Reason::check_text(text).map_err(|why| (Some(*seq), why))?;
        if document["entries"][*seq as usize]["action"]["reason"] != reason.hash().to_string() {
            return Err((
                Some(*seq),
                format!("the reason for entry {seq} is not the one that was logged"),
            ));
        }
    }
    Ok(())
}
