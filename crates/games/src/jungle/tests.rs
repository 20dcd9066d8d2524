use fupan_engine::{Draw, Known};
use fupan_record::suite::{Suite, TestGame};
use serde_json::{Value, json};

use super::*;
use crate::tests::{Plant, Testable};

type Game = TestGame<Jungle>;

impl Testable for Jungle {
    fn suite() -> Suite<Self> {
        let house = json!({"tiger_over_lion": true, "wolf_over_dog": true, "elephant_takes_rat": true, "equal_both_die": true});
        Suite::new().case(2, house).case(2, from("7/7/1d3l1/7/1r1L2w/5R1/1T5/7/7 w")).games(6)
    }

    /// Missing the den.
    fn plants() -> Vec<Plant<Self>> {
        vec![
            Plant {
                name: "not entering the den",
                seats: 2,
                theme: Some("missed_win"),
                find: |known, draw| {
                    entering_the_den(known)?;
                    one_of(known, draw, |game, chosen| {
                        !search::after(&game.board, chosen, game.rules)
                            .has_entered_the_den(game.board.turn)
                    })
                },
            },
            Plant {
                name: "walking the lion or tiger into a capture",
                seats: 2,
                theme: Some("left_to_be_taken"),
                find: |known, draw| one_of(known, draw, gives_away_a_big_cat),
            },
            Plant {
                name: "entering the den",
                seats: 2,
                theme: None,
                find: |known, _| entering_the_den(known),
            },
        ]
    }
}

fn entering_the_den(known: &Known<Jungle>) -> Option<Move> {
    let game = known.state();
    let den = Square::den(known.seat().next(2));
    search::moves(&game.board, game.rules).into_iter().find(|&Move::Move { to, .. }| to == den)
}

fn one_of(known: &Known<Jungle>, draw: &mut Draw, fits: fn(&Jungle, Move) -> bool) -> Option<Move> {
    let game = known.state();
    let mut moves = search::moves(&game.board, game.rules);
    moves.retain(|&mut chosen| fits(game, chosen));
    moves.get(draw.below(moves.len().max(1))).copied()
}

/// For nothing, with no way to take back, and while no piece is near either den.
fn gives_away_a_big_cat(game: &Jungle, chosen @ Move::Move { from, to }: Move) -> bool {
    let is_calm = [Seat(0), Seat(1)].into_iter().all(|side| {
        game.board.squares_of(side).iter().all(|it| it.steps_to(Square::den(side.next(2))) > 4)
    });
    let is_big = game
        .board
        .piece(from)
        .is_some_and(|it| matches!(it.animal, board::Animal::Lion | board::Animal::Tiger));
    let captures_there = |board: &board::Board| {
        search::moves(board, game.rules)
            .into_iter()
            .find(|&Move::Move { to: target, .. }| target == to)
    };
    let next = search::after(&game.board, chosen, game.rules);
    let is_lost = captures_there(&next)
        .is_some_and(|reply| captures_there(&search::after(&next, reply, game.rules)).is_none());
    is_calm && is_big && game.board.piece(to).is_none() && is_lost
}

fn from(position: &str) -> Value {
    json!({"setup": {"position": position}})
}

/// Plays moves written as `a3a4`, for whichever side is to move.
fn play(options: Value, moves: &str) -> Result<Game, String> {
    let mut game = Game::new(2, options, 0);
    for text in moves.split_whitespace() {
        game.try_play(
            game.state.board.turn.0,
            json!({"type": "move", "from": text[..2], "to": text[2..]}),
        )?;
    }
    Ok(game)
}

/// The number of sequences of exactly `depth` moves. A won position has none.
fn perft(board: &Board, rules: HouseRules, depth: u32) -> usize {
    if board.has_entered_the_den(board.turn.next(2)) {
        return 0;
    }
    let count_from = |from| {
        let after = |to| {
            let mut next = *board;
            next.play(from, to, rules);
            perft(&next, rules, depth - 1)
        };
        let destinations = board.destinations(from, rules);
        if depth == 1 { destinations.len() } else { destinations.iter().map(after).sum() }
    };
    board.squares_of(board.turn).iter().map(count_from).sum()
}

