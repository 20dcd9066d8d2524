//! The drawing of a game that does not draw itself.

use serde_json::Value;

const INDENT: &str = "  ";

/// A view as an indented outline, with a line for each field.
pub fn outline(view: &Value) -> String {
    inline(view).unwrap_or_else(|| lines(view).join("\n"))
}

/// A value that needs no outline of its own, as one line.
fn inline(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some("-".into()),
        // An option can hold a user's text, which must not steer a terminal.
        Value::String(text) => Some(text.escape_debug().to_string()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        Value::Array(items) if items.is_empty() => Some("-".into()),
        Value::Array(items) if !items.iter().any(Value::is_array) => {
            items.iter().map(inline).collect::<Option<Vec<_>>>().map(|items| items.join(" "))
        }
        Value::Array(_) | Value::Object(_) => None,
    }
}

fn lines(value: &Value) -> Vec<String> {
    let labelled: Vec<(String, &Value)> = match value {
        Value::Object(fields) => {
            fields.iter().map(|(name, it)| (name.replace('_', " "), it)).collect()
        }
        Value::Array(items) => (0..).map(|place: usize| place.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let mut written = Vec::new();
    for (label, part) in labelled {
        let label = label.escape_debug();
        match inline(part) {
            Some(text) => written.push(format!("{label}: {text}")),
            None => {
                written.push(format!("{label}:"));
                written.extend(lines(part).iter().map(|line| format!("{INDENT}{line}")));
            }
        }
    }
    written
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_view_becomes_an_outline() {
        let view = json!({
            "last_bid": null,
            "rows": [[1, 2], []],
            "seats": [{"hand": ["ace", "king"], "out": false}],
            "motto": "a\n\u{1b}[2J",
        });
        let expected = "last bid: -\nrows:\n  0: 1 2\n  1: -\nseats:\n  0:\n    hand: ace king\n    \
            out: false\nmotto: a\\n\\u{1b}[2J";
        assert_eq!(outline(&view), expected);
        assert_eq!(outline(&json!(8)), "8");
    }
}
