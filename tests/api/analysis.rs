//! Analysis, over HTTP and from a file.

use crate::support::*;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// A seat's own mistake quotes its decision, and any other moment quotes the graph.
fn assert_quotes_what_is_shown(analysis: &Value, seat: &Value, moment: &Value) {
    let is_at = |it: &Value| it["seq"] == moment["seq"];
    let shown = if moment["kind"] == "mistake" {
        let decision = items(&analysis["decisions"]).iter().find(|it| is_at(it)).unwrap();
        assert_ne!(decision["move"]["type"], "deploy_at_random");
        [&decision["before"], &decision["after"]]
    } else {
        let graph = items(&analysis["chances"]);
        let place = graph.iter().position(is_at).unwrap();
        [place - 1, place].map(|it| &graph[it]["chances"][seat.as_u64().unwrap() as usize])
    };
    assert_eq!([&moment["before"], &moment["after"]], shown);
    let [before, after] = shown.map(number);
    assert!((after - before).abs() >= 0.03, "{moment}");
    for chance in [before, after] {
        assert!(
            text(&moment["text"]["en"]).contains(&format!(" {:.0}%", 100.0 * chance)),
            "{moment}"
        );
    }
}

fn assert_adds_up(analysis: &Value) {
    for seat in items(&analysis["seats"]) {
        let parts =
            ["opening", "luck", "own_choices", "others_choices"].map(|it| number(&seat[it]));
        assert!((parts.iter().sum::<f64>() - number(&seat["result"])).abs() < 1e-7, "{seat}");
        for moment in items(&seat["key_moments"]) {
            let [en, zh] = ["en", "zh"].map(|language| text(&moment["text"][language]));
            assert!(en != zh && !en.contains('⁇') && !zh.contains('⁇'), "{moment}");
            assert_quotes_what_is_shown(analysis, &seat["seat"], moment);
        }
    }
    for decision in items(&analysis["decisions"]) {
        let is_mistake = decision["mistake"] == true;
        for field in ["theme", "why", "judged_by", "weight"] {
            assert_eq!(decision.get(field).is_some(), is_mistake, "{decision}");
        }
        if decision["judged_by"] == "chance" {
            assert!(number(&decision["cost"]) > number(&decision["noise"]), "{decision}");
        }
    }
}

fn analyse_file(replay: &str, flags: &[&str]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, replay).unwrap();
    let output = fupan(&[&["analyse", file.path().to_str().unwrap()], flags].concat());
    assert_eq!(output.code, 0, "{}", output.text);
    output.text
}

#[test]
fn a_race_is_analysed_exactly_once_it_is_over_and_the_same_everywhere() {
    let mut server = Server::start();
    let game = Game::start(
        &server,
        new_game("knight-race", "me open", json!({"practice": true, "seed": SEED})),
    );
    game.seats[0].get(&game.path("/analysis")).refused(409, "game_running");
    let replay = game.finish();
    server.player("Stranger").get(&game.path("/analysis")).refused(404, "not_found");
    assert_eq!(game.seats[0].get(&game.path("/analysis")).status, 202);

    let analysis = game.analysis();
    assert_adds_up(&analysis);
    assert_eq!(analysis["exact"], true);
    assert!((number(&analysis["seats"][0]["opening"]) - 0.502260).abs() < 1e-6);
    let costs = items(&analysis["decisions"])
        .iter()
        .filter(|it| it["seat"] == 0)
        .map(|it| number(&it["cost"]));
    assert!((costs.sum::<f64>() + number(&analysis["seats"][0]["own_choices"])).abs() < 1e-7);
    assert!(items(&analysis["decisions"]).iter().all(|it| it["move"]["type"] != "roll"));
    assert_eq!(items(&analysis["seats"][1]["key_moments"]).len(), 3);

    assert_eq!(analyse_file(&replay, &["--json"]).parse::<Value>().unwrap(), analysis);
    assert!(analyse_file(&replay, &["--language", "zh"]).contains("运气"));
    server.restart();
    assert_eq!(game.seats[0].get(&game.path("/analysis")).ok(), analysis);
}

#[test]
fn a_blunder_is_the_key_moment_and_is_judged_on_what_the_mover_knew() {
    let server = Server::start();
    let [one, other] = ["peach", "lightning"].map(|secret| {
        let seats = json!([{"hand": ["slash", secret]}, {"hp": 1, "hand": ["dodge"]}]);
        let more = json!({"practice": true, "seed": SEED, "options": {"setup": {"phase": "play", "seats": seats}}});
        let game = Game::start(&server, new_game("sanguosha", "me open", more));
        game.play(0, json!({"type": "use", "as": "slash", "cards": [0], "targets": [1]})).ok();
        for seat in [1, 0, 1] {
            game.play(seat, json!({"type": "pass"})).ok();
        }
        analyse_file(&game.replay(), &["--json", "--effort", "10"]).parse::<Value>().unwrap()
    });
    assert_adds_up(&one);
    let of_seat_1 = |analysis: &Value| {
        items(&analysis["decisions"]).iter().find(|it| it["seat"] == 1).cloned().unwrap()
    };
    let (decision, twin) = (of_seat_1(&one), of_seat_1(&other));
    assert_eq!(
        json!([one["exact"], decision["mistake"], decision["best"]["as"]]),
        json!([false, true, "dodge"])
    );
    assert_eq!(
        json!([decision["best"], decision["mistake"]]),
        json!([twin["best"], twin["mistake"]])
    );
    assert_eq!(decision["cost"], twin["cost"]);
    let moment = &one["seats"][1]["key_moments"][0];
    assert!(
        moment["kind"] == "mistake" && text(&moment["text"]["en"]).contains("Dodge"),
        "{moment}"
    );
}

