//! The shapes that a schema allows, however its unions and `allOf`s are arranged.

use crate::support::*;

pub fn is_combined(schema: &Value) -> bool {
    ["oneOf", "anyOf", "allOf"].iter().any(|keyword| schema[keyword].is_array())
}

/// None of them is a reference, a union or an `allOf`, though their properties may be.
pub fn alternatives(document: &Value, schema: &Value) -> Vec<Value> {
    if let Some(pointer) = schema["$ref"].as_str() {
        return alternatives(document, document.pointer(&pointer[1..]).unwrap());
    }
    if let Some(members) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
        let shapes: Vec<_> = members.iter().flat_map(|it| alternatives(document, it)).collect();
        let is_by_ruleset = schema["discriminator"]["propertyName"] == "ruleset";
        return if is_by_ruleset { vec![of_any_ruleset(&shapes)] } else { shapes };
    }
    let Some(parts) = schema["allOf"].as_array() else { return vec![schema.clone()] };
    let nothing = json!({"type": "object", "required": [], "properties": {}});
    parts.iter().fold(vec![nothing], |so_far, part| {
        let shapes = alternatives(document, part);
        so_far.iter().flat_map(|left| shapes.iter().map(|right| joined(left, right))).collect()
    })
}

fn joined(left: &Value, right: &Value) -> Value {
    let mut both = left.clone();
    for (name, property) in right["properties"].as_object().into_iter().flatten() {
        both["properties"][name] = property.clone();
    }
    let required = right["required"].as_array().into_iter().flatten().cloned();
    both["required"].as_array_mut().unwrap().extend(required);
    both
}

/// What a client that ignores `ruleset` sees: the properties that every variant has, each of any variant's type.
fn of_any_ruleset(variants: &[Value]) -> Value {
    let mut any = json!({"type": "object", "properties": {}});
    for name in variants[0]["properties"].as_object().unwrap().keys() {
        let schemas: Vec<_> = variants.iter().map(|it| &it["properties"][name]).collect();
        if schemas.iter().any(|it| it.is_null()) {
            continue;
        }
        let is_shared = name == "ruleset" || schemas.iter().all(|it| *it == schemas[0]);
        any["properties"][name] =
            if is_shared { schemas[0].clone() } else { json!({"anyOf": schemas}) };
    }
    let is_always_there =
        |name: &&Value| variants.iter().all(|it| items(&it["required"]).contains(name));
    any["required"] =
        items(&variants[0]["required"]).iter().filter(is_always_there).cloned().collect();
    any
}
