//! Where the headings are. They take one row, or two where some belong to the one above.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::grid::{Field, Row};
use super::vocabulary::{Meaning, recognise};
use super::wording::{is_family, is_staff, key, looks_like_number};

/// Titles take fewer rows than this.
pub const ROWS_SEARCHED: usize = 30;

pub struct Headings {
    /// The indices of the rows that they take.
    pub rows: Range<usize>,
    /// One heading for each column.
    pub joined: Row,
}

/// The index of the row of headings: the first that has the most, one of them for names.
pub fn find(rows: &[Row]) -> Option<usize> {
    let repeats = repeats(&rows[..rows.len().min(2 * ROWS_SEARCHED)]);
    let mut best: Option<(usize, usize)> = None;
    let mut is_below_headings = false;
    for (index, row) in rows.iter().enumerate().take(ROWS_SEARCHED) {
        let mut found = meanings(row);
        found.retain(|(column, meaning)| {
            let is_repeated = row.text(*column).is_some_and(|text| repeats[&(*column, text)] > 1);
            !(meaning.could_be_a_value() && is_repeated)
        });
        let is_plain = has_plain_name(&found);
        let count = if is_plain || !is_below_headings { count_of(&found) } else { 0 };
        if count > best.map_or(0, |(_, most)| most) {
            best = Some((index, count));
        }
        is_below_headings |= is_plain && row.fields.len() > 1;
    }
    let (index, _) = best?;
    let row = &rows[index];
    // "Pupils" over a column of numbers is a title.
    let is_title = row.fields.len() == 1
        && row.fields.keys().zip(rows.get(index + 1)).any(|(&column, next)| {
            next.fields.len() > 1 && next.text(column).is_some_and(looks_like_number)
        });
    (!is_title).then_some(index)
}

/// How many different rows have each text in each column.
fn repeats(rows: &[Row]) -> HashMap<(usize, &str), usize> {
    let different: HashSet<Vec<_>> = rows.iter().map(|row| row.cells().collect()).collect();
    let mut repeats = HashMap::new();
    for cell in different.into_iter().flatten() {
        *repeats.entry(cell).or_default() += 1;
    }
    repeats
}

/// The row at `index`, joined to the one below or above it if that holds headings too.
pub fn around(rows: &[Row], index: usize) -> Headings {
    let pair = |top: usize| {
        let joined = join(rows.get(top)?, rows.get(top + 1)?)?;
        Some(Headings { rows: top..top + 2, joined })
    };
    let paired = pair(index).or_else(|| pair(index.checked_sub(1)?));
    paired.unwrap_or_else(|| Headings { rows: index..index + 1, joined: rows[index].clone() })
}

fn join(top: &Row, bottom: &Row) -> Option<Row> {
    let has_groups = top.texts().any(is_family) || (top.fields.len() > 1 && count(top) > 0);
    let has_headings = meanings(bottom).iter().any(|(_, it)| !it.could_be_a_value());
    if !has_groups || !has_headings || bottom.texts().any(looks_like_number) {
        return None;
    }
    // A pupil whose surname is Last is not a row of headings.
    let is_a_name = |(column, meaning): &(usize, Meaning)| {
        let below = bottom.text(*column).filter(|text| recognise(text).is_none());
        meaning.role.is_for_names() && !meaning.could_be_a_value() && below.is_some()
    };
    if meanings(top).iter().any(is_a_name) {
        return None;
    }
    // With no group for the pupils beside it, "Teacher" begins a title, and their name follows.
    let is_adults = |group: &str| is_family(group) || (is_staff(group) && count(top) > 0);
    let mut joined = top.clone();
    joined.number = bottom.number;
    joined.commas = top.commas.max(bottom.commas);
    for (column, text) in bottom.cells() {
        // A merged cell has its text in its first column.
        let above = top.fields.range(..=column).next_back().map(|(_, field)| &field.text);
        let is_the_pupils = ["student", "pupil", "学"].iter().any(|it| key(text).starts_with(it));
        let text = match above {
            Some(group) if is_adults(group) && !is_the_pupils => format!("{group} {text}"),
            _ => text.into(),
        };
        joined.fields.insert(column, Field { text, flaw: None });
    }
    (count(&joined) > 0).then_some(joined)
}

/// Whether a row among the pupils is the headings again, or those of another list.
pub fn starts_a_list(row: &Row, previous: Option<&Row>) -> bool {
    if previous.is_some_and(|previous| previous.texts().eq(row.texts())) {
        return true;
    }
    if row.texts().any(looks_like_number) {
        return false;
    }
    let found = meanings(row);
    count_of(&found) > 1 && (has_plain_name(&found) || found.len() == row.fields.len())
}

/// How many headings a row has, or 0 if none of them is for names.
pub fn count(row: &Row) -> usize {
    count_of(&meanings(row))
}

pub fn is_heading(text: &str) -> bool {
    recognise(text).is_some_and(|meaning| !meaning.could_be_a_value())
}

/// By column.
pub fn meanings(row: &Row) -> Vec<(usize, Meaning)> {
    row.cells().filter_map(|(column, text)| Some((column, recognise(text)?))).collect()
}

fn count_of(found: &[(usize, Meaning)]) -> usize {
    if found.iter().any(|(_, it)| it.role.is_for_names()) { found.len() } else { 0 }
}

fn has_plain_name(found: &[(usize, Meaning)]) -> bool {
    found.iter().any(|(_, it)| it.role.is_for_names() && !it.could_be_a_value())
}
