//! Webhooks: what they say, and that they arrive.

use std::collections::{HashMap, HashSet};

use crate::support::*;

fn race(server: &Server) -> Game {
    let more = json!({"options": {"length": 20}, "practice": true, "seed": SEED});
    Game::start(server, new_game("knight-race", "me open", more))
}

fn pending(server: &Server) -> String {
    server.sql("SELECT count(*) FROM webhook_outbox").unwrap().remove(0)
}

/// The type, `seq` and players of a message for each turn of a finished game, and one for its end.
fn expected_of(game: &Game) -> Vec<Value> {
    let player = |seat: u64| json!({"id": game.seats[seat as usize].id, "seats": [seat]});
    let entries = game.seats[0].stream(&game.path("/stream?as=public&after=0")).unwrap();
    let message = |entry: Value| match entry["position"]["waiting_for"][0].as_u64() {
        Some(seat) => json!(["your_turn", entry["seq"], [player(seat)]]),
        None => {
            let mut players = [player(0), player(1)];
            players.sort_by_key(|it| it["id"].to_string());
            json!(["game_over", entry["seq"], players])
        }
    };
    entries.map(message).collect()
}

fn gist(body: &Value) -> Value {
    json!([body["type"], body["data"]["seq"], body["data"]["players"]])
}

#[test]
fn each_turn_and_the_end_are_sent_once_and_an_imported_game_says_nothing() {
    let receiver = Receiver::accepting();
    let server = receiver.server();
    let game = race(&server);
    let replay = game.finish();
    game.seats[0].send("POST", "/v1/replays", replay.as_bytes()).created();

    let bodies = receiver.all_from(&server);
    assert_eq!(Vec::from_iter(bodies.iter().map(gist)), expected_of(&game));
    let ids: HashSet<_> = receiver.heard().iter().map(|it| it.id().to_owned()).collect();
    assert_eq!(ids.len(), bodies.len());
    assert!(!server.log().contains(WEBHOOK_KEY) && !server.log().contains("from=fupan"));
}

#[test]
fn an_invitation_and_its_end_say_whom_they_concern_and_nothing_more() {
    let receiver = Receiver::accepting();
    let server = receiver.server();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let seats = json!([{"kind": "me"}, {"kind": "invited", "player": bo.id}]);
    let game = Game::create(&ada, json!({"ruleset": "hidden-jungle", "seats": seats}));
    let data = json!({"game": game.id, "seq": 0, "players": [{"id": bo.id, "seats": [1]}]});
    assert_eq!(
        receiver.all_from(&server),
        [json!({"type": "invited", "timestamp": game.events(0)[0]["at"], "data": data})]
    );

    ada.post(&game.path("/abort"), json!({})).ok();
    let mut players = [json!({"id": ada.id, "seats": [0]}), json!({"id": bo.id, "seats": [1]})];
    players.sort_by_key(|it| it["id"].to_string());
    let data = json!({"game": game.id, "seq": 1, "players": players});
    assert_eq!(
        receiver.all_from(&server)[1..],
        [json!({"type": "game_over", "timestamp": game.events(0)[1]["at"], "data": data})]
    );
}

#[test]
fn a_seat_that_can_only_pass_is_announced_like_one_that_can_dodge() {
    let receiver = Receiver::accepting();
    let server = receiver.server();
    let told = ["dodge", "slash"].map(|held| {
        let seats = json!([{"hand": ["slash"]}, {"hand": [held]}]);
        let options = json!({"setup": {"turn": 0, "phase": "play", "seats": seats}});
        let more = json!({"practice": true, "seed": SEED, "options": options});
        let mut game = Game::create(&server.player("Ada"), new_game("sanguosha", "me open", more));
        game.seats[1] = server.player("Bo");
        let join = json!({"invite": game.invite(1), "auto_pass": true});
        game.seats[1].post(&game.path("/join"), join).ok();
        let prompt = game.seen_by(0)["prompt"].take();
        let offer = items(&prompt["offers"]).iter().find(|it| it["move"]["as"] == "slash").unwrap();
        let card = &offer["picks"][0]["from"][0];
        game.play(0, json!({"type": "use", "as": "slash", "cards": [card], "targets": [1]})).ok();
        let is_of_the_slash =
            |body: &Value| body["data"]["game"] == game.id.as_str() && body["data"]["seq"] == 2;
        let body = receiver.all_from(&server).into_iter().find(is_of_the_slash).unwrap();
        gist(&body).to_string().replace(&game.seats[1].id, "Bo")
    });
    let expected = json!(["your_turn", 2, [{"id": "Bo", "seats": [1]}]]).to_string();
    assert_eq!(told, [expected.as_str(); 2]);
}

