//! The WebSocket. It must do all as HTTP does, so most tests hold the one to the other.

mod callers;
mod follows;
mod moves;
mod wire;

use crate::support::*;

fn race(server: &Server) -> Game {
    let endless = json!({"options": {"length": 10_000, "tiles": {}}});
    Game::start(server, new_game("knight-race", "me open", endless))
}

fn with(mut request: Value, more: Value) -> Value {
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

/// `body` is as for `POST /v1/games/{id}/moves`.
fn move_in(game: &Game, body: Value) -> Value {
    with(json!({"type": "move", "game": game.id}), body)
}

fn roll(game: &Game, prompt: u32) -> Value {
    move_in(game, json!({"prompt": prompt, "move": {"type": "roll"}}))
}

fn follow(game: &Game, more: Value) -> Value {
    with(json!({"type": "follow_game", "game": game.id}), more)
}

fn ping() -> Value {
    json!({"type": "ping"})
}

/// The `seq` of each of a follow's next entries.
#[track_caller]
fn seqs(socket: &mut Socket, follow: u64, count: usize) -> Vec<u64> {
    (0..count).map(|_| socket.next(follow).unwrap()["seq"].as_u64().unwrap()).collect()
}
