//! Usernames and passwords, and the web app's files.

use crate::support::*;

fn sign_in(server: &Server, username: &str, password: &str) -> Reply {
    server.stranger().post("/v1/sessions", json!({"username": username, "password": password}))
}

fn device(server: &Server, username: &str, password: &str) -> Client {
    let credentials = sign_in(server, username, password).created();
    server.stranger().signed_in(text(&credentials["id"]), text(&credentials["token"]))
}

fn with_an_account(server: &Server) -> Client {
    let ada = server.player("Ada");
    assert_eq!(ada.get("/v1/players/me").ok()["username"], Value::Null);
    for _repeat in 0..2 {
        ada.post("/v1/players/me/account", json!({"username": "Ada", "password": "café au lait"}))
            .ok();
    }
    ada
}

#[test]
fn a_guest_adds_a_password_signs_in_elsewhere_and_signs_others_out() {
    let server = Server::start();
    let laptop = with_an_account(&server);
    let phone = device(&server, " ADA", "cafe\u{301} au lait");
    assert_eq!(
        phone.get("/v1/players/me").ok(),
        json!({"id": laptop.id, "name": "Ada", "username": "Ada"})
    );
    assert!(server.sql("SELECT password_hash FROM accounts").unwrap()[0].starts_with("$argon2id$"));

    assert_eq!(phone.send("DELETE", "/v1/sessions/others", b"").status, 204);
    laptop.get("/v1/players/me").refused(401, "unauthenticated");
    assert_eq!(phone.send("DELETE", "/v1/sessions/current", b"").status, 204);
    phone.get("/v1/players/me").refused(401, "unauthenticated");
    assert!(!server.log().contains("lait"));
}

#[test]
fn a_new_password_signs_other_devices_out_but_a_repeat_of_that_request_does_not() {
    let server = Server::start();
    let laptop = with_an_account(&server);
    let change =
        json!({"username": "Ada", "current_password": "café au lait", "password": "black coffee"});
    let phone = device(&server, "Ada", "café au lait");
    laptop.post("/v1/players/me/account", change.clone()).ok();
    phone.get("/v1/players/me").refused(401, "unauthenticated");
    let phone = device(&server, "Ada", "black coffee");
    laptop.post("/v1/players/me/account", change).ok();
    phone.get("/v1/players/me").ok();
}

#[test]
fn wrong_passwords_and_taken_usernames_are_refused() {
    let server = Server::start();
    let (ada, bo) = (with_an_account(&server), server.player("Bo"));
    let [wrong, unknown] =
        ["ada", "nobody"].map(|it| sign_in(&server, it, "guess").refused(403, "wrong_password"));
    assert_eq!(wrong, unknown);
    let set = |who: &Client, body| who.post("/v1/players/me/account", body);
    set(&bo, json!({"username": "ａｄａ", "password": "long enough"}))
        .refused(409, "username_taken");
    set(&bo, json!({"username": "bo", "password": "short"})).refused(422, "invalid_password");
    set(&ada, json!({"username": "ada", "password": "a new password"}))
        .refused(403, "wrong_password");
    let phone = device(&server, "ada", "café au lait");
    set(&ada, json!({"username": "ada", "password": "a new password", "current_password": "café au lait"})).ok();
    sign_in(&server, "ada", "café au lait").refused(403, "wrong_password");
    device(&server, "ada", "a new password");
    phone.get("/v1/players/me").refused(401, "unauthenticated");
}

#[test]
fn sustained_guessing_at_one_account_is_stopped_and_spares_the_others() {
    let server = Server::with(&[]);
    with_an_account(&server);
    assert!((0..60).any(|_| sign_in(&server, "bo", "guess").status == 429));
    device(&server, "ada", "café au lait");
}

#[test]
fn the_operator_resets_a_password_while_the_server_runs() {
    let server = Server::start();
    with_an_account(&server);
    let thief = device(&server, "ada", "café au lait");
    thief.get("/v1/players/me").ok();
    let reset = |username| fupan(&["reset-password", username, "--database", &server.database()]);
    assert_eq!(reset("nobody").code, 2);
    let said = reset("ada").text;
    wait_until(|| thief.get("/v1/players/me").status == 401);
    sign_in(&server, "ada", "café au lait").refused(403, "wrong_password");
    device(&server, "ada", said.lines().next().unwrap().rsplit(' ').next().unwrap());
}

#[test]
fn the_app_is_served_under_a_strict_policy_and_nothing_else_is() {
    let server = Server::start();
    for path in ["/", "/app/main.js"] {
        let reply = server.stranger().get(path);
        let policy = reply.header("content-security-policy");
        assert!(
            reply.status == 200
                && policy.starts_with("default-src 'none'")
                && !policy.contains("unsafe")
        );
    }
    for path in ["/app/../eslint.config.js", "/app/%2e%2e/eslint.config.js", "/app/nothing.js"] {
        server.stranger().get(path).refused(404, "not_found");
    }
}

#[test]
fn a_qr_code_is_square_and_has_its_finder_patterns() {
    let server = Server::start();
    let encode = |text: String| server.player("Ada").post("/v1/qr-codes", json!({ "text": text }));
    let code = encode("hello".into()).ok();
    assert_eq!(items(&code["rows"]).len(), 21);
    assert!(
        text(&code["rows"][0]).starts_with("11111110")
            && text(&code["rows"][0]).ends_with("01111111")
    );
    encode("x".repeat(501)).refused(400, "malformed_request");
}

#[test]
fn one_players_signing_out_does_not_send_every_token_back_to_the_database() {
    let server = Server::start();
    let ada = server.player("Ada");
    // Ids that end alike share a mark.
    let is_apart = |other: &Client| other.id.chars().last() != ada.id.chars().last();
    let bo = std::iter::repeat_with(|| server.player("Bo")).find(is_apart).unwrap();
    let everywhere = |player: &Client, status| {
        for nth in 0..server.count() {
            assert_eq!(player.at(nth).get("/v1/games").status, status);
        }
    };
    everywhere(&ada, 200);
    everywhere(&bo, 200);
    // Behind the servers' backs, so that a look-up would show.
    server
        .sql("DELETE FROM tokens WHERE player IN (SELECT id FROM players WHERE name = 'Bo')")
        .unwrap();
    assert_eq!(ada.send("DELETE", "/v1/sessions/current", b"").status, 204);
    everywhere(&ada, 401);
    everywhere(&bo, 200);
}
