//! Stand-ins, for the OpenAPI document, for fields whose type depends on the ruleset.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::{Value, json};
use utoipa::openapi::schema::AnyOfBuilder;
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::ALL;
use crate::engine::{OfferedMove, Ruleset};

macro_rules! union_of_rulesets {
    ($marker:ident, $field:ident, $name:literal, $description:literal) => {
        #[doc = $description]
        pub struct $marker;

        impl PartialSchema for $marker {
            fn schema() -> RefOr<Schema> {
                let members = ALL.iter().map(|it| Ref::from_schema_name(it.schemas().$field));
                members
                    .fold(AnyOfBuilder::new(), AnyOfBuilder::item)
                    .description(Some($description))
                    .into()
            }
        }

        impl ToSchema for $marker {
            fn name() -> Cow<'static, str> {
                $name.into()
            }

            fn schemas(definitions: &mut Vec<(String, RefOr<Schema>)>) {
                definitions.extend(ALL.iter().flat_map(|it| it.schemas().definitions));
            }
        }
    };
}

union_of_rulesets!(AnyOptions, options, "Options", "The options of the game's ruleset.");
union_of_rulesets!(AnyMove, moves, "Move", "A move of the game's ruleset.");
union_of_rulesets!(AnyQuestion, question, "Question", "What a prompt asks, and why.");
union_of_rulesets!(AnyHappening, happening, "PlayHappening", "Something that happened in play.");
union_of_rulesets!(AnyView, view, "View", "The table as one viewer may see it.");

/// A typed move of some ruleset, or one built from an offer by a client that knows no types.
pub struct SubmittedMove;

impl PartialSchema for SubmittedMove {
    fn schema() -> RefOr<Schema> {
        let members = [AnyMove::name(), OfferedMove::name()].map(Ref::from_schema_name);
        members.into_iter().fold(AnyOfBuilder::new(), AnyOfBuilder::item).into()
    }
}

impl ToSchema for SubmittedMove {}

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
