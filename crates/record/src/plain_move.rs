//! The canonical JSON of a move with no proof. Nearly every entry is one, and serde would copy it into
//! a tree to sort its keys or to find its `type`, which takes longer than playing the move.

use std::fmt;

use fupan_engine::Seat;
use serde::de::DeserializeOwned;

#[derive(Debug, PartialEq)]
pub(crate) struct PlainMove<'a> {
    /// The text of the move itself.
    pub chosen: &'a str,
    pub prompt: u32,
    pub seat: Seat,
}

impl fmt::Display for PlainMove<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { chosen, prompt, seat } = self;
        write!(f, r#"{{"move":{chosen},"prompt":{prompt},"seat":{seat},"type":"move"}}"#)
    }
}

impl<'a> PlainMove<'a> {
    /// `None` for any other action or spelling. The caller must check that `chosen` is one JSON value.
    pub fn read(action: &'a str) -> Option<Self> {
        let fields = action.strip_prefix(r#"{"move":"#)?.strip_suffix(r#","type":"move"}"#)?;
        let (fields, seat) = split_last_number(fields, r#","seat":"#)?;
        let (chosen, prompt) = split_last_number(fields, r#","prompt":"#)?;
        Some(Self { chosen, prompt, seat })
    }
}

/// For text that ends in `key` and a number: what comes before the key, and the number.
fn split_last_number<'a, T: DeserializeOwned>(text: &'a str, key: &str) -> Option<(&'a str, T)> {
    let digits = text.bytes().rev().take_while(u8::is_ascii_digit).count();
    let (before, number) = text.split_at(text.len() - digits);
    Some((before.strip_suffix(key)?, serde_json::from_str(number).ok()?))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::Action;

    #[test]
    fn it_is_written_and_read_as_serde_spells_the_action() {
        let chosen = json!({"type": "move", "seat": 3, "prompt": 4});
        let plain =
            PlainMove { chosen: &crate::json::canonical(&chosen), prompt: 120, seat: Seat(0) };
        let text = crate::json::canonical(&Action::plain_move(Seat(0), 120, chosen));
        assert_eq!(plain.to_string(), text);
        assert_eq!(PlainMove::read(&text), Some(plain));
    }

    #[test]
    fn nothing_else_is_taken_for_one() {
        for other in [
            r#"{"move":{},"prompt":1,"seat":0,"type":"timeout"}"#,
            r#"{"move":{},"prompt":1,"proof":{"seen":1},"seat":0,"type":"move"}"#,
            r#"{"move":{},"prompt":01,"seat":0,"type":"move"}"#,
            r#"{"move":{},"prompt":-1,"seat":0,"type":"move"}"#,
            r#"{"move":{},"prompt":,"seat":0,"type":"move"}"#,
            r#"{"move":{},"prompt":1,"seat":256,"type":"move"}"#,
            r#"{"move":,"type":"move"}"#,
        ] {
            assert_eq!(PlainMove::read(other), None, "{other}");
        }
    }
}
