//! Rated games, ratings and the leader board.

use super::*;

fn rated() -> Value {
    json!({"rated": true})
}

/// Each seat's gain, once the game has been counted.
fn gains(game: &Game) -> Vec<i64> {
    let read = || game.seats[0].get(&game.path("/ratings")).ok()["seats"].take();
    wait_until(|| !items(&read()).is_empty());
    let gain = |it: &Value| it["after"].as_i64().unwrap() - it["before"].as_i64().unwrap();
    items(&read()).iter().map(gain).collect()
}

fn beats(winner: &Client, loser: &Client) -> Game {
    let game = seated(&[winner.clone(), loser.clone()], "jungle", rated());
    resign(&game, 1);
    game
}

fn board(server: &Server) -> Vec<Value> {
    items(&server.stranger().get("/v1/rulesets/jungle/leaderboard").ok()["items"]).to_vec()
}

fn ratings_of(player: &Client) -> Value {
    player.get(&format!("/v1/players/{}", player.id)).ok()["ratings"].take()
}

#[test]
fn only_a_rated_game_that_finishes_moves_ratings_and_its_rematch_is_rated_too() {
    let server = Server::start();
    let both = people(&server, 2);
    resign(&seated(&both, "jungle", json!({})), 0);
    let called_off = Game::create(&both[0], new_game("jungle", "me open", rated()));
    both[0].post(&called_off.path("/abort"), json!({})).ok();
    let game = beats(&both[0], &both[1]);
    assert_eq!(gains(&game), [105, -105]);
    let rating = json!({"ruleset": "jungle", "rating": 1605, "deviation": 323, "games": 1, "provisional": true});
    assert_eq!(ratings_of(&both[0]), json!([rating]));
    assert_eq!(both[0].get("/v1/players/me/export").ok()["account"]["ratings"], json!([rating]));
    assert_sound_at_format(&game.replay(), 2);

    both[0].send("POST", "/v1/replays", game.replay().as_bytes()).created();
    assert_eq!(both[0].post(&game.path("/forks"), json!({"at": 1})).created()["rated"], false);
    let rematch = Game::create_at(&both[1], &game.path("/rematch"), json!({}));
    let rematch = Game { seats: vec![both[1].clone(), both[0].clone()], ..rematch };
    both[0].post(&rematch.path("/join"), json!({})).ok();
    vote(&rematch, 0, true).ok();
    vote(&rematch, 1, true).ok();
    assert!(gains(&rematch)[0] > 0, "the weaker gains by a draw");
    let listed = board(&server).into_iter().map(|it| json!([it["rank"], it["name"], it["games"]]));
    assert_eq!(Vec::from_iter(listed), [json!([1, "Player 0", 2]), json!([2, "Player 1", 2])]);
    server.stranger().get("/v1/rulesets/chess/leaderboard").refused(404, "not_found");
}

#[test]
fn what_would_not_be_a_fair_test_cannot_be_rated() {
    let server = Server::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.player(name));
    let program = program_of(&server, &bo);
    let invited = json!([{"kind": "me"}, {"kind": "invited", "player": program.id}]);
    for (seats, mut more) in [
        ("me easy", json!({})),
        ("me me", json!({})),
        ("me", json!({})),
        ("me open", json!({"practice": true})),
        ("me open", json!({"referees": [bo.id]})),
        ("me open", json!({"max_moves": 5})),
        ("me open", json!({"options": {"size": 7}})),
        ("me open", json!({"seats": invited})),
    ] {
        more["rated"] = true.into();
        let why = ada
            .post("/v1/games", new_game("hidden-jungle", seats, more))
            .refused(422, "invalid_options");
        assert!(why.contains("rated"), "{why}");
    }
    let game = Game::create(&ada, new_game("jungle", "me open", rated()));
    for joiner in [&ada, &program] {
        joiner
            .post(&game.path("/join"), json!({"invite": game.invite(1)}))
            .refused(403, "forbidden");
    }
}

#[test]
fn every_table_is_rated_with_its_winners_gaining_and_no_points_made() {
    let server = Server::start();
    for (ruleset, seats) in every_table(&server) {
        let game = seated(&people(&server, seats), &ruleset, rated());
        for seat in 0..seats {
            if game.seen_by(0)["outcome"].is_null() {
                resign(&game, seat);
            }
        }
        let gains = gains(&game);
        let outcome = game.seen_by(0)["outcome"].take();
        for winner in items(&outcome["winners"]) {
            assert!(gains[winner.as_u64().unwrap() as usize] > 0, "{ruleset} {outcome} {gains:?}");
        }
        assert!(gains.iter().sum::<i64>().abs() <= seats as i64, "{ruleset} {gains:?}");
    }
}

