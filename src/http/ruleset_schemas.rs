//! The parts of the OpenAPI document that come from the rulesets.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use utoipa::ToSchema;
use utoipa::openapi::schema::AnyOfBuilder;
use utoipa::openapi::{Components, Ref};

use crate::engine::{Ruleset, Rulesets, Schemas};
use crate::record::{AnyMove, AnyOptions, AnyPlayHappening, AnyQuestion, AnyView};

/// Adds each ruleset's types, and defines each stand-in as a union of them.
pub fn define(components: &mut Components, rulesets: &Rulesets) {
    let all: Vec<Schemas> = rulesets.all().map(|ruleset| ruleset.schemas()).collect();
    let mut unite = |name: &str, description: &str, member: fn(&Schemas) -> &String| {
        let members = all.iter().map(|schemas| Ref::from_schema_name(member(schemas)));
        let union = members.fold(AnyOfBuilder::new(), AnyOfBuilder::item);
        components.schemas.insert(name.into(), union.description(Some(description)).into());
    };
    unite(&AnyOptions::name(), "The options of the game's ruleset.", |it| &it.options);
    unite(&AnyMove::name(), "A move of the game's ruleset.", |it| &it.moves);
    unite(&AnyQuestion::name(), "What a prompt asks, and why.", |it| &it.question);
    unite(&AnyPlayHappening::name(), "Something that happened in play.", |it| &it.happening);
    unite(&AnyView::name(), "The table as one viewer may see it.", |it| &it.view);
    components.schemas.extend(all.into_iter().flat_map(|schemas| schemas.definitions));
}

/// The JSON Schema of a ruleset's options, with every reference written out.
pub fn options_schema(ruleset: &dyn Ruleset) -> Value {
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
    let schemas = ruleset.schemas();
    let definitions = json!(BTreeMap::from_iter(schemas.definitions));
    let mut options = definitions[&schemas.options].clone();
    write_out(&mut options, &definitions);
    options
}
