//! What the teacher chose, where a guess was wrong.

use std::collections::HashSet;

use super::grid::{column_letters, quoted};
use super::{Message, message};

/// As they were sent. Whatever is missing is guessed.
#[derive(Clone, Debug, Default)]
pub struct RosterChoices {
    /// The teacher's language, such as `zh-TW`, which hints at the encoding.
    pub language_tag: String,
    /// A WHATWG label. A byte-order mark outranks it.
    pub encoding: Option<String>,
    /// The name of a workbook's sheet.
    pub sheet: Option<String>,
    /// A column's letters.
    pub name_column: Option<String>,
    /// A column's letters, or `none`.
    pub surname_column: Option<String>,
    /// A column's letters, or `none`.
    pub number_column: Option<String>,
    /// Rows such as `4` and cells such as `B4` to leave out, divided by commas.
    pub skip: Option<String>,
    /// Those to read though they do not look like pupils.
    pub keep: Option<String>,
    /// Whether it is a tournament's, which may have ratings, clubs and a federation's ids.
    pub is_entry_list: bool,
}

/// The chosen columns and rows, checked.
pub struct Selection {
    pub name: Option<usize>,
    /// `Some(None)` is the choice of no column.
    pub surname: Option<Option<usize>>,
    pub number: Option<Option<usize>>,
    pub skip: Places,
    pub keep: Places,
    pub is_entry_list: bool,
}

/// Rows, each with the column of one cell or else whole.
pub struct Places(HashSet<(usize, Option<usize>)>);

impl Selection {
    pub fn new(choices: &RosterChoices) -> Result<Self, Message> {
        Ok(Self {
            name: choices.name_column.as_deref().map(column).transpose()?,
            surname: choices.surname_column.as_deref().map(column_or_none).transpose()?,
            number: choices.number_column.as_deref().map(column_or_none).transpose()?,
            skip: Places::new(choices.skip.as_deref().unwrap_or_default())?,
            keep: Places::new(choices.keep.as_deref().unwrap_or_default())?,
            is_entry_list: choices.is_entry_list,
        })
    }
}

impl Places {
    fn new(list: &str) -> Result<Self, Message> {
        let places = list.split(',').map(str::trim).filter(|text| !text.is_empty());
        places.map(place).collect::<Result<_, _>>().map(Self)
    }

    pub fn has(&self, row: usize, column: usize) -> bool {
        self.0.contains(&(row, None)) || self.0.contains(&(row, Some(column)))
    }
}

/// Such as `B4`.
pub fn cell_name(row: usize, column: usize) -> String {
    format!("{}{row}", column_letters(column))
}

fn place(text: &str) -> Result<(usize, Option<usize>), Message> {
    let letters = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let Some(row) = text[letters.len()..].parse().ok().filter(|&row| row > 0) else {
        let text = quoted(text);
        return Err(message!(
            "{text} is not a row such as 4, or a cell such as B4",
            "{text} 不是行号（如 4）或单元格（如 B4）"
        ));
    };
    Ok((row, if letters.is_empty() { None } else { Some(column(letters)?) }))
}

fn column_or_none(letters: &str) -> Result<Option<usize>, Message> {
    if letters == "none" { Ok(None) } else { column(letters).map(Some) }
}

fn column(letters: &str) -> Result<usize, Message> {
    if !(1..=3).contains(&letters.len()) || !letters.bytes().all(|it| it.is_ascii_alphabetic()) {
        let text = quoted(letters);
        return Err(message!("{text} is not a column such as B", "{text} 不是列标（如 B）"));
    }
    let digits = letters.bytes().map(|it| usize::from(it.to_ascii_uppercase() - b'A') + 1);
    Ok(digits.fold(0, |sum, digit| sum * 26 + digit) - 1)
}
