//! Signed games over HTTP. The cheats of an operator are in `crates/record/src/signing/tests`.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::support::*;

fn race(server: &Server) -> SignedGame {
    SignedGame::start(server, new_game("knight-race", "me open", json!({})))
}

fn report_on(server: &Server, replay: &str) -> Value {
    let report =
        server.player("Sceptic").send("POST", "/v1/replays/verify", replay.as_bytes()).ok();
    assert_eq!(report["sound"], true, "{report}");
    report
}

#[test]
fn every_game_is_played_signed_verified_forked_and_analysed() {
    let server = Server::start();
    let plain = [
        ("knight-race", "me open open"),
        ("jungle", "me open"),
        ("hidden-jungle", "me"),
        ("hidden-jungle", "me open"),
        ("sanguosha", "me open"),
        ("sanguosha", "me open open open open"),
    ];
    let with_packs = [
        ("sanguosha", "me open open", json!({"packs": ["maneuvering", "wind", "mountain"]})),
        ("sanguosha", "me open open open", json!({"mode": "2v2"})),
        ("sanguosha", "me open open open open open", json!({"mode": "3v3"})),
        ("sanguosha", "me open", json!({"mode": "1v1"})),
    ];
    let plain = plain.map(|(ruleset, seats)| (ruleset, seats, json!({})));
    for (ruleset, seats, options) in plain.into_iter().chain(with_packs) {
        let request = new_game(ruleset, seats, json!({ "options": options }));
        let table = SignedGame::start(&server, request);
        table.play_at_random(&mut Dice(1), 16);
        let replay = table.resign_all();
        let signing = report_on(&server, &replay)["signing"].take();
        assert_eq!((&signing["all_signed"], &signing["servers_word"]), (&json!(true), &json!([])));
        for (seat, signer) in items(&signing["seats"]).iter().zip(&table.signers) {
            assert_eq!(seat["keys"][0]["key"], signer.public_key());
        }

        let at = table.people.len() * 2 + 1;
        let fork = Game::create_at(
            table.client(0),
            &table.game.path("/forks"),
            json!({"at": at, "fresh_chance": false}),
        );
        let view_at =
            |game: &Game, query: &str| table.client(0).get(&game.path(query)).ok()["view"].take();
        assert_eq!(fork.created["signed"], false);
        assert_eq!(
            view_at(&fork, "?as=0"),
            view_at(&table.game, &format!("?as=0&at={at}")),
            "{ruleset}"
        );
        if seats == "me open" {
            assert!(!items(&table.game.analysis()["seats"]).is_empty());
        }
    }
}

#[test]
fn the_dice_are_those_of_the_documented_formula() {
    let mac = |key: &[u8], label, parts: &[&[u8]]| {
        let mac = Hmac::<Sha256>::new_from_slice(key).unwrap().chain_update(encode(label, parts));
        mac.finalize().into_bytes().to_vec()
    };
    let bytes = |digits: &Value| hex::decode(text(digits)).unwrap();
    let server = Server::start();
    let table = race(&server);
    table.play_at_random(&mut Dice(1), 12);
    let replay: Value = table.resign_all().parse().unwrap();

    let mut key = mac(&bytes(&replay["seed"]), "key", &[b"", b""]);
    let mut rolls = 0u32;
    for entry in items(&replay["entries"]) {
        if ["reveal", "move"].contains(&text(&entry["action"]["type"])) {
            key = mac(&key, "mix", &[&bytes(&entry["action"]["proof"]["link"])]);
        }
        for rolled in items(&entry["happenings"]).iter().filter(|it| it["type"] == "rolled") {
            let block = mac(&key, "rng", &[b"dice", &rolls.to_be_bytes(), &[0; 4]]);
            assert_eq!(rolled["value"], u32::from_be_bytes(block.as_chunks().0[0]) % 6 + 1);
            rolls += 1;
        }
    }
    assert!(rolls > 3);
}

