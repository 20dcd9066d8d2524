//! The first to resign does not get everybody's deal.

use super::{Class, resign};
use crate::support::*;

fn animals_shown(position: &Value) -> usize {
    items(&position["view"]["board"]).iter().filter(|piece| piece["animal"].is_string()).count()
}

#[test]
fn a_deal_is_kept_until_the_last_game_ends_across_a_restart_too() {
    let mut server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    class.assign("exercise", "hidden-jungle", json!({"seats": 1, "seed": SEED}));
    let [first, last] = [0, 1].map(|nth| class.game_of(&pupils[nth]));
    assert_eq!(animals_shown(&resign(&first)), 0);
    server.restart();

    let link = text(&pupils[0].post(&first.path("/links"), json!({})).created()["link"]).to_owned();
    for (viewer, query) in
        [(&pupils[0], String::new()), (&server.stranger(), format!("?link={link}"))]
    {
        assert_eq!(viewer.get(&first.path(&query)).ok()["embargoed"], true);
        viewer.with("accept", "text/plain").get(&first.path(&query));
        let streamed =
            Value::from_iter(viewer.stream(&first.path(&format!("/stream{query}"))).unwrap());
        for rest in ["/replay", "/replay.html", "/analysis"] {
            viewer.get(&first.path(&format!("{rest}{query}"))).refused(409, "embargoed");
        }
        let received = format!("{}{streamed}", viewer.received.lock().unwrap());
        assert!(!received.contains(SEED) && !received.contains(r#""side":1,"animal":""#));
    }
    let drawn = |game: &Game| game.seats[0].with("accept", "text/plain").get(&game.path("")).text;
    assert_eq!([&first, &last].map(|game| drawn(game).matches("[?]").count()), [14, 14]);
    let from = json!({"kind": "exercise", "from": {"game": first.id, "at": 0}});
    class.post("/assignments", from.clone()).refused(409, "embargoed");
    assert_eq!(animals_shown(&class.teacher.get(&first.path("?as=all")).ok()), 14);

    resign(&last);
    assert_eq!(animals_shown(&first.seen_by(0)), 14);
    assert!(pupils[0].received.lock().unwrap().contains(r#""side":1,"animal":""#));
    assert_eq!(verify(first.replay(), &[]).code, 0);
    class.post("/assignments", from).created();
}

#[test]
fn closing_an_assignment_ends_its_games_and_lifts_the_embargo() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    let assignment = class.assign("exercise", "knight-race", json!({}));
    let [first, last] = [0, 1].map(|nth| class.game_of(&pupils[nth]));
    last.play(0, json!({"type": "roll"})).ok();
    pupils[1].post(&last.path("/takebacks"), json!({"seq": 1})).refused(403, "forbidden");
    resign(&first);
    wait_until(|| class.list("/work")[0]["analysis"].is_object());
    let own_analysis = || pupils[0].get(&class.path("/work")).ok()["items"][0]["analysis"].take();
    assert!(own_analysis().is_null());

    for _repeat in 0..2 {
        assert_eq!(
            class.post(&format!("/assignments/{assignment}/close"), json!({})).ok()["unfinished"],
            0
        );
    }
    assert!(own_analysis().is_object());
    assert_eq!(last.seen_by(0)["outcome"]["reason"], "closed");
    assert_eq!(verify(last.replay(), &[]).code, 0);
    let rematch = pupils[0].post(&first.path("/rematch"), json!({})).created();
    assert_eq!(json!([rematch["class"], rematch["referees"]]), json!([null, []]));
}

#[test]
fn a_deal_that_is_set_twice_is_kept_until_both_are_over() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    for (pupil, seed) in pupils.iter().zip([SEED.into(), SEED.to_uppercase()]) {
        class.assign("exercise", "knight-race", json!({"seed": seed, "pupils": [pupil.id]}));
    }
    let latecomers = class.game_of(&pupils[1]);
    resign(&latecomers);
    pupils[1].get(&latecomers.path("/replay")).refused(409, "embargoed");
    assert_eq!(class.list("/work")[1]["embargoed"], true);
    resign(&class.game_of(&pupils[0]));
    assert!(latecomers.replay().contains(SEED));
    class.assign("exercise", "knight-race", json!({"seed": SEED, "pupils": [pupils[0].id]}));
    for nth in 0..server.count() {
        pupils[1].at(nth).get(&latecomers.path("/replay")).refused(409, "embargoed");
    }
}

#[test]
fn an_arranged_position_that_is_set_again_shares_its_embargo() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    for pupil in &pupils {
        let options = jungle_setup(&["f6 1 wolf", "a6 1 cat"]);
        class.assign(
            "exercise",
            "hidden-jungle",
            json!({"seats": 1, "options": options, "pupils": [pupil.id]}),
        );
    }
    let first = class.game_of(&pupils[0]);
    resign(&first);
    pupils[0].get(&first.path("/replay")).refused(409, "embargoed");
}
