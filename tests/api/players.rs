use crate::support::*;

#[test]
fn a_token_names_its_player_and_is_stored_only_as_a_hash() {
    let server = Server::on(Database::file());
    let ada = server.player("  Ada ");
    assert_eq!(
        ada.get("/v1/players/me").ok(),
        json!({"id": ada.id, "name": "Ada", "username": null})
    );
    let secret = ada.token.strip_prefix("fupan_").unwrap();
    for file in ["fupan.db", "fupan.db-wal"] {
        let stored = std::fs::read(server.file(file)).unwrap();
        assert!(
            !String::from_utf8_lossy(&stored).contains(secret)
                && !hex::encode(&stored).contains(secret)
        );
    }
}

#[test]
fn a_replaced_token_stops_working_at_once() {
    let server = Server::start();
    let game = Game::start(&server, new_game("knight-race", "me open", json!({})));
    let old = &game.seats[0];
    let new =
        old.signed_in(&old.id, text(&old.send("POST", "/v1/players/me/token", b"").ok()["token"]));
    old.get(&game.path("")).refused(401, "unauthenticated");
    old.send("POST", "/v1/players/me/token", b"").refused(401, "unauthenticated");
    assert_eq!(new.get(&game.path("")).ok()["viewer"], 0);
}

#[test]
fn a_lost_reply_to_a_replacement_does_not_lock_the_player_out() {
    let mut server = Server::start();
    let ada = server.player("Ada");
    let replace =
        |key: &str| ada.with("idempotency-key", key).post("/v1/players/me/token", json!({}));
    assert!(replace("1").refused(400, "malformed_request").contains("16 characters"));
    let first = replace("0b5c2f6e-random-key").ok();
    server.restart();
    assert_eq!(replace("0b5c2f6e-random-key").ok(), first);
    replace("somebody-else's-guess").refused(401, "unauthenticated");
}

#[test]
fn of_rival_replacements_one_wins() {
    let server = Server::start();
    let ada = server.player("Ada");
    let replies = at_once(8, |_| ada.post("/v1/players/me/token", json!({})));
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1);
}

#[test]
fn sustained_sign_ups_are_limited_but_a_school_gets_in() {
    let server = Server::with(&[]);
    let stranger = server.stranger();
    let sign_up = |_| stranger.post("/v1/players", json!({"name": "Pupil"}));
    let (admitted, refusal) =
        (0..5000).map(sign_up).enumerate().find(|(_, reply)| reply.status != 201).unwrap();
    assert!(admitted >= 600);
    assert!(refusal.refused(429, "rate_limited").contains("sign-ups a minute"));
    assert_eq!(refusal.header("retry-after"), "1");
}

#[test]
fn an_address_without_a_token_is_limited_and_its_players_play_on() {
    let server = Server::with(&["--tokenless-rate", "1", "--trusted-proxy", "127.0.0.1"]);
    let stranger = server.stranger();
    let first_refusal = |client: &Client, path: &str| {
        let replies = (0..1000).map(|_| client.get(path));
        replies.enumerate().find(|(_, reply)| reply.status != 200).unwrap()
    };
    let (admitted, refusal) = first_refusal(&stranger, "/v1/keys");
    assert!(admitted >= 30);
    assert!(refusal.refused(429, "rate_limited").contains("with no token"));
    assert_eq!(refusal.header("retry-after"), "1");
    let with_any_text = stranger.with("authorization", "Bearer nonsense");
    first_refusal(&with_any_text, "/v1/keys").1.refused(429, "rate_limited");

    let ada = server.player("Ada");
    // Each is sent more often than the limit could have let through meanwhile.
    for _ in 0..5 {
        ada.get("/v1/keys").ok();
        assert_eq!(["/healthz", "/readyz", "/"].map(|path| stranger.get(path).status), [200; 3]);
        let ticket = ada.post("/v1/tickets", json!({})).created();
        assert!(
            stranger.stream(&format!("/v1/notices?ticket={}", text(&ticket["ticket"]))).is_ok()
        );
        stranger.with("x-forwarded-for", "192.0.2.7").get("/v1/keys").ok();
    }
}
