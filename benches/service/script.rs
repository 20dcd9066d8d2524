//! A game whose moves are all known beforehand, so that choosing them is no part of a load.

use serde_json::{Value, json};

use crate::dice::Dice;
use crate::offers::random_move;
use crate::pair::{Pair, ROLL, race_request};

pub struct Script {
    /// Creates the game. The first seat is the creator's, and the rest are open.
    pub request: Value,
    /// The game ends with the last.
    pub steps: Vec<Step>,
}

pub struct Step {
    pub seat: usize,
    pub prompt: usize,
    /// The move, as JSON.
    pub chosen: String,
}

impl Script {
    pub fn race(moves: usize) -> Self {
        let step = |nth| Step { seat: nth % 2, prompt: nth + 1, chosen: ROLL.into() };
        Self { request: race_request(moves), steps: (0..moves).map(step).collect() }
    }

    /// Plays a practice game at random from every seat. A `seed` always gives the same script.
    /// `None` if the game ends in fewer `moves`.
    pub async fn rehearse(
        pair: &mut Pair,
        ruleset: &str,
        seats: usize,
        moves: usize,
        seed: u64,
    ) -> Option<Self> {
        let mut request = json!({
            "ruleset": ruleset, "seats": vec![json!({"kind": "me"}); seats],
            "practice": true, "seed": format!("{seed:064x}"), "max_moves": moves,
        });
        let path = pair.start(&request).await;
        let mut position = pair.call(0, &path, None).await;
        let mut dice = Dice::seeded(seed);
        let mut steps = Vec::new();
        for _ in 0..moves {
            let prompt = position["prompt"]["id"].as_u64()? as usize;
            let seat = position["viewer"].as_u64().unwrap() as usize;
            let chosen = random_move(&position["prompt"], &mut dice);
            steps.push(Step { seat, prompt, chosen: chosen.to_string() });
            let answer = json!({"prompt": prompt, "move": chosen});
            position = pair.call(0, &format!("{path}/moves"), Some(&answer)).await;
        }
        for seat in 1..seats {
            request["seats"][seat] = json!({"kind": "open"});
        }
        Some(Self { request, steps })
    }

    pub fn seats(&self) -> usize {
        self.request["seats"].as_array().unwrap().len()
    }
}