#[test]
fn a_game_without_luck_has_none_and_moves_taken_back_do_not_count() {
    let server = Server::start();
    let options = json!({"setup": {"position": "l6/3R3/7/7/7/7/7/7/7 w"}});
    let game = Game::start(
        &server,
        new_game("jungle", "me me", json!({"practice": true, "options": options})),
    );
    let step = |to| game.play(0, json!({"type": "move", "from": "d8", "to": to})).ok();
    step("c8");
    game.seats[0].post(&game.path("/takebacks"), json!({"seq": 1})).ok();
    step("d7");
    game.seats[0].post(&game.path("/resign"), json!({"seat": 0})).ok();
    let analysis: Value =
        analyse_file(&game.replay(), &["--json", "--effort", "5"]).parse().unwrap();
    assert_adds_up(&analysis);
    let [decision] = items(&analysis["decisions"]) else { panic!("{analysis}") };
    assert_eq!(
        json!([decision["seq"], decision["best"]["to"], decision["mistake"]]),
        json!([3, "d9", true])
    );
    assert_eq!(
        json!([analysis["seats"][0]["luck"], analysis["seats"][0]["own_choices"]]),
        json!([0.0, -1.0])
    );
}

#[test]
fn every_kind_of_game_adds_up_and_is_the_same_twice() {
    let server = Server::start();
    for (ruleset, seats) in [
        ("knight-race", "random easy easy"),
        ("hidden-jungle", "random"),
        ("hidden-jungle", "random easy"),
        ("sanguosha", "random normal easy normal"),
    ] {
        let game =
            Game::start(&server, new_game(ruleset, seats, json!({"practice": true, "seed": SEED})));
        game.wait_for_bots();
        let [one, other] =
            [(); 2].map(|()| analyse_file(&game.replay(), &["--json", "--effort", "1"]));
        assert_eq!(one, other);
        assert_adds_up(&one.parse().unwrap());
    }
}

#[test]
fn a_move_that_draws_nothing_is_never_luck_and_a_skill_names_its_cards() {
    let server = Server::start();
    let seats = json!([
        {"general": "sun_quan", "role": "lord", "hp": 2, "hand": ["duel:spade:1", "peach:heart:3"]},
        {"general": "guan_yu", "hp": 2, "hand": ["slash"]},
    ]);
    let options = json!({"mode": "identity", "setup": {"phase": "play", "seats": seats}});
    let more = json!({"practice": true, "seed": SEED, "options": options});
    let game = Game::start(&server, new_game("sanguosha", "me me", more));
    let hand = game.seats[0].get(&game.path("?as=0")).ok()["view"]["seats"][0]["hand"].take();
    let card = |key: &str| items(&hand).iter().find(|it| it["key"] == key).unwrap()["id"].clone();
    game.play(0, json!({"type": "use", "as": "duel", "cards": [card("duel")], "targets": [1]}))
        .ok();
    while let Some((seat, _)) = game.asked().filter(|(_, prompt)| prompt["kind"] != "play") {
        game.play(seat, json!({"type": "pass"})).ok();
    }
    let zhiheng =
        json!({"type": "invoke", "skill": "zhiheng", "cards": [card("peach")], "targets": []});
    let drew = game.play(0, zhiheng).ok()["seq"].take();
    game.seats[0].post(&game.path("/resign"), json!({"seat": 0})).ok();

    let analysis: Value =
        analyse_file(&game.replay(), &["--json", "--effort", "5"]).parse().unwrap();
    assert_adds_up(&analysis);
    let moments = items(&analysis["seats"]).iter().flat_map(|seat| items(&seat["key_moments"]));
    assert!(moments.filter(|it| it["kind"] == "luck").all(|it| it["seq"] == drew), "{analysis}");
    let last = items(&analysis["decisions"]).last().unwrap();
    assert_eq!(last["move_text"]["en"], "Use Zhiheng, with Peach ♥3");
}

#[test]
fn a_game_that_never_began_has_nothing_to_analyse() {
    let server = Server::start();
    let game = Game::create(&server.player("Ada"), new_game("jungle", "me open", json!({})));
    game.seats[0].post(&game.path("/abort"), json!({})).ok();
    game.seats[0].get(&game.path("/analysis")).refused(409, "game_not_started");
}
