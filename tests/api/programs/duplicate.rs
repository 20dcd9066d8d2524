//! A duplicate deal is the same from both sides, and is kept until both its games are over.

use super::*;

const RULESETS: [&str; 4] = ["knight-race", "hidden-jungle", "jungle", "sanguosha"];

fn duplicate(ruleset: &str, games: usize) -> Value {
    json!({"ruleset": ruleset, "duplicate": true, "games_per_pairing": games})
}

/// What each seat sees at each of the first few moves, which depend only on what is offered.
fn opening_of(game: &Game) -> Vec<Value> {
    for player in &game.seats {
        player
            .post(&game.path("/join"), json!({"entropy": format!("{}{}", game.id, player.id)}))
            .ok();
    }
    let mut dice = Dice(1);
    let step = |_| {
        game.play_at_random(&mut dice, 1);
        json!([0, 1].map(|seat| game.seen_by(seat)["view"].take()))
    };
    (0..6).map(step).collect()
}

fn end(game: &Game) {
    if game.asked().is_some() {
        game.seats[0].post(&game.path("/resign"), json!({})).ok();
    }
}

fn seed_of(game: &Game, league: &League) -> String {
    text(&league.organiser.get(&game.path("/replay")).ok()["seed"]).into()
}

#[test]
fn both_games_of_a_deal_go_the_same_way_with_the_seats_exchanged() {
    let server = Server::start();
    let listed = server.stranger().get("/v1/rulesets").ok();
    assert_eq!(items(&listed["items"]).len(), RULESETS.len());
    for ruleset in RULESETS {
        let (league, programs) = League::of_programs(&server, 2, duplicate(ruleset, 4));
        let games = league.start(&programs);
        for deal in games.chunks(2) {
            assert_eq!(deal[0].seats[0].id, deal[1].seats[1].id);
            assert_eq!(opening_of(&deal[0]), opening_of(&deal[1]), "{ruleset}");
            deal.iter().for_each(end);
        }
        assert_ne!(seed_of(&games[0], &league), seed_of(&games[2], &league));
        league.assert_archive_verifies();
    }
}

/// Every path that reads the game, its tournament, its class or a list, and the game from every viewpoint.
fn paths_to(game: &Game, league: &League, course: &Course) -> Vec<String> {
    let mut paths = vec!["/v1/games".to_owned(), "/v1/open-games".to_owned()];
    let homes = [
        ("/v1/games/{id}", game.path("")),
        ("/v1/tournaments/{id}", league.path("")),
        ("/v1/classes/{id}", course.path("")),
    ];
    for (_, pattern, _) in contract::operations().filter(|(method, ..)| method == "GET") {
        for (prefix, home) in &homes {
            let rest = pattern.strip_prefix(prefix).map(|rest| rest.replace("{seq}", "3"));
            let rest = rest.filter(|rest| !rest.contains('{') && rest != "/stream");
            paths.extend(rest.map(|rest| format!("{home}{rest}")));
        }
    }
    for viewer in ["0", "1", "all", "public"] {
        for rest in ["?", "?at=3&", "/events?", "/stream?"] {
            paths.push(game.path(&format!("{rest}as={viewer}")));
        }
    }
    paths
}

fn all_told_to(caller: &Client, paths: &[String]) -> String {
    let read = |path: &String| {
        if !path.contains("/stream") {
            return caller.get(path).text;
        }
        caller.stream(path).map_or_else(|it| it.text, |it| Value::from_iter(it).to_string())
    };
    paths.iter().map(read).collect()
}

/// The cards and pieces that only seat 1 can see, as the server writes them.
fn secrets_of_seat_1(game: &Game) -> Vec<String> {
    let view = game.seen_by(1)["view"].take();
    let hidden = [&view["seats"][1]["hand"], &view["board"]];
    let known = format!("{}{}", game.seen_by(0), Value::from(game.events(0)));
    let hidden = hidden.into_iter().filter_map(Value::as_array).flatten().map(Value::to_string);
    hidden.filter(|it| !known.contains(it)).collect()
}

