//! Our own types as JSON.

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

/// JSON that is ready to send.
pub type Json = Box<RawValue>;

pub fn json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("our types have string keys")
}

pub(super) fn object(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::json!(value) {
        Value::Object(fields) => fields,
        other => unreachable!("options, moves and questions are objects, unlike {other}"),
    }
}
