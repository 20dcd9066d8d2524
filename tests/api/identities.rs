//! Signing in with ID tokens, and linking them.

use jsonwebtoken::{Algorithm, EncodingKey, Header};

use crate::support::*;

const SIGN_IN: &str = "/v1/sessions/id-token";
const IDENTITIES: &str = "/v1/players/me/identities";

fn sign_in(server: &Server, token: &str) -> Reply {
    server.stranger().post(SIGN_IN, json!({ "id_token": token }))
}

fn client_of(server: &Server, session: &Value) -> Client {
    server.stranger().signed_in(text(&session["id"]), text(&session["token"]))
}

fn link(player: &Client, token: &str) -> Reply {
    player.post(IDENTITIES, json!({ "id_token": token }))
}

#[test]
fn a_token_makes_one_account_however_many_send_it_and_deleting_that_frees_the_identity() {
    let provider = Provider::start();
    let server = provider.server();
    let token = provider.token("subject-1", json!({"name": "Ada Byron"}));
    let sessions = at_once(8, |_| sign_in(&server, &token).created());
    assert!(sessions.iter().all(|it| it["id"] == sessions[0]["id"] && it["name"] == "Ada Byron"));
    assert_eq!(server.sql("SELECT name FROM players").unwrap().len(), 1);
    assert!(provider.state().requests <= 4 * server.count(), "the keys are kept");

    let ada = client_of(&server, &sessions[0]);
    assert_eq!(ada.get("/v1/players/me").ok()["linked"], true);
    let export = ada.get("/v1/players/me/export").ok();
    assert_eq!(export["account"]["identities"][0]["subject"], "subject-1");
    assert_eq!(ada.send("DELETE", "/v1/players/me", b"").status, 204);
    assert!(server.sql("SELECT subject FROM identities").unwrap().is_empty());
    let again = server.stranger().post(SIGN_IN, json!({"id_token": token, "name": "A"})).created();
    assert!(again["id"] != ada.id && again["name"] == "A");
    let unnamed = provider
        .token("subject-2", json!({"name": "\u{202e}", "preferred_username": "a@b.example"}));
    assert_eq!(sign_in(&server, &unnamed).created()["name"], "Player");
}

#[test]
fn expired_early_foreign_unsigned_and_confused_tokens_are_refused() {
    let (provider, unknown) = (Provider::start(), Provider::start());
    let published_secret = json!({"kty": "oct", "kid": "secret", "k": "c2VjcmV0"});
    let short_key = json!({"kty": "OKP", "crv": "Ed25519", "kid": "short", "x": "AA"});
    provider.state().document["keys"] = json!([7, published_secret, short_key, Provider::jwk(1)]);
    let server = provider.server();
    let now = jsonwebtoken::get_current_timestamp();
    let with = |changes| provider.token("ada", changes);
    let claims = provider.claims("ada", json!({}));
    let headed = |key, header| Provider::signed(key, header, &claims);
    let without_signature = |token: String| format!("{}.", token.rsplit_once('.').unwrap().0);
    let hs256 = |kid: &str, secret: &[u8]| {
        let header = Header { kid: Some(kid.into()), ..Header::new(Algorithm::HS256) };
        jsonwebtoken::encode(&header, &claims, &EncodingKey::from_secret(secret).unwrap()).unwrap()
    };
    let public_key = ed25519_dalek::SigningKey::from_bytes(&[1; 32]).verifying_key();
    let own_key = json!({"alg": "EdDSA", "jwk": Provider::jwk(2), "jku": unknown.issuer});
    let ada = server.player("Ada");
    for (token, why) in [
        (with(json!({"exp": now - 600})), "expired"),
        (with(json!({"exp": null})), "not a signed ID token"),
        (with(json!({"nbf": now + 3000})), "not valid yet"),
        (with(json!({"iat": now + 3000})), "not valid yet"),
        (unknown.token("ada", json!({})), "does not use"),
        (with(json!({"aud": "other"})), "another app"),
        (with(json!({"aud": null})), "not a signed ID token"),
        (with(json!({"aud": ["app", "other"]})), "another app"),
        (with(json!({"azp": "other"})), "another app"),
        (with(json!({"sub": ""})), "not a signed ID token"),
        (with(json!({"events": {}})), "not a signed ID token"),
        (headed(1, json!({"alg": "EdDSA", "typ": "at+jwt"})), "not a signed ID token"),
        (headed(2, json!({"alg": "EdDSA", "kid": "1"})), "public keys"),
        (headed(2, own_key), "public keys"),
        (headed(1, json!({"alg": "EdDSA", "kid": "short"})), "public keys"),
        (without_signature(headed(1, json!({"alg": "none"}))), "not a signed ID token"),
        (without_signature(with(json!({}))), "public keys"),
        (hs256("1", public_key.as_bytes()), "public keys"),
        (hs256("secret", b"secret"), "public keys"),
        ("..".into(), "not a signed ID token"),
    ] {
        for reply in [sign_in(&server, &token), link(&ada, &token)] {
            let detail = reply.refused(403, "wrong_id_token");
            assert!(detail.contains(why), "{token}: {detail}");
        }
    }
    assert_eq!(server.sql("SELECT name FROM players").unwrap(), ["Ada"]);
    assert_eq!(unknown.state().requests, 0);

    let good = with(json!({"aud": ["app", "other"], "azp": "app", "nonce": "n"}));
    let expecting =
        |nonce| server.stranger().post(SIGN_IN, json!({"id_token": good, "nonce": nonce}));
    expecting("m").refused(403, "wrong_id_token");
    expecting("n").created();
}

