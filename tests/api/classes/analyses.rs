//! A class's games are analysed as they end. No test here reads the class's pages after an ending,
//! since those start any analysis that is missing.

use super::*;
use crate::endings::{UNREAD, games_in};

fn analysed(server: &Server) -> Vec<String> {
    games_in(server, "analyses", "game")
}

/// The feed has been read to its end, and every job that came of it is over.
fn wait_for_analyses(server: &Server) {
    wait_until(|| server.sql(UNREAD).unwrap() == ["0"]);
    wait_until(|| server.sql("SELECT count(*) FROM analysis_claims").unwrap() == ["0"]);
}

fn exercise(server: &Server, roster: &str) -> Vec<Game> {
    let class = Class::new(server, roster);
    class.assign("exercise", "knight-race", short_race());
    class.pupils().iter().map(|pupil| class.game_of(pupil)).collect()
}

#[test]
fn a_game_of_a_class_is_analysed_unasked_and_no_other_is() {
    let server = Server::start();
    let games = exercise(&server, "Ada\nBo");
    Game::start(&server, new_game("knight-race", "me me", short_race())).finish();
    resign(&games[1]);
    wait_for_analyses(&server);
    assert_eq!(analysed(&server), [games[1].id.clone()]);
}

#[test]
fn endings_that_a_killed_server_had_not_read_are_analysed_even_after_a_damaged_one() {
    let mut server = Server::start();
    let games = exercise(&server, "Ada\nBo");
    for game in &games {
        resign(game);
    }
    server.kill();
    // As if it had been killed just after the two commits.
    server.tamper(
        "DELETE FROM analyses; DELETE FROM analysis_claims; UPDATE feed_cursors SET position = 0;
         UPDATE entries SET at = at + 1 WHERE game = 1",
    );
    server.restart();
    wait_for_analyses(&server);
    assert_eq!(analysed(&server), [games[1].id.clone()]);
}

#[test]
fn more_endings_than_the_queue_holds_for_one_class_are_all_analysed() {
    let server = Server::start();
    let roster: String = (1..=120).map(|nth| format!("{nth},Pupil {nth}\n")).collect();
    let class = Class::new(&server, &format!("Number,Name\n{roster}"));
    let assignment = class.assign("exercise", "knight-race", short_race());
    class.post(&format!("/assignments/{assignment}/close"), json!({})).ok();
    wait_for_analyses(&server);
    assert_eq!(analysed(&server).len(), 120);
}
