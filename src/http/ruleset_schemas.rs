//! The parts of the OpenAPI document that come from the rulesets.

use std::collections::{BTreeMap, HashSet};

use fupan_engine::{Ruleset, Rulesets, Schemas};
use fupan_record::{AnyMove, AnyOptions, AnyPlayHappening, AnyQuestion, AnyView};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::generators::narrowing::Members;
use super::generators::schema::reference;

/// Rulesets that do not describe their types share these, one for each union.
fn untyped() -> Schemas {
    let name = |union: &str| format!("Untyped{union}");
    Schemas {
        options: name(&AnyOptions::name()),
        moves: name(&AnyMove::name()),
        question: name(&AnyQuestion::name()),
        happening: name(&AnyPlayHappening::name()),
        view: name(&AnyView::name()),
        definitions: Vec::new(),
    }
}

fn define_untyped(schemas: &mut Value) {
    let tagged = |tag: &str| json!({"type": "object", "required": [tag], "properties": {tag: {"type": "string"}}});
    let names = untyped();
    schemas[&names.options] = json!({"type": "object"});
    schemas[&names.moves] = tagged("type");
    schemas[&names.question] = tagged("kind");
    schemas[&names.happening] = tagged("type");
    // A happening must be either the record's or the game's, and not both.
    schemas[&names.happening]["not"] = reference("GameHappening");
    schemas[&names.view] = json!({"not": {"type": "null"}});
}

/// One of the names in a `Schemas`.
type Part = fn(&Schemas) -> &String;

/// That part of each of `types`, with no repeats.
fn references(types: &[Schemas], part: Part) -> Vec<Value> {
    let mut seen = HashSet::new();
    types.iter().map(part).filter(|name| seen.insert(*name)).map(|name| reference(name)).collect()
}

/// Adds each ruleset's types to the document's `schemas`, and defines each stand-in as a union of them.
pub fn define(schemas: &mut Value, rulesets: &Rulesets) {
    let mut types: Vec<Schemas> = rulesets.all().filter_map(|it| it.schemas()).collect();
    if types.len() < rulesets.all().count() {
        define_untyped(schemas);
        types.push(untyped());
    }
    let mut unite = |name: &str, about: &str, part: Part| {
        schemas[name] = json!({"anyOf": references(&types, part), "description": about});
    };
    unite(&AnyOptions::name(), "The options of the game's ruleset.", |it| &it.options);
    unite(&AnyMove::name(), "A move of the game's ruleset.", |it| &it.moves);
    unite(&AnyQuestion::name(), "What a prompt asks, and why.", |it| &it.question);
    unite(&AnyPlayHappening::name(), "Something that happened in play.", |it| &it.happening);
    unite(&AnyView::name(), "The table as one viewer may see it.", |it| &it.view);

    for (name, definition) in types.into_iter().flat_map(|it| it.definitions) {
        schemas[name] = json!(definition);
    }
}

/// The types of each ruleset. Where its versions differ in one, that is a union of theirs.
pub fn members(rulesets: &Rulesets) -> Vec<Members> {
    let members_of = |ruleset: &'static str| {
        let versions = rulesets.all().filter(|it| it.id() == ruleset);
        let types: Vec<_> = versions.map(|it| it.schemas().unwrap_or_else(untyped)).collect();
        let member = |part: Part| match &references(&types, part)[..] {
            [only] => only.clone(),
            several => json!({"anyOf": several}),
        };
        Members {
            ruleset,
            options: member(|it| &it.options),
            question: member(|it| &it.question),
            view: member(|it| &it.view),
        }
    };
    rulesets.current().map(|it| members_of(it.id())).collect()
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
