//! Nobody can make the server hold more than it was told to.

use std::io::{Read, Write};

use crate::support::*;

/// A finished public race, with every seat its creator's.
fn race_of(server: &Server, moves: usize) -> Game {
    let more = json!({
        "visibility": "public",
        "options": {"length": 10_000, "tiles": {}},
        "max_moves": moves,
    });
    let game = Game::start(server, new_game("knight-race", "me me", more));
    for nth in 0..moves {
        game.answer(nth % 2, &json!(nth + 1), &json!({"type": "roll"})).ok();
    }
    game
}

#[test]
fn forks_are_weighed_by_the_moves_that_they_inherit() {
    let mut server = Server::with(&[&WITH_METRICS[..], &["--cache-entries", "300"]].concat());
    let metrics = Metrics::of(&mut server);
    let game = race_of(&server, 201);
    for _ in 0..20 {
        let fork = game.seats[0].post(&game.path("/forks"), json!({"at": 200})).created();
        game.seats[0].get(&format!("/v1/games/{}", text(&fork["id"]))).ok();
    }
    assert!((1..=5).contains(&metrics.read("games_in_memory")));
    assert!((1..=300 * 384).contains(&metrics.read("game_bytes")));
}

#[test]
fn when_watched_games_fill_their_share_a_long_one_waits_and_a_short_one_does_not() {
    let flags = ["--cache-entries", "1", "--in-use-mib", "16", "--rate-limit", "off"];
    let mut server = Server::with(&[&WITH_METRICS[..], &flags].concat());
    let metrics = Metrics::of(&mut server);
    let (long, short) = (race_of(&server, 400), race_of(&server, 2));

    let ada = server.player("Ada");
    let mines: Vec<_> = (1..1500).map(|nth| 2 * nth).collect();
    let track = json!({"options": {"length": 10_000, "tiles": {"mine": mines}}});
    let mut streams = Vec::new();
    while metrics.read("game_bytes") < 14 << 20 {
        let game = Game::create(&ada, new_game("knight-race", "me me", track.clone()));
        streams.push((ada.stream(&game.path("/stream")).unwrap(), game));
    }
    let cause = ada.get(&long.path("")).refused(503, "overloaded");
    assert_eq!(cause, "too many long games are in use; send the request again");
    ada.get(&short.path("")).ok();

    for (stream, game) in streams {
        ada.post(&game.path("/resign"), json!({"seat": 0})).ok();
        assert_eq!(stream.last().unwrap()["position"]["status"], "finished");
    }
    wait_until(|| ada.get(&long.path("")).status == 200);
}

#[test]
fn downloads_that_are_left_unread_are_limited_and_spare_the_players() {
    let server = Server::with(&[]);
    let game = race_of(&server, 300);
    let path = game.path("/replay");
    let ask = |_| {
        let mut connection = std::net::TcpStream::connect(server.address()).unwrap();
        write!(connection, "GET {path} HTTP/1.1\r\nHost: fupan\r\n\r\n").unwrap();
        connection
    };
    let crowd: Vec<_> = (0..200).map(ask).collect();
    assert_eq!(verify(game.replay(), &[]).code, 0);

    let is_refused = |mut connection: &std::net::TcpStream| {
        let mut status_line = [0; 12];
        connection.read_exact(&mut status_line).unwrap();
        &status_line == b"HTTP/1.1 429"
    };
    assert!(crowd.iter().rev().any(is_refused));
    drop(crowd);
    wait_until(|| server.stranger().get(&path).status == 200);
}
