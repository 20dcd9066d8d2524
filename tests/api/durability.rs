//! An acknowledged move is never lost or doubled.

use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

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
fn every_acknowledged_move_survives_sigkill_under_load_once() {
    let mut server = Server::start();
    let games: Vec<_> = (0..16).map(|_| long_race(&server)).collect();
    let (acknowledged, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
    // Each client does as the documentation says: on no answer, it sends the same move again.
    let play = |game: &Game| {
        let mut answers: Vec<Value> = Vec::new();
        while !stop.load(SeqCst) && answers.len() < 3000 {
            match game.seats[0].try_send(
                "POST",
                &game.path("/moves"),
                &roll(answers.len() as u64 + 1),
            ) {
                Ok(reply) => {
                    answers.push(reply.ok());
                    acknowledged.fetch_add(1, SeqCst);
                }
                Err(_) => std::thread::sleep(Duration::from_millis(10)),
            }
        }
        answers
    };
    let answers: Vec<_> = std::thread::scope(|scope| {
        let clients: Vec<_> = games.iter().map(|game| scope.spawn(|| play(game))).collect();
        for _ in 0..5 {
            let target = acknowledged.load(SeqCst) + 300;
            wait_until(|| acknowledged.load(SeqCst) >= target);
            server.restart();
        }
        stop.store(true, SeqCst);
        clients.into_iter().map(|client| client.join().unwrap()).collect()
    });

    server.restart();
    for (game, answers) in games.iter().zip(answers) {
        game.seats[0].post(&game.path("/resign"), json!({"seat": 0})).ok();
        let replay = game.replay();
        assert!(fupan::Verifier::new().verify(replay.as_bytes()).unwrap().sound);
        let replay: Value = replay.parse().unwrap();
        let moves: Vec<_> = items(&replay["entries"])
            .iter()
            .filter(|entry| entry["action"]["type"] == "move")
            .collect();
        // The last move may have been stored while its answer was lost.
        assert!((answers.len()..=answers.len() + 1).contains(&moves.len()));
        for (entry, answer) in moves.iter().zip(&answers) {
            assert_eq!(
                json!([entry["seq"], entry["head"], entry["happenings"]]),
                json!([answer["seq"], answer["head"], answer["happenings"]])
            );
        }
    }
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

    server.sql("CREATE TRIGGER failing BEFORE INSERT ON progress BEGIN SELECT RAISE(ROLLBACK, 'disk trouble'); END").unwrap();
    let [winning, losing] = ["tiger", "cat"].map(attack);
    winning.refused(503, "overloaded");
    assert_eq!((winning.header("retry-after"), &winning.text), ("1", &losing.text));
    assert_eq!((game.seen_by(0), game.events(0).len()), (before, 1));

    server.sql("DROP TRIGGER failing").unwrap();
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
    let server = Server::start();
    let roundabout = server.file(".").join("fupan.db");
    let second = fupan(&["--listen", "127.0.0.1:0", "--database", roundabout.to_str().unwrap()]);
    assert_eq!(second.code, 2);
    assert!(second.text.contains("is in use by another Fupan process"), "{second:?}");
    server.player("Ada");
}
