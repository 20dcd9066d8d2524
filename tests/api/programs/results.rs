//! A league's results reach the class under real names, for its teachers alone.

use super::*;

const ROSTER: &str = "number,name\n07,Ann Smith\n08,=Ben Jones\n09,Cy Young\n";

/// Ann's program has won two games by resignation from Ben's. Cy has none.
fn played_league(server: &Server, course: &Course) -> (League, Vec<Client>, Vec<Game>) {
    let programs = Vec::from([0, 1].map(|nth| program_of(server, &course.pupils[nth], "x")));
    let league = League::new(&course.teacher, json!({"games_per_pairing": 2, "duplicate": true}));
    league.post("/class", json!({"class": course.id, "programs": true})).ok();
    let games = league.start(&programs);
    for game in &games {
        sit_down(game);
        programs[1].post(&game.path("/resign"), json!({})).ok();
    }
    (league, programs, games)
}

fn leagues(course: &Course) -> Value {
    course.teacher.get(&course.path("/leagues")).ok()["items"].take()
}

#[test]
fn a_teacher_reads_the_standings_under_real_names() {
    let server = Server::start();
    let course = Course::new(&server, ROSTER);
    let (league, programs, _) = played_league(&server, &course);
    let shown = leagues(&course)[0].take();
    assert_eq!(
        json!([shown["id"], shown["finished"], shown["games_over"]]),
        json!([league.id, true, 2])
    );
    for (nth, name) in ["Ann Smith", "=Ben Jones"].into_iter().enumerate() {
        let result = &shown["results"][nth];
        assert_eq!([&result["name"], &result["program"]], [name, programs[nth].id.as_str()]);
        let standing = league.standing(text(&result["entrant_name"]));
        for field in ["entrant", "rank", "points", "score"] {
            assert_eq!(result[field], standing[field], "{field}");
        }
    }
    assert_eq!(
        shown["absent"],
        json!([{"pupil": course.pupils[2].id, "name": "Cy Young", "number": "09"}])
    );

    let sheet =
        course.teacher.get(&course.path(&format!("/leagues?format=csv&league={}", league.id)));
    let rows: Vec<Vec<_>> =
        sheet.text.lines().skip(1).map(|row| row.split(',').collect()).collect();
    let cells = |row: usize| [2, 4, 7, 8].map(|column| rows[row][column].trim_matches('"'));
    let expected =
        [["Ann Smith", "1", "2", "100"], ["'=Ben Jones", "2", "2", "0"], ["Cy Young", "", "", ""]];
    assert_eq!([0, 1, 2].map(cells), expected, "{}", sheet.text);
    assert!(course.teacher.download(&course.path("/leagues?format=xlsx")).starts_with(b"PK"));

    course.pupils[0].get(&course.path("/leagues")).refused(403, "forbidden");
    for rest in ["", "/standings", "/standings?format=csv", "/games", "/log", "/archive"] {
        let public = course.teacher.get(&league.path(rest)).text;
        assert!(!public.contains("Smith") && !public.contains(&course.pupils[0].id), "{rest}");
    }
}

#[test]
fn a_class_lists_its_teachers_tournaments_and_its_own_pupils() {
    let server = Server::start();
    let (course, other) = (Course::new(&server, ROSTER), Course::new(&server, "name\nYan Li\n"));
    let enter = |league: &League, player: &Client| {
        let entry = json!({"kind": "me", "invite": league.get("")["invite"]});
        player.post(&league.path("/entrants"), entry).created();
    };
    let own = League::new(&course.teacher, json!({}));
    let foreign = League::new(&other.teacher, json!({}));
    let empty = League::new(&course.teacher, json!({}));
    for league in [&own, &foreign] {
        for player in [&course.pupils[0], &other.pupils[0], &course.teacher] {
            enter(league, player);
        }
    }
    let listed = leagues(&course);
    let [shown] = items(&listed) else { panic!("{listed}") };
    let [result] = items(&shown["results"]) else { panic!("{shown}") };
    assert_eq!(json!([shown["id"], shown["entrants"]]), json!([own.id, 3]));
    assert_eq!(json!([result["name"], result["program"]]), json!(["Ann Smith", null]));
    for league in [foreign, empty] {
        let path = course.path(&format!("/leagues?league={}", league.id));
        course.teacher.get(&path).refused(404, "not_found");
    }
}

#[test]
fn nothing_of_an_erased_pupil_is_left_in_a_league() {
    let server = Server::start();
    let course = Course::new(&server, ROSTER);
    let (league, _, games) = played_league(&server, &course);
    let ann = &course.pupils[0];
    let alias = ann.get("/v1/players/me").ok()["name"].take();
    let pages = ["", "/standings", "/standings?format=csv", "/archive"].map(|it| league.path(it));
    let others = [course.path("/leagues"), games[0].path(""), games[1].path("/replay")];
    let naming_her = || {
        let paths = pages.iter().chain(&others);
        paths.filter(|path| course.teacher.get(path).text.contains(text(&alias))).count()
    };
    assert_eq!(naming_her(), pages.len() + others.len());

    let erasure = course.teacher.send("DELETE", &course.path(&format!("/pupils/{}", ann.id)), b"");
    assert_eq!(erasure.status, 204);
    assert_eq!(naming_her(), 0);
    let results = leagues(&course)[0]["results"].take();
    assert_eq!(json!([items(&results).len(), results[0]["rank"]]), json!([1, 2]));
    assert_eq!(league.standing("(erased)")["rank"], 1);
    league.assert_archive_verifies();
}
