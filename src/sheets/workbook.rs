//! An xlsx file to pupils, at a cost that its declared sizes cannot raise.

use std::io::{self, Cursor, Read};
use std::panic::catch_unwind;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::format::unreadable;
use super::grid::{Field, Grid, LOST_DIGITS, Row, quoted};
use super::{BadRoster, RosterFile, headings, pupils};

const LARGEST_UNZIPPED: u64 = 16 * 1024 * 1024;
/// Any number of sheets can point at one large part of the archive.
const MOST_SHEETS: usize = 20;
/// A spreadsheet keeps 15 digits.
const FIRST_ROUNDED_NUMBER: f64 = 1e15;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(file: &[u8]) -> Result<RosterFile, BadRoster> {
    // A panic in a parser is the file's fault, and the teacher should be told so.
    catch_unwind(|| read_best_sheet(file)).map_err(damaged)?
}

fn read_best_sheet(file: &[u8]) -> Result<RosterFile, BadRoster> {
    check_archive(file)?;
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let is_visible = |index: &usize| sheets[*index].visible == SheetVisible::Visible;
    let has_cells = |index: &usize| sheets[*index].typ == SheetType::WorkSheet;

    let mut found: Option<(usize, Result<RosterFile, BadRoster>)> = None;
    let mut empty = Vec::new();
    for index in (0..sheets.len()).filter(is_visible).filter(has_cells).take(MOST_SHEETS) {
        let in_sheet = |e| BadRoster(format!("sheet {}, {e}", quoted(&sheets[index].name)));
        let rows = rows(&mut workbook, &sheets[index].name).map_err(in_sheet)?;
        let roster = pupils::read(&rows).map_err(in_sheet);
        if roster.as_ref().is_ok_and(|roster| roster.rows.is_empty()) {
            empty.push(index);
            continue;
        }
        // A cover sheet reads as a bare list, so that counts only if nothing better follows.
        let is_certain = headings::find(&rows).is_some()
            || roster.as_ref().is_ok_and(|roster| roster.rows.iter().all(|p| p.number.is_some()));
        if is_certain || found.as_ref().is_none_or(|(_, best)| best.is_err() && roster.is_ok()) {
            found = Some((index, roster));
        }
        if is_certain {
            break;
        }
    }
    let (used, roster) = found.unzip();
    let mut roster = roster.transpose()?.unwrap_or_default();
    for index in (0..sheets.len()).filter(|&index| Some(index) != used).take(MOST_SHEETS) {
        let reason = match used {
            _ if !is_visible(&index) => "it is hidden".into(),
            Some(used) if !empty.contains(&index) => {
                format!("only {} was read", quoted(&sheets[used].name))
            }
            _ => "it has no pupils".into(),
        };
        let name = quoted(&sheets[index].name);
        roster.notes.push(format!("sheet {name} was passed over: {reason}"));
    }
    Ok(roster)
}

/// Unzips everything once, since an archive can lie about its sizes.
fn check_archive(file: &[u8]) -> Result<(), BadRoster> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let mut unzipped = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let mut allowed = part.take(LARGEST_UNZIPPED + 1 - unzipped);
        unzipped += io::copy(&mut allowed, &mut io::sink()).map_err(damaged)?;
        if unzipped > LARGEST_UNZIPPED {
            return Err(BadRoster(format!(
                "the workbook unzips to more than {} MiB; copy the names and numbers into a new file",
                LARGEST_UNZIPPED >> 20
            )));
        }
    }
    for (part, kind) in [
        ("word/document.xml", "a Word document"),
        ("content.xml", "in OpenDocument format"),
        ("Index/Document.iwa", "a Numbers or Pages document"),
    ] {
        if archive.index_for_name(part).is_some() {
            return Err(unreadable(kind));
        }
    }
    Ok(())
}

fn damaged<E>(_: E) -> BadRoster {
    unreadable("damaged, or an archive that is not an xlsx workbook")
}

fn rows(workbook: &mut Workbook, sheet: &str) -> Result<Vec<Row>, BadRoster> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut grid = Grid::default();
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let field = field(cell.get_value(), format.map_or("", |format| &format.format_code));
        let (row, column) = cell.get_position();
        grid.put(row as usize + 1, column as usize, field)?;
    }
    Ok(grid.into_rows())
}

fn field(value: &DataRef, format: &str) -> Field {
    // The format 000 shows 7 as 007, and what the teacher sees is the number.
    let is_padded = format.len() <= 20 && format.bytes().all(|byte| byte == b'0');
    let width = if is_padded { format.len() } else { 0 };
    let (text, flaw) = match value {
        DataRef::Empty => (String::new(), None),
        DataRef::String(text) => (text.clone(), None),
        DataRef::SharedString(text) => ((*text).into(), None),
        DataRef::Bool(truth) => (truth.to_string().to_uppercase(), None),
        DataRef::Int(number) => (format!("{number:0width$}"), None),
        DataRef::Float(number) => {
            let flaw = (number.abs() >= FIRST_ROUNDED_NUMBER).then_some(LOST_DIGITS);
            (format!("{number:0width$}"), flaw)
        }
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            ("#".into(), Some("has become a date; format the column as text and type it again"))
        }
        DataRef::Error(_) => ("#".into(), Some("is a formula that shows an error")),
    };
    Field { text, flaw }
}
