//! Saving a phone's bytes: gzip, and ETags on the catalogues.

use std::collections::HashSet;
use std::io::Read;

use crate::support::*;

const CATALOGUE: &str = "/v1/rulesets/sanguosha/catalogue";

fn varies_by_encoding(headers: &ureq::http::HeaderMap) -> bool {
    headers.get_all("vary").iter().any(|it| it.to_str().unwrap().contains("accept-encoding"))
}

fn is_compressed(client: &Client, path: &str) -> bool {
    let reply = client.with("accept-encoding", "gzip").get_unread(path);
    assert_eq!(reply.status(), 200);
    reply.headers().contains_key("content-encoding")
}

#[test]
fn long_reads_are_compressed_for_those_who_ask() {
    let server = Server::start();
    let game = Game::start(&server, new_game("knight-race", "me open", json!({})));
    game.finish();
    let ada = &game.seats[0];
    for path in [CATALOGUE, "/app/main.js", &game.path("/events"), &game.path("/replay")] {
        let plain = ada.get(path);
        assert!(plain.header("content-encoding").is_empty() && varies_by_encoding(&plain.headers));

        let reply = ada.with("accept-encoding", "br, gzip;q=0.5").get_unread(path);
        assert_eq!(reply.headers()["content-encoding"], "gzip", "{path}");
        assert_eq!(reply.headers().get("etag"), plain.headers.get("etag"));
        assert!(varies_by_encoding(reply.headers()));
        let compressed = reply.into_body().read_to_vec().unwrap();
        let mut text = String::new();
        flate2::read::GzDecoder::new(&compressed[..]).read_to_string(&mut text).unwrap();
        assert_eq!(text, plain.text);
        assert!(compressed.len() < text.len() * 2 / 3, "{path}");
    }
    for refusing in ["identity", "gzip;q=0", "br", "br, identity;q=0", "?"] {
        let reply = ada.with("accept-encoding", refusing).get(CATALOGUE);
        assert_eq!((reply.status, reply.header("content-encoding")), (200, ""), "{refusing}");
    }
    assert!(!is_compressed(ada, "/healthz"));
}

#[test]
fn writes_streams_and_secrets_are_never_compressed() {
    let server = Server::start();
    let ada = server.player("Ada");
    let table = new_game("sanguosha", "me me me me me", json!({"visibility": "public"}));
    let created = ada.with("accept-encoding", "gzip").post("/v1/games", table);
    assert!(created.text.len() > 1400 && created.header("content-encoding").is_empty());

    let game = format!("/v1/games/{}", text(&created.json["id"]));
    assert!(!is_compressed(&ada, &game));
    assert!(!is_compressed(&ada, &game.replace("games", "%67ames")));
    assert!(!is_compressed(&ada, &format!("{game}/stream")));
    assert!(!is_compressed(&ada, "/v1/notices"));
    assert!(is_compressed(&server.stranger(), &game));
}

/// Whether a value of this schema can hold something that lets its reader in.
fn can_hold_credential<'a>(schema: &'a Value, seen: &mut HashSet<&'a str>) -> bool {
    if let Some(pointer) = schema["$ref"].as_str() {
        let target = contract::DOCUMENT.pointer(&pointer[1..]).unwrap();
        return seen.insert(pointer) && can_hold_credential(target, seen);
    }
    let names = ["token", "ticket", "invite", "link", "code", "secret"];
    let parts: Vec<&Value> = match schema {
        Value::Object(fields) => fields.values().collect(),
        Value::Array(items) => items.iter().collect(),
        _ => Vec::new(),
    };
    names.iter().any(|name| schema["properties"][name].is_object())
        || parts.into_iter().any(|part| can_hold_credential(part, seen))
}

#[test]
fn every_read_that_can_give_a_credential_is_listed_as_having_secrets() {
    let source = include_str!("../../src/http/compression.rs");
    let reads = contract::operations().filter(|(method, ..)| method == "GET");
    let with_credentials = reads.filter(|(.., operation)| {
        let reply = &operation["responses"]["200"]["content"]["application/json"];
        // Its `link` is one of a hash chain, and has been spent.
        can_hold_credential(reply, &mut HashSet::from(["#/components/schemas/Proof"]))
    });
    let paths: Vec<_> = with_credentials.map(|(_, path, _)| path).collect();
    assert!(paths.contains(&"/v1/classes/{id}/cards"));
    for path in paths {
        assert!(source.contains(&format!("{path:?}")), "ROUTES_WITH_SECRETS lacks {path}");
    }
}

#[test]
fn a_catalogue_that_the_caller_has_is_not_sent_again() {
    let mut server = Server::start();
    let paths = ["/v1/rulesets", CATALOGUE];
    let tags = paths.map(|path| server.stranger().get(path).header("etag").to_owned());
    server.restart();
    for (path, tag) in paths.iter().zip(&tags) {
        let returning = server.stranger().with("if-none-match", tag);
        let again = returning.with("accept-encoding", "gzip").get(path);
        assert_eq!((again.status, again.text.as_str(), again.header("etag")), (304, "", &**tag));
        assert!(again.header("content-encoding").is_empty() && varies_by_encoding(&again.headers));

        let chinese = returning.with("accept-language", "zh").get(path);
        assert_eq!((chinese.status, chinese.header("content-language")), (200, "zh"));
        assert_ne!(chinese.header("etag"), tag);
    }
}
