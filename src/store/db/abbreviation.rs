//! How an entry's action is stored. Nearly every entry is a move, and most of a move's JSON is the same
//! field names, so `{"move":M,"prompt":12,"seat":0,"type":"move"}` is stored as `0 12 M`.
//!
//! The chain covers the JSON, so a mistake here would be found out as soon as the game was loaded.

use std::borrow::Cow;

const BEFORE_MOVE: &str = r#"{"move":"#;
const BEFORE_PROMPT: &str = r#","prompt":"#;
const BEFORE_SEAT: &str = r#","seat":"#;
const AFTER_SEAT: &str = r#","type":"move"}"#;

/// `action` is a JSON object. Any but a move with no proof is left as it is.
pub fn abbreviate(action: &str) -> String {
    parts_of_move(action).map_or_else(|| action.into(), |parts| parts.join(" "))
}

pub fn expand(stored: &str) -> Cow<'_, str> {
    match parts_of_abbreviation(stored) {
        Some([seat, prompt, chosen]) => {
            [BEFORE_MOVE, chosen, BEFORE_PROMPT, prompt, BEFORE_SEAT, seat, AFTER_SEAT]
                .concat()
                .into()
        }
        None => stored.into(),
    }
}

fn parts_of_move(action: &str) -> Option<[&str; 3]> {
    let fields = action.strip_prefix(BEFORE_MOVE)?.strip_suffix(AFTER_SEAT)?;
    let (fields, seat) = without_last_number(fields, BEFORE_SEAT)?;
    let (chosen, prompt) = without_last_number(fields, BEFORE_PROMPT)?;
    Some([seat, prompt, chosen])
}

/// If `text` ends in `label` and a number: what comes before those, and the number.
fn without_last_number<'a>(text: &'a str, label: &str) -> Option<(&'a str, &'a str)> {
    let before_number = text.trim_end_matches(|it: char| it.is_ascii_digit());
    let number = &text[before_number.len()..];
    is_number(number).then_some((before_number.strip_suffix(label)?, number))
}

fn parts_of_abbreviation(stored: &str) -> Option<[&str; 3]> {
    let (seat, rest) = stored.split_once(' ')?;
    let (prompt, chosen) = rest.split_once(' ')?;
    (is_number(seat) && is_number(prompt)).then_some([seat, prompt, chosen])
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use fupan_engine::Seat;
    use fupan_record::{Action, json};

    use super::*;

    #[test]
    fn a_move_is_shortened_and_comes_back_byte_for_byte() {
        for chosen in [r#"{"type":"roll"}"#, r#"{"say":"1 2 ,\"seat\":3","seat":4,"type":"move"}"#]
        {
            let action = Action::plain_move(Seat(9), 12, chosen.parse().unwrap());
            let action = json::canonical(&action);
            assert_eq!(abbreviate(&action), format!("9 12 {chosen}"));
            assert_eq!(expand(&abbreviate(&action)), action);
        }
    }

    #[test]
    fn any_other_action_is_stored_as_it_is() {
        for action in [
            r#"{"seat":0,"type":"resign"}"#,
            r#"{"entropy":"1 2 3","seat":0,"type":"join"}"#,
            r#"{"move":{"type":"roll"},"prompt":1,"proof":{"prompt":1},"seat":0,"type":"move"}"#,
            r#"{"move":{"type":"roll"},"prompt":,"seat":0,"type":"move"}"#,
        ] {
            assert_eq!(abbreviate(action), action);
            assert_eq!(expand(action), action);
        }
    }
}
