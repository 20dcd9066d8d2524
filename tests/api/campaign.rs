//! The campaign, whose progress can only be earned.

use crate::support::*;

fn all_levels(player: &Client) -> Vec<Value> {
    let campaign = player.get("/v1/campaign").ok();
    [items(&campaign["levels"]), items(&campaign["pack_levels"])].concat()
}

fn open_levels(player: &Client) -> usize {
    all_levels(player).iter().filter(|it| it["open"] == true).count()
}

/// Uses every card that it can, and discards by default. True for a win.
fn play_eagerly(game: &Game) -> bool {
    while let Some(prompt) = game.wait_for_bots() {
        let offers = items(&prompt["offers"]);
        let saves_the_bot = prompt["dying"] == 1;
        let eager =
            json!({"offers": [if saves_the_bot { &offers[0] } else { &offers[offers.len() - 1] }]});
        // The server may have passed for the player first, which is the same move.
        game.answer(0, &prompt["id"], &Dice(0).build_move(&eager)).ok();
    }
    game.seen_by(0)["outcome"]["winners"] == json!([0])
}

#[test]
fn the_levels_add_cards_and_only_the_first_is_open() {
    let server = Server::start();
    let ada = server.player("Ada");
    let campaign = ada.with("accept-language", "zh").get("/v1/campaign").ok();
    let (levels, later) = (items(&campaign["levels"]), items(&campaign["pack_levels"]));
    let opponents: Vec<_> = levels.iter().map(|it| text(&it["opponent"])).collect();
    assert_eq!(opponents.join(" "), "easy easy normal normal normal hard hard hard");
    assert_eq!(levels.iter().map(|it| items(&it["adds"]).len()).sum::<usize>(), 33);
    assert_eq!(later.iter().map(|it| items(&it["adds"]).len()).sum::<usize>(), 11);
    assert_eq!(later.iter().map(|it| items(&it["new_generals"]).len()).sum::<usize>(), 32);
    assert!(levels.iter().chain(later).all(|it| text(&it["teaches"]).ends_with('。')));
    assert_eq!(open_levels(&ada), 1);
    assert!(
        ada.post("/v1/campaign/2/games", json!({})).refused(403, "forbidden").contains("level 1")
    );
    for level in ["0", "18", "x"] {
        ada.post(&format!("/v1/campaign/{level}/games"), json!({})).refused(404, "not_found");
    }

    let once = ada.with("idempotency-key", "first");
    let [game, again] = [(); 2].map(|()| once.post("/v1/campaign/1/games", json!({})).created());
    assert_eq!(game["id"], again["id"]);
    assert_eq!(game["options"]["cards"], json!(["slash", "dodge", "peach"]));
    assert_eq!(
        json!([game["view"]["seats"][0]["hp"], game["view"]["seats"][1]["hp"]]),
        json!([4, 3])
    );
    assert_eq!(ada.get("/v1/campaign").ok()["levels"][0]["unfinished_game"], game["id"]);
}

#[test]
fn a_win_opens_the_next_level_and_nothing_else_does() {
    let server = Server::start();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let start = || Game::create_at(&ada, "/v1/campaign/1/games", json!({}));
    ada.post(&start().path("/resign"), json!({})).ok();
    assert_eq!(open_levels(&ada), 1);
    let won = std::iter::repeat_with(start).find(play_eagerly).unwrap();
    assert_eq!(open_levels(&ada), 2);
    ada.post("/v1/campaign/2/games", json!({})).created();

    let imported = bo.send("POST", "/v1/replays", won.replay().as_bytes()).created();
    let fork = format!("/v1/games/{}/forks", text(&imported["id"]));
    let fork = Game::create_at(&bo, &fork, json!({"at": 1}));
    assert_eq!(
        bo.post(&fork.path("/resign"), json!({"seat": 1})).ok()["outcome"]["winners"],
        json!([0])
    );
    let claim = new_game("sanguosha", "me easy", json!({"campaign_level": 1}));
    bo.post("/v1/games", claim).refused(400, "malformed_request");
    assert_eq!(open_levels(&bo), 1);
}

#[test]
fn the_packs_follow_the_standard_game_and_each_level_is_what_it_says() {
    let server = Server::start();
    let ada = server.player("Ada");
    for level in &all_levels(&ada) {
        let number = level["level"].as_u64().unwrap();
        let campaign = ada.get("/v1/campaign").ok();
        assert_eq!(
            json!([campaign["completed"], campaign["packs_completed"]]),
            json!([number > 8, false])
        );
        let game = Game::create_at(&ada, &format!("/v1/campaign/{number}/games"), json!({}));
        let Game { created, .. } = &game;
        assert_eq!(created["options"]["mode"], level["mode"]);
        assert_eq!(created["options"].get("packs").unwrap_or(&json!([])), &level["packs"]);
        assert_eq!(created["viewer"], level["seat"]);
        if let [_, ..] = items(&level["new_generals"]) {
            let offered = items(&created["prompt"]["offers"][0]["picks"][0]["from"]);
            let new = offered.iter().filter(|it| items(&level["new_generals"]).contains(it));
            assert!(new.count() >= 3, "{offered:?}");
        }
        ada.post(&game.path("/resign"), json!({})).ok();
        wait_until(|| !ada.get(&game.path("")).ok()["outcome"].is_null());
        assert_eq!(open_levels(&ada), number as usize);
        // Progress is read from this index. Beating the bots would take the test too long.
        let won = json!({"winners": [level["seat"]], "reason": "ruling", "draw": false});
        server
            .store
            .sql(&format!(
                "UPDATE progress SET outcome = '{won}' WHERE game = (SELECT max(number) FROM games)"
            ))
            .unwrap();
    }
    assert_eq!(ada.get("/v1/campaign").ok()["packs_completed"], true);
}
