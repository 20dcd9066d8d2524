//! Holding replies to the committed OpenAPI document.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::Validator;

use super::{Reply, Value, json};

pub const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi/fupan.json");

pub static DOCUMENT: LazyLock<Value> =
    LazyLock::new(|| std::fs::read_to_string(PATH).unwrap().parse().unwrap());

/// Every documented route, as its method, its path and its description.
pub fn operations() -> impl Iterator<Item = (String, &'static str, &'static Value)> {
    operations_of(&DOCUMENT)
}

fn operations_of(document: &Value) -> impl Iterator<Item = (String, &str, &Value)> {
    document["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods
            .as_object()
            .unwrap()
            .iter()
            .map(move |(method, operation)| (method.to_uppercase(), path.as_str(), operation))
    })
}

#[track_caller]
pub fn check(document: &'static Value, method: &str, url: &str, reply: &Reply) {
    let media_type = reply.header("content-type").split(';').next().unwrap();
    let schema = if reply.status >= 400 {
        assert_eq!(media_type, "application/problem+json", "{method} {url}: {reply:?}");
        &json!({"$ref": "#/components/schemas/Problem"})
    } else {
        let path = url.split('?').next().unwrap();
        let Some((.., operation)) = operations_of(document)
            .find(|(known, pattern, _)| known == method && fits(pattern, path))
        else {
            return assert!(
                method == "OPTIONS" || !path.starts_with("/v1"),
                "{method} {path} is not documented"
            );
        };
        let response = &operation["responses"][reply.status.to_string()];
        let documented =
            if reply.text.is_empty() { response } else { &response["content"][media_type] };
        assert!(
            documented.is_object(),
            "{method} {url}: {} with {media_type:?} is not documented",
            reply.status
        );
        if media_type != "application/json" {
            return;
        }
        &documented["schema"]
    };
    if let Err(error) = validator_in(document, schema).validate(&reply.json) {
        panic!("{method} {url}: at {}, {error}", error.instance_path());
    }
}

fn fits(pattern: &str, path: &str) -> bool {
    let (pattern, path) = (pattern.split('/'), path.split('/'));
    pattern.clone().count() == path.clone().count()
        && pattern.zip(path).all(|(it, part)| it == part || it.starts_with('{'))
}

pub fn validator(schema: &Value) -> Arc<Validator> {
    validator_in(&DOCUMENT, schema)
}

fn validator_in(document: &'static Value, schema: &Value) -> Arc<Validator> {
    static COMPILED: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> =
        LazyLock::new(Mutex::default);
    let compile = || {
        Arc::new(
            jsonschema::validator_for(
                &json!({"allOf": [schema], "components": document["components"]}),
            )
            .unwrap(),
        )
    };
    COMPILED.lock().unwrap().entry(format!("{document:p} {schema}")).or_insert_with(compile).clone()
}