#[test]
fn a_redirect_is_a_failure_and_is_tried_again_under_the_same_id() {
    let receiver = Receiver::answering(Some("303 See Other\r\nlocation: /elsewhere"));
    let mut server = receiver.lone_server();
    let metrics = Metrics::of(&mut server);
    race(&server);
    wait_until(|| metrics.read("failed_webhooks_total") > 0);
    wait_until(|| metrics.read("pending_webhooks") == 1);
    receiver.answer_from_now("202 Accepted");

    let bodies = receiver.all_from(&server);
    let heard = receiver.heard();
    assert!(heard.iter().all(|it| it.id() == heard[0].id() && it.body() == bodies[0]));
    assert_eq!(metrics.read("delivered_webhooks_total"), 1);
    assert_eq!(metrics.read("failed_webhooks_total") + 1, heard.len() as u64);
    assert!(server.log().contains("303 See Other"));
}

#[test]
fn a_message_waits_as_long_as_the_receiver_asks_but_not_past_a_restart() {
    let receiver = Receiver::answering(Some("429 Too Many Requests\r\nretry-after: 3000"));
    let mut server = receiver.server();
    race(&server);
    let put_off = "SELECT count(*) FROM webhook_outbox WHERE due >= created_at + 3000000";
    wait_until(|| server.sql(put_off).unwrap() == ["1"]);
    receiver.answer_from_now("200 OK");
    server.restart();
    assert!(receiver.all_from(&server).len() >= 2);
}

#[test]
fn play_goes_on_while_the_receiver_hangs_and_a_kill_loses_nothing() {
    let receiver = Receiver::answering(None);
    let mut server = receiver.server();
    let game = race(&server);
    wait_until(|| !receiver.heard().is_empty());
    game.finish();
    server.kill();
    receiver.answer_from_now("200 OK");
    if server.store.is_postgres() {
        // In place of waiting for the dead servers' claims to lapse.
        server.sql("UPDATE webhook_outbox SET due = 1").unwrap();
    }
    server.restart();

    let mut gists: Vec<_> = receiver.all_from(&server).iter().map(gist).collect();
    gists.dedup();
    assert_eq!(gists, expected_of(&game));
    let by_id: HashMap<_, _> =
        receiver.heard().iter().map(|it| (it.id().to_owned(), it.body())).collect();
    assert_eq!(by_id.len(), gists.len());
}

#[test]
fn the_outbox_drops_what_is_too_old_and_the_oldest_of_too_many() {
    let receiver = Receiver::answering(Some("410 Gone"));
    let mut server = receiver.lone_server();
    let metrics = Metrics::of(&mut server);
    race(&server);
    wait_until(|| server.log().contains("gets no more until a restart"));
    race(&server);
    let age_the_first = "UPDATE webhook_outbox SET created_at = created_at - 3 * 24 * 3600 * 1000 \
                         WHERE attempts = 1";
    server.sql(age_the_first).unwrap();
    wait_until(|| metrics.read("dropped_webhooks_total") == 1);
    assert_eq!(pending(&server), "1");

    let flood = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) \
                 INSERT INTO webhook_outbox (id, body, created_at) SELECT 'later', '', 9000000000000 FROM n";
    server.sql(flood).unwrap();
    wait_until(|| metrics.read("dropped_webhooks_total") == 2);
    assert_eq!(pending(&server), "100000");
    assert!(server.sql("SELECT id FROM webhook_outbox WHERE id <> 'later'").unwrap().is_empty());
    assert_eq!(receiver.heard().len(), 1);
}

#[test]
fn with_no_webhook_nothing_is_stored() {
    let server = Server::start();
    race(&server).finish();
    assert_eq!(pending(&server), "0");
}

#[test]
fn bad_flags_are_refused_without_being_repeated() {
    let receiver = Receiver::accepting();
    let store = Database::file();
    let good = format!("whsec_{WEBHOOK_KEY}");
    let refusal = |flags: &[&str]| {
        let serve = ["serve", "--listen", "127.0.0.1:0", "--database", &store.location];
        let output = fupan(&[&serve[..], flags].concat());
        assert_ne!(output.code, 0);
        assert!(!output.text.contains(&WEBHOOK_KEY[..8]), "{}", output.text);
        output.text
    };
    assert!(refusal(&["--webhook", &receiver.url]).contains("go together"));
    assert!(refusal(&["--webhook-secret", &good]).contains("go together"));
    for secret in [WEBHOOK_KEY, &good[..22], &format!("{good}!"), ""] {
        let flags = ["--webhook", &receiver.url, "--webhook-secret", secret];
        assert!(refusal(&flags).contains("at least 24 bytes"));
    }
    let other_scheme = receiver.url.replace("http", "ftp");
    let bad_port = receiver.url.replace("/hooks", "x/hooks");
    for url in ["", "/hooks", "http://", &other_scheme, &bad_port, &good] {
        assert!(refusal(&["--webhook", url, "--webhook-secret", &good]).contains("https:// URL"));
    }
    assert!(!std::path::Path::new(&store.location).exists());
}
