//! What an operator relies on: backups, the log, metrics, and who may sign up.

use crate::support::*;

#[test]
fn a_backup_of_a_busy_server_is_whole_and_signs_alike() {
    let server = Server::start();
    let finished = Game::start(&server, new_game("knight-race", "me open", json!({})));
    let replay = finished.finish();
    let busy = Game::start(
        &server,
        new_game("knight-race", "easy easy", json!({"options": {"length": 10_000, "tiles": {}}})),
    );
    let seq = |client: &Client| client.get(&busy.path("")).ok()["seq"].as_u64().unwrap();
    wait_until(|| seq(&busy.seats[0]) > 20);

    let copy = Database::file();
    let back_up = || fupan(&["backup", &copy.location, "--database", &server.database()]);
    assert_eq!(back_up().code, 0);
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&std::fs::metadata(&copy.location).unwrap()) & 0o777,
        0o600
    );
    assert!(back_up().text.contains("is not empty"));
    assert!(
        fupan(&["check", "--database", &copy.location]).text.contains("2 games checked, 0 damaged")
    );

    let restored = Server::on(copy);
    let same = |person: &Client| restored.stranger().signed_in(&person.id, &person.token);
    assert_eq!(same(&finished.seats[0]).get(&finished.path("/replay")).text, replay);
    assert!(seq(&same(&busy.seats[0])) > 20);
}

#[test]
fn the_log_has_each_request_by_its_id_and_route_and_nothing_that_the_caller_sent() {
    let server = Server::with(&["--log-format", "json"]);
    let game = Game::start(&server, new_game("knight-race", "me me", json!({})));
    let read = game.seats[0].with("x-request-id", "forged").get(&game.path("?link=hunter2"));
    server.fail_commits();
    let failed = game.play(0, json!({"type": "roll"}));

    let lines: Vec<Value> = server.log().lines().map(|line| line.parse().unwrap()).collect();
    let [read, failed] = [read, failed].map(|reply| {
        lines.iter().find(|it| it["request_id"] == reply.header("x-request-id")).unwrap()
    });
    assert_eq!(
        json!([read["method"], read["route"], read["status"]]),
        json!(["GET", "/v1/games/{id}", 200])
    );
    assert_eq!(json!([failed["level"], failed["code"]]), json!(["WARN", "overloaded"]));
    assert!(text(&failed["cause"]).contains("disk trouble"));
    assert!(
        ["forged", "hunter2", &game.seats[0].token].iter().all(|it| !server.log().contains(it))
    );
}

#[test]
fn metrics_are_on_their_own_address_and_go_by_route() {
    let mut server = Server::with(&WITH_METRICS);
    let metrics = Metrics::of(&mut server);
    let game = Game::start(&server, new_game("knight-race", "me me", json!({})));
    game.play_at_random(&mut Dice(1), 3);
    let _open = game.seats[0].stream(&game.path("/stream")).unwrap();
    server.stranger().get("/metrics").refused(404, "not_found");

    let page = metrics.page();
    for line in [
        r#"fupan_requests_total{status="200",method="POST",route="/v1/games/{id}/moves"} 3"#,
        r#"fupan_requests_total{status="404",method="GET",route="other"} 1"#,
        "fupan_streams 1",
        "fupan_failed_writes_total 0",
    ] {
        assert!(page.lines().any(|it| it == line), "{line} is not in {page}");
    }
    assert!(!page.contains(&game.id));
}

#[test]
fn signing_up_can_need_a_code_or_be_closed() {
    let sign_up = |server: &Server, code: Value| {
        server.stranger().post("/v1/players", json!({"name": "Ada", "code": code}))
    };
    let (guarded, closed) =
        (Server::with(&["--sign-up-code", "7B-2026"]), Server::with(&["--sign-up", "closed"]));
    assert_eq!(
        [&guarded, &closed].map(|it| it.stranger().get("/v1/server").ok()["sign_up"].take()),
        ["code", "closed"]
    );
    sign_up(&closed, json!("7B-2026")).refused(403, "sign_up_closed");
    for wrong in [Value::Null, json!(""), json!("7B-2027")] {
        sign_up(&guarded, wrong).refused(403, "wrong_sign_up_code");
    }
    sign_up(&guarded, json!(" 7B-2026")).created();
}

#[test]
fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    for (flags, status) in [(&[][..], 429), (&["--trusted-proxy", "127.0.0.0/8"], 403)] {
        let server = Server::with(flags);
        let guess = |hops: &str| {
            server
                .stranger()
                .with("x-forwarded-for", hops)
                .post("/v1/sessions", json!({"code": "wrong"}))
                .status
        };
        // All but the last hop is the guesser's own claim.
        assert!((0..2000).any(|nth| guess(&format!(
            "10.0.{}.{}, 192.0.2.1",
            nth / 256,
            nth % 256
        )) == 429));
        // The allowance refills as the test runs, so it takes a few tries to be sure.
        assert_eq!((0..20).map(|_| guess("192.0.2.2")).max(), Some(status));
    }
}

#[test]
fn one_player_cannot_hold_all_the_streams() {
    let server = Server::with(&[]);
    let game = Game::start(&server, new_game("knight-race", "me open", json!({})));
    let open = |seat: usize| game.seats[seat].stream(&game.path("/stream"));
    let held: Vec<_> = (0..200).map(|_| open(0).unwrap()).collect();
    assert!(open(0).err().unwrap().refused(429, "rate_limited").contains("200"));
    game.seats[0].get(&game.path("/events?after=1&wait=1")).refused(429, "rate_limited");
    assert!(open(1).is_ok());
    game.seats[0].post(&game.path("/resign"), json!({})).ok();
    held.into_iter().for_each(|stream| assert_eq!(stream.count(), 3));
    wait_until(|| open(0).is_ok());
}

#[test]
fn a_tournament_whose_log_was_altered_is_named_by_check() {
    let server = Server::start();
    let plan = json!({"name": "Cup", "ruleset": "jungle", "format": "knockout"});
    let id = server.player("Ada").post("/v1/tournaments", plan).created()["id"].take();
    server.tamper("UPDATE tournament_entries SET entry = replace(entry, 'Cup', 'Mug')");
    let check = fupan(&["check", "--database", &server.database()]);
    assert!(check.code == 1 && check.text.contains(text(&id)), "{check:?}");
}

#[test]
fn a_database_url_with_an_unknown_parameter_is_refused_without_being_repeated() {
    let refusal = fupan(&["check", "--database", "postgres://127.0.0.1:1/x?sslpassword=hunter2"]);
    assert!(
        refusal.code == 2 && refusal.text.contains("sslmode") && !refusal.text.contains("hunter2")
    );
}
