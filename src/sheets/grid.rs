//! The cells of a file, whatever its format. Only filled cells are kept, so that their positions
//! cost nothing.

use std::collections::BTreeMap;

use super::BadRoster;

pub const MOST_PUPILS: usize = 1000;
/// Leaves room for titles, and for rows that are numbered and not yet filled.
const MOST_ROWS: usize = 5 * MOST_PUPILS;
const MOST_CELLS: usize = 250_000;
/// A workbook can show one long string in every cell.
const MOST_TEXT: usize = 16 * 1024 * 1024;

pub struct Field {
    pub text: String,
    /// Why the cell cannot serve as a name or a number. In other columns that does no harm.
    pub flaw: Option<&'static str>,
}

pub const LOST_DIGITS: &str =
    "has lost digits to the spreadsheet's rounding; format the column as text and type it again";

#[derive(Default)]
pub struct Row {
    /// From 1.
    pub number: usize,
    /// By column, from 0.
    pub fields: BTreeMap<usize, Field>,
    /// How many commas divide the row, where commas do.
    pub commas: Option<usize>,
}

impl Row {
    pub fn text(&self, column: usize) -> Option<&str> {
        self.fields.get(&column).map(|field| field.text.as_str())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.fields.values().map(|field| field.text.as_str())
    }

    pub fn passed_over(&self, reason: &str) -> String {
        let start = quoted(self.texts().next().unwrap_or_default());
        format!("row {} ({start}) was passed over: {reason}", self.number)
    }
}

#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<usize, Row>,
    cells: usize,
    bytes: usize,
}

impl Grid {
    pub fn put(&mut self, number: usize, column: usize, field: Field) -> Result<(), BadRoster> {
        self.bytes += field.text.len();
        let text = field.text.trim_matches(is_blank).to_owned();
        if !text.is_empty() {
            let row = self.rows.entry(number).or_insert_with(|| Row { number, ..Row::default() });
            row.fields.insert(column, Field { text, ..field });
            self.cells += 1;
        }
        if self.rows.len() > MOST_ROWS {
            return Err(too_many_pupils(number));
        }
        if self.cells > MOST_CELLS || self.bytes > MOST_TEXT {
            return Err(BadRoster(format!(
                "row {number}: the sheet holds too much; copy the names and numbers into a new file"
            )));
        }
        Ok(())
    }

    pub fn count_commas(&mut self, number: usize, commas: usize) {
        if let Some(row) = self.rows.get_mut(&number) {
            row.commas = Some(commas);
        }
    }

    pub fn into_rows(self) -> Vec<Row> {
        self.rows.into_values().collect()
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
}

pub fn too_many_pupils(row: usize) -> BadRoster {
    BadRoster(format!("row {row}: a class list has at most {MOST_PUPILS} pupils"))
}

/// A column as the spreadsheet labels it.
pub fn column_letters(column: usize) -> String {
    let mut letters = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    letters.push(char::from(b'A' + (column % 26) as u8));
    letters
}

/// Text from the file, made short and safe enough for a message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    format!("{start:?}{}", if start.len() < text.len() { "…" } else { "" })
}
