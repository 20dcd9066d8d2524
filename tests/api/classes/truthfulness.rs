//! What a class's pages are told must be so.

use super::{Class, column, resign, short_race};
use crate::support::*;

#[test]
fn a_pupil_is_present_while_they_use_the_server_and_until_they_sign_out() {
    let mut server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    class.assign("exercise", "knight-race", json!({}));
    let game = class.game_of(&pupils[0]);
    let present = || column(items(&class.teacher.get(&class.path("")).ok()["pupils"]), "present");
    assert_eq!(present(), json!([true, true]));

    server.sql("UPDATE pupils SET seen_at = seen_at - 41 * 60000").unwrap();
    server.restart();
    assert_eq!(present(), json!([false, false]));
    game.play(0, json!({"type": "roll"})).ok();
    assert_eq!(present(), json!([true, false]));
    assert_eq!(pupils[0].send("DELETE", "/v1/sessions/current", b"").status, 204);
    assert_eq!(present(), json!([false, false]));
}

#[test]
fn a_new_deal_of_a_race_gives_the_pupil_a_choice() {
    let server = Server::start();
    let class = Class::new(&server, "Ada");
    let pupil = &class.pupils()[0];
    // About one deal in three misses these.
    let track = json!({"options": {"length": 20, "tiles": {"wheel": [3, 6, 9]}}});
    for _ in 0..10 {
        class.assign("exercise", "knight-race", track.clone());
        let game = class.game_of(pupil);
        while game.wait_for_bots().expect("it ended with no choice")["kind"] == "roll" {
            game.play(0, json!({"type": "roll"})).ok();
        }
    }
    class.assign("exercise", "knight-race", json!({"options": {"length": 20, "tiles": {}}}));
}

#[test]
fn an_exercise_names_the_others_that_keep_it_under_embargo() {
    let server = Server::start();
    let class = Class::new(&server, "Ada");
    let [first, second] =
        [(); 2].map(|()| class.assign("exercise", "jungle", json!({"seed": SEED})));
    class.assign("exercise", "jungle", json!({}));
    assert_eq!(column(&class.list("/assignments"), "held_by"), json!([[], [first], [second]]));
    class.post(&format!("/assignments/{first}/close"), json!({})).ok();
    assert_eq!(column(&class.list("/assignments"), "held_by"), json!([[], [], [second]]));
    assert!(class.list("/work?reviewed=false").is_empty(), "nobody moved in it");
}

#[test]
fn erasing_a_pupil_leaves_their_partners_figures_but_not_their_name() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    class.assign("pairs", "knight-race", short_race());
    let game = class.game_of(&pupils[0]);
    resign(&game);
    wait_until(|| class.list("/progress")[0]["analysed"] == 1);
    let before = class.list("/progress")[0].take();
    let alias = class.list("/cards")[1]["alias"].take();
    let erased =
        class.teacher.send("DELETE", &class.path(&format!("/pupils/{}", pupils[1].id)), b"");
    assert_eq!(erased.status, 204);
    assert_eq!(class.list("/progress"), [before]);
    assert!(!game.analysis().to_string().contains(text(&alias)));
}

#[test]
fn a_game_from_a_step_is_in_no_average_and_one_who_is_deciding_is_not_elsewhere() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    let source = Game::create(&class.teacher, new_game("jungle", "me me", json!({})));
    source.play_at_random(&mut Dice(1), 2);
    class.teacher.post(&source.path("/resign"), json!({"seat": 0})).ok();
    class
        .post("/assignments", json!({"kind": "exercise", "from": {"game": source.id, "at": 2}}))
        .created();
    let game = class.game_of(&pupils[0]);
    game.play_at_random(&mut Dice(1), 1);
    resign(&game);

    let choices = class.teacher.get(&class.path(&format!("/choices?game={}&seq=1", game.id))).ok();
    assert_eq!(json!([choices["undecided"][0]["name"], choices["elsewhere"]]), json!(["Bo", []]));
    wait_until(|| class.list("/progress")[0]["analysed"] == 1);
    let ada = class.list("/progress")[0].take();
    let figures =
        json!([ada["losses"], ada["history"][0]["from_a_step"], ada["mistake_cost"], ada["luck"]]);
    assert_eq!(figures, json!([1, true, null, null]));
}

#[test]
fn a_freeze_holds_back_games_that_have_not_begun_and_may_be_lifted_for_only_some() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo");
    let pupils = class.pupils();
    class.assign(
        "exercise",
        "jungle",
        json!({"clock": {"per_prompt_seconds": 600}, "ready_check": true}),
    );
    let [begun, waiting] = [0, 1].map(|nth| class.game_of(&pupils[nth]));
    let join = |game: &Game| game.seats[0].post(&game.path("/join"), json!({}));
    join(&begun).ok();
    let paused = |reply: Reply| column(items(&reply.ok()["items"]), "paused");
    assert_eq!(paused(class.post("/pause", json!({}))), json!([true, true]));
    join(&waiting).refused(409, "game_paused");
    assert_eq!(paused(class.post("/resume", json!({"except": [begun.id]}))), json!([true, false]));
    assert_eq!(join(&waiting).ok()["status"], "playing");
}
