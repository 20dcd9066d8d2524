//! English sentences with blanks, and their Chinese.
//!
//! A line is `a class has at most {} teachers => 每班最多 $1 位老师`. In the English, `{}` stands for one
//! word, `{…}` for any text, and `{cause}` for the English of another line. `$1` is the first blank.

use std::cmp::Reverse;

/// How far causes are followed into causes. A sentence may quote the caller, who could nest them further.
const DEEPEST: usize = 6;

pub struct Phrasebook(Vec<Phrase>);

struct Phrase {
    opening: String,
    /// Each blank, and the words after it.
    blanks: Vec<(Blank, String)>,
    chinese: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Blank {
    Word,
    Cause,
    Text,
}

/// The English and the Chinese of each line that is not empty or a comment.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" => "))
}

impl Phrasebook {
    pub fn new(text: &str) -> Self {
        let mut phrases: Vec<Phrase> =
            lines(text).filter_map(|(english, chinese)| Phrase::new(english, chinese)).collect();
        // The most exact phrase wins, so the order of the lines does not matter.
        phrases.sort_by_cached_key(|phrase| {
            let loosest = phrase.blanks.iter().map(|(blank, _)| *blank).max();
            (Reverse(phrase.fixed_length()), loosest)
        });
        Self(phrases)
    }

    pub fn translate(&self, english: &str) -> Option<String> {
        self.translate_within(english, DEEPEST)
    }

    fn translate_within(&self, english: &str, depth: usize) -> Option<String> {
        let depth = depth.checked_sub(1)?;
        let translate_value = |(blank, value): (Blank, &str)| match blank {
            Blank::Cause => self.translate_within(value, depth),
            Blank::Word | Blank::Text => Some(value.to_owned()),
        };
        self.0.iter().find_map(|phrase| {
            let values = phrase.values_in(english)?.into_iter().map(translate_value);
            Some(phrase.filled_with(&values.collect::<Option<Vec<_>>>()?))
        })
    }
}

impl Phrase {
    fn new(english: &str, chinese: &str) -> Option<Self> {
        let mut pieces = english.split('{');
        let opening = pieces.next()?.to_owned();
        let blanks = pieces.map(|piece| match piece.split_once('}')? {
            ("", after) => Some((Blank::Word, after.to_owned())),
            ("…", after) => Some((Blank::Text, after.to_owned())),
            ("cause", after) => Some((Blank::Cause, after.to_owned())),
            _ => None,
        });
        Some(Self { opening, blanks: blanks.collect::<Option<_>>()?, chinese: chinese.to_owned() })
    }

    fn fixed_length(&self) -> usize {
        self.opening.len() + self.blanks.iter().map(|(_, after)| after.len()).sum::<usize>()
    }

    /// What fills each blank, if `sentence` fits. A blank ends as early as it can, so this never backtracks.
    fn values_in<'a>(&self, sentence: &'a str) -> Option<Vec<(Blank, &'a str)>> {
        let mut rest = sentence.strip_prefix(&self.opening)?;
        let mut values = Vec::new();
        for (index, (blank, after)) in self.blanks.iter().enumerate() {
            let is_last = index + 1 == self.blanks.len();
            let value;
            (value, rest) =
                if is_last { (rest.strip_suffix(after)?, "") } else { rest.split_once(after)? };
            if *blank == Blank::Word && value.contains(' ') {
                return None;
            }
            values.push((*blank, value));
        }
        rest.is_empty().then_some(values)
    }

    fn filled_with(&self, values: &[String]) -> String {
        let mut pieces = self.chinese.split('$');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let mut characters = piece.chars();
            let number = characters.next().and_then(|digit| digit.to_digit(10));
            let value = number.and_then(|number| values.get(number.checked_sub(1)? as usize));
            filled.extend([value.map_or("", String::as_str), characters.as_str()]);
        }
        filled
    }
}
