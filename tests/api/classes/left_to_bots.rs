//! A pupil who is out of an exercise learns nothing from the bots that play on.

use super::{Class, column, resign};
use crate::support::twins::Twins;
use crate::support::*;

/// The pupil's game of a new exercise. A classmate, who never moves, keeps its deal under embargo.
fn exercise(class: &Class, pupils: &[Client], ruleset: &str, mut more: Value) -> Game {
    more["bot"] = json!("random");
    class.assign("exercise", ruleset, more);
    let game = class.game_of(&pupils[0]);
    wait_until(|| game.seen_by(0)["waiting_for"] == json!([0]));
    game
}

fn work_item(class: &Class, reader: &Client, game: &Game) -> Value {
    reader.get(&class.path(&format!("/work?game={}", game.id))).ok()["items"][0].take()
}

/// What a viewing link and the projector show must be what the pupil may see.
fn assert_watchers_see_no_more(class: &Class, game: &Game) {
    let link = game.seats[0].post(&game.path("/links"), json!({})).created()["link"].take();
    let by_link = format!("?link={}", text(&link));
    for (watcher, query) in [(&class.stranger, by_link.as_str()), (&class.teacher, "?as=public")] {
        let shown = |reader: &Client, query: &str| {
            let position = reader.get(&game.path(query)).ok();
            let streamed =
                Value::from_iter(reader.stream(&game.path(&format!("/stream{query}"))).unwrap());
            let events = reader.get(&game.path(&format!("/events{query}"))).ok();
            json!([position["seq"], position["view"], position["outcome"], streamed, events])
        };
        assert_eq!(shown(watcher, query), shown(&game.seats[0], "?as=public"));
    }
}

/// In one twin the bots play on. In the other, the teacher stops them at once.
#[test]
fn twins_that_differ_only_after_the_pupil_left_are_alike_in_every_game_at_every_size() {
    let server = Server::start();
    for ruleset in items(&server.stranger().get("/v1/rulesets").ok()["items"]) {
        let class = Class::new(&server, "Ada\nBo");
        let pupils = class.pupils();
        for seats in ruleset["min_seats"].as_u64().unwrap()..=ruleset["max_seats"].as_u64().unwrap()
        {
            let more = json!({"seats": seats, "seed": SEED});
            let games =
                [(); 2].map(|()| exercise(&class, &pupils, text(&ruleset["id"]), more.clone()));
            let [left, _] = games.each_ref().map(resign);
            if left["outcome"].is_null() {
                let ruling =
                    json!({"ruling": {"type": "result", "winners": [1]}, "reason": "Bell"});
                class.teacher.post(&games[1].path("/rulings"), ruling).ok();
                let seq = left["seq"].as_u64().unwrap();
                wait_until(|| {
                    class.teacher.get(&games[0].path("")).ok()["seq"].as_u64() > Some(seq + 2)
                });
            }
            for game in &games {
                assert_eq!(game.seen_by(0)["seq"], left["seq"]);
                assert_eq!(resign(game)["seq"], left["seq"]);
                let told = work_item(&class, &pupils[0], game);
                assert_eq!(
                    [&told["status"], &told["outcome"]],
                    [&left["status"], &left["outcome"]]
                );
                assert_watchers_see_no_more(&class, game);
            }
            Twins::of(games, vec![pupils[0].clone()]).assert_alike();
            for assignment in class.list("/assignments") {
                class
                    .post(&format!("/assignments/{}/close", text(&assignment["id"])), json!({}))
                    .ok();
            }
        }
    }
}