#[test]
fn every_count_of_an_independent_move_generator_is_matched() {
    let rows: Vec<Vec<_>> =
        include_str!("perft.csv").lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert_eq!(rows.len(), 38);
    for row in rows {
        assert_eq!(
            perft(&row[0].parse().unwrap(), HouseRules::default(), row[1].parse().unwrap())
                .to_string(),
            row[2],
            "{row:?}"
        );
    }
    let rules = HouseRules { elephant_takes_rat: true, ..HouseRules::default() };
    assert_eq!(
        [4, 5].map(|depth| perft(&notation::START.parse().unwrap(), rules, depth)),
        [260_100, 5_111_725]
    );
}

#[test]
fn traps_and_water_decide_captures() {
    for (position, attempt, legal) in [
        ("7/7/7/7/7/7/3c3/3E3/7 b", "d3d2", false),
        ("7/7/7/7/7/7/3E3/3r3/7 w", "d3d2", true),
        ("6t/3L3/3C3/7/7/7/7/7/7 w", "d7d8", false),
    ] {
        assert_eq!(play(from(position), attempt).is_ok(), legal, "{position}");
    }
    let refusal = play(from("7/7/7/7/eR5/7/7/7/7 w"), "b5a5").err().unwrap();
    assert_eq!(refusal, r#"`to` is "a5", not one of ["b4","c5","b6"]"#);
}

#[test]
fn each_house_rule_changes_its_capture() {
    for (rule, pair) in
        [("tiger_over_lion", "Tl"), ("wolf_over_dog", "Wd"), ("elephant_takes_rat", "Er")]
    {
        let mut options = from(&format!("7/7/7/7/7/7/{pair}5/7/7 w"));
        assert!(play(options.clone(), "a3b3").is_err());
        options[rule] = true.into();
        assert!(play(options, "a3b3").is_ok());
    }
    let mut options = from("6t/7/7/7/7/7/Cc5/7/6L w");
    options["equal_both_die"] = true.into();
    assert_eq!(
        play(options, "a3b3").unwrap().view(Viewer::Public)["position"],
        "6t/7/7/7/7/7/7/7/6L b"
    );
}

#[test]
fn every_ending() {
    for (position, moves, winners, reason) in [
        ("6t/3C3/7/7/7/7/7/7/7 w", "d8d9", json!([0]), "den"),
        ("7/7/7/7/7/7/Lc5/7/7 w", "a3b3", json!([0]), "wiped_out"),
        ("6t/7/7/7/7/7/7/d6/Cw5 b", "g9g8", json!([1]), "no_move"),
        (notation::START, "a1a2 a9a8 a2a1 a8a9 a1a2 a9a8 a2a1 a8a9", json!([]), "repetition"),
    ] {
        let outcome = json!(play(from(position), moves).unwrap().state.outcome);
        assert_eq!(json!([outcome["winners"], outcome["reason"]]), json!([winners, reason]));
    }
    let mut game = play(json!({}), "").unwrap();
    game.state.plies = MOST_PLIES - 1;
    game.play(0, json!({"type": "move", "from": "a1", "to": "a2"}));
    assert_eq!(game.state.outcome, Some(Outcome::drawn("ply_limit")));
}

#[test]
fn impossible_positions_are_refused_by_name() {
    for (position, cause) in [
        ("7/7/7/7/7/7/Lc5/7/7", "end with"),
        ("7/7/Lc5 w", "9 ranks"),
        ("7/7/7/7/7/7/Lc6/7/7 w", "rank 3 has 8 squares"),
        ("7/7/7/7/7/7/Lx5/7/7 w", "'x', which is not a piece"),
        ("7/7/7/7/cL5/7/7/7/7 w", "b5 is water"),
        ("3L3/7/7/7/c6/7/7/7/7 w", "d9 is a den"),
        ("7/7/7/7/c6/7/LL5/7/7 w", "b3 has its side's second"),
        ("7/7/7/7/c6/7/7/7/7 w", "needs a piece"),
    ] {
        let refusal = Game::refusal(2, from(position));
        assert!(refusal.contains(cause), "{refusal}");
    }
}
