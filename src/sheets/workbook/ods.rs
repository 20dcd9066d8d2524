//! Opening an ods file. calamine loads all of it, and writes out every row and cell that the file
//! says to repeat, so the repeats are weighed first. That pass also notes how numbers are shown.

use std::io::{BufRead, BufReader, Cursor};

use calamine::{Ods, Reader, Sheets};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::looks::{Look, Looks};
use super::{Loaded, damaged, too_large};
use crate::sheets::Message;
use crate::sheets::grid::{MOST_CELLS, MOST_TEXT};

pub const CONTENT: &str = "content.xml";

/// How far the reading has got, and what it would have cost.
#[derive(Default)]
struct Weight {
    /// The rows of this sheet so far, and the columns of this row.
    rows: usize,
    columns: usize,
    row_repeats: usize,
    column_repeats: usize,
    /// Inside a cell, how many copies are made of it. None are made of an empty one.
    copies: Option<usize>,
    /// Of this sheet, as far as its last filled cell.
    height: usize,
    width: usize,
    cells_of_earlier_sheets: usize,
    bytes: usize,
}

/// Gathers the text of each cell that is a number, or a formula with no value.
#[derive(Default)]
struct Onlooker {
    looks: Looks,
    /// Inside such a cell, which of the two it is.
    kind: Option<Kind>,
    /// From its first paragraph on.
    text: Option<String>,
    is_in_paragraph: bool,
}

enum Kind {
    Number,
    Formula,
}

pub fn open(file: &[u8]) -> Result<(Loaded<'_>, Looks), Message> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let looks = survey(BufReader::new(archive.by_name(CONTENT).map_err(damaged)?))?;
    Ok((Sheets::Ods(Ods::new(Cursor::new(file)).map_err(damaged)?), looks))
}

fn survey(content: impl BufRead) -> Result<Looks, Message> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut weight = Weight::default();
    let mut onlooker = Onlooker::default();
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(damaged)?;
        onlooker.see(&event, &weight)?;
        match event {
            Event::Eof => return Ok(onlooker.looks),
            Event::Start(tag) => weight.start(&tag)?,
            Event::End(tag) => weight.end(tag.name().0),
            _ => {}
        }
        weight.add_bytes(buffer.len());
        if weight.cells() > MOST_CELLS || weight.bytes > MOST_TEXT {
            return Err(too_large());
        }
    }
}

impl Onlooker {
    /// `weight` is as it was before the event, and has been found within the limits.
    fn see(&mut self, event: &Event, weight: &Weight) -> Result<(), Message> {
        match event {
            Event::Start(tag) if tag.name().0 == "table:table" => {
                self.looks.push(Default::default())
            }
            Event::Start(tag) if is_cell(tag.name().0) => {
                self.kind = kind_of(tag)?;
                self.text = None;
            }
            // A comment's paragraphs come before the cell's own.
            Event::End(tag) if tag.name().0 == "office:annotation" => self.text = None,
            Event::Start(tag) if tag.name().0 == "text:p" => {
                self.is_in_paragraph = true;
                self.text.get_or_insert_default();
            }
            Event::End(tag) if tag.name().0 == "text:p" => self.is_in_paragraph = false,
            Event::Text(text) if self.is_in_paragraph && self.kind.is_some() => {
                self.text.get_or_insert_default().push_str(&text.xml10_content());
            }
            Event::End(tag) if is_cell(tag.name().0) => self.end_cell(weight),
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self, weight: &Weight) {
        let look = match (self.kind.take(), self.text.take()) {
            (Some(Kind::Number), Some(text)) => Look::Text(text.into()),
            (Some(Kind::Formula), None) => Look::Uncalculated,
            _ => return,
        };
        let Some(sheet) = self.looks.last_mut() else { return };
        for row in weight.rows - weight.row_repeats..weight.rows {
            let columns = weight.columns - weight.column_repeats..weight.columns;
            sheet.extend(columns.map(|column| ((row, column), look.clone())));
        }
    }
}

fn kind_of(cell: &BytesStart) -> Result<Option<Kind>, Message> {
    let attribute = |name| cell.try_get_attribute(name).map_err(damaged);
    Ok(match attribute("office:value-type")? {
        Some(kind) => (kind.value == "float").then_some(Kind::Number),
        None => attribute("table:formula")?.map(|_| Kind::Formula),
    })
}

impl Weight {
    fn start(&mut self, tag: &BytesStart) -> Result<(), Message> {
        let name = tag.name().0;
        let is_cell = is_cell(name);
        if self.copies.is_some() && (is_cell || matches!(name, "table:table" | "table:table-row")) {
            return Err(damaged(()));
        }
        if is_cell {
            let repeats = count(tag, "table:number-columns-repeated")?;
            self.column_repeats = repeats;
            self.columns = self.columns.saturating_add(repeats);
            self.copies = Some(0);
            if is_filled(tag)? {
                self.copies = Some(repeats.saturating_mul(self.row_repeats));
                self.height = self.rows;
                self.width = self.width.max(self.columns);
            }
        } else if name == "table:table-row" {
            self.row_repeats = count(tag, "table:number-rows-repeated")?;
            self.rows = self.rows.saturating_add(self.row_repeats);
            self.columns = 0;
        } else if name == "text:s" {
            self.add_bytes(count(tag, "text:c")?);
        }
        Ok(())
    }

    fn end(&mut self, name: &str) {
        if is_cell(name) {
            self.copies = None;
        } else if name == "table:table" {
            let cells_of_earlier_sheets = self.cells();
            *self = Self { cells_of_earlier_sheets, bytes: self.bytes, ..Self::default() };
        }
    }

    fn add_bytes(&mut self, bytes: usize) {
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(self.copies.unwrap_or(0)));
    }

    fn cells(&self) -> usize {
        self.height.saturating_mul(self.width).saturating_add(self.cells_of_earlier_sheets)
    }
}

fn is_cell(name: &str) -> bool {
    matches!(name, "table:table-cell" | "table:covered-table-cell")
}

fn is_filled(cell: &BytesStart) -> Result<bool, Message> {
    for attribute in cell.attributes().with_checks(false) {
        let key = attribute.map_err(damaged)?.key.0;
        if key.contains("value") || key == "table:formula" {
            return Ok(true);
        }
    }
    Ok(false)
}

/// At least 1, which is also the default.
fn count(tag: &BytesStart, attribute: &str) -> Result<usize, Message> {
    let Some(found) = tag.try_get_attribute(attribute).map_err(damaged)? else { return Ok(1) };
    Ok(found.value.parse::<usize>().map_err(damaged)?.max(1))
}
