//! Following games, tournaments and notices on a socket.

use super::*;

#[test]
fn a_follow_resumes_after_a_drop_or_a_kill_with_no_gap_or_repeat() {
    let mut server = Server::start();
    let game = race(&server);
    let mut seen = Vec::new();
    for round in 0..4 {
        let mut socket = game.seats[0].browsers_socket();
        let id = socket.follow(follow(&game, json!({"after": seen.last()})));
        game.play_at_random(&mut Dice(1), 5);
        seen.extend(seqs(&mut socket, id, 4));
        if round % 2 == 0 {
            server.restart();
        }
    }
    assert_eq!(seen, Vec::from_iter(0..16));
}

#[test]
fn a_follow_ends_with_its_game_and_then_there_is_nothing_to_resume() {
    let server = Server::start();
    let game = race(&server);
    let mut socket = game.seats[0].socket();
    let id = socket.follow(follow(&game, json!({"after": 1})));
    game.seats[1].post(&game.path("/resign"), json!({})).ok();
    assert_eq!(socket.next(id).unwrap()["position"]["status"], "finished");
    assert_eq!(socket.next(id), None);
    // Its id is free again each time.
    for _again in 0..2 {
        let finished = socket.ask(follow(&game, json!({"id": id, "after": 2}))).ok();
        assert_eq!(finished, json!({"finished": true}));
    }
    socket.ask(follow(&game, json!({"id": id, "after": 3}))).refused(400, "malformed_request");
    socket.ask(ping()).ok();
    assert!(!socket.has_unread(id));
}

#[test]
fn unfollowing_stops_one_follow_and_frees_its_id() {
    let server = Server::start();
    let game = race(&server);
    let mut socket = game.seats[0].socket();
    let [dropped, kept] = [(); 2].map(|()| socket.follow(follow(&game, json!({"after": 1}))));
    let again = follow(&game, json!({"id": dropped}));
    assert!(socket.ask(again.clone()).refused(400, "malformed_request").contains("already"));
    for _repeat in 0..2 {
        socket.ask(json!({"type": "unfollow", "follow": dropped})).ok();
    }
    // One that is unfollowed before it has opened is still answered.
    let hasty = socket.send(follow(&game, json!({"after": 1}))).unwrap();
    socket.ask(json!({"type": "unfollow", "follow": hasty})).ok();
    socket.answer_to(Some(hasty)).unwrap().ok();
    game.play_at_random(&mut Dice(1), 2);
    assert_eq!(seqs(&mut socket, kept, 2), [2, 3]);
    assert!(!socket.has_unread(dropped) && !socket.has_unread(hasty));
    socket.ask(again).ok();
    assert_eq!(seqs(&mut socket, dropped, 4), [0, 1, 2, 3]);
}

#[test]
fn a_follow_is_refused_as_its_stream_is_and_ends_when_its_link_is_revoked() {
    let server = Server::start();
    let game = race(&server);
    let stranger = server.stranger();
    for (client, viewer) in [(&game.seats[0], "1"), (&game.seats[0], "all"), (&stranger, "public")]
    {
        let over_http = client.get(&game.path(&format!("/stream?as={viewer}")));
        assert_eq!(client.socket().ask(follow(&game, json!({"as": viewer}))).json, over_http.json);
    }
    let link = game.seats[0].post(&game.path("/links"), json!({})).created();
    let mut socket = stranger.socket();
    let id = socket.follow(follow(&game, json!({"after": 0, "link": link["link"]})));
    assert_eq!(socket.next(id).unwrap()["position"]["viewer"], "public");
    game.seats[0].delete(&game.path(&format!("/links/{}", text(&link["id"]))));
    game.play_at_random(&mut Dice(1), 1);
    assert_eq!(socket.next(id), None);
}

#[test]
fn an_embargo_holds_on_a_socket() {
    let server = Server::start();
    let teacher = server.player("Teacher");
    let class = teacher.post("/v1/classes", json!({"name": "7B"})).created();
    let path = |rest: &str| format!("/v1/classes/{}{rest}", text(&class["id"]));
    teacher.with("content-type", "text/csv").send("POST", &path("/roster"), b"Ada\nBo").ok();
    let code = teacher.get(&path("/cards")).ok()["items"][0]["code"].take();
    let session = server.stranger().post("/v1/sessions", json!({"code": code})).created();
    let pupil = server.stranger().signed_in(text(&session["id"]), text(&session["token"]));
    let exercise =
        json!({"kind": "exercise", "ruleset": "hidden-jungle", "seats": 1, "seed": SEED});
    teacher.post(&path("/assignments"), exercise).created();
    let game = pupil.get(&path("/work")).ok()["items"][0]["game"].take();

    let mut socket = pupil.socket();
    let id = socket.follow(json!({"type": "follow_game", "game": game}));
    pupil.post(&format!("/v1/games/{}/resign", text(&game)), json!({})).ok();
    let entries = Value::from_iter(std::iter::from_fn(|| socket.next(id)));
    assert_eq!(items(&entries).last().unwrap()["position"]["status"], "finished");
    let told = entries.to_string();
    assert!(!told.contains(SEED) && !told.contains(r#""side":1,"animal":""#), "{told}");
    let everything = socket.ask(json!({"type": "follow_game", "game": game, "as": "all"}));
    let over_http = pupil.get(&format!("/v1/games/{}/stream?as=all", text(&game)));
    assert_eq!(everything.json, over_http.json);
}

#[test]
fn one_socket_carries_a_game_a_tournament_and_notices() {
    let server = Server::start();
    let game = race(&server);
    let ada = &game.seats[0];
    let plan = json!({"name": "Open", "ruleset": "jungle", "format": "swiss", "rounds": 2});
    let tournament = ada.post("/v1/tournaments", plan).created()["id"].take();
    let path = |rest: &str| format!("/v1/tournaments/{}{rest}", text(&tournament));
    let mut socket = ada.browsers_socket();
    let entries = socket.follow(follow(&game, json!({"after": 1})));
    let news = socket
        .follow(json!({"type": "follow_tournament", "tournament": tournament, "games": true}));
    let notices = socket.follow(json!({"type": "follow_notices"}));

    assert_eq!(socket.next(news), ada.stream(&path("/stream?games=true")).unwrap().next());
    ada.post(&path("/announcements"), json!({"text": "Round 1 at three"})).created();
    assert!(socket.next(news).unwrap().to_string().contains("Round 1 at three"));

    let notice = |kind, seq| Some(json!({"type": kind, "game": game.id, "seq": seq, "seats": [0]}));
    assert_eq!(socket.next(notices), notice("your_turn", 1));
    ada.post(&game.path("/resign"), json!({})).ok();
    assert_eq!(socket.next(notices), notice("game_over", 2));
    assert_eq!(seqs(&mut socket, entries, 1), [2]);

    let unknown = json!({"type": "follow_tournament", "tournament": game.id});
    socket.ask(unknown).refused(404, "not_found");
}

#[test]
fn a_creator_who_follows_on_a_socket_is_not_away() {
    let server = Server::start();
    let timed = json!({"clock": {"per_prompt_seconds": 60}});
    let game = Game::create(&server.player("Ada"), new_game("knight-race", "me open", timed));
    let guest = server.player("Bo");
    let join = || guest.post(&game.path("/join"), json!({"invite": game.invite(1)}));
    server.sql("UPDATE waiting_creators SET here_until = 0").unwrap();
    join().refused(409, "not_now");
    let mut socket = game.seats[0].socket();
    socket.follow(follow(&game, json!({})));
    wait_until(|| join().status == 200);
}
