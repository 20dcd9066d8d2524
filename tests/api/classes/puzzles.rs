//! Puzzles that a teacher sets the class.

use super::*;

/// Ada has missed a win, and the class has been set it.
struct Lesson {
    class: Class,
    pupils: Vec<Client>,
    game: Game,
    /// The puzzle's.
    path: String,
}

impl Lesson {
    fn new(server: &Server) -> Self {
        let class = Class::new(server, "Ada\nBo\nCy");
        let pupils = class.pupils();
        class.assign("exercise", "knight-race", wheel_at(10, &[&pupils[0]]));
        let game = class.blunder(&pupils[0]);
        let path = class.path(&format!("/puzzles/{}", class.set_puzzle(&game)));
        Self { class, pupils, game, path }
    }

    fn attempt(&self, by: &Client, body: Value) -> Reply {
        by.post(&format!("{}/attempts", self.path), body)
    }

    fn set(&self, seq: u64) -> Reply {
        self.class.post("/puzzles", json!({"game": self.game.id, "seq": seq}))
    }
}

fn advance() -> Value {
    json!({"move": {"type": "advance"}})
}

fn rows(server: &Server) -> [String; 2] {
    let count = |table| server.sql(&format!("SELECT count(*) FROM {table}")).unwrap().remove(0);
    ["puzzles", "puzzle_attempts"].map(count)
}

#[test]
fn the_teacher_sees_who_solved_it_and_no_repeat_counts_twice() {
    let mut server = Server::start();
    let lesson = Lesson::new(&server);
    let (class, [ada, bo, cy]) = (&lesson.class, [0, 1, 2].map(|nth| &lesson.pupils[nth]));
    assert_eq!(class.list("/puzzles"), [lesson.set(BLUNDER).created()]);
    lesson.set(BLUNDER - 1).refused(404, "not_found");

    let puzzle = bo.get(&lesson.path).ok();
    assert_eq!(
        json!([puzzle["theme"], puzzle["position"]["prompt"]["kind"]]),
        json!(["missed_win", "wheel"])
    );
    assert!(text(&puzzle["drawing"]).contains("Seat 0: cell"), "{puzzle}");
    bo.get(&lesson.game.path("/puzzles/2")).refused(404, "not_found");
    for wrong in at_once(3, |_| lesson.attempt(bo, json!({"move": swap()})).ok()) {
        assert_eq!(json!([wrong["solved"], wrong["solution"]]), json!([false, null]));
    }
    lesson.attempt(bo, json!({"move": {"type": "roll"}})).refused(422, "illegal_move");
    for body in [advance(), advance(), json!({"give_up": true})] {
        assert_eq!(lesson.attempt(bo, body).ok()["solution"]["best"], advance()["move"]);
    }
    lesson.attempt(cy, json!({"give_up": true})).ok();
    for late in [cy, &class.teacher] {
        assert_eq!(lesson.attempt(late, advance()).ok()["solved"], true);
    }

    server.restart();
    let results = json!([
        {"pupil": bo.id, "attempts": 2, "solved": true, "gave_up": false},
        {"pupil": cy.id, "attempts": 0, "solved": false, "gave_up": true},
    ]);
    let listed = |reader: &Client| {
        let puzzle = reader.get(&class.path("/puzzles")).ok()["items"][0].take();
        json!([puzzle["source"], puzzle["results"]])
    };
    assert_eq!(listed(&class.teacher), json!([{"game": lesson.game.id, "seq": BLUNDER}, results]));
    assert_eq!([listed(ada), listed(bo)], [json!([null, []]), json!([null, [results[0]]])]);

    let copy = Database::file();
    assert_eq!(fupan(&["backup", &copy.location, "--database", &server.database()]).code, 0);
    let restored = Server::on(copy);
    let teacher = restored.stranger().signed_in(&class.teacher.id, &class.teacher.token);
    assert_eq!(listed(&teacher), listed(&class.teacher));

    for _repeat in 0..2 {
        assert_eq!(class.teacher.send("DELETE", &lesson.path, b"").status, 204);
    }
    bo.get(&lesson.path).refused(404, "not_found");
    assert_eq!(rows(&server), ["0", "0"]);
}

