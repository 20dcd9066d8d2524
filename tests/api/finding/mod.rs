//! Finding a game: the queue, waiting tables, draws by agreement and ratings.

mod draws;
mod queue;
mod ratings;
mod tables;

use crate::support::*;

/// Each ruleset, with each number of seats from two up.
fn every_table(server: &Server) -> Vec<(String, usize)> {
    let rulesets = server.stranger().get("/v1/rulesets").ok();
    let tables = items(&rulesets["items"]).iter().flat_map(|ruleset| {
        let most = ruleset["max_seats"].as_u64().unwrap() as usize;
        (2..=most).map(|seats| (text(&ruleset["id"]).to_owned(), seats))
    });
    tables.collect()
}

fn people(server: &Server, count: usize) -> Vec<Client> {
    (0..count).map(|nth| server.player(&format!("Player {nth}"))).collect()
}

/// A game in play, with these people in its seats.
fn seated(people: &[Client], ruleset: &str, more: Value) -> Game {
    let seats = format!("me{}", " open".repeat(people.len() - 1));
    let game = Game::create(&people[0], new_game(ruleset, &seats, more));
    for (seat, guest) in people.iter().enumerate().skip(1) {
        guest.post(&game.path("/join"), json!({"invite": game.invite(seat)})).ok();
    }
    Game { seats: people.to_vec(), ..game }
}

fn resign(game: &Game, seat: usize) {
    game.seats[seat].post(&game.path("/resign"), json!({})).ok();
}

fn vote(game: &Game, seat: usize, agree: bool) -> Reply {
    game.seats[seat].post(&game.path("/draw-offers"), json!({"agree": agree}))
}

fn program_of(server: &Server, owner: &Client) -> Client {
    let program = owner.post("/v1/programs", json!({"name": "Deep Jungle"})).created();
    server.stranger().signed_in(text(&program["id"]), text(&program["token"]))
}

/// The class's path, and its pupils.
fn new_class(
    server: &Server,
    teacher: &Client,
    settings: Value,
    roster: &str,
) -> (String, Vec<Client>) {
    let class =
        format!("/v1/classes/{}", text(&teacher.post("/v1/classes", settings).created()["id"]));
    teacher
        .with("content-type", "text/csv")
        .send("POST", &format!("{class}/roster"), roster.as_bytes())
        .ok();
    let cards = teacher.get(&format!("{class}/cards")).ok();
    let pupils = items(&cards["items"]).iter().map(|card| {
        let session =
            server.stranger().post("/v1/sessions", json!({"code": card["code"]})).created();
        server.stranger().signed_in(text(&session["id"]), text(&session["token"]))
    });
    (class, pupils.collect())
}

fn ban(server: &Server, player: &Client) {
    server.administrator().put(&format!("/v1/admin/players/{}/ban", player.id), json!({})).ok();
}

#[track_caller]
fn assert_sound_at_format(replay: &str, version: u32) {
    assert_eq!(replay.parse::<Value>().unwrap()["format_version"], version);
    let report = verify(replay, &[]);
    assert_eq!(report.code, 0, "{}", report.text);
}
