//! A workbook to pupils, at a cost that its declared sizes cannot raise.

mod looks;
mod number_format;
mod ods;
mod xls;
mod xlsx;

use std::io::{self, Cursor, Read};
use std::panic::catch_unwind;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, Xlsx};
use zip::ZipArchive;

use self::looks::{Look, Looks};
use super::choices::Selection;
use super::format::{Container, unreadable};
use super::grid::{Field, Flaw, Grid, Row, quoted};
use super::{Message, RosterFile, headings, message, pupils};

type Loaded<'a> = Sheets<Cursor<&'a [u8]>>;

const LARGEST_UNZIPPED: u64 = 16 * 1024 * 1024;
/// Any number of sheets can point at one large part of the archive.
const MOST_SHEETS: usize = 20;
const MOST_SHEETS_OFFERED: usize = 200;
/// A spreadsheet keeps 15 digits.
const FIRST_ROUNDED_NUMBER: f64 = 1e15;

struct Workbook<'a> {
    sheets: Loaded<'a>,
    looks: Looks,
}

pub fn read(
    file: &[u8],
    container: Container,
    sheet: Option<&str>,
    selection: &Selection,
) -> Result<RosterFile, Message> {
    // A panic in a parser is the file's fault, and the teacher should be told so.
    catch_unwind(|| read_best_sheet(open(file, container)?, sheet, selection)).map_err(damaged)?
}

fn open(file: &[u8], container: Container) -> Result<Workbook<'_>, Message> {
    let (sheets, looks) = match container {
        Container::Compound => xls::open(file)?,
        Container::Zip if checked_archive(file)?.index_for_name(ods::CONTENT).is_some() => {
            ods::open(file)?
        }
        Container::Zip => {
            (Sheets::Xlsx(Xlsx::new(Cursor::new(file)).map_err(damaged)?), Looks::new())
        }
    };
    Ok(Workbook { sheets, looks })
}

fn read_best_sheet(
    mut workbook: Workbook,
    chosen: Option<&str>,
    selection: &Selection,
) -> Result<RosterFile, Message> {
    let mut sheets = workbook.sheets.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    if let Some(name) = chosen.filter(|name| sheets.iter().all(|sheet| sheet.name != *name)) {
        let name = quoted(name);
        return Err(message!("the workbook has no sheet {name}", "工作簿里没有工作表 {name}"));
    }
    let is_visible = |index: usize| sheets[index].visible == SheetVisible::Visible;
    let is_wanted =
        |&index: &usize| chosen.map_or(is_visible(index), |it| it == sheets[index].name);

    let mut found: Option<(usize, Promise, RosterFile)> = None;
    let mut empty = Vec::new();
    for index in (0..sheets.len()).filter(is_wanted).take(MOST_SHEETS) {
        let (promise, roster) = read_sheet(&mut workbook, &sheets[index].name, selection);
        if promise == Promise::Empty {
            empty.push(index);
        }
        if found.as_ref().is_none_or(|(_, best, _)| promise > *best) {
            found = Some((index, promise, roster));
        }
        if promise == Promise::Certain {
            break;
        }
    }
    let used = found.as_ref().map(|(index, ..)| *index);
    let mut roster = found.map(|(.., roster)| roster).unwrap_or_default();
    for index in (0..sheets.len()).filter(|&index| Some(index) != used).take(MOST_SHEETS) {
        let reason = match used {
            _ if !is_visible(index) => message!("it is hidden", "它是隐藏的"),
            Some(used) if !empty.contains(&index) => {
                let used = quoted(&sheets[used].name);
                message!("only {used} was read", "只读取了 {used}")
            }
            _ => message!("it has no pupils", "里面没有学生"),
        };
        let name = quoted(&sheets[index].name);
        let start = message!("sheet {name} was passed over: ", "工作表 {name} 已跳过：");
        roster.notes.push(reason.after(&start));
    }
    roster.sheet = used.map(|index| sheets[index].name.clone());
    roster.sheets = sheets.into_iter().take(MOST_SHEETS_OFFERED).map(|it| it.name).collect();
    Ok(roster)
}

/// How likely a sheet is to be the class list, from least to most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Promise {
    Empty,
    Refused,
    /// A cover sheet reads as a bare list, so that counts only if nothing better follows.
    BareList,
    Certain,
}

