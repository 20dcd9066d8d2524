//! An acknowledged move is never lost or doubled.

use std::io::Write;
use std::net::TcpStream;

use crate::support::*;

fn long_race(server: &Server) -> Game {
    Game::start(
        server,
        new_game("knight-race", "me me", json!({"options": {"length": 10_000, "tiles": {}}})),
    )
}

fn roll(prompt: u64) -> Vec<u8> {
    json!({"prompt": prompt, "move": {"type": "roll"}}).to_string().into_bytes()
}

#[test]
fn a_connection_cut_at_any_point_and_a_retry_make_one_entry() {
    let mut server = Server::start();
    let game = long_race(&server);
    for prompt in 1..=40 {
        let body = String::from_utf8(roll(prompt)).unwrap();
        let request = format!(
            "POST {} HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {}\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            game.path("/moves"),
            game.seats[0].token,
            body.len(),
        );
        let mut connection = TcpStream::connect(server.address()).unwrap();
        let sent = if prompt % 4 == 0 { request.len() - 5 } else { request.len() };
        connection.write_all(&request.as_bytes()[..sent]).unwrap();
        if prompt % 4 == 1 {
            // The answer has come, so the move is committed. Closing on it unread resets the connection.
            connection.peek(&mut [0]).unwrap();
        }
        drop(connection);
        if prompt % 7 == 0 {
            server.restart();
        }
        assert_eq!(
            game.seats[0].send("POST", &game.path("/moves"), body.as_bytes()).ok()["seq"],
            prompt
        );
        assert_eq!(game.seen_by(0)["seq"], prompt);
    }
}

#[test]
fn a_result_is_not_shown_until_it_is_stored() {
    let server = Server::start();
    let more = json!({"practice": true, "options": jungle_setup(&["f6 1 wolf", "a6 1 cat"])});
    let game = Game::start(&server, new_game("hidden-jungle", "me", more));
    let before = game.seen_by(0);
    let attack = |animal| game.play(0, json!({"type": "summon", "animal": animal, "to": "f6"}));

    server.fail_commits();
    let [winning, losing] = ["tiger", "cat"].map(attack);
    winning.refused(503, "overloaded");
    assert_eq!((winning.header("retry-after"), &winning.text), ("1", &losing.text));
    assert_eq!((game.seen_by(0), game.events(0).len()), (before, 1));

    server.let_commits_pass();
    let stored = attack("tiger").ok();
    assert_eq!(stored["happenings"][1]["result"], "win");
    assert_eq!(
        game.answer(0, &json!(1), &json!({"type": "summon", "animal": "tiger", "to": "f6"})).ok(),
        stored
    );
}

#[test]
fn one_writes_conflict_does_not_fail_the_moves_batched_with_it() {
    let server = Server::start();
    let games: Vec<_> = (0..8).map(|_| long_race(&server)).collect();
    let repeater = server.player("Bo").with("idempotency-key", "again");
    at_once(16, |index| {
        for prompt in 1..=25 {
            match games.get(index) {
                Some(game) => game.seats[0].send("POST", &game.path("/moves"), &roll(prompt)).ok(),
                None => repeater
                    .post("/v1/games", new_game("knight-race", "me me", json!({})))
                    .created(),
            };
        }
    });
    assert_eq!(server.sql("SELECT count(*) FROM entries").unwrap(), [(8 * 26 + 1).to_string()]);
}

#[test]
fn a_second_server_on_the_same_file_is_refused() {
    let server = Server::on(Database::file());
    let roundabout = server.file(".").join("fupan.db");
    let second = fupan(&["--listen", "127.0.0.1:0", "--database", roundabout.to_str().unwrap()]);
    assert_eq!(second.code, 2);
    assert!(second.text.contains("is in use by another Fupan process"), "{second:?}");
    server.player("Ada");
}
