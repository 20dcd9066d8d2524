//! Rows to pupils. Every filled row becomes a pupil, a note or an error.

use std::collections::HashMap;

use fupan_record::{Name, likeness};

use super::grid::{MOST_PUPILS, Row, quoted, too_many_pupils};
use super::headings::{self, Block, Layout};
use super::wording::{has_digit, is_han, is_remark, is_total, looks_like_number};
use super::{BadRoster, RosterFile, RosterRow, unheaded};

const LONGEST_NUMBER: usize = 40;
const MOST_BLOCKS: usize = 30;
const MOST_NOTES: usize = 50;

pub fn read(rows: &[Row]) -> Result<RosterFile, BadRoster> {
    let (titles, mut heading, mut layout, mut rest) = match headings::find(rows) {
        Some(at) => (&rows[..at], Some(&rows[at]), headings::layout(&rows[at]), &rows[at + 1..]),
        None => {
            let (layout, titles) = unheaded::guess(rows)?;
            (&rows[..titles], None, layout, &rows[titles..])
        }
    };
    let notes = titles.iter().map(|row| row.passed_over("it comes before the list")).collect();
    let mut roster = RosterFile { notes, ..RosterFile::default() };
    // Headings come again on each printed page, or for a second list with its own columns.
    loop {
        let end = rest.iter().position(|row| starts_a_list(row, heading)).unwrap_or(rest.len());
        read_list(&rest[..end], heading, layout, &mut roster)?;
        let Some((next, below)) = rest[end..].split_first() else { break };
        roster.notes.push(next.passed_over("it holds headings"));
        (heading, layout, rest) = (Some(next), headings::layout(next), below);
    }
    refuse_repeated_numbers(&roster.rows)?;
    if roster.notes.len() > MOST_NOTES {
        let more = roster.notes.drain(MOST_NOTES - 1..).count();
        roster.notes.push(format!("and {more} more like these"));
    }
    Ok(roster)
}

fn starts_a_list(row: &Row, heading: Option<&Row>) -> bool {
    heading.is_some_and(|heading| heading.texts().eq(row.texts()))
        || (!row.texts().any(looks_like_number) && headings::count(row) > 1)
}

fn read_list(
    rows: &[Row],
    heading: Option<&Row>,
    layout: Layout,
    roster: &mut RosterFile,
) -> Result<(), BadRoster> {
    if layout.blocks.len() > MOST_BLOCKS {
        let row = heading.or(rows.first()).map_or(1, |row| row.number);
        return Err(BadRoster(format!("row {row}: more than {MOST_BLOCKS} lists side by side")));
    }
    roster.notes.extend(layout.notes);
    let mut filled = Vec::new();
    for row in rows {
        match reason_to_pass_over(row, &layout.blocks) {
            Some(reason) => roster.notes.push(row.passed_over(reason)),
            None => filled.push(row),
        }
    }
    for block in &layout.blocks {
        for row in &filled {
            refuse_stray_comma(row, heading, block)?;
            if own_texts(row, block).any(is_total) {
                roster.notes.push(format!("row {}: a total was passed over", row.number));
            } else {
                roster.rows.extend(pupil(row, block)?);
            }
            if roster.rows.len() > MOST_PUPILS {
                return Err(too_many_pupils(row.number));
            }
        }
    }
    Ok(())
}

fn own_texts<'a>(row: &'a Row, block: &Block) -> impl Iterator<Item = &'a str> + use<'a> {
    [Some(block.name), block.surname, block.number].into_iter().filter_map(|c| row.text(c?))
}

fn reason_to_pass_over(row: &Row, blocks: &[Block]) -> Option<&'static str> {
    let first = row.texts().next()?;
    let has_name = |b: &Block| row.text(b.name).or_else(|| row.text(b.surname?)).is_some();
    let has_number = |b: &Block| !b.number_is_serial && own_texts(row, b).next().is_some();
    if is_total(first) {
        Some("it is a total")
    } else if is_remark(first) && (row.fields.len() == 1 || row.texts().all(is_remark)) {
        Some("it is a title or a remark")
    } else if !blocks.iter().any(|block| has_name(block) || has_number(block)) {
        Some("it has no name")
    } else {
        None
    }
}

/// An unquoted `Smith, John` would lose its second half, and shift the cells after it.
fn refuse_stray_comma(row: &Row, heading: Option<&Row>, block: &Block) -> Result<(), BadRoster> {
    let Some(last_column) = heading.and_then(|heading| heading.commas) else { return Ok(()) };
    let overflows = row.fields.keys().any(|&column| column > last_column);
    let number = block.number.and_then(|column| row.text(column));
    if overflows || (row.commas > Some(last_column) && number.is_some_and(|n| !has_digit(n))) {
        return Err(BadRoster(format!(
            "row {} has more cells than there are headings; put quotes round a name that has a \
             comma, or give every column a heading",
            row.number
        )));
    }
    Ok(())
}

fn pupil(row: &Row, block: &Block) -> Result<Option<RosterRow>, BadRoster> {
    let bad = |cause: String| BadRoster(format!("row {}: {cause}", row.number));
    let cell = |column: Option<usize>, what: &str| {
        let Some(field) = column.and_then(|column| row.fields.get(&column)) else {
            return Ok(None);
        };
        match field.flaw {
            Some(flaw) => Err(bad(format!("the {what} {flaw}"))),
            None => Ok(Some(field.text.as_str())),
        }
    };
    let number = cell(block.number, "number")?;
    let name = match (cell(Some(block.name), "name")?, cell(block.surname, "name")?, number) {
        (Some(given), Some(surname), _) => whole_name(given, surname),
        (Some(name), None, _) | (None, Some(name), _) => name.into(),
        (None, None, Some(number)) if !block.number_is_serial => {
            return Err(bad(format!("the number {} has no name", quoted(number))));
        }
        (None, None, _) => return Ok(None),
    };
    let name = Name::new(&without_padding(&name)).map_err(|error| bad(error.to_string()))?;
    if number.is_some_and(|number| number.chars().count() > LONGEST_NUMBER) {
        return Err(bad(format!("a number has at most {LONGEST_NUMBER} characters")));
    }
    // A number is printed wherever a name is, so it must be as safe to print.
    if number.is_some_and(|number| Name::new(number).is_err()) {
        return Err(bad("a number cannot hold control characters".into()));
    }
    Ok(Some(RosterRow { row: row.number, name: name.into(), number: number.map(Into::into) }))
}

fn whole_name(given: &str, surname: &str) -> String {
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
fn without_padding(name: &str) -> String {
    let words: Vec<_> = name.split([' ', '\u{a0}', '\u{3000}']).filter(|w| !w.is_empty()).collect();
    let is_one_character = |word: &&str| word.chars().count() == 1 && word.starts_with(is_han);
    words.join(if words.iter().all(is_one_character) { "" } else { " " })
}

fn refuse_repeated_numbers(pupils: &[RosterRow]) -> Result<(), BadRoster> {
    let mut first_rows = HashMap::new();
    for RosterRow { row, number, .. } in pupils {
        let Some(number) = number else { continue };
        if let Some(first) = first_rows.insert(likeness(number), row) {
            let number = quoted(number);
            return Err(BadRoster(if first == row {
                format!("row {row} has the number {number} twice")
            } else {
                format!("rows {first} and {row} have the same number, {number}")
            }));
        }
    }
    Ok(())
}
