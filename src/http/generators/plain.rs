//! The plain document: the same API in OpenAPI 3.0, with no unions, for generators that get them wrong.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::schema::{
    described_as, flattened, list, name_in, properties, reference, requires, resolved, tag_of,
};

/// What is kept of a schema, beside its type and its parts. OpenAPI 3.0 has all of these.
const KEYWORDS: [&str; 15] = [
    "description",
    "format",
    "enum",
    "default",
    "example",
    "deprecated",
    "required",
    "pattern",
    "minimum",
    "maximum",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "uniqueItems",
];

pub fn from(mut document: Value) -> Value {
    let schemas = document["components"]["schemas"].take();
    let mut simplifier = Simplifier { schemas: &schemas, named: BTreeMap::new() };
    simplifier.simplify_within(&mut document);
    document["components"]["schemas"] = json!(simplifier.named);
    document["openapi"] = json!("3.0.3");
    document["info"]["license"] = json!({"name": document["info"]["license"]["name"]});
    document
}

struct Simplifier<'a> {
    schemas: &'a Value,
    /// The simple schemas that something has referred to.
    named: BTreeMap<String, Value>,
}

impl Simplifier<'_> {
    /// For the parts of the document that are not schemas.
    fn simplify_within(&mut self, part: &mut Value) {
        // Given a choice, some clients ask for text and then read it as JSON.
        for media_type in ["application/json", "application/octet-stream"] {
            if let Some(body) = part["content"].get(media_type) {
                part["content"] = json!({media_type: body});
            }
        }
        if let Some(schema) = part.get("schema") {
            let simple = self.simple(schema);
            let is_untyped = simple.get("type").is_none() && name_in(&simple).is_none();
            let is_parameter = part.get("in").is_some();
            part["schema"] =
                if is_parameter && is_untyped { json!({"type": "string"}) } else { simple };
            return;
        }
        match part {
            Value::Object(fields) => fields.values_mut().for_each(|it| self.simplify_within(it)),
            Value::Array(items) => items.iter_mut().for_each(|it| self.simplify_within(it)),
            _ => {}
        }
    }

    fn simple(&mut self, schema: &Value) -> Value {
        if let Some(name) = name_in(schema) {
            return self.simple_reference(name, schema);
        }
        let simple = match members(schema) {
            [] if schema.get("allOf").is_some() => self.simple_whole(schema),
            [] => self.simple_leaf(schema),
            [member, null] | [null, member] if null["type"] == "null" => {
                described_as(member, nullable(self.simple(member)))
            }
            _ => self.simple_union(schema),
        };
        described_as(schema, simple)
    }

    /// Only objects with properties, and enums, keep their names. Others would become empty classes.
    fn simple_reference(&mut self, name: &str, schema: &Value) -> Value {
        if self.named.contains_key(name) {
            return reference(name);
        }
        // So that a schema which mentions itself finds its name.
        self.named.insert(name.to_owned(), Value::Null);
        let simple = self.simple(resolved(schema, self.schemas));
        if simple.get("properties").is_none() && simple.get("enum").is_none() {
            self.named.remove(name);
            return described_as(schema, simple);
        }
        self.named.insert(name.to_owned(), simple);
        reference(name)
    }

    fn simple_leaf(&mut self, schema: &Value) -> Value {
        let extra = &schema["additionalProperties"];
        if extra.is_object() && schema.get("properties").is_some() {
            return free_object();
        }
        let mut simple = match (&schema["type"], list(&schema["type"])) {
            (Value::String(kind), _) => json!({"type": kind}),
            (_, [kind, null]) if null == "null" => json!({"type": kind, "nullable": true}),
            _ => json!({}),
        };
        for keyword in KEYWORDS {
            if !schema[keyword].is_null() && schema[keyword] != json!([]) {
                simple[keyword] = schema[keyword].clone();
            }
        }
        for (name, property) in properties(schema) {
            simple["properties"][name] = self.simple(property);
        }
        if simple["type"] == "array" {
            simple["items"] = self.simple(&schema["items"]);
        }
        if simple["type"] == "object" && simple.get("properties").is_none() {
            let has_type = extra.as_object().is_some_and(|it| !it.is_empty());
            simple["additionalProperties"] =
                if has_type { self.simple(extra) } else { json!(true) };
        }
        simple
    }

    /// An `allOf`. A union among its parts gives all its variants' fields, so that none is lost.
    fn simple_whole(&mut self, schema: &Value) -> Value {
        let without_union = |part: &Value| match resolved(part, self.schemas) {
            union if union.get("anyOf").is_some() => untyped(merged(&self.variants(union))),
            union if union.get("oneOf").is_some() => merged(&self.variants(union)),
            _ => part.clone(),
        };
        let parts: Vec<_> = list(&schema["allOf"]).iter().map(without_union).collect();
        self.simple_leaf(&flattened(&json!({"allOf": parts}), self.schemas))
    }

    /// The unions over rulesets are `anyOf`s, or hold one, and so become free objects.
    fn simple_union(&mut self, union: &Value) -> Value {
        let variants = self.variants(union);
        let is_any_of = |it: &Value| resolved(it, self.schemas).get("anyOf").is_some();
        let is_closed = !is_any_of(union) && !members(union).iter().any(is_any_of);
        if is_closed && tag_of(&variants).is_some() {
            self.simple_leaf(&merged(&variants))
        } else if variants.iter().all(|it| it["type"] == "object") {
            free_object()
        } else {
            json!({})
        }
    }

    fn variants(&self, schema: &Value) -> Vec<Value> {
        match members(resolved(schema, self.schemas)) {
            [] => vec![flattened(schema, self.schemas)],
            members => members.iter().flat_map(|it| self.variants(it)).collect(),
        }
    }
}

