//! Which columns hold the names and the numbers when no heading says, going by what is in them.

use std::collections::HashSet;

use super::grid::{Columns, Row, by_column, column_letters, quoted};
use super::headings::is_heading;
use super::layout::{Block, Layout};
use super::non_pupils::is_section;
use super::wording::{
    has_digit, is_among, is_remark, is_total, key, looks_like_name, looks_like_number,
    names_an_adult,
};
use super::{Message, message};

/// What a column says about each person, which would otherwise pass for names.
const ANSWERS: &str = "yes no true false student pupil teacher 是 否 学生 教师";

/// The first rows, as many as `titles`, are not pupils.
pub fn guess(rows: &[Row], titles: usize) -> Result<Layout, Message> {
    let Some(first) = rows.get(titles) else { return Ok(Layout::default()) };
    let is_one_line = rows.len() == titles + 1 && first.texts().all(is_name);
    if first.fields.len() > 1 && (is_one_line || first.texts().all(is_section)) {
        let blocks = first.fields.keys().map(|&name| Block { name, ..Block::default() }).collect();
        let count = first.fields.len();
        let note = if is_one_line {
            message!("the line was read as {count} names", "这一行当作 {count} 个姓名读取")
        } else {
            message!("{count} lists side by side were read", "读取了并排的 {count} 份名单")
        };
        return Ok(Layout { blocks, notes: vec![note.in_row(first.number)], ..Layout::default() });
    }
    let columns = by_column(rows[titles..].iter().filter(|row| !row.texts().any(is_total)));
    let mut names = columns_of(&columns, is_name);
    let mut numbers = columns_of(&columns, looks_like_number);
    if names.is_empty() && columns.len() == 1 {
        names = columns_of(&columns, |text| text.contains(char::is_alphabetic));
    }
    numbers.retain(|column| !names.contains(column));

    let blocks = match names[..] {
        [] => {
            return Err(needs_headings(
                first,
                message!("no column holds names", "没有哪一列是姓名"),
            ));
        }
        [name] => {
            vec![Block { name, number: best_number(&columns, &numbers, name), ..Block::default() }]
        }
        _ => side_by_side(&names, &numbers).ok_or_else(|| {
            let (one, other) = (column_letters(names[0]), column_letters(names[1]));
            needs_headings(
                first,
                message!(
                    "columns {one} and {other} could both be the names",
                    "{one} 列和 {other} 列都可能是姓名"
                ),
            )
        })?,
    };
    for row in rows[..=titles].iter().filter(|row| row.number + 1 >= first.number) {
        if let Some(heading) = row.text(names[0]).filter(|t| names_an_adult(t) && !is_remark(t)) {
            let heading = quoted(heading);
            let cause = message!("{heading} is not the pupil's name", "{heading} 不是学生的姓名");
            return Err(needs_headings(row, cause));
        }
    }
    let commas = columns[&names[0]].iter().filter(|text| text.contains(',')).count();
    let notes = if columns.len() > 1 {
        blocks.iter().map(describe).collect()
    } else if commas > 1 {
        vec![message!(
            "each line was read as one name, with its comma; if the commas divide columns, put \
             headings such as \"first name,surname\" on the first line",
            "每一行连同逗号当作一个姓名读取；如果逗号是用来分列的，请在第一行写上“名,姓”之类的表头"
        )]
    } else {
        Vec::new()
    };
    Ok(Layout { blocks, notes, ..Layout::default() })
}

fn is_name(text: &str) -> bool {
    looks_like_name(text) && !is_among(&key(text), ANSWERS)
}

/// Titles, and headings that are not known, show by being unlike the rows below them.
pub fn count_titles(rows: &[Row]) -> usize {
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

fn describe(block: &Block) -> Message {
    let name = column_letters(block.name);
    let names = message!(
        "no headings were recognised, so column {name} was read as names",
        "没有认出表头，{name} 列当作姓名读取"
    );
    match block.number.map(column_letters) {
        Some(it) => message!(" and column {it} as numbers", "，{it} 列当作学号读取").after(&names),
        None => names,
    }
}

fn needs_headings(row: &Row, cause: Message) -> Message {
    let advice = message!(
        "; choose the columns, or put one pupil on each row, under headings such as \"name\" and \"number\"",
        "；请选择要读的列，或者每行写一名学生，并加上“姓名”“学号”等表头"
    );
    advice.after(&cause).in_row(row.number)
}
