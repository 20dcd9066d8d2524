//! Tables written so that Excel opens them rightly.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::escape::protect;

// Excel's own limits.
const MOST_ROWS: u32 = 1_048_576;
const MOST_COLUMNS: u16 = 16_384;
const LONGEST_TEXT: usize = 32_767;

const WIDEST_COLUMN_IN_PIXELS: u32 = 420;

/// One value of a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Stays text, even if it looks like a formula, a number or a date.
    Text(String),
    /// Left empty unless it is finite.
    Number(f64),
    /// No value.
    Empty,
}

/// A table to download.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The first row.
    pub headings: Vec<String>,
    /// The rows below it.
    pub rows: Vec<Vec<Cell>>,
}

impl Sheet {
    /// CSV with CRLF, and the byte-order mark that tells Excel it is UTF-8.
    pub fn to_csv(&self) -> Vec<u8> {
        // Writing to memory cannot fail.
        self.csv().unwrap_or_default()
    }

    fn csv(&self) -> csv::Result<Vec<u8>> {
        let mut file = Vec::from("\u{feff}");
        let mut writer = csv::WriterBuilder::new()
            .flexible(true)
            .terminator(csv::Terminator::CRLF)
            // Some locales split on semicolons or tabs, so all text is quoted.
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(&mut file);
        writer.write_record(self.headings.iter().map(|heading| protect(heading)))?;
        for row in &self.rows {
            writer.write_record(row.iter().map(csv_field))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(file)
    }

    /// A workbook of one sheet, cut to the rows, columns and text that Excel can hold.
    pub fn to_xlsx(&self) -> Vec<u8> {
        // Writing to memory fails only beyond Excel's limits, and `workbook` keeps within them.
        self.workbook().unwrap_or_default()
    }

    fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let fitting = |text: &str| text.chars().take(LONGEST_TEXT).collect::<String>();
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        let bold = Format::new().set_bold();
        // So that 007 is still text after somebody edits the cell.
        let as_text = Format::new().set_num_format("@");
        for (column, heading) in (0..MOST_COLUMNS).zip(&self.headings) {
            sheet.write_string_with_format(0, column, fitting(heading), &bold)?;
        }
        for (row, cells) in (1..MOST_ROWS).zip(&self.rows) {
            for (column, cell) in (0..MOST_COLUMNS).zip(cells) {
                match cell {
                    Cell::Text(text) => {
                        sheet.write_string_with_format(row, column, fitting(text), &as_text)?;
                    }
                    Cell::Number(number) if number.is_finite() => {
                        sheet.write_number(row, column, *number)?;
                    }
                    Cell::Number(_) | Cell::Empty => {}
                }
            }
        }
        sheet.set_freeze_panes(1, 0)?;
        sheet.set_autofit_max_width(WIDEST_COLUMN_IN_PIXELS).autofit();
        workbook.save_to_buffer()
    }
}

fn csv_field(cell: &Cell) -> String {
    match cell {
        Cell::Text(text) => protect(text),
        Cell::Number(number) if number.is_finite() => number.to_string(),
        Cell::Number(_) | Cell::Empty => String::new(),
    }
}
