//! Marks the bodies that are files, which a client would otherwise treat as text.

use serde_json::{Value, json};

const MEDIA_TYPES: [&str; 2] = [
    "application/octet-stream",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
];

pub fn mark_as_binary(part: &mut Value) {
    for (key, inner) in part.as_object_mut().into_iter().flatten() {
        if MEDIA_TYPES.contains(&key.as_str()) {
            inner["schema"]["format"] = json!("binary");
        } else {
            mark_as_binary(inner);
        }
    }
}