#[test]
fn the_deal_waits_for_every_first_link_and_each_request_can_be_repeated() {
    let server = Server::start();
    let table = SignedGame::create(&server, new_game("sanguosha", "me open", json!({})));
    assert_eq!(
        (&table.game.created["ready_check"], &table.game.created["revealing"]),
        (&json!(true), &json!(false))
    );
    table.post(0, "/join", json!({})).refused(422, "bad_proof");
    let joins = [0, 1].map(|seat| table.join(seat));
    let twice = |seat, route, body: &Value| {
        let first = table.post(seat, route, body.clone()).ok();
        assert_eq!(table.post(seat, route, body.clone()).ok(), first);
        first
    };
    twice(0, "/join", &joins[0]);
    table
        .post(0, "/reveal", table.signers[0].reveal(&table.game.seen_by(0)))
        .refused(409, "not_now");
    let full = twice(1, "/join", &joins[1]);
    assert_eq!(
        json!([full["status"], full["revealing"], full["view"]]),
        json!(["waiting", true, null])
    );
    table.post(0, "/join", Signer::numbered(9).join(&full)).refused(422, "bad_proof");
    table.post(1, "/leave", json!({})).refused(409, "not_now");

    let reveals = [0, 1].map(|seat| table.signers[seat].reveal(&table.game.seen_by(seat)));
    assert_eq!(twice(1, "/reveal", &reveals[1])["signing"]["unrevealed"], json!([0]));
    let dealt = twice(0, "/reveal", &reveals[0]);
    assert_eq!(json!([dealt["status"], dealt["revealing"]]), json!(["playing", false]));

    let answer = table.signers[0].answer(&dealt, &dealt["prompt"]["default"]);
    let moved = twice(0, "/moves", &answer);
    table.play_at_random(&mut Dice(1), 3);
    assert_eq!(table.post(0, "/moves", answer).ok(), moved);
    table.post(1, "/join", joins[1].clone()).ok();
    twice(1, "/resign", &table.signed_body(1, json!({"type": "resign"})));
}

#[test]
fn a_missing_or_wrong_proof_is_refused_and_changes_nothing() {
    let server = Server::start();
    let table = race(&server);
    let before = table.game.seen_by(0);
    let roll = json!({"type": "roll"});
    let good = table.signers[0].answer(&before, &roll);
    let with = |field: &str, value: Value| {
        let mut body = good.clone();
        body["proof"][field] = value;
        body
    };
    let signed_as = |signer: &Signer, game: &Value, link: String| {
        let statement =
            json!({"type": "move", "prompt": good["prompt"], "move": roll, "link": link});
        json!({"prompt": good["prompt"], "move": roll, "proof": signer.prove(game, &statement)})
    };
    let next = || table.signers[0].next_link(&before);
    let earlier = table.client(0).get(&table.game.path("?at=3")).ok();
    for body in [
        json!({"prompt": good["prompt"], "move": roll}),
        json!({"prompt": good["prompt"], "move": roll, "proof": "mine"}),
        with("signature", json!("00".repeat(64))),
        with("signature", json!("not hex")),
        with("seen", json!(u32::MAX)),
        with("link", Value::Null),
        signed_as(&table.signers[1], &before, next()),
        signed_as(&table.signers[0], &earlier, next()),
        signed_as(&table.signers[0], &before, table.signers[0].tip()),
    ] {
        table.post(0, "/moves", body).refused(422, "bad_proof");
    }
    for (route, body) in [
        ("/resign", json!({})),
        ("/draw-offers", json!({"agree": true})),
        ("/auto-pass", json!({"enabled": true})),
        ("/keys", json!({"lost": true})),
    ] {
        table.post(0, route, body).refused(422, "bad_proof");
    }
    assert_eq!(table.game.seen_by(0), before);

    let plain = Game::start(&server, new_game("knight-race", "me open", json!({})));
    plain.seats[0].post(&plain.path("/moves"), good.clone()).refused(422, "bad_proof");
    assert!(plain.seen_by(0).get("signing").is_none());
    table.post(0, "/moves", good).ok();
}

#[test]
fn lists_say_which_games_are_signed() {
    let server = Server::start();
    let ada = server.player("Ada");
    for signed in [false, true] {
        let more = json!({"signed": signed, "visibility": "public"});
        ada.post("/v1/games", new_game("jungle", "me open", more)).created();
        for list in ["/v1/games", "/v1/open-games"] {
            assert_eq!(ada.get(list).ok()["items"][0]["signed"], signed, "{list}");
        }
    }
}

#[test]
fn what_cannot_be_signed_is_refused() {
    let server = Server::start();
    let ada = server.player("Ada");
    let mut passing = new_game("sanguosha", "me open", json!({"signed": true}));
    passing["seats"][0]["auto_pass"] = json!(true);
    for request in [
        new_game("jungle", "me open", json!({"signed": true, "practice": true})),
        new_game("jungle", "me me", json!({"signed": true})),
        passing,
    ] {
        ada.post("/v1/games", request).refused(422, "invalid_options");
    }
    let table = SignedGame::create(&server, new_game("knight-race", "me open open", json!({})));
    table.post(1, "/join", table.join(1)).ok();
    table.post(1, "/join", table.join(2)).refused(403, "forbidden");
}