fn members(union: &Value) -> &[Value] {
    list(union.get("oneOf").unwrap_or(&union["anyOf"]))
}

fn free_object() -> Value {
    json!({"type": "object", "additionalProperties": true})
}

fn nullable(mut schema: Value) -> Value {
    // In OpenAPI 3.0, whatever stands beside a `$ref` is ignored.
    if name_in(&schema).is_some() {
        schema = json!({"allOf": [schema]});
    }
    schema["nullable"] = json!(true);
    schema
}

/// One object with the fields of all `variants`. It requires only what they all do.
fn merged(variants: &[Value]) -> Value {
    let tag = tag_of(variants);
    let mut fields: Vec<&String> = Vec::new();
    for (name, _) in variants.iter().flat_map(properties) {
        if !fields.contains(&name) {
            fields.push(name);
        }
    }
    let mut object = json!({"type": "object"});
    for name in &fields {
        let schemas: Vec<_> = variants.iter().filter_map(|it| it["properties"].get(name)).collect();
        object["properties"][name] = match &tag {
            Some((tag, values)) if tag == *name => json!({"type": "string", "enum": values}),
            _ => common(&schemas),
        };
    }
    fields.retain(|name| variants.iter().all(|it| requires(it, name)));
    object["required"] = json!(fields);
    object
}

/// What one field's schemas in several variants all say. Where their types differ, it is any JSON.
fn common(schemas: &[&Value]) -> Value {
    let mut common = schemas[0].clone();
    if let Some(keywords) = common.as_object_mut() {
        keywords.retain(|keyword, value| schemas.iter().all(|it| it[keyword] == *value));
    }
    let has_type = common.get("type").is_some() || name_in(&common).is_some();
    if has_type || !members(&common).is_empty() { common } else { json!({}) }
}

/// Leaves every optional field as any JSON, since those are the rulesets' own.
fn untyped(mut object: Value) -> Value {
    let names: Vec<String> = properties(&object).map(|(name, _)| name.clone()).collect();
    for name in names {
        let schema = if requires(&object, &name) { json!({"type": "string"}) } else { json!({}) };
        object["properties"][name] = schema;
    }
    object
}
