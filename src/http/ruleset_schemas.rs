//! The parts of the OpenAPI document that come from the rulesets.

use std::collections::BTreeMap;

use fupan_engine::{Ruleset, Rulesets, Schemas};
use fupan_record::{AnyMove, AnyOptions, AnyPlayHappening, AnyQuestion, AnyView};
use serde_json::{Value, json};
use utoipa::ToSchema;

/// Adds each ruleset's types to the document's `schemas`, and defines each stand-in as a union of
/// them. Rulesets that do not describe their types share one loose member of each union.
pub fn define(schemas: &mut Value, rulesets: &Rulesets) {
    let described: Vec<Schemas> = rulesets.all().filter_map(|it| it.schemas()).collect();
    let some_are_not = described.len() < rulesets.all().count();
    let mut unite = |name: &str, about: &str, member: fn(&Schemas) -> &String, loose: Value| {
        let mut members: Vec<Value> = described.iter().map(|it| reference(member(it))).collect();
        if some_are_not {
            members.push(loose);
        }
        schemas[name] = json!({"anyOf": members, "description": about});
    };
    let tagged = |tag: &str| json!({"type": "object", "required": [tag], "properties": {tag: {"type": "string"}}});
    // A happening must be either the record's or the game's, and not both.
    let mut happening = tagged("type");
    happening["not"] = reference("GameHappening");
    let options = json!({"type": "object"});
    let view = json!({"not": {"type": "null"}});
    unite(&AnyOptions::name(), "The options of the game's ruleset.", |it| &it.options, options);
    unite(&AnyMove::name(), "A move of the game's ruleset.", |it| &it.moves, tagged("type"));
    unite(&AnyQuestion::name(), "What a prompt asks, and why.", |it| &it.question, tagged("kind"));
    unite(
        &AnyPlayHappening::name(),
        "Something that happened in play.",
        |it| &it.happening,
        happening,
    );
    unite(&AnyView::name(), "The table as one viewer may see it.", |it| &it.view, view);

    for (name, definition) in described.into_iter().flat_map(|it| it.definitions) {
        schemas[name] = json!(definition);
    }
    if let Some(schemas) = schemas.as_object_mut() {
        schemas.sort_keys();
    }
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// The JSON Schema of a ruleset's options, with every reference written out.
pub fn options_schema(ruleset: &dyn Ruleset, defaults: &Value) -> Value {
    fn write_out(schema: &mut Value, definitions: &Value) {
        let reference = schema.as_object_mut().and_then(|fields| fields.shift_remove("$ref"));
        let name = reference.as_ref().and_then(|it| it.as_str()?.rsplit('/').next());
        for (key, value) in
            name.and_then(|name| definitions[name].as_object()).into_iter().flatten()
        {
            if schema[key].is_null() {
                schema[key] = value.clone();
            }
        }
        match schema {
            Value::Object(fields) => fields.values_mut().for_each(|it| write_out(it, definitions)),
            Value::Array(items) => items.iter_mut().for_each(|it| write_out(it, definitions)),
            _ => {}
        }
    }
    let Some(schemas) = ruleset.schemas() else { return inferred_from(defaults) };
    let definitions = json!(BTreeMap::from_iter(schemas.definitions));
    let mut options = definitions[&schemas.options].clone();
    write_out(&mut options, &definitions);
    options
}

/// For a ruleset that does not describe its options: the type and the default of each.
fn inferred_from(defaults: &Value) -> Value {
    let mut properties = json!({});
    for (name, default) in defaults.as_object().into_iter().flatten() {
        let kind = match default {
            Value::Bool(_) => "boolean",
            Value::Number(_) => "integer",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            Value::Object(_) => "object",
            Value::Null => continue,
        };
        properties[name] = json!({"type": kind, "default": default});
    }
    json!({"type": "object", "properties": properties})
}
