//! Creating, joining, aborting and listing.

use crate::support::*;

fn names(game: &Value) -> Value {
    items(&game["seats"]).iter().map(|seat| seat["name"].clone()).collect()
}

#[test]
fn play_starts_when_the_last_seat_is_taken() {
    let server = Server::start();
    let (ada, bo, cy) = (server.player("Ada"), server.player("Bo"), server.player("Cy"));
    let game = Game::create(&ada, new_game("knight-race", "me open", json!({})));
    assert_eq!(
        json!([game.created["status"], game.created["seq"], game.created["view"]]),
        json!(["waiting", 0, null])
    );
    assert_eq!(game.created["options"]["tiles"]["pause"], json!([9, 27, 60, 93]));
    game.answer(0, &json!(1), &json!({"type": "roll"})).refused(409, "not_your_turn");
    ada.post(&game.path("/resign"), json!({})).refused(409, "game_not_started");

    let join =
        |player: &Client| player.post(&game.path("/join"), json!({"invite": game.invite(1)}));
    let joined = join(&bo).ok();
    assert_eq!(
        json!([joined["status"], joined["viewer"], joined["waiting_for"]]),
        json!(["playing", 1, [0]])
    );
    assert_eq!(join(&bo).ok(), joined);
    join(&cy).refused(409, "seat_taken");
    assert!(game.seen_by(0)["seats"][1].get("invite").is_none());
}

#[test]
fn of_rivals_for_one_seat_one_gets_it() {
    let server = Server::start();
    let game = Game::create(
        &server.player("Ada"),
        new_game("knight-race", "me open", json!({"visibility": "public"})),
    );
    let rivals: Vec<_> = (0..10).map(|_| server.player("Rival")).collect();
    let mut statuses =
        at_once(10, |index| rivals[index].send("POST", &game.path("/join"), b"").status);
    statuses.sort();
    assert_eq!(statuses, [vec![200], vec![409; 9]].concat());
}

#[test]
fn typed_names_must_differ_and_accounts_are_numbered() {
    let server = Server::start();
    let seats = json!([{"kind": "me", "name": "Zoë"}, {"kind": "me", "name": " ZOE\u{308}"}]);
    let ada = server.player("Ada");
    let clash = ada.post("/v1/games", json!({"ruleset": "knight-race", "seats": seats}));
    assert_eq!(clash.refused(422, "invalid_name"), "seats 0 and 1 have the same name");

    let game = Game::create(&ada, new_game("knight-race", "me me open", json!({})));
    let joined =
        server.player("ADA").post(&game.path("/join"), json!({"invite": game.invite(2)})).ok();
    assert_eq!(names(&joined), json!(["Ada", "Ada 2", "ADA 3"]));
}

#[test]
fn with_a_ready_check_everybody_sees_the_commitment_and_then_adds_entropy() {
    let server = Server::start();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let game = Game::create(&ada, new_game("knight-race", "me open", json!({"ready_check": true})));
    let header = bo.get(&game.path(&format!("?invite={}", game.invite(1)))).ok();
    assert_eq!(header["commitment"], game.created["commitment"]);
    assert!(header["seats"][1].get("invite").is_none());

    let join = |player: &Client, body| player.post(&game.path("/join"), body);
    assert_eq!(
        join(&bo, json!({"invite": game.invite(1), "entropy": "Bo's lucky words"})).ok()["status"],
        "waiting"
    );
    join(&bo, json!({"entropy": "second thoughts"})).refused(409, "seat_taken");
    let started = join(&ada, json!({"entropy": "c0ffee"})).ok();
    assert_eq!(started["status"], "playing");
    assert_eq!(join(&ada, json!({"entropy": "c0ffee"})).ok(), started);
    join(&ada, json!({"entropy": "too late"})).refused(409, "game_running");

    ada.post(&game.path("/resign"), json!({})).ok();
    let replay = game.replay();
    assert!(replay.contains("c0ffee") && !replay.contains("lucky"));
    let report = fupan::Verifier::new().verify(replay.as_bytes()).unwrap();
    assert_eq!(report.entropy_from, [0, 1]);
    let hash = "c97f1060305b0acbbae3f2e1ff30ef06a66eb7d9fb030f2f54af6e6db7e2b47a";
    let told = format!("seat 0 added c0ffee; seat 1 added {hash} (text that was not");
    assert!(json!(report).to_string().contains(&told), "{report:?}");
}

