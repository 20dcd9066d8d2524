//! A takeback takes back the increments of the moves that it undoes.

use crate::support::*;

fn timed(server: &Server, increment: u32, referees: Value) -> Game {
    let clock = json!({"bank_seconds": 600, "increment_seconds": increment});
    let more = json!({"practice": true, "clock": clock, "referees": referees});
    Game::start(server, new_game("jungle", "me open", more))
}

/// Plays `moves` moves, and returns the entry of the first.
fn play(game: &Game, moves: usize) -> u64 {
    let first = game.seen_by(0)["seq"].as_u64().unwrap() + 1;
    game.play_at_random(&mut Dice(1), moves);
    first
}

fn agree_to_undo(game: &Game, seq: u64) {
    for seat in &game.seats {
        seat.post(&game.path("/takebacks"), json!({"seq": seq})).ok();
    }
}

/// Each seat's increments of 100 seconds, allowing for the time that the test has taken.
fn increments(game: &Game) -> Vec<u64> {
    let seen = game.seen_by(0);
    let banks =
        items(&seen["clocks"]["seats"]).iter().map(|it| it["remaining_ms"].as_u64().unwrap());
    banks.map(|bank| bank.div_ceil(100_000) - 6).collect()
}

fn format_version(game: &Game) -> Value {
    game.seats[0].post(&game.path("/resign"), json!({})).ok();
    let replay = game.replay();
    assert_eq!(verify(&replay, &[]).code, 0);
    replay.parse::<Value>().unwrap()["format_version"].take()
}

#[test]
fn by_consent_or_by_ruling_only_the_moves_that_stand_keep_their_increments() {
    let server = Server::start();
    let referee = server.player("Referee");
    let game = timed(&server, 100, json!([referee.id]));
    for moves in [1, 3] {
        agree_to_undo(&game, play(&game, moves));
        assert_eq!(increments(&game), [0, 0]);
    }
    let first = play(&game, 4);
    assert_eq!(increments(&game), [2, 2]);
    let ruling = json!({"ruling": {"type": "take_back", "seq": first + 1}, "reason": "A slip"});
    for _ in 0..2 {
        referee.with("idempotency-key", "once").post(&game.path("/rulings"), ruling.clone()).ok();
        assert_eq!(increments(&game), [1, 0]);
    }
    assert_eq!(format_version(&game), 2);
}

#[test]
fn a_replay_with_no_refund_stays_at_format_1() {
    let server = Server::start();
    let no_increment = timed(&server, 0, json!([]));
    agree_to_undo(&no_increment, play(&no_increment, 1));
    let no_takeback = timed(&server, 100, json!([]));
    play(&no_takeback, 2);
    assert_eq!([&no_increment, &no_takeback].map(format_version), [1, 1]);
}
