//! Who may see a game, and as whom.

use crate::support::*;

#[test]
fn a_private_game_is_like_no_game_at_all_to_outsiders() {
    let server = Server::start();
    let game = Game::start(&server, new_game("hidden-jungle", "me open", json!({})));
    let (outsider, nowhere) = (server.player("Outsider"), "00000000-0000-4000-8000-000000000000");
    for (method, path, _) in contract::operations().filter(|(_, path, _)| path.contains("{id}")) {
        let body: &[u8] = match path.rsplit('/').next().unwrap() {
            "moves" => br#"{"prompt": 1, "move": {"type": "roll"}}"#,
            "forks" => br#"{"at": 1}"#,
            "takebacks" => br#"{"seq": 1}"#,
            "rulings" => br#"{"ruling": {"type": "pause"}, "reason": "x"}"#,
            "device" => br#"{"seat": 0}"#,
            "auto-pass" => br#"{"enabled": true}"#,
            "draw-offers" => br#"{"agree": true}"#,
            "attempts" => br#"{"give_up": true}"#,
            _ => b"",
        };
        let [hidden, absent] = [&*game.id, nowhere].map(|id| {
            outsider.send(
                &method,
                &path.replace("{id}", id).replace("{link_id}", nowhere).replace("{seq}", "1"),
                body,
            )
        });
        // A tournament's routes may refuse the empty body first.
        if !path.starts_with("/v1/tournaments") {
            hidden.refused(404, "not_found");
        }
        assert_eq!(hidden.text, absent.text, "{method} {path}");
    }
}

#[test]
fn while_a_game_runs_a_seat_is_for_its_holder_and_afterwards_for_all() {
    let server = Server::start();
    let game =
        Game::start(&server, new_game("hidden-jungle", "me open", json!({"visibility": "public"})));
    game.play_at_random(&mut Dice(1), 3);
    let (creator, stranger) = (&game.seats[0], server.stranger());
    assert_eq!(stranger.get(&game.path("")).ok()["viewer"], "public");
    for query in ["?as=1", "?as=all", "?as=all&at=0", "/events?as=1", "/events?as=all"] {
        creator.get(&game.path(query)).refused(403, "forbidden");
        stranger.get(&game.path(query)).refused(403, "forbidden");
    }
    stranger.signed_in("", "wrong").get(&game.path("")).refused(401, "unauthenticated");
    stranger
        .with("authorization", "Basic eDp5")
        .get(&game.path(""))
        .refused(401, "unauthenticated");
    server.player("Cy").post(&game.path("/resign"), json!({})).refused(403, "forbidden");
    creator.get(&game.path("/replay")).refused(409, "game_running");
    let then = game.seen_by(1);

    creator.post(&game.path("/resign"), json!({})).ok();
    let again = stranger.get(&game.path(&format!("?as=1&at={}", then["seq"]))).ok();
    assert_eq!(
        json!([again["view"], again["prompt"], again["head"]]),
        json!([then["view"], then["prompt"], then["head"]])
    );
    assert!(
        items(&stranger.get(&game.path("")).ok()["view"]["board"])
            .iter()
            .all(|piece| piece["animal"].is_string())
    );
    assert!(stranger.get(&game.path("?as=all")).ok()["seed"].is_string());
    assert!(stranger.get(&game.path("?at=99")).refused(404, "not_found").contains("no entry 99"));
    stranger.get(&game.path("?as=2")).refused(400, "malformed_request");
}

#[test]
fn a_practice_games_seed_and_setup_are_shown_only_to_its_creator_as_all() {
    let server = Server::start();
    let options = jungle_setup(&["a1 0 cat", "f6 1 dog"]);
    let game = Game::start(
        &server,
        new_game(
            "hidden-jungle",
            "me open",
            json!({"practice": true, "seed": SEED, "options": options}),
        ),
    );
    for shown in [&game.created, &game.seen_by(0), &game.seen_by(1)] {
        assert_eq!(
            json!([shown["practice"], shown.get("seed"), shown["options"].get("setup")]),
            json!([true, null, null])
        );
    }
    let all = game.seats[0].get(&game.path("?as=all")).ok();
    assert_eq!(
        json!([all["seed"], all["options"]["setup"], all["view"]["board"][1]["animal"]]),
        json!([SEED, options["setup"], "dog"])
    );
    game.seats[1].get(&game.path("?as=all")).refused(403, "forbidden");
}

#[test]
fn a_viewing_link_shows_the_public_view_until_any_member_revokes_it() {
    let server = Server::start();
    let game = Game::start(&server, new_game("hidden-jungle", "me open", json!({})));
    let link = game.seats[1].post(&game.path("/links"), json!({})).created();
    assert_eq!(game.seats[1].post(&game.path("/links"), json!({})).created(), link);
    assert_eq!(game.seats[0].get(&game.path("/links")).ok()["items"], json!([link]));

    let visit = |rest: &str| {
        server.stranger().get(&game.path(&format!("{rest}link={}", text(&link["link"]))))
    };
    assert_eq!(visit("?").ok()["viewer"], "public");
    visit("/events?").ok();
    visit("/receipt?").ok();
    visit("?as=0&").refused(403, "forbidden");
    for _ in 0..2 {
        assert_eq!(
            game.seats[0]
                .send("DELETE", &game.path(&format!("/links/{}", text(&link["id"]))), b"")
                .status,
            204
        );
    }
    visit("?").refused(404, "not_found");
}

#[test]
fn no_id_that_others_can_see_opens_any_door() {
    let server = Server::start();
    let (ada, outsider) = (server.player("Ada"), server.player("Outsider"));
    let game = Game::create(&ada, new_game("knight-race", "me open", json!({})));
    let link = ada.post(&game.path("/links"), json!({})).created();
    let seen = [
        &game.created["id"],
        &game.created["creator"],
        &game.created["commitment"],
        &game.created["head"],
        &link["id"],
    ];
    for value in seen
        .map(text)
        .into_iter()
        .flat_map(|it| [it.to_owned(), it.replace('-', "")[..32].to_owned()])
    {
        outsider.signed_in("", &value).get("/v1/games").refused(401, "unauthenticated");
        outsider.post(&game.path("/join"), json!({ "invite": value })).refused(404, "not_found");
        outsider
            .get(&game.path(&format!("?link={value}&invite={value}")))
            .refused(404, "not_found");
    }
    outsider.post(&game.path("/join"), json!({"invite": link["link"]})).refused(404, "not_found");
}

#[test]
fn several_seats_on_one_device_see_as_the_first_that_is_awaited() {
    let server = Server::start();
    let game = Game::start(&server, new_game("hidden-jungle", "me me", json!({})));
    let second_prompt = game.seen_by(1)["prompt"]["id"].take();
    let after = game.play(0, json!({"type": "deploy_at_random"})).ok();
    assert_eq!(
        json!([after["viewer"], after["prompt"]["id"], after["view"]["board"]]),
        json!([1, second_prompt, []])
    );
}
