//! A program's account, and the little that its token may do.

use super::*;

const FOR_PLAYING: &str = "get_me stream_notices list_games get_game list_events stream_game open_socket join_game \
    reveal_first_link change_seat_key make_move resign_game offer_draw \
    list_rulesets get_catalogue list_tournaments get_tournament \
    list_tournament_games list_standings stream_tournament bind_entrant_key";
const REFUSAL: &str = "a program's token can only play";

#[test]
fn a_programs_token_is_refused_on_every_route_but_those_for_playing() {
    let server = Server::start();
    let ada = server.player("Ada");
    let program = program_of(&server, &ada, "Deep Jungle");
    for (method, pattern, operation) in contract::operations() {
        let filled = |part| if str::starts_with(part, '{') { program.id.as_str() } else { part };
        let path = pattern.split('/').map(filled).collect::<Vec<_>>().join("/");
        if path == "/v1/notices" {
            assert!(program.stream(&path).is_ok());
            continue;
        }
        let reply = program.send(&method, &path, b"");
        if FOR_PLAYING.split(' ').any(|allowed| operation["operationId"] == allowed) {
            assert!(![401, 403].contains(&reply.status), "{method} {pattern}: {}", reply.text);
        } else {
            assert!(reply.refused(403, "forbidden").contains(REFUSAL), "{method} {pattern}");
        }
    }
    assert!(program.post("/v1/%70rograms", json!({"name": "Child"})).text.contains(REFUSAL));
    let unmarked = program.signed_in(&program.id, &program.token.replace("program_", ""));
    unmarked.get("/v1/programs").refused(401, "unauthenticated");
}

#[test]
fn a_program_plays_under_a_mark_and_holds_no_office() {
    let server = Server::start();
    let ada = server.player("Ada");
    let program = program_of(&server, &ada, "Deep Jungle");
    let profile =
        json!({"id": program.id, "name": "Deep Jungle", "username": null, "owner": ada.id});
    assert_eq!(program.get("/v1/players/me").ok(), profile);

    let game = game_against(&ada, &program);
    let seats = game.seen_by(0)["seats"].take();
    assert_eq!([&seats[0]["program"], &seats[1]["program"]], [false, true]);
    assert_eq!(verify(game.finish(), &[]).code, 0);

    let refereed = new_game("knight-race", "me open", json!({"referees": [program.id]}));
    ada.post("/v1/games", refereed).refused(422, "invalid_options");
    let course = Course::new(&server, "name\nAnn Smith\n");
    let appointed = course.teacher.post(&course.path("/teachers"), json!({"player": program.id}));
    appointed.refused(403, "forbidden");
}

#[test]
fn a_repeat_makes_no_second_program_and_gives_the_same_token() {
    let server = Server::start();
    let ada = server.player("Ada");
    let create =
        |key| ada.with("idempotency-key", key).post("/v1/programs", json!({"name": "One"}));
    let made = at_once(6, |_| create("first").created());
    assert!(made.iter().all(|it| *it == made[0]));
    create("second").refused(422, "invalid_name");
    assert_eq!(items(&ada.get("/v1/programs").ok()["items"]).len(), 1);

    let old = signed_in(&server, &made[0]);
    old.get("/v1/players/me").ok();
    let path = format!("/v1/programs/{}/token", old.id);
    let renew = |key| ada.with("idempotency-key", key).post(&path, json!({}));
    let renewed = renew("third").ok();
    assert_eq!(renew("third").ok(), renewed);
    old.get("/v1/players/me").refused(401, "unauthenticated");
    old.get("/v1/programs").refused(401, "unauthenticated");

    let latest = signed_in(&server, &renew("fourth").ok());
    create("first").refused(409, "not_now");
    renew("third").refused(409, "not_now");
    latest.get("/v1/players/me").ok();
}

#[test]
fn only_its_owner_manages_a_program_and_only_so_many() {
    let server = Server::start();
    let ada = server.player("Ada");
    let bo = server.player("Bo");
    let programs: Vec<_> =
        (0..20).map(|nth| program_of(&server, &ada, &format!("v{nth}"))).collect();
    ada.post("/v1/programs", json!({"name": "v20"})).refused(409, "limit_reached");
    bo.post("/v1/programs", json!({})).refused(422, "invalid_name");
    bo.post("/v1/programs", json!({"name": "a\u{1b}[2J"})).refused(422, "invalid_name");

    let path = format!("/v1/programs/{}", programs[0].id);
    bo.send("DELETE", &path, b"").refused(404, "not_found");
    bo.post(&format!("{path}/token"), json!({})).refused(404, "not_found");
    assert_eq!(bo.get("/v1/programs").ok()["items"], json!([]));

    let game = game_against(&bo, &programs[0]);
    for _ in 0..2 {
        assert_eq!(ada.send("DELETE", &path, b"").status, 204);
    }
    programs[0].get("/v1/players/me").refused(401, "unauthenticated");
    ada.post(&format!("{path}/token"), json!({})).refused(404, "not_found");
    assert_eq!(game.seen_by(0)["seats"][1]["name"], "v0");
    assert_eq!(ada.get("/v1/programs").ok()["items"][0]["name"], "v1");
    program_of(&server, &ada, "v0");
}
