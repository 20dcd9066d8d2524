//! Which columns hold the names and the numbers when no heading says, going by what is in them.

use std::collections::{BTreeMap, HashSet};

use super::BadRoster;
use super::grid::{Row, column_letters, quoted};
use super::headings::{Block, Layout, is_heading};
use super::wording::{
    has_digit, is_remark, is_total, looks_like_name, looks_like_number, names_an_adult,
};

type Columns<'a> = BTreeMap<usize, Vec<&'a str>>;

/// The layout, and how many rows of titles come before the pupils.
pub fn guess(rows: &[Row]) -> Result<(Layout, usize), BadRoster> {
    let titles = count_titles(rows);
    let Some(first) = rows.get(titles) else { return Ok((Layout::default(), titles)) };
    let mut columns = Columns::new();
    for row in rows[titles..].iter().filter(|row| !row.texts().any(is_total)) {
        for (&column, field) in &row.fields {
            columns.entry(column).or_default().push(&field.text);
        }
    }
    let mut names = columns_of(&columns, looks_like_name);
    let mut numbers = columns_of(&columns, looks_like_number);
    if names.is_empty() && columns.len() == 1 {
        names = columns_of(&columns, |text| text.contains(char::is_alphabetic));
    }
    numbers.retain(|column| !names.contains(column));

    let blocks = match names[..] {
        [] => return Err(needs_headings(first, "no column holds names")),
        [name] => {
            vec![Block { name, number: best_number(&columns, &numbers, name), ..Block::default() }]
        }
        _ => side_by_side(&names, &numbers).ok_or_else(|| {
            let (one, other) = (column_letters(names[0]), column_letters(names[1]));
            needs_headings(first, &format!("columns {one} and {other} could both be the names"))
        })?,
    };
    for row in rows[..=titles].iter().filter(|row| row.number + 1 >= first.number) {
        if let Some(heading) = row.text(names[0]).filter(|t| names_an_adult(t) && !is_remark(t)) {
            return Err(needs_headings(
                row,
                &format!("{} is not the pupil's name", quoted(heading)),
            ));
        }
    }
    let notes = if columns.len() > 1 { blocks.iter().map(describe).collect() } else { Vec::new() };
    Ok((Layout { blocks, notes }, titles))
}

/// Titles, and headings that are not known, show by being unlike the rows below them.
fn count_titles(rows: &[Row]) -> usize {
    let is_numbered = |row: &Row| row.fields.len() > 1 && row.texts().any(looks_like_number);
    let first_numbered = rows.iter().find(|row| is_numbered(row));
    let mostly_numbered = rows.iter().filter(|row| is_numbered(row)).count() * 2 >= rows.len();
    let rows_with_digits = rows.iter().filter(|row| row.texts().any(has_digit)).count();
    // A column of classes reads like a title on every row.
    let starts_many_rows = |text: &str| {
        let divided = rows.iter().filter(|row| row.fields.len() > 1);
        divided.filter(|row| row.texts().next() == Some(text)).nth(1).is_some()
    };
    let is_title = |row: &&Row| {
        let has_words_over_numbers = mostly_numbered
            && first_numbered.is_some_and(|model| {
                row.fields.keys().any(|&column| model.text(column).is_some_and(looks_like_number))
            });
        let has_the_only_digits =
            rows.len() > 2 && rows_with_digits == 1 && row.texts().any(looks_like_number);
        row.texts().next().is_some_and(|text| is_remark(text) && !starts_many_rows(text))
            || (!is_numbered(row)
                && !row.texts().all(looks_like_number)
                && (has_words_over_numbers || row.texts().any(is_heading)))
            || (row.fields.len() == 1 && has_the_only_digits)
    };
    rows.iter().take_while(is_title).count()
}

/// The columns that are mostly of one kind, less those that repeat themselves, as a class or a
/// house does, unless that leaves none.
fn columns_of(columns: &Columns, is_of_kind: fn(&str) -> bool) -> Vec<usize> {
    let (repetitive, varied): (Vec<usize>, Vec<usize>) = columns
        .iter()
        .filter(|(_, texts)| texts.iter().filter(|t| is_of_kind(t)).count() * 2 > texts.len())
        .map(|(&column, _)| column)
        .partition(|column| repeats_itself(&columns[column]));
    if varied.is_empty() { repetitive } else { varied }
}

fn repeats_itself(texts: &[&str]) -> bool {
    texts.len() > 2 && texts.iter().collect::<HashSet<_>>().len() * 2 <= texts.len()
}

/// Marks follow the name and a count of rows comes first, so a school's number comes before the
/// name if any does, and is the long one or else the nearest.
fn best_number(columns: &Columns, numbers: &[usize], name: usize) -> Option<usize> {
    let is_class = |column: &usize| match columns[column][..] {
        [one, other] => one == other && one.contains(char::is_alphabetic),
        ref texts => repeats_itself(texts),
    };
    numbers.iter().copied().filter(|column| !is_class(column)).min_by_key(|column| {
        let is_short = columns[column].iter().any(|text| text.len() < 4);
        (*column > name, is_short, column.abs_diff(name))
    })
}

/// Lists side by side each have a number at the same distance from the name.
fn side_by_side(names: &[usize], numbers: &[usize]) -> Option<Vec<Block>> {
    let pairs = || names.iter().copied().zip(numbers.iter().copied());
    let distances: HashSet<_> = pairs().map(|(name, number)| name.wrapping_sub(number)).collect();
    let alternate = pairs().zip(pairs().skip(1)).all(|(a, b)| a.0.max(a.1) < b.0.min(b.1));
    let block = |(name, number)| Block { name, number: Some(number), ..Block::default() };
    (names.len() == numbers.len() && distances.len() == 1 && alternate)
        .then(|| pairs().map(block).collect())
}

fn describe(block: &Block) -> String {
    let numbers = block.number.map(|c| format!(" and column {} as numbers", column_letters(c)));
    format!(
        "no headings were recognised, so column {} was read as names{}",
        column_letters(block.name),
        numbers.unwrap_or_default()
    )
}

fn needs_headings(row: &Row, cause: &str) -> BadRoster {
    BadRoster(format!(
        "row {}: {cause}; put one pupil on each row, under headings such as \"name\" and \"number\", \
         or \"first name\" and \"last name\"",
        row.number
    ))
}
