//! A game's puzzles, and hints.

use crate::support::*;

/// A practice game in which the seat that is asked will miss a win, or walk into a loss.
struct Blunder {
    ruleset: &'static str,
    seats: &'static str,
    options: Value,
    /// Each with its seat. The last is the mistake.
    moves: Vec<(usize, Value)>,
}

fn race() -> Blunder {
    let wheels: Vec<_> = (11..=16).collect();
    Blunder {
        ruleset: "knight-race",
        seats: "me open",
        options: json!({"length": 20, "tiles": {"wheel": wheels}, "setup": {"positions": [10, 0]}}),
        moves: vec![(0, json!({"type": "roll"})), (0, json!({"type": "swap", "with": 1}))],
    }
}

fn jungle() -> Blunder {
    Blunder {
        ruleset: "jungle",
        seats: "me open",
        options: json!({"setup": {"position": "7/3R3/7/7/7/7/7/3l3/7 w"}}),
        moves: vec![(0, json!({"type": "move", "from": "d8", "to": "d7"}))],
    }
}

/// Only an elephant beats a tiger, so the lion is sent to a known death.
fn hidden_jungle() -> Blunder {
    let attack = |animal| (0, json!({"type": "summon", "animal": animal, "to": "f4"}));
    Blunder {
        ruleset: "hidden-jungle",
        seats: "me",
        options: jungle_setup(&["f4 1 elephant"]),
        moves: vec![attack("tiger"), attack("lion")],
    }
}

/// Seat 0 keeps `secret` in hand, and seat 1 dies with a Dodge in theirs.
fn duel(secret: &str) -> Blunder {
    let seats = json!([{"hand": ["slash", secret]}, {"hp": 1, "hand": ["dodge"]}]);
    let slash = json!({"type": "use", "as": "slash", "cards": [0], "targets": [1]});
    Blunder {
        ruleset: "sanguosha",
        seats: "me open",
        options: json!({"setup": {"phase": "play", "seats": seats}}),
        moves: vec![(0, slash), (1, json!({"type": "pass"}))],
    }
}

impl Blunder {
    fn set_up(&self, server: &Server) -> Game {
        let more = json!({"practice": true, "seed": SEED, "options": self.options});
        Game::start(server, new_game(self.ruleset, self.seats, more))
    }

    fn about_to_be_made(&self, server: &Server) -> Game {
        let game = self.set_up(server);
        for (seat, chosen) in &self.moves[..self.moves.len() - 1] {
            game.play(*seat, chosen.clone()).ok();
        }
        game
    }

    /// Makes it, ends the game, and gives the path of its puzzle.
    fn make(&self, game: &Game) -> String {
        let (seat, mistake) = self.moves.last().unwrap();
        let moved = game.play(*seat, mistake.clone()).ok();
        if moved["outcome"].is_null() {
            game.seats[*seat].post(&game.path("/resign"), json!({})).ok();
        }
        game.path(&format!("/puzzles/{}", moved["seq"]))
    }
}

#[test]
fn in_every_game_a_mistake_is_a_puzzle_that_a_hint_would_have_solved() {
    let server = Server::start();
    for blunder in [race(), jungle(), hidden_jungle(), duel("lightning")] {
        let game = blunder.about_to_be_made(&server);
        let (seat, mistake) = blunder.moves.last().unwrap();
        let player = &game.seats[*seat];
        let in_play = game.seen_by(*seat);
        let hint = player.get(&game.path("/hint")).ok();
        assert_eq!(json!([hint["seat"], hint["prompt"]]), json!([seat, in_play["prompt"]["id"]]));
        let path = blunder.make(&game);
        assert_eq!(player.get(&path).status, 202);
        game.analysis();

        let puzzle = player.get(&path).ok();
        assert_eq!(json!([puzzle["ruleset"], puzzle["seat"]]), json!([blunder.ruleset, seat]));
        assert!(puzzle["theme"] != "other" && !puzzle.to_string().contains('⁇'), "{puzzle}");
        for field in ["seq", "status", "viewer", "view", "prompt", "outcome", "options", "seed"] {
            assert_eq!(puzzle["position"][field], in_play[field], "{field}");
        }
        assert_eq!(puzzle["position"]["seats"][seat]["mine"], true);

        let attempt = |body| player.post(&format!("{path}/attempts"), body).ok();
        let wrong = attempt(json!({ "move": mistake }));
        let right = attempt(json!({"move": hint["move"]}));
        let given_up = attempt(json!({"give_up": true}));
        let marks = [&wrong, &right, &given_up].map(|it| &it["solved"]);
        assert_eq!(marks, [false, true, false], "{}", blunder.ruleset);
        assert!(wrong["solution"].is_null() && given_up["move_text"].is_null());
        assert_eq!(right["solution"], given_up["solution"]);
        assert_eq!(right["solution"]["played_text"], wrong["move_text"]);
    }
}

