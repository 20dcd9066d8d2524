//! Mutates JSON a value at a time, since few changes of a byte get past the parser.

use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{LazyLock, Mutex};

use serde_json::{Value, json};

const DEEPEST: usize = 10;
const MOST_SPARES_A_FIELD: usize = 400;
const LONGEST_SPARE: usize = 600;
const EDGES: &str = r#"[null, true, false, 0, 1, 2, -1, 0.5, 9, 10, 11, 127, 128, 255, 256, 10000,
    20000, 2592000, 4294967295, 9007199254740993, 18446744073709551615, 1e300, "", " ", "é",
    "\u001b[2J", "0000-01-01T00:00:00.000Z", "9999-12-31T23:59:59.999Z", [], {}]"#;

/// The values seen so far, by the name of the field that held them.
#[derive(Default)]
struct Spares {
    by_field: BTreeMap<String, Vec<Value>>,
    seen: HashSet<String>,
}

static SPARES: LazyLock<Mutex<Spares>> = LazyLock::new(Mutex::default);

struct Dice(DefaultHasher);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        bound.hash(&mut self.0);
        self.0.finish() as usize % bound.max(1)
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }
}

/// A libFuzzer mutator. One time in eight, and for what is not JSON, it changes bytes instead.
pub fn mutate_json(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut dice = Dice(DefaultHasher::new());
    seed.hash(&mut dice.0);
    if let (Ok(mut document), 1..) = (serde_json::from_slice(&data[..size]), dice.below(8)) {
        let mut spares = SPARES.lock().unwrap();
        for _ in 0..=dice.below(2) {
            descend(&mut document, "", dice.below(DEEPEST), &mut spares, &mut dice);
        }
        let text = document.to_string();
        if text.len() <= most {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, most)
}

/// Walks down at random, keeping what it passes, and changes the value at which it stops.
fn descend(value: &mut Value, field: &str, depth: usize, spares: &mut Spares, dice: &mut Dice) {
    spares.keep(field, value);
    let mut children: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().map(|it| (format!("{field}[]"), it)).collect(),
        Value::Object(fields) => fields.iter_mut().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    if children.is_empty() || depth == 0 {
        return change(value, field, spares, dice);
    }
    // A list or an object has more in it to change, so it gets two chances.
    let (first, second) = (dice.below(children.len()), dice.below(children.len()));
    let is_nested = children[first].1.is_array() || children[first].1.is_object();
    let (field, child) = children.swap_remove(if is_nested { first } else { second });
    descend(child, &field, depth - 1, spares, dice);
}

fn change(value: &mut Value, field: &str, spares: &Spares, dice: &mut Dice) {
    match (dice.below(8), &mut *value) {
        (0, _) => {
            *value = dice.pick(&serde_json::from_str::<Vec<_>>(EDGES).unwrap()).unwrap_or_default()
        }
        (1..=2, Value::Array(items)) if !items.is_empty() => {
            items.remove(dice.below(items.len()));
        }
        (3, Value::Array(items)) if !items.is_empty() => {
            let (one, other) = (dice.below(items.len()), dice.below(items.len()));
            items.swap(one, other);
        }
        (4..=6, Value::Array(items)) => {
            items.insert(dice.below(items.len() + 1), spares.pick(&format!("{field}[]"), dice))
        }
        (1..=2, Value::Object(fields)) if !fields.is_empty() => {
            let doomed = fields.keys().nth(dice.below(fields.len())).unwrap().clone();
            fields.remove(&doomed);
        }
        (3..=6, Value::Object(fields)) => {
            if let Value::Object(other) = spares.pick(field, dice) {
                fields.extend(dice.pick(&Vec::from_iter(other)));
            }
        }
        (1..=5, Value::Number(number)) => {
            *value = json!(number.as_i64().unwrap_or(0).wrapping_add(dice.below(9) as i64 - 4))
        }
        (1..=2, Value::String(text)) => {
            let mut bytes = [text.as_bytes(), &[0; 8]].concat();
            let size = libfuzzer_sys::fuzzer_mutate(&mut bytes, text.len(), text.len() + 8);
            *text = String::from_utf8_lossy(&bytes[..size]).into();
        }
        (_, Value::Bool(truth)) => *truth = !*truth,
        _ => *value = spares.pick(field, dice),
    }
}

impl Spares {
    fn keep(&mut self, field: &str, value: &Value) {
        let (kept, text) = (self.by_field.entry(field.into()).or_default(), value.to_string());
        let has_room = kept.len() < MOST_SPARES_A_FIELD && text.len() <= LONGEST_SPARE;
        if has_room && self.seen.insert(format!("{field}:{text}")) {
            kept.push(value.clone());
        }
    }

    fn pick(&self, field: &str, dice: &mut Dice) -> Value {
        self.by_field.get(field).and_then(|kept| dice.pick(kept)).unwrap_or_default()
    }
}