fn read_sheet(workbook: &mut Workbook, name: &str, selection: &Selection) -> (Promise, RosterFile) {
    let (is_certain, mut roster) = match rows(workbook, name) {
        Ok(rows) => (headings::find(&rows).is_some(), pupils::read(&rows, selection)),
        // It may be the list, and reading another sheet instead would hide the fault.
        Err(refusal) => (true, RosterFile::refused(refusal)),
    };
    let promise = match &roster.refusal {
        None if roster.rows.is_empty() => Promise::Empty,
        _ if is_certain => Promise::Certain,
        Some(_) => Promise::Refused,
        None if roster.rows.iter().all(|pupil| pupil.number.is_some()) => Promise::Certain,
        None => Promise::BareList,
    };
    let name = quoted(name);
    let in_sheet = message!("sheet {name}, ", "工作表 {name}，");
    roster.refusal = roster.refusal.map(|refusal| refusal.after(&in_sheet));
    (promise, roster)
}

/// Unzips everything once, since an archive can lie about its sizes.
fn checked_archive(file: &[u8]) -> Result<ZipArchive<Cursor<&[u8]>>, Message> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let mut unzipped = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let mut allowed = part.take(LARGEST_UNZIPPED + 1 - unzipped);
        unzipped += io::copy(&mut allowed, &mut io::sink()).map_err(damaged)?;
        if unzipped > LARGEST_UNZIPPED {
            let most = LARGEST_UNZIPPED >> 20;
            return Err(message!(
                "the workbook unzips to more than {most} MiB; copy the names and numbers into a new file",
                "工作簿解压后超过 {most} MiB；请把姓名和学号复制到新文件里"
            ));
        }
    }
    if archive.index_for_name("word/document.xml").is_some() {
        return Err(unreadable(message!("a Word document", "是 Word 文档")));
    }
    if archive.index_for_name("Index/Document.iwa").is_some() {
        return Err(unreadable(message!(
            "a Numbers or Pages document",
            "是 Numbers 或 Pages 文档"
        )));
    }
    Ok(archive)
}

fn damaged<E>(_: E) -> Message {
    unreadable(message!(
        "damaged, locked by a password, or not an xlsx workbook, nor xls or ods",
        "已损坏、设有密码，或者不是 xlsx、xls 或 ods 工作簿"
    ))
}

fn too_large() -> Message {
    message!(
        "the workbook holds too much; copy the names and numbers into a new file",
        "工作簿的内容太多；请把姓名和学号复制到新文件里"
    )
}

fn rows(workbook: &mut Workbook, sheet: &str) -> Result<Vec<Row>, Message> {
    if let Sheets::Xlsx(workbook) = &mut workbook.sheets {
        return xlsx::rows(workbook, sheet);
    }
    let range = workbook.sheets.worksheet_range(sheet).map_err(damaged)?;
    let index = workbook.sheets.sheets_metadata().iter().position(|it| it.name == sheet);
    let looks = index.and_then(|index| workbook.looks.get(index));
    let (top, left) = range.start().unwrap_or_default();
    let mut grid = Grid::default();
    for (row, column, value) in range.used_cells() {
        let (row, column) = (top as usize + row, left as usize + column);
        let show = |digits| match looks.and_then(|looks| looks.get(&(row, column))) {
            Some(Look::Format(format)) => number_format::apply(digits, format),
            Some(Look::Text(text)) => number_format::as_shown(digits, text),
            Some(Look::Uncalculated) | None => digits,
        };
        grid.put(row + 1, column, field(value.clone(), show))?;
    }
    for (&(row, column), look) in looks.into_iter().flatten() {
        if matches!(look, Look::Uncalculated) {
            grid.put(row + 1, column, Field::unreadable(Flaw::Uncalculated))?;
        }
    }
    Ok(grid.into_rows())
}

/// `show` gives a number as its cell shows it.
fn field(value: Data, show: impl Fn(String) -> String) -> Field {
    let text = match value {
        Data::Empty => String::new(),
        Data::String(text) => text,
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::Int(number) => show(number.to_string()),
        Data::Float(number) if number.abs() >= FIRST_ROUNDED_NUMBER => {
            return Field { text: number.to_string(), flaw: Some(Flaw::LostDigits) };
        }
        Data::Float(number) => show(number.to_string()),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => {
            return Field::unreadable(Flaw::Date);
        }
        Data::Error(_) => return Field::unreadable(Flaw::FormulaError),
    };
    Field { text, flaw: None }
}