#[test]
fn neither_a_hint_nor_a_puzzles_position_tells_another_seats_secret() {
    let server = Server::start();
    let [one, other] = ["lightning", "duel"].map(|secret| {
        let blunder = duel(secret);
        let game = blunder.about_to_be_made(&server);
        let hint = game.seats[1].get(&game.path("/hint")).ok();
        let path = blunder.make(&game);
        game.analysis();
        let puzzle = game.seats[0].get(&path).ok();
        let position = &puzzle["position"];
        json!([hint, puzzle["hint"], position["view"], position["prompt"], position["options"]])
    });
    assert_eq!(one, other);

    let boards = [["a6 1 elephant", "f6 1 mouse"], ["a6 1 mouse", "f6 1 elephant"]];
    let [one, other] = boards.map(|board| {
        let game = Blunder { options: jungle_setup(&board), ..hidden_jungle() }.set_up(&server);
        game.seats[0].get(&game.path("/hint")).ok()
    });
    assert_eq!(one, other);
}

#[test]
fn a_puzzle_is_for_whoever_may_read_the_analysis_and_stores_nothing() {
    let server = Server::start();
    let game = race().about_to_be_made(&server);
    let ada = &game.seats[0];
    ada.get(&game.path("/puzzles/1")).refused(409, "game_running");
    let path = race().make(&game);
    game.analysis();
    let link = ada.post(&game.path("/links"), json!({})).created()["link"].take();
    wait_until(|| server.sql("SELECT count(*) FROM analysis_claims").unwrap() == ["0"]);
    let rows = server.row_counts();

    let attempts = format!("{path}/attempts");
    let visitor = server.stranger();
    visitor.get(&path).refused(404, "not_found");
    visitor.get(&format!("{path}?link={}", text(&link))).ok();
    visitor.post(&format!("{attempts}?link={}", text(&link)), json!({"give_up": true})).ok();
    for seq in ["0", "1", "4294967295", "4294967296", "-1", "x"] {
        ada.get(&game.path(&format!("/puzzles/{seq}"))).refused(404, "not_found");
    }
    let both = json!({"move": {"type": "advance"}, "give_up": true});
    for body in [json!({}), json!({"give_up": false}), json!({"move": 1}), both] {
        ada.post(&attempts, body).refused(400, "malformed_request");
    }
    for illegal in [json!({}), json!({"type": "roll"}), json!({"type": "swap", "with": 7})] {
        ada.post(&attempts, json!({ "move": illegal })).refused(422, "illegal_move");
    }
    assert_eq!(server.row_counts(), rows);
}

#[test]
fn a_hint_is_for_the_holder_of_an_awaited_seat_in_a_practice_game_in_play() {
    let server = Server::start();
    let hint = |game: &Game, by: &Client, query: &str| by.get(&game.path(&format!("/hint{query}")));
    let in_earnest = Game::start(&server, new_game("jungle", "me open", json!({})));
    hint(&in_earnest, &in_earnest.seats[0], "").refused(403, "forbidden");

    let referee = server.player("Referee");
    let more = json!({"practice": true, "visibility": "public", "referees": [referee.id]});
    let practice = new_game("jungle", "me open", more);
    let waiting = Game::create(&in_earnest.seats[0], practice.clone());
    hint(&waiting, &waiting.seats[0], "").refused(409, "game_not_started");

    let game = Game::start(&server, practice);
    let [ada, guest] = [&game.seats[0], &game.seats[1]];
    hint(&game, guest, "").refused(409, "not_your_turn");
    for (by, query) in [(guest, "?seat=0"), (ada, "?seat=1"), (ada, "?seat=255"), (&referee, "")] {
        hint(&game, by, query).refused(403, "forbidden");
    }
    hint(&game, ada, "?seat=x").refused(400, "malformed_request");
    let given = hint(&game, ada, "?seat=0").ok();
    game.answer(0, &given["prompt"], &given["move"]).ok();
    let rule = |ruling| {
        let body = json!({"ruling": {"type": ruling}, "reason": "Bell"});
        assert!(referee.post(&game.path("/rulings"), body).status < 300);
    };
    rule("pause");
    hint(&game, guest, "").refused(409, "game_paused");
    rule("resume");
    guest.post(&game.path("/resign"), json!({})).ok();
    hint(&game, guest, "").refused(409, "game_over");
}
