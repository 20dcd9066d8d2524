//! Our own types as JSON.

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

/// JSON that is ready to send.
pub type Json = Box<RawValue>;

#[expect(unsafe_code, reason = "`to_raw_value` parses what it wrote, which doubles a view's cost")]
pub fn json(value: &impl Serialize) -> Json {
    let text = serde_json::to_string(value).expect("our types have string keys");
    // SAFETY: serde_json's own serialiser wrote it, so it is one value with no space around it.
    unsafe { RawValue::from_string_unchecked(text) }
}

pub(super) fn object(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::json!(value) {
        Value::Object(fields) => fields,
        other => unreachable!("moves and questions are objects, unlike {other}"),
    }
}
