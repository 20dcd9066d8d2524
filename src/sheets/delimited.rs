//! Text to rows, split on whatever the file uses to divide its cells.

use super::escape::unprotect;
use super::grid::{Field, Grid, Row};
use super::wording::{is_han, is_remark, is_surname_first};
use super::{Message, headings, message, one_line};

/// Those that names and titles hold least often come first.
const DELIMITERS: [char; 6] = ['\t', ';', ',', '，', '|', '、'];
/// Splits nothing.
const WHOLE_LINES: char = '\0';

struct Split {
    delimiter: char,
    rows: Vec<Row>,
    fault: Option<Message>,
}

pub fn rows(text: &str) -> Result<Vec<Row>, Message> {
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    if let Some((delimiter, rest)) = declared_delimiter(&text) {
        return Split::new(rest, delimiter).finish();
    }
    let mut lines = Split::new(&text, WHOLE_LINES);
    if let Some((numbers, names)) = one_line::names(&text)
        && let Some((&number, earlier)) = numbers.split_last()
        && let Some(row) = lines.rows.iter_mut().find(|row| row.number == number)
    {
        let mut grid = Grid::default();
        for (column, text) in names.into_iter().enumerate() {
            grid.put(number, column, Field { text, flaw: None })?;
        }
        *row = grid.into_rows().pop().unwrap_or_default();
        lines.rows.retain(|row| earlier.binary_search(&row.number).is_err());
        return lines.finish();
    }
    match best_split(&text) {
        Some(split) if !cuts_names_in_half(&split, &lines) => split.finish(),
        _ => {
            split_numbered_lines(&mut lines.rows);
            lines.finish()
        }
    }
}

/// Excel's `sep=;`, which it does not show as a row.
fn declared_delimiter(text: &str) -> Option<(char, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let first = first.trim_matches('"').to_ascii_lowercase();
    Some((first.strip_prefix("sep=")?.chars().next()?, rest))
}

fn best_split(text: &str) -> Option<Split> {
    let present = DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter));
    let splits: Vec<_> = present.map(|delimiter| Split::new(text, delimiter)).collect();
    let most = splits.iter().map(Split::divided_rows).max()?;
    splits.into_iter().rev().max_by_key(|split| {
        let headings = split.heading().map_or(0, headings::count);
        (headings, split.divided_rows() * 2 > most)
    })
}

fn cuts_names_in_half(split: &Split, lines: &Split) -> bool {
    let with_commas = || lines.rows.iter().flat_map(Row::texts).filter(|line| line.contains(','));
    split.delimiter == ','
        && split.heading().is_none_or(|row| row.commas == Some(0))
        && with_commas().all(|line| is_surname_first(line) || is_remark(line))
        && (with_commas().any(is_surname_first) || split.divided_rows() * 2 < split.rows.len())
}

/// Pasted lists such as `1. Ada` or `007 张伟 男`.
fn split_numbered_lines(rows: &mut [Row]) {
    let cells = |row: &Row| numbered_line(row.texts().next()?);
    if rows.iter().filter_map(cells).count() * 2 < rows.len() {
        return;
    }
    for row in rows {
        if let Some(cells) = cells(row) {
            row.fields =
                cells.into_iter().map(|text| Field { text, flaw: None }).enumerate().collect();
        }
    }
}

fn numbered_line(line: &str) -> Option<Vec<String>> {
    const MOST_WORDS: usize = 20;
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &line[..line.len() - after_digits.len()];
    let rest = after_digits.trim_start_matches(|c: char| c.is_whitespace() || ".)．）".contains(c));
    let words: Vec<_> = rest.split_whitespace().take(MOST_WORDS).collect();
    // A Chinese name has no space in it, so there a space ends the cell.
    let is_chinese = words.first()?.chars().filter(|&c| is_han(c)).count() > 1;
    let cells = match (number.is_empty(), is_chinese) {
        _ if is_remark(line) => return None,
        (true, true) if words.len() > 1 && words[1].starts_with(char::is_numeric) => words,
        (false, true) => [vec![number], words].concat(),
        (false, false) if rest.len() < after_digits.len() => vec![number, rest],
        _ => return None,
    };
    Some(cells.into_iter().map(Into::into).collect())
}

impl Split {
    fn new(text: &str, delimiter: char) -> Self {
        let mut grid = Grid::default();
        let fault = if delimiter.is_ascii() {
            fill(&mut grid, text, delimiter as u8)
        } else {
            fill(&mut grid, &text.replace(delimiter, ","), b',')
        };
        Self { delimiter, rows: grid.into_rows(), fault: fault.err() }
    }

    fn heading(&self) -> Option<&Row> {
        headings::find(&self.rows).map(|index| &self.rows[index])
    }

    fn divided_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.fields.len() > 1).count()
    }

    fn finish(self) -> Result<Vec<Row>, Message> {
        self.fault.map_or(Ok(self.rows), Err)
    }
}

fn fill(grid: &mut Grid, text: &str, delimiter: u8) -> Result<(), Message> {
    // Only a quote that is never closed makes a record reach the second of these line ends.
    let text = without_spaces_before_quotes(text, delimiter.into()) + "\n\n";
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .terminator(csv::Terminator::Any(b'\n'))
        .from_reader(text.as_bytes());
    let (mut record, mut number) = (csv::StringRecord::new(), 0);
    loop {
        // The reader skips empty lines, which a spreadsheet counts.
        let unread = text.bytes().skip(reader.position().byte() as usize);
        number += 1 + unread.take_while(|&byte| byte == b'\n').count();
        if !reader
            .read_record(&mut record)
            .map_err(|e| message!("{e}", "无法读取").in_row(number))?
        {
            return Ok(());
        }
        if reader.position().byte() as usize == text.len() {
            return Err(message!(
                "row {number} opens a quote that is never closed",
                "第 {number} 行的引号没有闭合"
            ));
        }
        for (column, cell) in record.iter().enumerate() {
            grid.put(number, column, unprotect(cell))?;
        }
        if delimiter == b',' {
            grid.count_commas(number, record.len().saturating_sub(1));
        }
    }
}

/// People type `1, "Smith, John"`, where CSV takes a quote only as a cell's first character.
fn without_spaces_before_quotes(text: &str, delimiter: char) -> String {
    let mut tidy = String::with_capacity(text.len());
    for (index, part) in text.split('"').enumerate() {
        let trimmed = part.trim_end_matches(' ');
        let ends_before_a_cell = trimmed.is_empty() || trimmed.ends_with([delimiter, '\n']);
        if index > 0 {
            tidy.push('"');
        }
        tidy += if index % 2 == 0 && ends_before_a_cell { trimmed } else { part };
    }
    tidy
}
