//! The OpenAPI document. Every reply in every other test is checked against it too.

use crate::support::contract::{self, DOCUMENT};
use crate::support::*;

#[test]
fn the_committed_document_is_the_one_that_is_served() {
    let served = Server::start().stranger().get("/openapi.json").text;
    assert!(
        served == std::fs::read_to_string(contract::PATH).unwrap(),
        "run `cargo run -- openapi > openapi/fupan.json`"
    );
    assert_eq!(fupan(&["openapi"]).text, served);
    assert_eq!(DOCUMENT["openapi"], "3.1.0");
}

#[test]
fn every_error_code_is_in_the_manual() {
    let manual = include_str!("../../docs/api.md");
    let rows = manual.lines().filter(|line| line.starts_with("| 4") || line.starts_with("| 5"));
    let table: String = rows.collect();
    let codes = items(&DOCUMENT["components"]["schemas"]["ErrorCode"]["enum"]);
    let missing = codes.iter().map(text).filter(|code| !table.contains(&format!("`{code}`")));
    assert!(!codes.is_empty());
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}

#[test]
fn every_list_is_paged_alike() {
    for (method, path, operation) in contract::operations().filter(|(method, ..)| method == "GET") {
        let schema = &operation["responses"]["200"]["content"]["application/json"]["schema"];
        if schema["$ref"].as_str().is_some_and(|name| name.ends_with("Page")) {
            let takes = |name| items(&operation["parameters"]).iter().any(|it| it["name"] == name);
            assert!(takes("after") && takes("limit"), "{method} {path}");
        }
        assert!(schema["properties"]["items"].is_null(), "{path} has a page with no name");
    }
    let server = Server::start();
    let (reader, page) = (server.stranger(), |query: &str| format!("/v1/rulesets?{query}"));
    let (whole, first) = (reader.get(&page("")).ok(), reader.get(&page("limit=3")).ok());
    let rest = reader.get(&page(&format!("limit=3&after={}", text(&first["next"])))).ok();
    assert_eq!([items(&first["items"]), items(&rest["items"])].concat(), items(&whole["items"]));
    assert!(rest["next"].is_null());
    for query in ["after=chess", "limit=0", "limit=1&limit=2", "page=2"] {
        reader.get(&page(query)).refused(400, "malformed_request");
    }
}

#[test]
fn every_reference_resolves() {
    let document = DOCUMENT.to_string();
    for reference in
        document.split(r##""$ref":"#"##).skip(1).map(|rest| rest.split('"').next().unwrap())
    {
        assert!(DOCUMENT.pointer(reference).is_some(), "{reference}");
    }
}

#[test]
fn what_depends_on_the_ruleset_is_a_union_with_a_typed_member_for_each() {
    let rulesets = Server::start().stranger().get("/v1/rulesets").ok()["items"].take();
    for union in ["Options", "Move", "View", "Question", "PlayHappening"] {
        assert_eq!(
            items(&DOCUMENT["components"]["schemas"][union]["anyOf"]).len(),
            items(&rulesets).len()
        );
        let validator =
            contract::validator(&json!({ "$ref": format!("#/components/schemas/{union}") }));
        assert!(!validator.is_valid(&json!({"type": "rolled", "kind": "unheard_of"})), "{union}");
    }
    for ruleset in items(&rulesets) {
        assert!(jsonschema::is_valid(&ruleset["options"], &ruleset["default_options"]));
        assert!(!jsonschema::is_valid(&ruleset["options"], &json!({"setup": {"unheard_of": 1}})));
    }
}

#[test]
fn the_page_for_trying_it_needs_no_other_server() {
    let server = Server::start();
    let page = server.stranger().get("/docs").text;
    let files: Vec<_> = page.split('"').filter(|part| part.starts_with("docs/")).collect();
    assert!(files.len() == 4 && !page.contains("http"));
    for file in files {
        assert_eq!(server.stranger().get(&format!("/{file}")).status, 200);
    }
    assert!(
        server
            .stranger()
            .get("/docs/swagger-initializer.js")
            .text
            .contains(r#""validatorUrl": "none""#)
    );
    assert_eq!(server.stranger().get("/healthz").ok()["status"], "ok");
}
