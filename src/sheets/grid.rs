//! The cells of a file, whatever its format. Only filled cells are kept, so that their positions
//! cost nothing.

use std::collections::BTreeMap;

use fupan_record::steers_display;

use super::{Message, message};

pub const MOST_PUPILS: usize = 1000;
/// Leaves room for titles, and for rows that are numbered and not yet filled.
pub const MOST_ROWS: usize = 5 * MOST_PUPILS;
pub const MOST_CELLS: usize = 250_000;
/// A workbook can show one long string in every cell.
pub const MOST_TEXT: usize = 16 * 1024 * 1024;

/// The filled cells of each column, from the top.
pub type Columns<'a> = BTreeMap<usize, Vec<&'a str>>;

#[derive(Clone)]
pub struct Field {
    pub text: String,
    /// Why the cell cannot serve as a name or a number. In other columns that does no harm.
    pub flaw: Option<Flaw>,
}

impl Field {
    pub fn unreadable(flaw: Flaw) -> Self {
        Self { text: "#".into(), flaw: Some(flaw) }
    }
}

#[derive(Clone, Copy)]
pub enum Flaw {
    LostDigits,
    Date,
    FormulaError,
    /// A script wrote the formula, and no spreadsheet has worked it out.
    Uncalculated,
}

impl Flaw {
    /// Follows "the name" or "the number".
    pub fn message(self) -> Message {
        match self {
            Self::LostDigits => message!(
                "has lost digits to the spreadsheet's rounding; format the column as text and type it again",
                "被表格软件舍入，丢了几位数字；请把这一列设为文本格式后重新输入"
            ),
            Self::Date => message!(
                "has become a date; format the column as text and type it again",
                "变成了日期；请把这一列设为文本格式后重新输入"
            ),
            Self::FormulaError => message!("is a formula that shows an error", "是一个出错的公式"),
            Self::Uncalculated => message!(
                "is a formula with no stored value; open the file in a spreadsheet and save it again",
                "是尚未算出结果的公式；请用表格软件打开文件，再保存一次"
            ),
        }
    }
}

#[derive(Clone, Default)]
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

    /// Each text, with its column.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &str)> {
        self.fields.iter().map(|(&column, field)| (column, field.text.as_str()))
    }

    pub fn passed_over(&self, reason: Message) -> Message {
        self.passed_over_as(self.texts().next().unwrap_or_default(), reason)
    }

    pub fn passed_over_as(&self, text: &str, reason: Message) -> Message {
        let row = self.number;
        let text = quoted(text);
        reason.after(&message!(
            "row {row} ({text}) was passed over: ",
            "第 {row} 行（{text}）已跳过："
        ))
    }
}

pub fn by_column<'a>(rows: impl Iterator<Item = &'a Row>) -> Columns<'a> {
    let mut columns = Columns::new();
    for (column, text) in rows.flat_map(Row::cells) {
        columns.entry(column).or_default().push(text);
    }
    columns
}

#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<usize, Row>,
    cells: usize,
    bytes: usize,
}

impl Grid {
    pub fn put(&mut self, number: usize, column: usize, field: Field) -> Result<(), Message> {
        self.bytes += field.text.len();
        let text = field.text.trim_matches(is_blank).replace(is_break, " ");
        if !text.is_empty() {
            let row = self.rows.entry(number).or_insert_with(|| Row { number, ..Row::default() });
            row.fields.insert(column, Field { text, ..field });
            self.cells += 1;
        }
        if self.rows.len() > MOST_ROWS {
            return Err(too_many_pupils(number));
        }
        if self.cells > MOST_CELLS || self.bytes > MOST_TEXT {
            let cause = message!(
                "the sheet holds too much; copy the names and numbers into a new file",
                "表格的内容太多；请把姓名和学号复制到新文件里"
            );
            return Err(cause.in_row(number));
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

/// Such as Alt+Enter in a cell.
fn is_break(c: char) -> bool {
    matches!(c, '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn too_many_pupils(row: usize) -> Message {
    message!("a class list has at most {MOST_PUPILS} pupils", "一份名单最多 {MOST_PUPILS} 人")
        .in_row(row)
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

/// Text from the file, made short and safe enough to show by itself.
pub fn shown(text: &str) -> String {
    const LONGEST: usize = 100;
    let safe = |c| if steers_display(c) { char::REPLACEMENT_CHARACTER } else { c };
    text.chars().take(LONGEST).map(safe).collect()
}