#[test]
fn a_new_key_is_fetched_but_unknown_keys_cannot_flood_the_provider() {
    let provider = Provider::start();
    let server = Server::with(&["--oidc", &provider.settings("")]);
    let claims = provider.claims("ada", json!({}));
    let by =
        |key: u8| Provider::signed(key, json!({"alg": "EdDSA", "kid": key.to_string()}), &claims);
    let began = std::time::Instant::now();
    sign_in(&server, &by(1)).created();
    provider.state().document["keys"] = json!([Provider::jwk(2)]);
    sign_in(&server, &by(2)).created();
    for key in [1].into_iter().chain(3..40) {
        sign_in(&server, &by(key)).refused(403, "wrong_id_token");
    }
    let allowed_fetches = 3 + began.elapsed().as_secs().div_ceil(10) as usize;
    assert!(provider.state().requests <= 2 * allowed_fetches);
}

#[test]
fn a_provider_that_hangs_or_misbehaves_fails_only_its_own_users() {
    let [silent, misnamed, bloated, insecure, good] = [(); 5].map(|()| Provider::start());
    silent.state().is_silent = true;
    misnamed.state().document["issuer"] = json!(good.issuer);
    bloated.state().document["padding"] = json!("x".repeat(300_000));
    insecure.state().document["jwks_uri"] = json!(good.issuer.replace("http:", "ftp:"));
    let all = [&silent, &misnamed, &bloated, &insecure, &good].map(|it| it.settings(""));
    let server = Server::with(&["--oidc", &all.join(" ")]);
    let through = |provider: &Provider| sign_in(&server, &provider.token("ada", json!({})));
    std::thread::scope(|scope| {
        scope.spawn(|| through(&silent).refused(424, "provider_unavailable"));
        wait_until(|| silent.state().requests > 0);
        for provider in [&misnamed, &bloated, &insecure] {
            through(provider).refused(424, "provider_unavailable");
        }
        assert_eq!(good.state().requests, 0);
        through(&good).created();
    });
    assert!(server.log().contains("the two must be equal"));
}

#[test]
fn a_first_sign_in_obeys_the_servers_rule_unless_its_provider_is_opened() {
    let (public, school) = (Provider::start(), Provider::start());
    let (ada, bo) = (public.token("ada", json!({})), public.token("bo", json!({})));
    let opened = school.settings("sign-up=open require=groups=staff");
    let server =
        Server::with(&["--sign-up-code", "7B", "--oidc", &public.settings(""), "--oidc", &opened]);
    sign_in(&server, &ada).refused(403, "wrong_sign_up_code");
    let first = server.stranger().post(SIGN_IN, json!({"id_token": ada, "code": "7B"})).created();

    let server = server.restarted_with(&["--sign-up", "closed"]);
    assert_eq!(sign_in(&server, &ada).created()["id"], first["id"]);
    sign_in(&server, &bo).refused(403, "sign_up_closed");
    sign_in(&server, &school.token("cy", json!({"groups": ["pupils"]})))
        .refused(403, "wrong_id_token");
    let namesake =
        sign_in(&server, &school.token("ada", json!({"groups": ["all", "staff"]}))).created();
    assert_ne!(namesake["id"], first["id"]);
    client_of(&server, &namesake).post("/v1/classes", json!({"name": "7B"})).created();
}

#[test]
fn a_provider_is_no_way_round_a_ban_or_a_refused_word() {
    let provider = Provider::start();
    let words = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&words, "toad").unwrap();
    let words = words.path().to_str().unwrap();
    let server = Server::with(&["--oidc", &provider.settings(""), "--refused-words", words]);
    let token = provider.token("toad", json!({"name": "Mr Toad"}));
    let posing = json!({"id_token": token, "name": "Admin"});
    server.stranger().post(SIGN_IN, posing).refused(422, "invalid_name");
    let session = sign_in(&server, &token).created();
    assert_eq!(session["name"], "Player");

    let ban = format!("/v1/admin/players/{}/ban", text(&session["id"]));
    server.administrator().put(&ban, json!({})).ok();
    sign_in(&server, &token).refused(403, "banned");
}

