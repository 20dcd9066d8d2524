//! Taking names out of an analysis, so that a class is not told whose mistake it is solving.

use std::cmp::Reverse;

use fupan_engine::{Language, Seat, Seats};
use serde_json::{Value, json};

use crate::service::live::LiveGame;

/// What a seat with no name is called.
pub fn stand_in(game: &LiveGame, seat: Seat, language: Language) -> String {
    let words = game.fold.ruleset().catalogue().words(language, &[]);
    words.say("seat.unnamed", &json!({ "seat": seat }))
}

/// The seats must be pupils'. An alias is like no other words, but a name that a player chose may be.
pub fn remove_aliases(analysis: &mut Value, game: &LiveGame, seats: Seats) {
    let named = |seat: Seat| Some((game.meta.labels.names[seat.index()].as_deref()?, seat));
    let mut aliases: Vec<_> = seats.iter().filter_map(named).collect();
    // One may begin with another.
    aliases.sort_by_key(|(alias, _)| Reverse(alias.len()));
    for (alias, seat) in aliases {
        for (field, language) in [("en", Language::English), ("zh", Language::Chinese)] {
            replace_in(analysis, field, alias, &stand_in(game, seat, language));
        }
    }
}

/// In every text, however deep, whose key is `field`.
fn replace_in(value: &mut Value, field: &str, old: &str, new: &str) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|it| replace_in(it, field, old, new)),
        Value::Object(fields) => {
            if let Some(Value::String(text)) = fields.get_mut(field) {
                *text = text.replace(old, new);
            }
            fields.values_mut().for_each(|it| replace_in(it, field, old, new));
        }
        _ => {}
    }
}
