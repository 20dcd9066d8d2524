//! What the tools that generate clients need of the two documents. `.ci/generated-clients.sh` runs them.

use crate::support::contract::DOCUMENT;
use crate::support::*;

/// No field of these tells which ruleset they are of, or which request they answer.
const WITH_NO_DISCRIMINATOR: [&str; 9] = [
    "Happening",
    "Move",
    "Options",
    "PlayHappening",
    "Prompt",
    "Question",
    "SocketReply",
    "SubmittedMove",
    "View",
];

/// Every object in `value`, after its path.
fn objects<'a>(path: &str, value: &'a Value) -> Vec<(String, &'a Value)> {
    let inner = |(key, part)| objects(&format!("{path}/{key}"), part);
    match value {
        Value::Object(fields) => {
            let inner = fields.iter().map(|(key, part)| (key.clone(), part)).flat_map(inner);
            std::iter::once((path.to_owned(), value)).chain(inner).collect()
        }
        Value::Array(parts) => parts
            .iter()
            .enumerate()
            .map(|(at, part)| (at.to_string(), part))
            .flat_map(inner)
            .collect(),
        _ => Vec::new(),
    }
}

fn resolved<'a>(document: &'a Value, schema: &'a Value) -> &'a Value {
    schema["$ref"].as_str().map_or(schema, |it| document.pointer(&it[1..]).expect(it))
}

fn members(schema: &Value) -> &[Value] {
    schema["oneOf"].as_array().or(schema["anyOf"].as_array()).map_or(&[], Vec::as_slice)
}

fn can_be_an_object(document: &Value, schema: &Value) -> bool {
    let schema = resolved(document, schema);
    schema["type"] == "object"
        || schema["allOf"].is_array()
        || members(schema).iter().any(|it| can_be_an_object(document, it))
}

/// Requires that each union of objects has named variants and a discriminator, and counts them.
pub fn check_unions(document: &Value) -> usize {
    let mut discriminated = 0;
    for (path, schema) in objects("", document) {
        for part in schema["allOf"].as_array().into_iter().flatten() {
            assert!(members(resolved(document, part)).is_empty(), "{path} extends a union");
        }
        let variants = members(schema);
        let is_only_nullable =
            variants.len() == 2 && variants.iter().any(|it| it["type"] == "null");
        if is_only_nullable || !variants.iter().any(|it| can_be_an_object(document, it)) {
            continue;
        }
        assert!(variants.iter().all(|it| it["$ref"].is_string()), "{path} has an unnamed variant");
        if WITH_NO_DISCRIMINATOR.iter().any(|name| path == format!("/components/schemas/{name}")) {
            continue;
        }
        let Some(tag) = schema["discriminator"]["propertyName"].as_str() else {
            panic!("{path} has no discriminator; give its enum a `#[serde(tag = …)]`");
        };
        for variant in variants {
            let object = resolved(document, variant);
            let [value] = items(&object["properties"][tag]["enum"]) else {
                panic!("{path}: {variant}")
            };
            assert_eq!(schema["discriminator"]["mapping"][text(value)], variant["$ref"], "{path}");
            assert!(items(&object["required"]).contains(&json!(tag)), "{path}: {variant}");
        }
        discriminated += 1;
    }
    discriminated
}

#[test]
fn every_variant_has_a_name_and_every_union_a_discriminator() {
    assert!(check_unions(&DOCUMENT) > 20);
}

#[test]
fn a_games_ruleset_decides_its_view() {
    let server = Server::start();
    let mut game = Game::start(&server, new_game("jungle", "me open", json!({}))).seen_by(0);
    let validator = contract::validator(&json!({"$ref": "#/components/schemas/Game"}));
    assert!(validator.is_valid(&game));
    game["ruleset"] = json!("sanguosha");
    assert!(!validator.is_valid(&game));
}

#[test]
fn the_plain_document_has_every_route_and_no_union() {
    let served = Server::start().stranger().get("/openapi.plain.json");
    assert_eq!(fupan(&["openapi", "--plain"]).text, served.text);
    let plain = served.ok();
    assert_eq!(plain["openapi"], "3.0.3");
    for (method, path, operation) in contract::operations() {
        assert_eq!(
            plain["paths"][path][method.to_lowercase()]["operationId"],
            operation["operationId"]
        );
    }
    for (path, schema) in objects("", &plain) {
        assert!(members(schema).is_empty() && !schema["type"].is_array(), "{path}");
        assert!(schema["allOf"].as_array().is_none_or(|parts| parts.len() == 1), "{path}");
        assert!(resolved(&plain, schema).is_object(), "{path}");
    }
    let schemas = &plain["components"]["schemas"];
    for (schema, property) in [("Game", "view"), ("Game", "options"), ("NewMove", "move")] {
        assert_eq!(schemas[schema]["properties"][property]["additionalProperties"], true);
    }
    assert_eq!(schemas["NewSeat"]["required"], json!(["kind"]));
    assert!(schemas.as_object().unwrap().keys().all(|name| !name.starts_with("Sanguosha")));
}

/// OpenAPI 3.0's `nullable`, as JSON Schema says it.
fn with_nulls(schema: &Value) -> Value {
    match schema {
        Value::Object(fields) => {
            let inner: Value =
                fields.iter().map(|(key, it)| (key.clone(), with_nulls(it))).collect();
            if schema["nullable"] == true {
                json!({"anyOf": [inner, {"type": "null"}]})
            } else {
                inner
            }
        }
        Value::Array(parts) => parts.iter().map(with_nulls).collect(),
        other => other.clone(),
    }
}

#[test]
fn the_plain_document_is_true_of_every_game() {
    let server = Server::start();
    let components = with_nulls(&server.stranger().get("/openapi.plain.json").json["components"]);
    let validator = |name| {
        let schema =
            json!({"$ref": format!("#/components/schemas/{name}"), "components": components});
        jsonschema::validator_for(&schema).unwrap()
    };
    let (of_games, of_replays) = (validator("Game"), validator("Replay"));
    for ruleset in items(&server.stranger().get("/v1/rulesets").ok()["items"]) {
        let game = Game::start(
            &server,
            new_game(text(&ruleset["id"]), "me open", json!({"max_moves": 20})),
        );
        of_games.validate(&game.seen_by(0)).unwrap();
        of_replays.validate(&game.finish().parse().unwrap()).unwrap();
    }
}