#[test]
fn no_proof_reaches_another_viewer_before_the_end() {
    let server = Server::start();
    let table = SignedGame::start(
        &server,
        new_game("hidden-jungle", "me open", json!({"visibility": "public"})),
    );
    let game = table.game.seen_by(0);
    let answer = table.signers[0].answer(&game, &game["prompt"]["default"]);
    table.post(0, "/moves", answer.clone()).ok();
    table
        .post(0, "/auto-pass", table.signed_body(0, json!({"type": "auto_pass", "enabled": true})))
        .ok();

    let order = table.game.events(1).pop().unwrap();
    assert_eq!(json!([order["seat"], order["happenings"]]), json!([null, []]));
    for reader in [table.client(1), &server.stranger()] {
        for route in ["", "?at=5", "/events", "/receipt", "/replay"] {
            let told = reader.get(&table.game.path(route)).text;
            for field in ["signature", "link"] {
                assert!(!told.contains(text(&answer["proof"][field])), "{route} has the {field}");
            }
        }
    }
}

#[test]
fn bots_automatic_passes_and_a_referees_result_are_told_apart_from_signed_acts() {
    let server = Server::start();
    let referee = server.player("Referee");
    let table = SignedGame::start(
        &server,
        new_game(
            "sanguosha",
            "me random",
            // With no card that deals damage, the game cannot end before the referee ends it.
            json!({"referees": [referee.id], "options": {"cards": ["dodge", "peach", "snatch", "dismantle"]}}),
        ),
    );
    assert_eq!(table.game.seen_by(0)["seats"][0]["auto_pass"], false);
    let order = table.signed_body(0, json!({"type": "auto_pass", "enabled": true}));
    assert_eq!(table.post(0, "/auto-pass", order).ok()["seats"][0]["auto_pass"], true);
    table.play_at_random(&mut Dice(2), 60);
    let ruling = json!({"ruling": {"type": "result", "winners": [0]}, "reason": "Time"});
    referee.post(&table.game.path("/rulings"), ruling).ok();

    let signing = report_on(&server, &table.game.replay())["signing"].take();
    let kinds: Vec<_> =
        items(&signing["servers_word"]).iter().map(|it| text(&it["kind"])).collect();
    assert_eq!((kinds[0], kinds[kinds.len() - 1]), ("bot_move", "ruling"));
    assert!(signing["seats"][0]["automatic_passes"].as_u64() > Some(0), "{signing}");
    assert!(!items(&signing["unprotected_draws"]).is_empty());
    assert_eq!(json!([signing["all_signed"], signing["seats"][1]["bot"]]), json!([true, true]));
}

#[test]
fn a_timeout_is_the_servers_word() {
    let server = Server::start();
    let clock = json!({"clock": {"per_prompt_seconds": 1, "on_timeout": "forfeit"}});
    let table = SignedGame::start(&server, new_game("knight-race", "me open", clock));
    wait_until(|| table.game.seen_by(0)["status"] == "finished");
    let signing = report_on(&server, &table.game.replay())["signing"].take();
    assert_eq!(signing["servers_word"], json!([{"entry": 5, "kind": "timeout"}]));
}

#[test]
fn a_lost_device_is_replaced_in_mid_game_and_the_report_says_so() {
    let mut server = Server::start();
    let mut table = race(&server);
    table.play_at_random(&mut Dice(1), 2);
    table.signers[1] = Signer::numbered(9);
    let new_key = json!({"type": "new_key", "key": table.signers[1].public_key(), "link": table.signers[1].tip(), "lost": true});
    let body = table.signed_body(1, new_key);
    let replaced = table.post(1, "/keys", body.clone()).ok();
    assert_eq!(replaced["signing"]["replaced"], json!([1]));
    server.restart();
    assert_eq!(table.post(1, "/keys", body).ok(), replaced);
    table.play_at_random(&mut Dice(1), 6);
    for seat in [0, 1] {
        table
            .post(
                seat,
                "/draw-offers",
                table.signed_body(seat, json!({"type": "draw_offer", "agree": true})),
            )
            .ok();
    }

    let replay = table.game.replay();
    let signing = report_on(&server, &replay)["signing"].take();
    assert_eq!(
        json!([signing["seats"][0]["all_signed"], signing["seats"][1]["all_signed"]]),
        json!([true, false])
    );
    let printed = verify(&replay, &[]);
    assert_eq!(printed.code, 0);
    for warning in ["NOT EVERY ACT IS SIGNED", "WARNING: seat 1"] {
        assert!(printed.text.contains(warning), "{printed:?}");
    }
    assert_eq!(table.post(0, "/rematch", json!({})).created()["signed"], true);
}

#[test]
fn deleting_an_account_removes_its_seat_and_forges_no_resignation() {
    let server = Server::start();
    let table = race(&server);
    assert_eq!(table.client(1).send("DELETE", "/v1/players/me", b"").status, 204);
    assert_eq!(table.game.seen_by(0)["outcome"]["reason"], "removal");
    let signing = report_on(&server, &table.game.replay())["signing"].take();
    assert_eq!(
        json!([signing["all_signed"], signing["servers_word"][0]["kind"]]),
        json!([false, "removal"])
    );
}
