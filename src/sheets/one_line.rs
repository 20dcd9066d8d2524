//! A list that was typed on one line, with anything between the names.

use super::headings::is_heading;
use super::names::is_one_character;
use super::wording::{
    has_digit, is_family, is_han, is_remark, is_staff, is_surname_first, looks_like_name,
};

/// The numbers of the lines that hold names, and all those names. The text must be one such line, or
/// some that each have a label, as in `Club: Ada, Bo`. It may have titles besides.
pub fn names(text: &str) -> Option<(Vec<usize>, Vec<String>)> {
    let lines = || (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let mut untitled = lines().filter(|(_, line)| !is_remark(line));
    if let Some((number, line)) = untitled.next() {
        return untitled.next().is_none().then(|| Some((vec![number], names_in(line)?)))?;
    }
    let after_label = |(number, line): (usize, &str)| {
        let (label, rest) = line.split_once([':', '：'])?;
        Some((number, names_in(rest)?)).filter(|_| !is_staff(label) && !is_family(label))
    };
    lines().last().and_then(after_label)?;
    let (numbers, names): (_, Vec<_>) = lines().filter_map(after_label).unzip();
    Some((numbers, names.concat()))
}

fn names_in(line: &str) -> Option<Vec<String>> {
    if has_digit(line) || line.contains('"') {
        return None;
    }
    let names = divide(line.trim_end_matches(['.', '。']));
    let are_names = names.iter().all(|name| looks_like_name(name) && !is_heading(name));
    (names.len() > 1 && are_names).then_some(names)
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
