//! One JSON value, told as a change to another. `web/app/offline/changes.js` reads these.

use serde_json::{Map, Value, json};

/// Null for no change; `[value]`; `[start, count, ...items]` to splice a list; or changes by key or index.
pub(super) fn change(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            changes_within(old.keys(), old.values().zip(new.values()))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            changes_within(0..old.len(), old.iter().zip(new))
        }
        (Value::Array(old), Value::Array(new)) => splice(old, new),
        _ if old == new => Value::Null,
        _ => json!([new]),
    }
}

fn changes_within<'a>(
    keys: impl Iterator<Item = impl ToString>,
    pairs: impl Iterator<Item = (&'a Value, &'a Value)>,
) -> Value {
    let mut changes = Map::new();
    for (key, (old, new)) in keys.zip(pairs) {
        let change = change(old, new);
        if !change.is_null() {
            changes.insert(key.to_string(), change);
        }
    }
    if changes.is_empty() { Value::Null } else { changes.into() }
}

fn splice(old: &[Value], new: &[Value]) -> Value {
    let is_kept = |(old, new): &(&Value, &Value)| old == new;
    let start = old.iter().zip(new).take_while(is_kept).count();
    let (old, new) = (&old[start..], &new[start..]);
    let kept_at_end = old.iter().rev().zip(new.iter().rev()).take_while(is_kept).count();
    let place = [json!(start), json!(old.len() - kept_at_end)];
    place.into_iter().chain(new[..new.len() - kept_at_end].iter().cloned()).collect()
}