#[test]
fn a_ban_outlasts_the_account_until_it_is_lifted() {
    let provider = Provider::start();
    let server = provider.server();
    let administrator = server.administrator();
    let tokens = ["toad", "ada"].map(|subject| provider.token(subject, json!({})));
    let [toad, ada] =
        tokens.each_ref().map(|it| client_of(&server, &sign_in(&server, it).created()));
    let ban = format!("/v1/admin/players/{}/ban", toad.id);
    administrator.put(&ban, json!({})).ok();
    for player in [&toad, &ada] {
        assert_eq!(player.delete("/v1/players/me").status, 204);
    }
    sign_in(&server, &tokens[1]).created();
    sign_in(&server, &tokens[0]).refused(403, "banned");
    let link = json!({"id_token": tokens[0]});
    server.player("Toad").post("/v1/players/me/identities", link).refused(403, "banned");

    let latest = || administrator.get("/v1/admin/log").ok()["items"][0].take();
    assert_eq!(latest()["subject"]["banned"], true);
    assert_eq!(administrator.delete(&ban).status, 204);
    assert_eq!(json!([latest()["act"], latest()["subject"]["banned"]]), json!(["unban", false]));
    sign_in(&server, &tokens[0]).created();
}

#[test]
fn an_identity_links_to_one_account_until_it_is_unlinked() {
    let provider = Provider::start();
    let server = provider.server();
    let (ada, bo, token) =
        (server.player("Ada"), server.player("Bo"), provider.token("ada", json!({})));
    let linked = at_once(4, |_| link(&ada, &token).created());
    assert_eq!(ada.get(IDENTITIES).ok()["items"], json!([linked[3]]));
    link(&bo, &token).refused(409, "identity_taken");
    let unlink = |player: &Client| {
        let path = format!("{IDENTITIES}/{}", text(&linked[0]["id"]));
        assert_eq!(player.send("DELETE", &path, b"").status, 204);
    };
    unlink(&bo);
    assert_eq!(sign_in(&server, &token).created()["id"], ada.id);
    unlink(&ada);
    unlink(&ada);
    assert!(ada.get("/v1/players/me").ok()["linked"].is_null());
    link(&bo, &token).created();
    (1..10).for_each(|nth| _ = link(&bo, &provider.token(&nth.to_string(), json!({}))).created());
    link(&bo, &provider.token("one more", json!({}))).refused(409, "limit_reached");
}

#[test]
fn pupils_and_programs_cannot_link_and_no_new_card_opens_a_linked_entrant() {
    let provider = Provider::start();
    let server = provider.server();
    let (teacher, token) = (server.player("Teacher"), provider.token("ada", json!({})));
    let first_holder = |kind: &str, request: Value| {
        let made = teacher.post(kind, request).created();
        let path = format!("{kind}/{}", text(&made["id"]));
        teacher.send("POST", &format!("{path}/roster"), b"Name\nAnn Lee").ok();
        let card = teacher.get(&format!("{path}/cards")).ok()["items"][0].take();
        let session =
            server.stranger().post("/v1/sessions", json!({"code": card["code"]})).created();
        (client_of(&server, &session), path, card)
    };
    let (pupil, ..) = first_holder("/v1/classes", json!({"name": "7B"}));
    link(&pupil, &token).refused(403, "forbidden");
    let program =
        client_of(&server, &teacher.post("/v1/programs", json!({"name": "Mine"})).created());
    link(&program, &token).refused(403, "forbidden");

    let plan = json!({"name": "Cup", "ruleset": "jungle", "format": "knockout"});
    let (entrant, event, card) = first_holder("/v1/tournaments", plan);
    link(&entrant, &token).created();
    let card =
        teacher.post(&format!("{event}/entrants/{}/card", text(&card["entrant"])), json!({}));
    assert_eq!(card.ok()["same_player"], false);
}

#[test]
fn bad_settings_stop_the_server_without_repeating_a_secret() {
    let database = Database::file();
    for (settings, why) in [
        ("audience=hunter2", "begin with issuer="),
        ("issuer=http://id.example audience=a", "https://"),
        ("issuer=https://id.example", "needs an audience"),
        ("issuer=https://id.example audience=a web-secret=hunter2", "needs a web-client"),
        ("issuer=https://id.example web-client=a web-secret=my hunter2", "KEY=VALUE"),
        ("issuer=https://id.example hunter2=a", "the keys are"),
    ] {
        let refusal = fupan(&[
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--database",
            &database.location,
            "--oidc",
            settings,
        ]);
        assert!(
            refusal.code == 2 && refusal.text.contains(why) && !refusal.text.contains("hunter2"),
            "{refusal:?}"
        );
    }
}
