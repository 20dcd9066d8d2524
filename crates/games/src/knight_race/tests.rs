use fupan_engine::{Chance, Known, Level, Strategy};
use fupan_record::suite::{Suite, TestGame};
use serde_json::{Value, json};

use super::*;
use crate::tests::{Plant, Testable};

type Race = TestGame<KnightRace>;

impl Testable for KnightRace {
    fn suite() -> Suite<Self> {
        let crowded = json!({"wheel": [1, 2, 9], "mine": [3, 7, 8], "pause": [4, 5, 6, 10, 11], "tunnel": [12]});
        Suite::new()
            .case(3, json!({"length": 250}))
            .case(4, json!({"length": 40, "tiles": crowded}))
            .case(2, json!({"length": 21, "setup": {"positions": [3, 19]}}))
    }

    /// Swapping with somebody far behind, or not with somebody far ahead.
    fn plants() -> Vec<Plant<Self>> {
        vec![
            Plant {
                name: "not swapping from far behind",
                seats: 2,
                theme: Some("missed_swap"),
                find: |known, _| (lead_at_a_wheel(known)? < -20).then_some(Move::Advance {}),
            },
            Plant {
                name: "swapping from ahead",
                seats: 2,
                theme: Some("bad_swap"),
                find: |known, _| {
                    (lead_at_a_wheel(known)? > 0)
                        .then_some(Move::Swap { with: known.seat().next(2) })
                },
            },
            Plant {
                name: "swapping from far behind",
                seats: 2,
                theme: None,
                find: |known, _| {
                    (lead_at_a_wheel(known)? < -20)
                        .then_some(Move::Swap { with: known.seat().next(2) })
                },
            },
        ]
    }
}

/// `None` also where going forward would win.
fn lead_at_a_wheel(known: &Known<KnightRace>) -> Option<i64> {
    let race = known.state();
    let [own, rivals] = [known.seat(), known.seat().next(2)].map(|it| race.cells[it.index()]);
    (race.at_wheel && own + 10 < race.last_cell()).then_some(i64::from(own) - i64::from(rivals))
}

fn race_from(positions: &[u32]) -> Race {
    Race::new(positions.len(), json!({"setup": {"positions": positions}}), 0)
}

trait Rolling {
    fn roll(&mut self, seat: u8, value: u8);
    fn positions(&self) -> Value;
}

impl Rolling for Race {
    fn roll(&mut self, seat: u8, value: u8) {
        assert_eq!((self.state.awaited(), self.state.at_wheel), (Seats::of(Seat(seat)), false));
        self.with_context(|race, context| race.roll(Seat(seat), value, context));
    }

    fn positions(&self) -> Value {
        self.view(Viewer::Public)["positions"].clone()
    }
}

#[test]
fn reaching_the_last_cell_in_any_way_wins_at_once() {
    for (cell, value) in [(97, 6), (87, 1)] {
        let mut race = race_from(&[cell, 0]);
        race.roll(0, value);
        assert_eq!(race.positions(), json!([99, 0]));
        assert_eq!(race.state.outcome, Some(Outcome::won(Seats::of(Seat(0)), "reached_goal")));
    }
    let mut race = race_from(&[97, 0]);
    race.roll(0, 1);
    race.play(0, json!({"type": "advance"}));
    assert_eq!(race.state.outcome.unwrap().winners, [Seat(0)]);
}

#[test]
fn a_mine_is_clamped_to_the_start() {
    let mut race = race_from(&[0, 0]);
    race.roll(0, 5);
    assert_eq!(race.positions(), json!([0, 0]));
}

#[test]
fn effects_never_chain() {
    let mut race = race_from(&[93, 0]);
    race.roll(0, 1);
    race.roll(1, 1);
    assert_eq!(race.positions(), json!([88, 1]));
    race.roll(0, 1);
    assert_eq!(race.positions(), json!([89, 1]));
}

#[test]
fn a_missed_roll_stays_with_the_player_through_a_swap() {
    let mut race = race_from(&[8, 0]);
    race.roll(0, 1);
    race.roll(1, 6);
    race.play(1, json!({"type": "swap", "with": 0}));
    assert_eq!(race.positions(), json!([6, 9]));
    assert_eq!(race.facts.last(), Some(&Happening::MissedRoll { seat: Seat(0) }));
    race.roll(1, 1);
    race.roll(0, 1);
    race.roll(1, 1);
}

