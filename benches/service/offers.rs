//! Playing any ruleset from its offers alone.

use serde_json::{Value, json};

use crate::dice::Dice;
use crate::pair::{Pair, two_seat_game};

/// Takes one of a prompt's offers at random, and fills in its picks.
pub fn random_move(prompt: &Value, dice: &mut Dice) -> Value {
    let offers = prompt["offers"].as_array().unwrap();
    let offer = &offers[dice.below(offers.len())];
    let mut chosen = offer["move"].clone();
    for pick in offer["picks"].as_array().unwrap() {
        let mut from = pick["from"].as_array().unwrap().clone();
        let count = pick["min"].as_u64().zip(pick["max"].as_u64()).map(|(min, max)| {
            min as usize + dice.below(from.len().min(max as usize) - min as usize + 1)
        });
        let mut take = || from.swap_remove(dice.below(from.len()));
        chosen[pick["field"].as_str().unwrap()] = match count {
            Some(count) => (0..count).map(|_| take()).collect(),
            None => take(),
        };
    }
    chosen
}

/// Plays a two-seat game at random to its end. Returns its path, and how many moves it had.
pub async fn play_whole_game(pair: &mut Pair, ruleset: &str) -> (String, usize) {
    let path = pair.start(&two_seat_game(ruleset)).await;
    let (mut position, mut dice, mut moves) = (pair.call(0, &path, None).await, Dice::new(), 0);
    while let Some(seat) = position["waiting_for"][0].as_u64() {
        let prompt = &pair.call(seat as usize, &path, None).await["prompt"];
        let answer = json!({"prompt": prompt["id"], "move": random_move(prompt, &mut dice)});
        position = pair.call(seat as usize, &format!("{path}/moves"), Some(&answer)).await;
        moves += 1;
    }
    (path, moves)
}
