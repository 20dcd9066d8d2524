//! What people are called. Names stay outside the chain, so that they can be erased.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use caseless::Caseless;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;

const LONGEST: usize = 100;

/// Text that is safe to print as somebody's name.
#[derive(Clone, Debug, PartialEq)]
pub struct Name(String);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidName(pub String);

impl Name {
    pub fn new(typed: &str) -> Result<Self, InvalidName> {
        let name = typed.trim();
        let length = name.chars().count();
        if length > LONGEST {
            return Err(InvalidName(format!(
                "a name has at most {LONGEST} characters, not {length}"
            )));
        }
        if let Some(bad) = name.chars().find(|&c| steers_display(c)) {
            return Err(InvalidName(format!(
                "a name cannot hold the control character U+{:04X}",
                bad as u32
            )));
        }
        if stored_likeness(name).is_empty() {
            return Err(InvalidName("a name cannot be empty".into()));
        }
        Ok(Self(name.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether people would take the two for one name.
    pub fn clashes_with(&self, other: &str) -> bool {
        likeness(&self.0) == likeness(other)
    }

    /// This name, or if one of `taken` is like it, this name with a number.
    pub fn told_apart_from(self, taken: &[Option<String>]) -> Self {
        let mut distinct = DistinctNames::default();
        distinct.last_number.extend(taken.iter().flatten().map(|name| (likeness(name), 1)));
        Self(distinct.add(self.0))
    }
}

/// Tells many names apart, in time that grows only with their count.
#[derive(Default)]
pub struct DistinctNames {
    /// By likeness, the last number that was tried for each name that is taken.
    last_number: HashMap<String, usize>,
}

impl DistinctNames {
    /// `name`, or if one like it has been added, `name` with a number.
    pub fn add(&mut self, name: String) -> String {
        let wanted = likeness(&name);
        let mut number = self.last_number.get(&wanted).copied().unwrap_or(0);
        loop {
            number += 1;
            let candidate = if number == 1 { name.clone() } else { numbered(&name, number) };
            if let Entry::Vacant(free) = self.last_number.entry(likeness(&candidate)) {
                free.insert(1);
                self.last_number.insert(wanted, number);
                return candidate;
            }
        }
    }
}

fn numbered(name: &str, number: usize) -> String {
    let suffix = format!(" {number}");
    name.chars().take(LONGEST - suffix.len()).chain(suffix.chars()).collect()
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

/// Characters that move a terminal's cursor, break a line or reverse the text around them.
pub fn steers_display(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A name less its case, Unicode form, invisible characters and surrounding space.
pub fn likeness(name: &str) -> String {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    folded_without(name, |c| invisible.contains(c))
}

/// A `likeness` that knows fewer invisible characters, and must never change: usernames are stored
/// under it, and it decides which names a replay may hold.
pub fn stored_likeness(name: &str) -> String {
    folded_without(
        name,
        |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}' | '\u{1160}' | '\u{fe00}'..='\u{fe0f}'),
    )
}

fn folded_without(name: &str, is_invisible: impl Fn(char) -> bool) -> String {
    let folded = name.nfkd().default_case_fold().nfkd().filter(|&c| !is_invisible(c));
    folded.collect::<String>().trim().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_space_and_unicode_form_do_not_tell_names_apart() {
        for (one, other) in [
            ("Ada", " ADA "),
            ("Zoë", "zoe\u{308}"),
            ("Ａｄａ", "ada"),
            ("Straße", "STRASSE"),
            ("Ada", "A\u{200b}da"),
            ("Ada", "A\u{34f}da\u{e0041}"),
            ("葛", "葛\u{e0100}"),
        ] {
            assert!(Name::new(one).unwrap().clashes_with(other), "{one} and {other}");
        }
        assert!(!Name::new("Zoë").unwrap().clashes_with("Zoe"));
    }

    #[test]
    fn stored_usernames_and_names_keep_their_meaning() {
        assert_eq!(stored_likeness(" A\u{200b}\u{34f}DA\u{e0100}"), "a\u{34f}da\u{e0100}");
        assert!(Name::new("\u{115f}").is_ok());
    }

    #[test]
    fn unprintable_names_are_refused() {
        for typed in [
            "",
            " \u{3000}",
            "\u{200b}",
            "\u{3164}",
            "a\nb",
            "\u{1b}[2J",
            "a\u{202e}b",
            &"名".repeat(101),
        ] {
            assert!(Name::new(typed).is_err(), "{typed:?}");
        }
        assert_eq!(String::from(Name::new(" 张伟 👨‍👩‍👧 ").unwrap()), "张伟 👨‍👩‍👧");
    }

    #[test]
    fn many_names_are_told_apart() {
        let mut distinct = DistinctNames::default();
        let names = ["Ada 2", "Ada", "ADA", "Bo", "Ada", "Ada 3"].map(|it| distinct.add(it.into()));
        assert_eq!(names, ["Ada 2", "Ada", "ADA 3", "Bo", "Ada 4", "Ada 3 2"]);
    }

    #[test]
    fn a_numbered_name_is_still_a_valid_name() {
        let long = "x".repeat(LONGEST);
        let numbered =
            String::from(Name::new(&long).unwrap().told_apart_from(&[Some(long.clone())]));
        assert!(numbered.ends_with("x 2") && Name::new(&numbered).is_ok());
        let taken = [Some("ada".into()), None, Some("Ada 2".into())];
        assert_eq!(String::from(Name::new("Ada").unwrap().told_apart_from(&taken)), "Ada 3");
    }
}
