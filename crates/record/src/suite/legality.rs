//! A move is legal exactly when it is offered.

use fupan_engine::{Chance, Strategy, Viewer};
use serde_json::{Value, json};

use super::Suite;
use crate::{Action, Timestamp};

const LONGEST_GAME: u32 = 150;

#[doc(hidden)]
impl<R: Strategy> Suite<R> {
    /// Judged by `is_offered`, which reads the prompt's JSON as the API's documentation tells a
    /// client to, and shares no code with the checker.
    pub fn a_move_is_accepted_exactly_when_it_is_offered(&self) {
        let mut draw = Chance::numbered(1).draw("mutations");
        let mut accepted = 0;
        let mut refused = 0;
        for mut game in self.random_games(2) {
            let mut earlier_moves = Vec::new();
            while game.fold.seq() < LONGEST_GAME {
                let fold = game.fold.clone();
                let Some(seat) = fold.awaited().first() else { break };
                let before = json!(fold.position(Viewer::Seat(seat)));
                let prompt = &before["prompt"];
                let offered = fold.game().unwrap().random_move(seat, &mut draw);
                assert!(offered["type"].is_string(), "a move needs a `type`, unlike {offered}");
                assert!(is_offered(prompt, &offered), "{offered} is not in {prompt}");
                assert!(is_offered(prompt, &prompt["default"]), "the default is not in {prompt}");

                earlier_moves.push(offered.clone());
                let earlier = earlier_moves[draw.below(earlier_moves.len())].clone();
                for chosen in mutations(&offered, &earlier).into_iter().chain([offered, earlier]) {
                    let is_legal = is_offered(prompt, &chosen);
                    let prompt_id = fold.prompt_of(seat).unwrap();
                    let action = Action::plain_move(seat, prompt_id, chosen.clone());
                    let result = fold.with(Timestamp(0), &action);
                    if is_legal {
                        assert!(result.is_ok(), "{chosen} was refused, yet is in {prompt}");
                        accepted += 1;
                    } else {
                        assert!(
                            result.is_err(),
                            "{chosen} was accepted, yet is not in {prompt}. A move needs \
                             `#[serde(deny_unknown_fields)]`, and a variant without fields needs braces"
                        );
                        refused += 1;
                    }
                }
                assert_eq!(json!(fold.position(Viewer::Seat(seat))), before);
                game.play_one().unwrap();
            }
        }
        assert!(accepted > 0 && refused > 0, "no game had a move to test");
    }
}

fn is_offered(prompt: &Value, chosen: &Value) -> bool {
    prompt["offers"].as_array().unwrap().iter().any(|offer| {
        let mut built = offer["move"].clone();
        let picks_fit = offer["picks"].as_array().unwrap().iter().all(|pick| {
            let (field, from) = (pick["field"].as_str().unwrap(), pick["from"].as_array().unwrap());
            built[field] = chosen[field].clone();
            let Some(bounds) = pick["min"].as_u64().zip(pick["max"].as_u64()) else {
                return from.contains(&chosen[field]);
            };
            chosen[field].as_array().is_some_and(|values| {
                let fresh =
                    |(place, value)| from.contains(value) && !values[..place].contains(value);
                (bounds.0..=bounds.1).contains(&(values.len() as u64))
                    && values.iter().enumerate().all(fresh)
            })
        });
        picks_fit && built == *chosen
    })
}

/// `original` with one thing changed. Some of the results are legal.
fn mutations(original: &Value, donor: &Value) -> Vec<Value> {
    let with = |field: &str, value: Value| {
        let mut mutant = original.clone();
        mutant[field] = value;
        mutant
    };
    let mut mutants = vec![with("extra", json!(1)), json!([original["type"]]), json!(null)];
    for (field, value) in original.as_object().unwrap() {
        let mut without = original.clone();
        without.as_object_mut().unwrap().shift_remove(field);
        mutants.push(without);
        let mut values = vec![
            json!(null),
            json!(-1),
            json!(200),
            json!(3),
            json!("i9"),
            json!([value]),
            donor[field].clone(),
        ];
        if let Some(items @ [first, rest @ ..]) = value.as_array().map(Vec::as_slice) {
            values.extend([
                json!(rest),
                json!([items, &items[..1]].concat()),
                json!([rest, &items[..1]].concat()),
            ]);
            values.extend([json!(vec![first; items.len()]), json!([rest, &[json!(200)]].concat())]);
        }
        mutants.extend(values.into_iter().map(|value| with(field, value)));
    }
    mutants
}
