//! Setting assignments, and running the lesson.

use super::{Class, column};
use crate::support::*;

#[test]
fn those_present_are_paired_once_and_a_bot_takes_the_odd_seat() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo\nCy\nDee\nEve\nFay");
    for card in &class.list("/cards")[..5] {
        class.sign_in(text(&card["code"])).created();
    }
    let mut present = items(&class.teacher.get(&class.path("")).ok()["pupils"]).to_vec();
    present.retain(|pupil| pupil["present"] == true);
    let request = json!({"kind": "pairs", "ruleset": "jungle", "pupils": column(&present, "id")});
    let once = class.teacher.with("idempotency-key", "monday");
    let replies = at_once(8, |_| once.post(&class.path("/assignments"), request.clone()).created());
    assert!(replies.iter().all(|it| *it == replies[0]) && replies[0]["games"] == 3);

    let tables = class.list("/tables");
    let mut names: Vec<_> =
        tables.iter().flat_map(|it| items(&it["seats"])).map(|it| text(&it["name"])).collect();
    names.sort_unstable();
    assert_eq!(names, ["Ada", "Bo", "Bot (normal)", "Cy", "Dee", "Eve"]);
    let game = class.teacher.get(&format!("/v1/games/{}", text(&tables[0]["game"]))).ok();
    assert_eq!(json!([game["referees"][0], game["status"]]), json!([class.teacher.id, "playing"]));
}

#[test]
fn a_frozen_class_waits_for_next_week_and_for_another_teacher() {
    let mut server = Server::start();
    let class = Class::new(&server, "Ada\nBo\nCy");
    let pupils = class.pupils();
    class.assign("exercise", "knight-race", json!({"clock": {"per_prompt_seconds": 3600}}));
    for _repeat in 0..2 {
        assert_eq!(
            column(items(&class.post("/pause", json!({})).ok()["items"]), "paused"),
            json!([true, true, true])
        );
    }
    server.restart();
    let game = class.game_of(&pupils[0]);
    game.play(0, json!({"type": "roll"})).refused(409, "game_paused");
    pupils[0].post(&game.path("/resign"), json!({})).refused(409, "game_paused");
    let substitute = server.player("Substitute");
    class.post("/teachers", json!({"player": substitute.id})).ok();
    substitute.post(&class.path("/resume"), json!({})).ok();
    game.play(0, json!({"type": "roll"})).ok();
    assert_eq!(game.events(0).iter().filter(|it| it["reason"].is_string()).count(), 2);
}

#[test]
fn in_a_game_of_teams_the_bots_are_shared_between_the_sides() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo\nCy\nDee");
    class.assign("pairs", "sanguosha", json!({"options": {"mode": "3v3"}}));
    let game =
        class.teacher.get(&format!("/v1/games/{}", text(&class.list("/tables")[0]["game"]))).ok();
    let kinds = column(items(&game["seats"]), "kind");
    assert_eq!(kinds, json!(["player", "player", "bot", "player", "player", "bot"]));
}

#[test]
fn an_assignment_that_cannot_be_set_says_why_and_writes_nothing() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let before = server.row_counts();
    for (request, cause) in [
        (json!({"kind": "pairs"}), "needs a `ruleset`"),
        (json!({"kind": "pairs", "ruleset": "jungle", "seed": SEED}), "for an exercise"),
        (json!({"kind": "pairs", "ruleset": "jungle", "seats": 0}), "not 0"),
        (json!({"kind": "pairs", "ruleset": "jungle", "options": 3}), "must be an object"),
        (json!({"kind": "pairs", "ruleset": "jungle", "pupils": []}), "at least one"),
        (
            json!({"kind": "pairs", "ruleset": "jungle", "pupils": [class.teacher.id]}),
            "not a pupil",
        ),
        (json!({"kind": "exercise", "ruleset": "jungle", "seat": 2}), "0 to 1"),
        (json!({"kind": "exercise", "ruleset": "jungle", "seed": "12"}), "`seed`"),
    ] {
        let refusal = class.post("/assignments", request).refused(422, "invalid_options");
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(server.row_counts(), before);
}

#[test]
fn an_exercise_can_begin_at_a_step_of_any_replay() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let source = Game::start(
        &server,
        new_game("knight-race", "me me", json!({"practice": true, "seed": SEED})),
    );
    let imported = class.teacher.send("POST", "/v1/replays", source.finish().as_bytes()).created();
    let then = source.seats[0].get(&source.path("?at=5")).ok();
    let start = |game: &Value| {
        class.post("/assignments", json!({"kind": "exercise", "from": {"game": game, "at": 5}}))
    };
    start(&then["id"]).refused(404, "not_found");
    start(&imported["id"]).created();
    let rolls: Vec<_> = class
        .pupils()
        .iter()
        .map(|pupil| {
            let game = class.game_of(pupil);
            assert!(game.created["fork"].is_null());
            assert_eq!(
                json!([game.created["view"], game.created["viewer"]]),
                json!([then["view"], then["waiting_for"][0]])
            );
            game.answer(0, &game.created["prompt"]["id"], &game.created["prompt"]["default"])
                    .ok()["happenings"]
                    .take()
        })
        .collect();
    assert_eq!(rolls[0], rolls[1]);
}