#[test]
fn a_practice_seed_gives_the_same_game_whatever_the_id_and_entropy() {
    let server = Server::start();
    let ada = server.player("Ada");
    let [one, other] = ["aa", "bb"].map(|entropy| {
        let game = Game::create(
            &ada,
            new_game(
                "knight-race",
                "me me",
                json!({"practice": true, "seed": SEED, "ready_check": true}),
            ),
        );
        ada.post(&game.path("/join"), json!({ "entropy": entropy })).ok();
        game.finish();
        game.events(0).iter().map(|event| event["happenings"].clone()).collect::<Vec<_>>()
    });
    assert_eq!(one, other);
}

#[test]
fn only_practice_may_be_seeded_or_arranged() {
    let server = Server::start();
    let ada = server.player("Ada");
    for more in [json!({"seed": SEED}), json!({"options": {"setup": {"positions": [1, 2]}}})] {
        assert!(
            ada.post("/v1/games", new_game("knight-race", "me me", more))
                .refused(422, "invalid_options")
                .contains("practice")
        );
    }
}

#[test]
fn an_idempotency_key_makes_one_game_for_each_player() {
    let mut server = Server::start();
    let (ada, bo) = (
        server.player("Ada").with("idempotency-key", "k"),
        server.player("Bo").with("idempotency-key", "k"),
    );
    let request = new_game("knight-race", "me open", json!({}));
    let answers = at_once(20, |_| ada.post("/v1/games", request.clone()).created());
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    let id = text(&answers[0]["id"]);
    bo.post(&format!("/v1/games/{id}/join"), json!({"invite": answers[0]["seats"][1]["invite"]}))
        .ok();

    server.restart();
    assert_eq!(ada.post("/v1/games", request.clone()).created(), answers[0]);
    assert_eq!(items(&ada.get("/v1/games").ok()["items"]).len(), 1);
    ada.post("/v1/games", new_game("knight-race", "me me", json!({})))
        .refused(422, "idempotency_key_reused");
    assert_ne!(bo.post("/v1/games", request).created()["id"], id);
}

#[test]
fn only_a_game_that_has_not_started_can_be_called_off() {
    let server = Server::start();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let game =
        Game::create(&ada, new_game("hidden-jungle", "me open", json!({"visibility": "public"})));
    bo.post(&game.path("/abort"), json!({})).refused(403, "forbidden");
    let aborted = ada.post(&game.path("/abort"), json!({})).ok();
    assert_eq!(aborted["status"], "aborted");
    assert_eq!(ada.post(&game.path("/abort"), json!({})).ok(), aborted);
    bo.post(&game.path("/join"), json!({})).refused(409, "game_over");
    assert_eq!(verify(game.replay(), &[]).code, 0);

    let running = Game::create(&ada, new_game("hidden-jungle", "me", json!({})));
    ada.post(&running.path("/abort"), json!({})).refused(409, "game_running");
}

#[test]
fn the_list_is_the_callers_own_filtered_and_paged() {
    let server = Server::start();
    let duel = Game::start(&server, new_game("knight-race", "me open", json!({})));
    let (ada, guest) = (&duel.seats[0], &duel.seats[1]);
    let hosted = Game::create(ada, new_game("knight-race", "open open", json!({})));
    let solo = Game::create(ada, new_game("hidden-jungle", "me", json!({})));
    ada.post(&solo.path("/resign"), json!({})).ok();
    let ids = |player: &Client, query: &str| -> Vec<String> {
        items(&player.get(&format!("/v1/games?{query}")).ok()["items"])
            .iter()
            .map(|game| text(&game["id"]).into())
            .collect()
    };
    assert_eq!(ids(ada, ""), [&*solo.id, &hosted.id, &duel.id]);
    assert_eq!(ids(ada, "status=waiting"), [&*hosted.id]);
    assert_eq!(ids(ada, "ruleset=hidden-jungle&status=finished"), [&*solo.id]);
    assert_eq!(ids(ada, "my_turn=true"), [&*duel.id]);
    assert_eq!(ids(guest, "my_turn=false"), [&*duel.id]);
    assert!(ids(guest, &format!("after={}", solo.id)).is_empty());

    let first = ada.get("/v1/games?limit=2").ok();
    let rest = ada.get(&format!("/v1/games?limit=2&after={}", text(&first["next"]))).ok();
    assert_eq!(json!([rest["items"][0]["names"], rest["next"]]), json!([["Ada", "Guest 1"], null]));
}
