//! Exporting one's data.

use super::*;

const EXPORT: &str = "/v1/players/me/export";

#[test]
fn an_export_has_every_game_and_no_replay_of_one_in_play() {
    const MORE_THAN_A_PAGE: usize = 101;
    let server = Server::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    assert_eq!(ada.get(EXPORT).ok()["games"], json!([]));
    set_username(&ada, "countess");
    let program = ada.post("/v1/programs", json!({"name": "Engine"})).created();
    let event = new_tournament(&bo);
    let entrant = format!("{event}/entrants/{}", enter(&event, &bo, &ada));
    bo.send("PATCH", &entrant, br#"{"club": "Rooks"}"#).ok();
    let finished = duel(&ada, &bo, "hidden-jungle", json!({}));
    resign(&finished, 1);
    ada.send("POST", "/v1/replays", finished.replay().as_bytes()).created();
    for _ in 0..MORE_THAN_A_PAGE {
        ada.post("/v1/games", new_game("jungle", "me open", json!({}))).created();
    }
    let in_play = duel(&bo, &ada, "hidden-jungle", json!({}));

    let reply = ada.get(EXPORT);
    for secret in [ada.token.as_str(), text(&program["token"]), "argon2"] {
        assert!(!reply.text.contains(secret), "{secret}");
    }
    let export = reply.ok();
    let account = &export["account"];
    assert_eq!(account["player"], ada.get(ME).ok());
    assert_eq!(items(&account["devices"]), listed(&ada, "/v1/sessions"));
    assert_eq!(items(&account["tournaments"]), listed(&ada, "/v1/tournaments"));
    assert_eq!(account["programs"][0]["name"], "Engine");
    assert_eq!(account["entrant_details"][0]["club"], "Rooks");

    let games = items(&export["games"]);
    assert_eq!(games.len(), MORE_THAN_A_PAGE + 3);
    assert_eq!(games[0], json!({"summary": listed(&ada, "/v1/games?limit=1")[0]}));
    assert_eq!(games[0]["summary"]["id"], in_play.id);
    let replays: Vec<_> = games.iter().filter_map(|game| game.get("replay")).collect();
    assert_eq!(replays.len(), 2);
    assert_eq!(verify(replays[0].to_string(), &[]).code, 0);
}

#[test]
fn a_pupils_export_keeps_the_embargo_and_the_teachers_private_comments() {
    let server = Server::start();
    let teacher = server.player("Teacher");
    let (class, pupils) = new_class(&server, &teacher, "Zelda Realname\nQuentin Realname");
    let exercise = json!({"kind": "exercise", "ruleset": "hidden-jungle"});
    let assignment = teacher.post(&format!("{class}/assignments"), exercise).created();
    let game = game_of(&class, &pupils[0]);
    resign(&game, 0);
    for (words, shared) in [("Well tried", true), ("Daydreams", false)] {
        let comment = json!({"game": game.id, "pupil": pupils[0].id, "seq": 0, "text": words, "shared": shared});
        teacher.post(&format!("{class}/comments"), comment).created();
    }

    let export = pupils[0].get(EXPORT).ok();
    let own = &export["account"]["classes"][0];
    assert_eq!(own["pupil"]["name"], "Zelda Realname");
    assert_eq!(own["comments"][0]["text"], "Well tried");
    assert_eq!(export["games"][0]["summary"]["embargoed"], true);
    for secret in ["Quentin", "Daydreams", "\"replay\"", "\"code\""] {
        assert!(!export.to_string().contains(secret), "{secret}");
    }
    let teachers = teacher.get(EXPORT).text;
    assert!(teachers.contains("Daydreams") && !teachers.contains("Realname"));

    teacher.post(&format!("{class}/assignments/{}/close", text(&assignment["id"])), json!({})).ok();
    assert!(pupils[0].get(EXPORT).ok()["games"][0]["replay"].is_object());
}
