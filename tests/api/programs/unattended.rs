//! Leagues that run with no hand on them.

use std::collections::HashSet;

use super::*;

/// `None` while the server is down, or if it refuses.
fn ask(program: &Client, method: &str, path: &str, body: &str) -> Option<Value> {
    let reply = program.try_send(method, path, body.as_bytes()).ok()?;
    (reply.status == 200).then_some(reply.json)
}

/// Joins the program's oldest game, or makes its move there. `None` if there was nothing to do.
fn take_a_turn(program: &Client) -> Option<Value> {
    let unfinished = ask(program, "GET", "/v1/games?unfinished=true&seated=true", "")?;
    let path = format!("/v1/games/{}", text(&items(&unfinished["items"]).last()?["id"]));
    let game = ask(program, "GET", &path, "")?;
    if game["status"] == "waiting" {
        return ask(program, "POST", &format!("{path}/join"), "{}");
    }
    let prompt = game["prompt"].as_object()?;
    let answer = json!({"prompt": prompt["id"], "move": prompt["default"]});
    ask(program, "POST", &format!("{path}/moves"), &answer.to_string())
}

/// The programs take turns, until the tournament as it is shown satisfies `is_done`.
fn play_until(league: &League, programs: &[Client], is_done: impl Fn(&Value) -> bool) {
    wait_until(|| {
        programs.iter().for_each(|program| _ = take_a_turn(program));
        is_done(&league.get(""))
    });
}

fn is_finished(tournament: &Value) -> bool {
    tournament["status"] == "finished"
}

/// `benches/league.py` does the same with 50 games a pairing.
#[test]
fn eight_programs_play_a_double_round_robin_of_duplicate_deals_through_a_kill() {
    let mut server = Server::start();
    // Every roll lands on a wheel, so that a game takes few moves.
    let options = json!({"length": 20, "tiles": {"wheel": Vec::from_iter(1..19)}});
    let plan = json!({"format": "double_round_robin", "duplicate": true, "games_per_pairing": 2,
        "auto_rounds": true, "starts_at": "2020-01-01T00:00:00Z", "options": options});
    let (league, programs) = League::of_programs(&server, 8, json!({}));
    league.organiser.send("PATCH", &league.path(""), plan.to_string().as_bytes()).ok();
    for games_over in [3, 40] {
        play_until(&league, &programs, |it| it["games_over"].as_u64() >= Some(games_over));
        server.restart();
    }
    play_until(&league, &programs, is_finished);

    for row in items(&league.get("/standings")["items"]) {
        assert_eq!(json!([row["score"]["games"], row["forfeits_lost"]]), json!([28, 0]), "{row}");
        let [low, share, high] = ["low", "share", "high"].map(|it| row["score"][it].as_f64());
        assert!(low < share && share < high, "{row}");
    }
    league.assert_archive_verifies();
}

#[test]
fn a_program_that_dies_loses_on_time_and_then_by_default_and_the_league_goes_on() {
    let server = Server::start();
    let plan = json!({"format": "double_round_robin", "duplicate": true, "games_per_pairing": 4,
        "auto_rounds": true, "forfeit_after_seconds": 3, "clock": {"per_prompt_seconds": 2}});
    let (league, programs) = League::of_programs(&server, 2, plan);
    let first = league.start(&programs).remove(0);
    sit_down(&first);
    play_until(&league, &programs[..1], is_finished);

    let games = league.get("/games")["items"].take();
    let played: Vec<_> = items(&games).iter().map(|game| game["played"] == true).collect();
    assert_eq!(played, [true, false, false, false, false, false, false, false]);
    assert_eq!(games[0]["outcome"]["reason"], "timeout");
    let [living, dead] = ["Program 0", "Program 1"].map(|name| league.standing(name));
    assert_eq!(json!([living["rank"], dead["points"], dead["score"]["games"]]), json!([1, 0.0, 1]));
    league.assert_archive_verifies();
}

#[test]
fn a_program_that_waits_in_a_later_game_cannot_hold_up_the_league() {
    let server = Server::start();
    let plan = json!({"duplicate": true, "games_per_pairing": 2, "forfeit_after_seconds": 2});
    let (league, programs) = League::of_programs(&server, 2, plan);
    for (game, program) in league.start(&programs).iter().zip(&programs) {
        program.post(&game.path("/join"), json!({})).ok();
    }
    wait_until(|| is_finished(&league.get("")));
    assert_eq!(league.standing("Program 1")["points"], 0.0);
    assert_eq!(league.standing("Program 0")["rank"], 1);
    league.assert_archive_verifies();
}

#[test]
fn a_program_is_told_of_all_200_games_of_a_pairing() {
    let server = Server::start();
    let plan = |games| json!({"duplicate": true, "games_per_pairing": games});
    let (league, programs) = League::of_programs(&server, 2, plan(200));
    let too_many =
        league.organiser.send("PATCH", &league.path(""), plan(202).to_string().as_bytes());
    too_many.refused(422, "invalid_options");
    let early = programs[0].stream("/v1/notices").unwrap();
    let games = league.start(&programs);
    assert_eq!(games.len(), 200);
    for mut notices in [early, programs[1].stream("/v1/notices").unwrap()] {
        let mut untold: HashSet<_> = games.iter().map(|game| game.id.as_str()).collect();
        while !untold.is_empty() {
            let notice = notices.next().expect("the stream stays open");
            assert_eq!([&notice["type"], &notice["tournament"]], ["invited", league.id.as_str()]);
            untold.remove(text(&notice["game"]));
        }
    }
}
