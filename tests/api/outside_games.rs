//! The examples, which add their games through the public API alone, get all that the server does.

use crate::support::*;

fn two_people(server: &Server, ruleset: &str) -> Game {
    Game::start(server, json!({"ruleset": ruleset, "seats": [{"kind": "me"}, {"kind": "open"}]}))
}

#[test]
fn a_game_is_listed_played_through_a_kill_and_verified_by_its_own_program() {
    for id in ["tic-tac-toe", "liars-dice"] {
        let program = Program::example(id);
        let mut server = Server::of(&program);
        let rulesets = server.stranger().get("/v1/rulesets").ok();
        let ids: Vec<_> = items(&rulesets["items"]).iter().map(|it| text(&it["id"])).collect();
        assert_eq!(ids, ["knight-race", "hidden-jungle", "sanguosha", "jungle", id]);

        let game = two_people(&server, id);
        game.play_at_random(&mut Dice(2), 2);
        let before = game.seen_by(0);
        server.restart();
        assert_eq!(game.seen_by(0), before);
        let replay = game.finish();
        assert!(game.events(1).len() > 2);
        assert_eq!(program.verify(&replay, &[]).code, 0);
        assert_eq!(program.run(&["check", "--database", &server.database()]).code, 0);

        // A program without the game cannot tell, and must not cry fraud.
        let without = verify(&replay, &[]);
        assert!(without.code == 2 && without.text.contains("unsupported"), "{without:?}");
    }
}

#[test]
fn analysis_finds_a_missed_block_and_blames_no_luck() {
    let server = Server::of(&Program::example("tic-tac-toe"));
    let game = two_people(&server, "tic-tac-toe");
    // O's first reply holds the draw. Its second leaves X the middle row.
    for (turn, cell) in [5, 1, 4, 3, 6].into_iter().enumerate() {
        game.play(turn % 2, json!({"type": "mark", "cell": cell})).ok();
    }
    let analysis = game.analysis();
    let mistakes = items(&analysis["decisions"]).iter().filter(|it| it["mistake"] == true);
    let mistakes: Vec<_> = mistakes.map(|it| [&it["move"]["cell"], &it["best"]["cell"]]).collect();
    assert_eq!(json!(mistakes), json!([[3, 6]]));
    assert_eq!([&analysis["seats"][0]["luck"], &analysis["seats"][1]["luck"]], [0.0, 0.0]);
}

#[test]
fn analysis_finds_no_mistake_in_a_perfect_game() {
    let server = Server::of(&Program::example("tic-tac-toe"));
    let game = two_people(&server, "tic-tac-toe");
    for (turn, cell) in [1, 5, 9, 2, 8, 7, 3, 6, 4].into_iter().enumerate() {
        game.play(turn % 2, json!({"type": "mark", "cell": cell})).ok();
    }
    let analysis = game.analysis();
    assert_eq!(items(&analysis["decisions"]).len(), 8);
    for decision in items(&analysis["decisions"]) {
        assert_eq!([&decision["before"], &decision["after"]], [0.5, 0.5], "{decision}");
        assert_eq!(decision["mistake"], false);
    }
}

#[test]
fn a_program_without_the_game_does_not_call_it_damaged() {
    let mut server = Server::of(&Program::example("tic-tac-toe"));
    two_people(&server, "tic-tac-toe");
    server.kill();
    let checked = fupan(&["check", "--database", &server.database()]);
    assert!(checked.text.contains("0 games checked, 0 damaged"), "{checked:?}");
    assert!(checked.code == 2 && checked.text.contains("1 more could not be"), "{checked:?}");
}

#[test]
fn dice_stay_secret_and_english_stands_in_for_chinese() {
    let server = Server::of(&Program::example("liars-dice"));
    let game = two_people(&server, "liars-dice");
    let cups = game.seen_by(1)["view"]["cups"].take();
    assert_eq!(cups[0], json!([null, null, null]));
    assert!(items(&cups[1]).iter().all(Value::is_u64));

    game.play(0, json!({"type": "bid", "count": 1, "face": 2})).ok();
    let reader = game.seats[1].with("accept", "text/plain").with("accept-language", "zh");
    let drawing = reader.get(&game.path("")).text;
    for words in ["大话骰", "Ada: [?][?][?]", "Bid: 1 × face 2", "轮到你了。"] {
        assert!(drawing.contains(words), "{drawing}");
    }
}

#[test]
fn a_tournament_of_bots_has_its_dice_audited_and_its_archive_verified() {
    let program = Program::example("liars-dice");
    let server = Server::of(&program);
    let organiser = server.player("Organiser");
    let plan = json!({"name": "Open", "ruleset": "liars-dice", "format": "swiss", "rounds": 1, "options": {"dice": 1}});
    let id = organiser.post("/v1/tournaments", plan).created()["id"].take();
    let path = |rest: &str| format!("/v1/tournaments/{}{rest}", text(&id));
    for level in ["random", "easy", "normal", "hard"] {
        let bot = json!({"kind": "bot", "level": level, "name": level});
        organiser.post(&path("/entrants"), bot).created();
    }
    organiser.post(&path("/rounds"), json!({"number": 1})).created();
    wait_until(|| organiser.get(&path("")).ok()["status"] == "finished");

    // With one die each, a game is one round.
    let audit = organiser.get(&path("/audit")).ok();
    let rolled =
        |dice: &Value| items(&dice["counts"]).iter().map(|it| it.as_u64().unwrap()).sum::<u64>();
    assert_eq!(rolled(&audit["dice"]), 4);
    let by_entrant: Vec<_> =
        items(&audit["entrants"]).iter().map(|it| rolled(&it["dice"])).collect();
    assert_eq!(by_entrant, [1; 4]);
    assert_eq!(program.verify(organiser.get(&path("/archive")).text, &[]).code, 0);
}

#[test]
fn the_document_names_an_added_game_among_the_others() {
    let server = Server::of(&Program::example("tic-tac-toe"));
    let document = server.stranger().get("/openapi.json").ok();
    crate::generators::check_unions(&document);
    let mapping = &document["components"]["schemas"]["Game"]["discriminator"]["mapping"];
    assert_eq!(mapping["tic-tac-toe"], "#/components/schemas/TicTacToeGame");
    assert_eq!(server.stranger().get("/openapi.plain.json").ok()["openapi"], "3.0.3");
}