#[test]
fn a_lord_who_gives_up_is_not_told_who_the_rebels_are() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    let games =
        [["rebel", "renegade", "loyalist"], ["loyalist", "renegade", "rebel"]].map(|roles| {
            let seats: Vec<_> = ["lord"]
                .iter()
                .chain(&roles)
                .map(|role| json!({"role": role, "hand": ["slash"]}))
                .collect();
            let options =
                json!({"mode": "identity", "setup": {"seats": seats, "turn": 0, "phase": "play"}});
            exercise(
                &class,
                &pupils,
                "sanguosha",
                json!({"seats": 4, "seed": SEED, "options": options}),
            )
        });
    for (game, rebel) in games.iter().zip([1, 3]) {
        assert_eq!(resign(game)["outcome"]["winners"], json!([]));
        assert_eq!(work_item(&class, &pupils[0], game)["outcome"]["winners"], json!([]));
        assert_eq!(work_item(&class, &class.teacher, game)["outcome"]["winners"], json!([rebel]));
        assert_watchers_see_no_more(&class, game);
    }
    let twins = Twins::of(games, vec![pupils[0].clone()]);
    twins.assert_alike();
    resign(&class.game_of(&pupils[1]));
    assert_eq!(twins.games[1].seen_by(0)["outcome"]["winners"], json!([3]));
}

#[test]
fn a_pupil_who_is_timed_out_or_listening_hears_no_more_until_the_embargo_lifts() {
    let mut server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    let race = json!({"seats": 3, "options": {"length": 20}, "clock": {"per_prompt_seconds": 1}, "ready_check": true});
    class.assign("exercise", "knight-race", race);
    let [game, unopened] = [0, 1].map(|nth| class.game_of(&pupils[nth]));
    let stream = pupils[0].stream(&game.path("/stream")).unwrap();
    pupils[0].post(&game.path("/join"), json!({})).ok();
    let heard: Vec<_> = stream.collect();
    assert_eq!(heard.len(), 3);
    assert_eq!(heard[2]["position"]["out_of_play"], json!([0]));
    wait_until(|| class.teacher.get(&game.path("")).ok()["status"] == "finished");
    server.restart();

    let listed = |query: &str| {
        column(items(&pupils[0].get(&format!("/v1/games?{query}")).ok()["items"]), "seq")
    };
    assert_eq!(
        ["status=playing", "unfinished=true", "status=finished"].map(listed),
        [json!([2]), json!([2]), json!([])]
    );
    assert_eq!(pupils[0].get(&game.path("/stream?after=2")).status, 204);
    assert_eq!(pupils[0].get(&game.path("/receipt")).ok()["seq"], 2);
    pupils[0].get(&game.path("?at=3")).refused(404, "not_found");
    pupils[0].get(&game.path("/replay")).refused(409, "embargoed");
    game.answer(0, &json!(3), &json!({"type": "roll"})).refused(409, "not_your_turn");

    assert_eq!(unopened.seen_by(0)["status"], "waiting");
    pupils[1].post(&unopened.path("/abort"), json!({})).refused(403, "forbidden");
    class.teacher.post(&unopened.path("/abort"), json!({})).ok();
    assert_eq!(game.seen_by(0)["status"], "finished");
    assert_eq!(listed("unfinished=true"), json!([]));
    assert_eq!(verify(game.replay(), &[]).code, 0);
}

#[test]
fn no_notice_or_webhook_tells_when_the_bots_finished() {
    let receiver = Receiver::accepting();
    let server = receiver.server();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    let mut notices = pupils[0].stream("/v1/notices").unwrap();
    let [left, lost] = [3, 2].map(|seats| {
        let more = json!({"seats": seats, "options": {"length": 20}});
        let game = exercise(&class, &pupils, "knight-race", more);
        resign(&game);
        wait_until(|| class.teacher.get(&game.path("")).ok()["status"] == "finished");
        game
    });
    assert_eq!(left.seen_by(0)["status"], "playing");
    let is_an_ending = |it: &Value| it["type"] == "game_over";
    assert_eq!(notices.find(is_an_ending).unwrap()["game"], lost.id.as_str());
    let endings = receiver.all_from(&server).into_iter().filter(is_an_ending);
    assert_eq!(Value::from_iter(endings.map(|it| it["data"]["game"].clone())), json!([lost.id]));
}