#[test]
fn when_everybody_owes_a_roll_all_are_spent_in_turn_order() {
    let mut race = race_from(&[8, 7, 26]);
    race.roll(0, 1);
    race.roll(1, 2);
    race.roll(2, 1);
    assert!(
        race.facts.ends_with(&[0, 1, 2].map(|seat| Happening::MissedRoll { seat: Seat(seat) }))
    );
    race.roll(0, 1);
}

#[test]
fn one_who_resigns_leaves_the_track_and_the_others_play_on() {
    let mut race = race_from(&[0, 50, 30]);
    race.roll(0, 6);
    race.with_context(|race, context| race.resign(Seat(1), context));
    assert_eq!(race.positions(), json!([6, null, 30]));
    assert_eq!(
        race.try_play(0, json!({"type": "swap", "with": 1})).unwrap_err(),
        "`with` is 1, not one of [2]"
    );
    race.with_context(|race, context| race.resign(Seat(0), context));
    assert_eq!(race.state.outcome, Some(Outcome::won(Seats::of(Seat(2)), "resignation")));
}

#[test]
fn other_lengths_repeat_the_classic_map_but_keep_the_last_cell_plain() {
    let track = |length: u32| Race::new(2, json!({ "length": length }), 0).state.track;
    assert_eq!(track(10_000)[9900..], track(100)[..]);
    assert_eq!((track(22)[20], track(21)[20]), (Some(Tile::Tunnel), None));
}