#[test]
fn no_route_tells_a_deals_secrets_until_both_its_games_are_over() {
    let server = Server::start();
    let course = Course::new(&server, "name\nAnn Smith\nBen Jones\n");
    let stranger = server.player("Stranger");
    for ruleset in RULESETS {
        // In person, since a pupil's own token reaches more routes than a program's.
        let league = League::new(&course.teacher, duplicate(ruleset, 2));
        league.post("/class", json!({"class": course.id})).ok();
        let [first, second] = league.start(&course.pupils).try_into().ok().unwrap();
        sit_down(&first);
        first.play_at_random(&mut Dice(1), 2);
        let mut secrets = secrets_of_seat_1(&first);
        assert_eq!(secrets.is_empty(), ["knight-race", "jungle"].contains(&ruleset), "{ruleset}");
        end(&first);

        let paths = paths_to(&first, &league, &course);
        let callers = [&first.seats[0], &course.teacher, &stranger, &server.stranger()];
        let mut told: String = callers.map(|caller| all_told_to(caller, &paths)).concat();
        for caller in &callers[..3] {
            for rest in ["/replay", "/replay.html", "/analysis"] {
                caller.get(&first.path(rest)).refused(409, "embargoed");
            }
            caller.post(&first.path("/forks"), json!({"at": 3})).refused(409, "embargoed");
        }
        let mut changes = course.teacher.stream(&league.path("/stream?games=true")).unwrap();
        let snapshot = changes.next().unwrap().to_string();
        assert!(snapshot.contains(&first.id));
        told.push_str(&snapshot);
        course.teacher.get(&league.path("/archive")).refused(409, "game_running");
        let exercise = json!({"kind": "exercise", "from": {"game": first.id, "at": 3}});
        course.teacher.post(&course.path("/assignments"), exercise).refused(409, "embargoed");

        sit_down(&second);
        end(&second);
        secrets.push(seed_of(&first, &league));
        let told_later = all_told_to(&stranger, &paths);
        for secret in secrets {
            assert!(!told.contains(&secret), "{ruleset}: {secret}");
            assert!(told_later.contains(&secret), "{ruleset}: {secret}");
        }
    }
}

#[test]
fn a_deals_mistakes_reach_the_class_only_when_both_its_games_are_over() {
    let server = Server::start();
    let course = Course::new(&server, "name\nAnn Smith\nBen Jones\n");
    let league = League::new(&course.teacher, duplicate("jungle", 2));
    league.post("/class", json!({"class": course.id})).ok();
    let [first, second] = league.start(&course.pupils).try_into().ok().unwrap();
    sit_down(&first);
    // The elephant walks up to the rat.
    let moves = [["a3", "a4"], ["a9", "b9"], ["a4", "a5"], ["b9", "a9"], ["a5", "a6"]];
    for (nth, [from, to]) in moves.into_iter().enumerate() {
        first.play(nth % 2, json!({"type": "move", "from": from, "to": to})).ok();
    }
    let blunder = first.seen_by(0)["seq"].take();
    end(&first);

    let mistakes = |caller: &Client| {
        wait_until(|| caller.get(&course.path("/themes")).ok()["pending"] == 0);
        let listed = caller.get(&course.path("/mistakes")).ok();
        items(&listed["items"]).iter().filter(|it| it["seq"] == blunder).count()
    };
    let set_puzzle =
        || course.teacher.post(&course.path("/puzzles"), json!({"game": first.id, "seq": blunder}));
    assert_eq!([&course.teacher, &first.seats[0]].map(mistakes), [0, 0]);
    set_puzzle().refused(404, "not_found");

    sit_down(&second);
    end(&second);
    assert_eq!([&course.teacher, &first.seats[0]].map(mistakes), [1, 1]);
    set_puzzle().created();
}
