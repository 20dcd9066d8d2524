//! A whole number as its cell shows it. The format `"S"000` shows 7 as S007, and what the teacher
//! sees is the pupil's number.

/// In bytes.
const LONGEST_FORMAT: usize = 100;

enum Place {
    Digit,
    Literal(char),
}

/// Leaves `digits` alone unless the format is made of zeros and literal text.
pub fn apply(digits: String, format: &str) -> String {
    let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
    let places = if is_whole && format.len() <= LONGEST_FORMAT { places(format) } else { None };
    let places = places.unwrap_or_default();
    let width = places.iter().filter(|place| matches!(place, Place::Digit)).count();
    if width == 0 {
        return digits;
    }
    let padded = format!("{digits:0>width$}");
    let mut digits = padded.chars();
    // The first zero takes all the digits that have no place of their own.
    let mut wanted = padded.len() - width + 1;
    let mut shown = String::new();
    for place in places {
        match place {
            Place::Literal(c) => shown.push(c),
            Place::Digit => {
                shown.extend(digits.by_ref().take(wanted));
                wanted = 1;
            }
        }
    }
    shown
}

/// Leaves `digits` alone unless `text` is the same whole number, padded or among literal text.
pub fn as_shown(digits: String, text: &str) -> String {
    let shown_digits: String = text.chars().filter(char::is_ascii_digit).collect();
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "-_/# ".contains(c));
    let is_same = shown_digits.ends_with(&digits) || text.contains(&digits);
    if is_plain && is_same && text.len() <= LONGEST_FORMAT { text.into() } else { digits }
}

/// Those of the first section, which is for positive numbers.
fn places(format: &str) -> Option<Vec<Place>> {
    let mut places = Vec::new();
    let mut chars = format.chars();
    while let Some(c) = chars.next() {
        match c {
            ';' => break,
            '0' => places.push(Place::Digit),
            '"' => places.extend(chars.by_ref().take_while(|&c| c != '"').map(Place::Literal)),
            '\\' => places.push(Place::Literal(chars.next()?)),
            '-' | ' ' => places.push(Place::Literal(c)),
            // These only align or colour the number.
            '_' | '*' => _ = chars.next(),
            '[' => _ = chars.find(|&c| c == ']'),
            _ => return None,
        }
    }
    Some(places)
}
