//! Reading and combining JSON Schemas. `schemas` is always the document's named ones.

use serde_json::{Value, json};

const PREFIX: &str = "#/components/schemas/";

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("{PREFIX}{name}")})
}

pub fn name_in(reference: &Value) -> Option<&str> {
    reference["$ref"].as_str()?.strip_prefix(PREFIX)
}

/// What `schema` refers to, or else itself.
pub fn resolved<'a>(schema: &'a Value, schemas: &'a Value) -> &'a Value {
    name_in(schema).map_or(schema, |name| &schemas[name])
}

/// Empty if it is no list.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

pub fn requires(schema: &Value, property: &str) -> bool {
    list(&schema["required"]).iter().any(|it| it == property)
}

/// An `allOf` as one object with the properties of all its parts.
pub fn flattened(schema: &Value, schemas: &Value) -> Value {
    let schema = resolved(schema, schemas);
    let Some(parts) = schema["allOf"].as_array() else { return schema.clone() };
    let mut whole = json!({"type": "object", "required": [], "properties": {}});
    let mut required = Vec::new();
    for part in parts.iter().map(|part| flattened(part, schemas)) {
        for (name, property) in properties(&part) {
            whole["properties"][name] = property.clone();
        }
        for name in list(&part["required"]) {
            if !required.contains(name) {
                required.push(name.clone());
            }
        }
    }
    whole["required"] = required.into();
    described_as(schema, whole)
}

/// `schema`, with the description of `original` if that has one.
pub fn described_as(original: &Value, mut schema: Value) -> Value {
    if let Some(description) = original.get("description") {
        schema["description"] = description.clone();
    }
    schema
}

/// The property that tells `variants` apart, and its value in each.
pub fn tag_of(variants: &[Value]) -> Option<(String, Vec<String>)> {
    let value_in = |variant: &Value, tag: &str| match list(&variant["properties"][tag]["enum"]) {
        [Value::String(value)] if requires(variant, tag) => Some(value.clone()),
        _ => None,
    };
    properties(variants.first()?).find_map(|(tag, _)| {
        let values: Vec<_> = variants.iter().map(|it| value_in(it, tag)).collect::<Option<_>>()?;
        let all_differ = values.iter().enumerate().all(|(at, it)| !values[..at].contains(it));
        all_differ.then(|| (tag.clone(), values))
    })
}

/// A union of the named variants, each given after its value of `tag`.
pub fn discriminated(tag: &str, variants: &[(String, String)]) -> Value {
    let mut mapping = json!({});
    for (value, name) in variants {
        mapping[value] = reference(name)["$ref"].take();
    }
    let members: Vec<_> = variants.iter().map(|(_, name)| reference(name)).collect();
    json!({"oneOf": members, "discriminator": {"propertyName": tag, "mapping": mapping}})
}

/// Adds a schema under `name`, or a name like it if that is taken, and says which.
pub fn add(schemas: &mut Value, mut name: String, schema: Value) -> String {
    while schemas.get(&name).is_some() {
        name.push_str("Variant");
    }
    schemas[&name] = schema;
    name
}

/// `add_time` and `knight-race` become `AddTime` and `KnightRace`.
pub fn pascal_case(text: &str) -> String {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}