#[test]
fn bad_options_are_refused_by_name() {
    for (options, cause) in [
        (json!({"length": 19}), "`length` is 19"),
        (json!({"length": 10_001}), "to 10000"),
        (json!({"lenght": 50}), "unknown field `lenght`"),
        (json!({"tiles": {"mine": [7], "wheel": [7]}}), "cell 7 has two tiles"),
        (json!({"tiles": {"pause": [0]}}), "cell 0 is an end"),
        (json!({"tiles": {"pause": [99]}}), "cell 99 is an end"),
        (json!({"tiles": {"tunnel": [100]}}), "cell 100 is off the track"),
        (json!({"tiles": {"mine": [15, 14, 13, 12, 11, 10]}}), "cells 10 to 15"),
        (json!({"setup": {"positions": [1]}}), "1 cells for 2 seats"),
        (json!({"setup": {"positions": [1, 99]}}), "`setup.positions[1]` is 99"),
    ] {
        let refusal = Race::refusal(2, options);
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(Race::refusal(5, json!({})), "knight-race takes 2 to 4 seats, not 5");
    Race::new(2, json!({"tiles": {"mine": [10, 11, 12, 13, 14, 16]}}), 0);
}

/// The classic two-seat race as a Markov chain, its transitions taken from the engine itself.
struct Chain {
    /// For each state and each face of the die, the states that the mover can choose between.
    /// At a wheel, advancing is first.
    transitions: Vec<[Vec<usize>; 6]>,
}

impl Chain {
    const WON: usize = 100 * 100 * 8;
    const LOST: usize = Self::WON + 1;

    fn index(race: &KnightRace) -> usize {
        match &race.outcome {
            Some(outcome) => Self::WON + outcome.winners[0].index(),
            None => {
                ((race.cells[0] * 100 + race.cells[1]) * 8) as usize
                    + race.owing_a_roll.bits() as usize * 2
                    + race.turn.index()
            }
        }
    }

    fn new() -> Self {
        let (start, mut chance) = (race_from(&[0, 0]).state, Chance::numbered(0));
        let mut context = MoveContext::new(&mut chance);
        let from_state = |index: usize| {
            let (cells, turn) =
                ([(index / 800) as u32, (index / 8 % 100) as u32, 0, 0], Seat(index as u8 % 2));
            let owing_a_roll = Seats::from_bits(index as u128 % 8 / 2);
            std::array::from_fn(|face| {
                let mut race = KnightRace { cells, turn, owing_a_roll, ..start.clone() };
                race.roll(turn, face as u8 + 1, &mut context);
                context.facts.clear();
                if !race.at_wheel {
                    return vec![Self::index(&race)];
                }
                let after = |choice| {
                    let mut race = race.clone();
                    race.apply(turn, choice, &mut context);
                    Self::index(&race)
                };
                [Move::Advance {}, Move::Swap { with: turn.next(2) }].map(after).into()
            })
        };
        Self { transitions: (0..Self::WON).map(from_state).collect() }
    }

    /// Seat 0's chance of winning from each state, if players weigh their first `choices` options.
    fn solve(&self, choices: usize) -> Vec<f64> {
        let mut value = vec![0.5; Self::LOST + 1];
        (value[Self::WON], value[Self::LOST]) = (1.0, 0.0);
        let mut change = 1.0f64;
        while change > 1e-9 {
            change = 0.0;
            for (index, faces) in self.transitions.iter().enumerate().rev() {
                let better = if index % 2 == 0 { f64::max } else { f64::min };
                let best = |options: &Vec<usize>| {
                    options.iter().take(choices).map(|&it| value[it]).reduce(better).unwrap()
                };
                let mean = faces.iter().map(best).sum::<f64>() / 6.0;
                change = change.max((mean - std::mem::replace(&mut value[index], mean)).abs());
            }
        }
        value
    }
}

#[test]
fn the_classic_map_has_the_known_odds() {
    let chain = Chain::new();
    assert_eq!(format!("{:.6}", chain.solve(1)[0]), "0.521908");
    let perfect = chain.solve(2);
    assert_eq!(format!("{:.6}", perfect[0]), "0.502260");

    let swaps_with = |opponent: &usize| {
        let rolled_onto_23 = &chain.transitions[(22 * 100 + opponent) * 8][0];
        perfect[rolled_onto_23[1]] > perfect[rolled_onto_23[0]] + 1e-7
    };
    let expected: Vec<_> = [17, 19].into_iter().chain(30..=98).collect();
    assert_eq!((0..=98).filter(swaps_with).collect::<Vec<_>>(), expected);

    let mut rolls_to_go = [0.0; 100];
    for _ in 0..200 {
        for cell in 0..99 {
            let landings =
                chain.transitions[cell * 800].iter().map(|options| (options[0] / 800).min(99));
            rolls_to_go[cell] = 1.0 + landings.map(|next| rolls_to_go[next]).sum::<f64>() / 6.0;
        }
    }
    assert_eq!(format!("{:.6}", rolls_to_go[0]), "21.363874");
}

#[test]
fn the_solution_agrees_with_the_engine_in_every_position() {
    let (start, perfect) = (race_from(&[0, 0]).state, Chain::new().solve(2));
    let solution = solution::Solution::of(&start).unwrap();
    for (own, other, owed) in (0..99 * 99 * 2).map(|it| (it / 198, it / 2 % 99, it % 2 == 1)) {
        let owing_a_roll = Seats::of(Seat(1)).filter(|_| owed);
        let race = KnightRace { cells: [own, other, 0, 0], owing_a_roll, ..start.clone() };
        assert!((solution.chances(&race)[Seat(0)] - perfect[Chain::index(&race)]).abs() < 1e-7);
    }
}

#[test]
fn the_hard_bot_makes_the_perfect_choice_on_wheel_23() {
    let swaps = |&opponent: &u32| {
        let mut race = race_from(&[22, opponent]);
        race.roll(0, 1);
        Known::new(&race.state, Seat(0)).choose(Level::Hard, &mut race.chance) != Move::Advance {}
    };
    assert_eq!(
        Vec::from_iter((0..=98).filter(swaps)),
        Vec::from_iter([17, 19].into_iter().chain(30..=98))
    );
}

#[test]
fn two_seats_are_solved_up_to_300_cells() {
    let solved =
        |seats, length: u32| Race::new(seats, json!({ "length": length }), 0).state.is_solved();
    assert_eq!(
        [solved(2, 20), solved(2, 300), solved(2, 301), solved(3, 100)],
        [true, true, false, false]
    );
}
