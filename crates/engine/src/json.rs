//! Our own types as JSON.

use std::fmt;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

/// The name by which serde_json knows a `RawValue`, whose text it copies out as it is.
const RAW_VALUE: &str = "$serde_json::private::RawValue";

/// JSON that is ready to send. It is serialised as a `RawValue` is. But making one of those parses
/// the text that was just written, which doubles the cost of a view.
#[derive(Clone, Debug, PartialEq)]
pub struct Json(String);

pub fn json(value: &impl Serialize) -> Json {
    Json(serde_json::to_string(value).expect("our types have string keys"))
}

impl Json {
    pub fn get(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut raw = serializer.serialize_struct(RAW_VALUE, 1)?;
        raw.serialize_field(RAW_VALUE, self.get())?;
        raw.end()
    }
}

pub(super) fn object(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::json!(value) {
        Value::Object(fields) => fields,
        other => unreachable!("moves and questions are objects, unlike {other}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// serde_json does not promise to keep the name in `RAW_VALUE`.
    #[test]
    fn ready_json_is_serialised_as_the_value_that_it_was_made_from() {
        let value = serde_json::json!({"b": [1, null], "a": "\"杀\"\n"});
        let ready = [json(&value)];
        assert_eq!(serde_json::to_string(&ready).unwrap(), format!("[{value}]"));
        assert_eq!(serde_json::json!(ready), serde_json::json!([value]));
    }
}
