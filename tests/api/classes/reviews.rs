//! The queue, comments, the class's choices, and progress.

use super::{Class, column, resign, short_race};
use crate::support::*;

#[test]
fn a_pupil_sees_shared_comments_and_can_reply() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    class.assign("pairs", "knight-race", short_race());
    assert!(class.list("/work?reviewed=false").is_empty());
    let game = class.game_of(&pupils[0]);
    resign(&game);
    let comment = |seq, text: &str| {
        class.post("/comments", json!({"game": game.id, "pupil": pupils[0].id, "seq": seq, "text": text, "shared": false}))
    };
    for (seq, text) in [(2, "Too late"), (1, " "), (1, "\u{1b}[2J"), (1, &"x".repeat(2001))] {
        comment(seq, text).refused(422, "invalid_comment");
    }
    let id = comment(1, "Gave up\nat once").created()["id"].take();
    let read =
        |nth: usize| items(&pupils[nth].get(&class.path("/comments")).ok()["items"]).to_vec();
    let reply = || {
        pupils[0]
            .with("idempotency-key", "k")
            .post(&class.path("/comments"), json!({"reply_to": id, "text": "<b>Sorry"}))
    };
    assert!(read(0).is_empty());
    reply().refused(404, "not_found");

    let change = |body: Value| {
        class
            .teacher
            .send(
                "PATCH",
                &class.path(&format!("/comments/{}", text(&id))),
                body.to_string().as_bytes(),
            )
            .ok()
    };
    assert!(change(json!({"shared": true, "text": "Why give up?"}))["edited_at"].is_string());
    assert_eq!(reply().created(), reply().created());
    assert_eq!(
        json!([column(&read(0), "text"), column(&read(0), "author_name")]),
        json!([["Why give up?", "<b>Sorry"], ["Teacher", "Ada"]])
    );
    assert!(read(1).is_empty());
    change(json!({"shared": false}));
    assert!(read(0).is_empty());

    assert_eq!(class.post("/reviews", json!({"game": game.id, "pupil": pupils[0].id})).status, 204);
    assert_eq!(column(&class.list("/work?reviewed=false"), "name"), json!(["Bo"]));
}

#[test]
fn the_class_is_compared_at_one_decision_and_mistakes_are_kept_apart_from_luck() {
    let server = Server::start();
    let class = Class::new(&server, "学号,姓名\n007,=1+1\n2,Bo\n3,Cy\n4,Dee");
    let pupils = class.pupils();
    // Every first roll lands on a wheel, from which advancing wins.
    let options = json!({"length": 20, "tiles": {"wheel": [11, 12, 13, 14, 15, 16, 17, 18]}, "setup": {"positions": [10, 0]}});
    class.assign("exercise", "knight-race", json!({"options": options, "seed": SEED}));
    let games: Vec<_> = pupils.iter().map(|pupil| class.game_of(pupil)).collect();
    let (swap, advance) = (json!({"type": "swap", "with": 1}), json!({"type": "advance"}));
    for (game, choice) in games.iter().zip([&swap, &advance, &advance]) {
        game.play(0, json!({"type": "roll"})).ok();
        game.play(0, choice.clone()).ok();
    }
    assert_eq!(games[0].wait_for_bots(), None);

    let choices =
        class.teacher.get(&class.path(&format!("/choices?game={}&seq=2", games[0].id))).ok();
    let names = |list: &Value| column(items(list), "name");
    assert_eq!(column(items(&choices["choices"]), "move"), json!([advance, swap]));
    assert_eq!(
        json!([names(&choices["choices"][0]["pupils"]), names(&choices["elsewhere"])]),
        json!([["Bo", "Cy"], ["Dee"]])
    );

    wait_until(|| column(&class.list("/progress"), "analysed") == json!([1, 1, 1, 0]));
    let progress = class.list("/progress");
    assert_eq!(
        json!([column(&progress, "wins"), column(&progress, "mistakes")]),
        json!([[0, 1, 1, 0], [1, 0, 0, 0]])
    );
    assert_eq!(
        json!([column(&progress, "mistake_cost"), progress[0]["luck"]]),
        json!([[1.0, 0.0, 0.0, null], 0.0])
    );
    let accuracy = column(&progress, "accuracy");
    assert_eq!(items(&accuracy)[1..], [json!(100), json!(100), Value::Null]);
    assert!(accuracy[0].as_u64().unwrap() < 100);
    let csv = class.teacher.get(&class.path("/progress?format=csv")).text;
    assert!(
        csv.starts_with("\u{feff}\"Number\",\"Name\",")
            && csv.contains(",\"Accuracy (0 to 100)\",\"Luck (-100 to 100)\"\r\n")
            && csv.contains(&format!("\"'=1+1\",1,0,0,1,1,1,{},0\r\n", accuracy[0])),
        "{csv}"
    );

    // Luck is a sum over a game's moves, so it has no bound of its own.
    server
        .sql(r#"UPDATE analyses SET summaries = replace(summaries, '"luck":0.0', '"luck":-1.23')"#)
        .unwrap();
    assert_eq!(class.list("/progress")[1]["luck"], -1.23);
    let csv = class.teacher.get(&class.path("/progress?format=csv")).text;
    assert!(csv.contains("\"Bo\",1,1,0,0,1,0,100,-100\r\n"), "{csv}");
}
