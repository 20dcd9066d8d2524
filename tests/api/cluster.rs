//! Two servers on one PostgreSQL database, with each request sent to a chosen one.

use crate::support::*;

fn race(server: &Server, seats: &str, more: Value) -> Game {
    Game::start(server, new_game("knight-race", seats, more))
}

fn roll(game: &Game, server: usize, prompt: u64) -> Reply {
    game.seats[0]
        .at(server)
        .post(&game.path("/moves"), json!({"prompt": prompt, "move": {"type": "roll"}}))
}

fn plain_track() -> Value {
    json!({"options": {"length": 10_000, "tiles": {}}})
}

#[test]
#[ignore = "needs PostgreSQL"]
fn of_rival_moves_sent_to_both_one_wins_and_neither_answers_from_a_stale_cache() {
    let server = Server::on(postgres());
    let game = Game::start(&server, new_game("jungle", "me me", json!({})));
    for seq in 1..=10 {
        let prompt = game.asked().unwrap().1;
        let moves: Vec<_> = (0..16).map(|nth| Dice(seq * 100 + nth).build_move(&prompt)).collect();
        let send = |nth: usize| {
            game.seats[0]
                .at(nth % 2)
                .post(&game.path("/moves"), json!({"prompt": prompt["id"], "move": moves[nth]}))
        };
        let replies = at_once(moves.len(), send);
        let winner = replies.iter().position(|reply| reply.status == 200).unwrap();
        for (reply, chosen) in replies.iter().zip(&moves) {
            if *chosen == moves[winner] {
                assert_eq!(reply.text, replies[winner].text);
            } else {
                reply.refused(409, "stale_prompt");
            }
        }
        assert_eq!(
            [0, 1].map(|nth| game.seats[0].at(nth).get(&game.path("")).ok()["seq"].take()),
            [seq, seq]
        );
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_stream_on_one_is_fed_by_the_other_even_when_a_write_comes_with_no_hint() {
    let mut server = Server::on(postgres());
    let game = race(&server, "me me", plain_track());
    let mut stream = game.seats[0].at(0).stream(&game.path("/stream?after=0")).unwrap();
    for prompt in 1..=5 {
        let moved = roll(&game, 1, prompt).ok();
        assert_eq!(stream.next().unwrap()["position"]["head"], moved["head"]);
    }
    // The mover's hint now goes to a function that does nothing.
    server
        .sql(
            "CREATE FUNCTION public.pg_notify(text, text) RETURNS void LANGUAGE sql AS '';
         ALTER ROLE CURRENT_USER IN DATABASE NAME SET search_path = public, pg_catalog"
                .replace("NAME", server.database().rsplit('/').next().unwrap())
                .as_str(),
        )
        .unwrap();
    server.restart_one(1);
    roll(&game, 1, 6).ok();
    assert_eq!(stream.next().unwrap()["seq"], 6);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_token_revoked_on_one_stops_at_once_on_the_other_and_so_does_its_stream() {
    let server = Server::on(postgres());
    let game = race(&server, "me open", json!({}));
    let guest = &game.seats[1];
    let stream = guest.at(1).stream(&game.path("/stream?after=1")).unwrap();
    assert_eq!(guest.at(0).send("DELETE", "/v1/sessions/current", b"").status, 204);
    roll(&game, 0, 1).ok();
    assert!(stream.ends_cleanly());
    guest.at(1).get("/v1/players/me").refused(401, "unauthenticated");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn bots_clocks_and_analysis_go_on_once_when_their_server_dies() {
    let mut server = Server::on(postgres());
    let ada = server.player("Ada").at(0);
    let analysed = Game::create(&ada, new_game("sanguosha", "me me", json!({"max_moves": 60})));
    analysed.finish();
    let bots = Game::create(
        &ada,
        new_game("knight-race", "easy easy", json!({"options": {"length": 2000, "tiles": {}}})),
    );
    let timed = Game::create(
        &ada,
        new_game(
            "knight-race",
            "me me",
            json!({"clock": {"per_prompt_seconds": 2, "on_timeout": "forfeit"}}),
        ),
    );
    assert_eq!(ada.get(&analysed.path("/analysis")).status, 202);
    wait_until(|| server.sql("SELECT count(*) FROM analysis_claims").unwrap() == ["1"]);
    server.kill_one(0);

    // The survivor is asked for nothing until all is done.
    let left = "SELECT (SELECT count(*) FROM progress WHERE outcome IS NULL) + (SELECT count(*) FROM analysis_claims)";
    wait_until(|| server.sql(left).unwrap() == ["0"]);
    assert_eq!(server.sql("SELECT count(*) FROM analyses").unwrap(), ["1"]);
    let [bots, timed] = [bots, timed].map(|game| ada.at(1).get(&game.path("/replay")).text);
    assert_eq!([verify(&bots, &[]).code, verify(&timed, &[]).code], [0, 0]);
    assert_eq!(
        timed.parse::<Value>().unwrap()["entries"]
            .to_string()
            .matches(r#""type":"timed_out""#)
            .count(),
        1
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn both_sign_with_one_key_and_change_it_together() {
    let server = Server::on(postgres());
    let game = race(&server, "me me", json!({}));
    let signers = || {
        [0, 1].map(|nth| {
            game.seats[0].at(nth).get(&game.path("/receipt")).ok()["signature"]["public_key"].take()
        })
    };
    let before = signers();
    assert_eq!(fupan(&["replace-key", "--database", &server.database()]).code, 0);
    let after = signers();
    assert!(before[0] == before[1] && after[0] == after[1] && before != after);
    assert_eq!(server.sql("SELECT count(*) FROM signing_keys").unwrap(), ["2"]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_password_in_the_url_is_never_shown() {
    let missing = postgres().location.replace('@', ":hunter2@") + "_missing";
    for location in [missing.clone(), missing.replace("@127.0.0.1:", "@127.0.0.1:port")] {
        let output = fupan(&["check", "--database", &location]);
        assert!(output.code == 2 && !output.text.contains("hunter2"), "{output:?}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_that_wrote_last_is_still_right_after_a_request_was_routed_to_the_other() {
    let server = Server::on(postgres());
    let game = race(&server, "me me", plain_track());
    // In its copy, the prompt has not been put yet.
    roll(&game, 0, 1).ok();
    roll(&game, 1, 2).ok();
    assert_eq!(roll(&game, 0, 3).ok()["seq"], 3);
    // In its copy, the prompt is still open, so it tries to log the move.
    let fourth = roll(&game, 1, 4).ok();
    assert_eq!(roll(&game, 0, 4).ok(), fourth);
    // In its copy, the game goes on.
    roll(&game, 0, 5).ok();
    game.seats[0].at(1).post(&game.path("/resign"), json!({"seat": 0})).ok();
    roll(&game, 0, 6).refused(409, "game_over");
    assert_eq!(game.events(0).len(), 7);
}
