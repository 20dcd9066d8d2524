//! Games and replays as text for people.

use crate::support::*;

fn as_text(client: &Client, language: &str) -> Client {
    client.with("accept", "text/plain").with("accept-language", language)
}

#[test]
fn the_race_is_drawn_as_an_s() {
    let server = Server::start();
    let options = json!({"setup": {"positions": [32, 36, 67, 67]}});
    let game = Game::start(
        &server,
        new_game("knight-race", "me open open open", json!({"practice": true, "options": options})),
    );
    let drawn = as_text(&game.seats[0], "en").get(&game.path("")).text;
    let track = "\
□ □ □ □ □ ☆ ◎ □ □ 〓□ □ □ ☆ □ □ □ ☆ □ □ @ □ □ ◎ □ @ □ 〓□ □
                                                          □
                                                          □
                                                          A
                                                          ☆
                                                          □
☆ @ □ □ 〓□ □ □ □ ◎ □ □ □ □ ☆ □ □ □ □ @ □ □ □ □ ◎ □ ☆ □ B □
□
□
<>
□
◎
□ □ @ □ □ □ □ □ □ □ ☆ □ □ ◎ □ □ □ □ @ □ @ □ □ 〓☆ □ □ □ ◎ □
A  Ada: cell 32
";
    assert!(
        drawn.contains(track)
            && drawn.contains("(practice)")
            && drawn.contains("Prompt 1: Roll the die."),
        "{drawn}"
    );
}

#[test]
fn the_jungle_is_drawn_with_enemies_face_down_in_the_callers_language() {
    let server = Server::start();
    let more = json!({"practice": true, "options": jungle_setup(&["a1 0 tiger", "b1 1 mouse"])});
    let game = Game::start(&server, new_game("hidden-jungle", "me", more));
    let draw = |language| as_text(&game.seats[0], language).get(&game.path(""));
    assert!(draw("fr, en;q=0.8, zh;q=0.5").text.contains("1  (T)  [?]   ."));
    let chinese = draw("en;q=0.5, zh-CN");
    assert!(
        chinese.text.contains("1 (虎) [？]   .") && chinese.header("content-language") == "zh",
        "{}",
        chinese.text
    );
    assert!(
        game.seats[0]
            .with("accept", "application/json, text/plain, */*")
            .get(&game.path(""))
            .json
            .is_object()
    );
}

#[test]
fn show_prints_offline_what_the_server_does() {
    let server = Server::start();
    let game = Game::start(&server, new_game("hidden-jungle", "me open", json!({})));
    let path = server.file("replay.json");
    std::fs::write(&path, game.finish()).unwrap();
    let show = |flags: &[&str]| fupan(&[&["show", path.to_str().unwrap()], flags].concat());
    for language in ["en", "zh"] {
        let fetch = |rest| as_text(&game.seats[0], language).get(&game.path(rest)).text;
        assert_eq!(show(&["--language", language]).text, fetch("/replay"));
        assert_eq!(
            show(&["--language", language, "--at", "4", "--as", "1"]).text,
            fetch("?at=4&as=1")
        );
    }
    assert!(
        show(&[]).text.contains("Ada deploys: ")
            && show(&["--as", "1"]).text.contains("Ada deploys.\n")
    );
    assert_eq!([show(&["--at", "999"]).code, show(&["--as", "2"]).code], [2, 2]);

    let mut hostile: Value = game.replay().parse().unwrap();
    hostile["names"][0] = "\u{1b}[2JAda".into();
    hostile["\u{1b}[31m"] = 1.into();
    std::fs::write(&path, forgery::signed(hostile, &forgery::key_of(&server))).unwrap();
    for output in [show(&[]), fupan(&["verify", path.to_str().unwrap()])] {
        assert!(output.code == 1 && !output.text.contains('\u{1b}'), "{output:?}");
    }
}

#[test]
fn clients_can_fetch_the_catalogue() {
    let server = Server::start();
    let chinese = server.stranger().with("accept-language", "zh");
    let catalogue = chinese.get("/v1/rulesets/knight-race/catalogue").ok();
    assert_eq!(
        json!([catalogue["language"], catalogue["texts"]["happening.rolled"]]),
        json!(["zh", "{seat:seat}掷出 {value} 点。"])
    );
    assert_eq!(chinese.get("/v1/rulesets").ok()["items"][0]["name"], "骑士飞行棋");
    chinese.get("/v1/rulesets/chess/catalogue").refused(404, "not_found");
}