#[test]
fn it_waits_whenever_its_deal_or_an_exercise_from_its_game_is_in_play() {
    let server = Server::start();
    let lesson = Lesson::new(&server);
    let (class, [ada, bo]) = (&lesson.class, [0, 1].map(|nth| &lesson.pupils[nth]));
    let fork = Game::create_at(ada, &lesson.game.path("/forks"), json!({"at": 1}));
    let from_it =
        json!({"ruleset": null, "from": {"game": lesson.game.id, "at": 1}, "pupils": [bo.id]});
    for (exercise, is_same_deal) in [(wheel_at(10, &[bo]), true), (from_it, false)] {
        let assignment = class.assign("exercise", "knight-race", exercise);
        for member in [bo, &class.teacher] {
            member.get(&lesson.path).refused(409, "embargoed");
            lesson.attempt(member, json!({"give_up": true})).refused(409, "embargoed");
        }
        lesson.set(BLUNDER).refused(409, "embargoed");
        assert_eq!(bo.get(&class.path("/puzzles")).ok()["items"], json!([]));
        assert_eq!(column(&class.list("/puzzles"), "results"), json!([[]]));
        bo.get(&class.game_of(bo).path("/hint")).refused(403, "forbidden");
        if is_same_deal {
            ada.get(&lesson.game.path("/puzzles/2")).refused(409, "embargoed");
            let attempt = ada.post(&lesson.game.path("/puzzles/2/attempts"), advance());
            attempt.refused(409, "embargoed");
            ada.get(&fork.path("/hint")).refused(409, "embargoed");
        }
        class.post(&format!("/assignments/{assignment}/close"), json!({})).ok();
        bo.get(&lesson.path).ok();
        ada.get(&fork.path("/hint")).ok();
    }
}

#[test]
fn an_erased_pupil_takes_their_attempts_and_their_mistakes_with_them() {
    let server = Server::start();
    let lesson = Lesson::new(&server);
    let class = &lesson.class;
    let erase =
        |rest: &str| assert_eq!(class.teacher.send("DELETE", &class.path(rest), b"").status, 204);
    for pupil in &lesson.pupils {
        lesson.attempt(pupil, advance()).ok();
    }
    erase(&format!("/pupils/{}", lesson.pupils[1].id));
    assert_eq!(rows(&server), ["1", "2"]);
    erase(&format!("/pupils/{}", lesson.pupils[0].id));
    assert_eq!(rows(&server), ["0", "0"]);
    assert!(class.list("/themes").is_empty());

    let cy = &lesson.pupils[2];
    class.assign("exercise", "knight-race", wheel_at(10, &[cy]));
    let puzzle = class.set_puzzle(&class.blunder(cy));
    cy.post(&class.path(&format!("/puzzles/{puzzle}/attempts")), advance()).ok();
    // As if it had been a bot's mistake, which goes only with the class.
    server.sql("UPDATE puzzles SET pupil = NULL").unwrap();
    erase("");
    assert_eq!(rows(&server), ["0", "0"]);
}

#[test]
fn a_class_has_room_for_two_hundred() {
    let server = Server::on(Database::file());
    let lesson = Lesson::new(&server);
    let fill = "WITH RECURSIVE more(n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM more WHERE n < 298)
        INSERT INTO puzzles SELECT n, randomblob(16), class, game, n, pupil, theme, created_at FROM puzzles, more";
    server.sql(fill).unwrap();
    lesson.set(BLUNDER).created();
    server.sql("UPDATE puzzles SET seq = 99 WHERE seq = 2").unwrap();
    lesson.set(BLUNDER).refused(409, "limit_reached");
    assert_eq!(rows(&server)[0], "200");
}
