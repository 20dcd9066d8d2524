//! A list that was typed on one line, with anything between the names.

use super::headings::is_heading;
use super::names::is_one_character;
use super::wording::{has_digit, is_han, is_remark, is_surname_first, looks_like_name};

/// The number of the line and its names, if the text is one such line and perhaps some titles.
pub fn names(text: &str) -> Option<(usize, Vec<String>)> {
    let lines = || (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let mut untitled = lines().filter(|(_, line)| !is_remark(line));
    // The names may follow their title, as in `Club: Ada, Bo`.
    let after_title = || {
        let (number, line) = lines().last()?;
        Some((number, line.split_once([':', '：'])?.1))
    };
    let (number, line) = untitled.next().or_else(after_title)?;
    if untitled.next().is_some() || has_digit(line) || line.contains('"') {
        return None;
    }
    let names = divide(line.trim_end_matches(['.', '。']));
    let are_names = names.iter().all(|name| looks_like_name(name) && !is_heading(name));
    (names.len() > 1 && are_names).then_some((number, names))
}

fn divide(line: &str) -> Vec<String> {
    let line = line.replace(" and ", "|").replace(" & ", "|");
    let parts = line.split(['\t', ';', '；', '|', '/', '、', '，']).map(str::trim);
    // The comma of `Smith, John` divides nothing, but that of `Ada King, Bo Lee` does.
    let is_one_name = |part: &str| {
        let has_one_word = part.split(',').any(|half| !half.trim().contains(' '));
        part.contains(',') && has_one_word && is_surname_first(part)
    };
    let keeps_commas = parts.clone().all(is_one_name);
    let parts = parts.flat_map(|part| part.split(move |c| c == ',' && !keeps_commas));
    parts.flat_map(divide_at_spaces).collect()
}

/// A Chinese name holds no space, but for the padding between two single characters.
fn divide_at_spaces(part: &str) -> Vec<String> {
    let words: Vec<_> = part.split_whitespace().collect();
    if !words.iter().all(|word| word.chars().all(|c| is_han(c) || c == '·')) {
        let names = part.split("  ").map(str::trim).filter(|name| !name.is_empty());
        return names.map(Into::into).collect();
    }
    if words.len() <= 3 && words.iter().all(|word| is_one_character(word)) {
        return if words.is_empty() { Vec::new() } else { vec![words.concat()] };
    }
    let mut names: Vec<String> = Vec::new();
    for word in words {
        match names.last_mut() {
            Some(surname) if is_one_character(surname) => *surname += word,
            _ => names.push(word.into()),
        }
    }
    names
}
