//! A pupil's name, from the cells that hold it.

use super::wording::is_han;

pub fn whole_name(given: &str, surname: &str) -> String {
    let is_chinese = given.chars().chain(surname.chars()).all(is_han);
    // "Name" beside "Surname" may be the whole name already.
    let is_whole = if is_chinese {
        given.starts_with(surname) && given != surname
    } else {
        given.ends_with(&format!(" {surname}"))
    };
    match (is_whole, is_chinese) {
        (true, _) => given.into(),
        (false, true) => format!("{surname}{given}"),
        (false, false) => format!("{given} {surname}"),
    }
}

/// Chinese lists space out a name of two characters, to line it up with those of three.
pub fn without_padding(name: &str) -> String {
    let words: Vec<_> = name.split([' ', '\u{a0}', '\u{3000}']).filter(|w| !w.is_empty()).collect();
    words.join(if words.iter().all(|word| is_one_character(word)) { "" } else { " " })
}

pub fn is_one_character(word: &str) -> bool {
    word.chars().count() == 1 && word.starts_with(is_han)
}

pub fn may_be_several(name: &str) -> bool {
    let chinese_words = name.split(' ').filter(|word| word.starts_with(is_han)).count();
    chinese_words > 1 || name.split(' ').count() > 4 || name.contains(['、', ';', '，'])
}

/// What somebody typed to say that there is no name.
pub fn is_placeholder(text: &str) -> bool {
    !text.contains(char::is_alphanumeric)
        || matches!(text, "无" | "無" | "N/A" | "n/a" | "NA" | "nil")
}