#[test]
fn ratings_count_each_game_once_through_kills_and_a_rebuild_gives_the_same() {
    let mut server = Server::start();
    let crowd = people(&server, 5);
    let pairs: Vec<_> = (0..20).map(|nth| [nth % 4, 4].map(|it| crowd[it].clone())).collect();
    let games: Vec<_> = pairs.iter().map(|pair| seated(pair, "jungle", rated())).collect();
    for some in games.chunks(10) {
        at_once(some.len(), |nth| resign(&some[nth], nth % 3 % 2));
        server.kill();
        server.sql("UPDATE feed_cursors SET position = 0").unwrap();
        server.restart();
    }
    // Deleting an account resigns its games, which may be counted before the erasure or after it.
    let abandoned = seated(&[crowd[0].clone(), crowd[3].clone()], "jungle", rated());
    assert_eq!(crowd[3].send("DELETE", "/v1/players/me", b"").status, 204);
    assert!(gains(&abandoned)[0] > 0);
    let before = board(&server);
    assert_eq!(before.len(), 4);
    assert_eq!(
        json!([before[0]["name"], before[0]["games"], before[0]["provisional"]]),
        json!(["Player 4", 20, false])
    );

    server.kill();
    server.sql("UPDATE ratings SET mean = 0; UPDATE rating_history SET mean = 0").unwrap();
    assert_eq!(fupan(&["check", "--rebuild", "--database", &server.database()]).code, 0);
    server.restart();
    assert_eq!(board(&server), before);
}

#[test]
fn the_board_lists_no_pupil_and_no_banned_player_and_no_tournament_can_blank_a_name() {
    let server = Server::start();
    let [teacher, shy] = ["Teacher", "Shyla"].map(|name| server.player(name));
    let (_, pupils) = new_class(&server, &teacher, json!({"name": "7B"}), "Zelda");
    let cheat = server.player("Cheat");
    beats(&cheat, &shy);
    ban(&server, &cheat);
    gains(&beats(&pupils[0], &shy));
    assert_eq!(ratings_of(&pupils[0])[0]["games"], 1);
    let plan = json!({"name": "Cup", "ruleset": "jungle", "format": "knockout"});
    let event = teacher.post("/v1/tournaments", plan).created();
    let entrants = format!("/v1/tournaments/{}/entrants", text(&event["id"]));
    teacher.post(&entrants, json!({"kind": "player", "player": shy.id})).created();
    let [only] = board(&server).try_into().unwrap();
    assert_eq!(json!([only["player"], only["name"]]), json!([shy.id, "Shyla"]));
    assert_eq!(teacher.get(&format!("/v1/players/{}", shy.id)).ok()["name"], "Shyla");
}

#[test]
fn a_pupil_in_safe_mode_reads_no_outsiders_name_on_a_board_in_a_profile_or_by_search() {
    let server = Server::start();
    let [teacher, rude] = ["Teacher", "Rude"].map(|name| server.player(name));
    let class = json!({"name": "7B", "safe_mode": true});
    let (_, pupils) = new_class(&server, &teacher, class, "Zelda\nYan");
    gains(&beats(&teacher, &rude));
    for (player, username) in [(&teacher, "teacher"), (&rude, "stranger")] {
        let account = json!({"username": username, "password": "long enough"});
        player.post("/v1/players/me/account", account).ok();
    }
    let names_at = |path: &str| -> Value {
        items(&pupils[0].get(path).ok()["items"]).iter().map(|it| it["name"].clone()).collect()
    };
    assert_eq!(names_at("/v1/rulesets/jungle/leaderboard"), json!(["Teacher", null]));
    assert_eq!(names_at("/v1/players?username=teacher"), json!(["Teacher"]));
    assert_eq!(names_at("/v1/players?username=stranger"), json!([]));
    let is_named = |player: &Client| {
        pupils[0].get(&format!("/v1/players/{}", player.id)).ok()["name"].is_string()
    };
    assert_eq!([&pupils[0], &pupils[1], &teacher, &rude].map(is_named), [true, true, true, false]);
}
