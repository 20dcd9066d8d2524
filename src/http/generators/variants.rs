//! Gives each variant of a tagged union a name, and the union a discriminator.

use serde_json::{Value, json};

use super::schema::{
    add, described_as, discriminated, flattened, list, pascal_case, resolved, tag_of,
};

/// A variant is named after its union and its tag, so `{"kind": "bot"}` in `NewSeat` is `NewSeatBot`.
pub fn name_all(schemas: &mut Value) {
    let names = schemas.as_object().into_iter().flat_map(|it| it.keys().cloned());
    for union in names.collect::<Vec<_>>() {
        name_variants_of(&union, schemas);
    }
}

fn name_variants_of(union: &str, schemas: &mut Value) {
    if schemas[union].get("discriminator").is_some() {
        return;
    }
    let variants = variants_of(&schemas[union], schemas);
    let objects: Vec<_> = variants.iter().map(|it| flattened(it, schemas)).collect();
    let Some((tag, values)) = tag_of(&objects) else { return };
    let mut named = Vec::new();
    for ((variant, object), value) in variants.into_iter().zip(objects).zip(values) {
        let is_a_union_too = !variants_of(&variant, schemas).is_empty();
        let schema = if is_a_union_too { variant } else { object };
        let name = add(schemas, format!("{union}{}", pascal_case(&value)), schema);
        name_variants_of(&name, schemas);
        named.push((value, name));
    }
    schemas[union] = described_as(&schemas[union], discriminated(&tag, &named));
}

/// Generators cannot take a union as one part of an `allOf`, so each of its variants gets the other parts.
fn variants_of(schema: &Value, schemas: &Value) -> Vec<Value> {
    let schema = resolved(schema, schemas);
    let parts = list(&schema["allOf"]);
    for (place, part) in parts.iter().enumerate() {
        let with_other_parts = |variant: Value| {
            let mut parts = parts.to_vec();
            parts[place] = variant.clone();
            described_as(resolved(&variant, schemas), json!({"allOf": parts}))
        };
        let variants = variants_of(part, schemas);
        if !variants.is_empty() {
            return variants.into_iter().map(with_other_parts).collect();
        }
    }
    list(&schema["oneOf"]).to_vec()
}
