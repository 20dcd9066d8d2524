//! Opening an xls file. calamine loads all of it, and copies a shared string or formula into each
//! cell that uses it, so the copies are weighed first.

use std::collections::{HashMap, HashSet};
use std::io::{Cursor, Read};
use std::rc::Rc;

use calamine::{Sheets, Xls, XlsError, XlsOptions};
use encoding_rs::{UTF_16LE, WINDOWS_1252};

use super::looks::{Look, Looks, SheetLooks};
use super::{Loaded, damaged, too_large};
use crate::sheets::grid::MOST_CELLS;
use crate::sheets::{LARGEST_ROSTER, Message};

/// In bytes of the file. It is compared with an upper bound, which real files stay far below.
const MOST_COPIED: u64 = 32 * 1024 * 1024;

// The kinds of record, by their names in Microsoft's [MS-XLS].
const FORMULA: u16 = 0x0006;
const EOF: u16 = 0x000a;
const LBL: u16 = 0x0018;
const CONTINUE: u16 = 0x003c;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const XF: u16 = 0x00e0;
const SST: u16 = 0x00fc;
const LABEL_SST: u16 = 0x00fd;
const NUMBER: u16 = 0x0203;
const ARRAY: u16 = 0x0221;
const RK: u16 = 0x027e;
const FORMAT: u16 = 0x041e;
const SHR_FMLA: u16 = 0x04bc;
const BOF: u16 = 0x0809;
/// The version of Excel 97 and later.
const BIFF_8: u16 = 0x0600;

pub fn open(file: &[u8]) -> Result<(Loaded<'_>, Looks), Message> {
    let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(damaged)?;
    let name = if container.is_stream("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    let mut allowed = container.open_stream(name).map_err(damaged)?.take(LARGEST_ROSTER as u64 + 1);
    allowed.read_to_end(&mut stream).map_err(damaged)?;
    check_sheets_are_apart(&stream)?;
    if stream.len() > LARGEST_ROSTER || copied_bytes(&stream) > MOST_COPIED {
        return Err(too_large());
    }
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let workbook =
        Xls::new_with_options(Cursor::new(file), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => too_large(),
            other => damaged(other),
        })?;
    Ok((Sheets::Xls(workbook), looks(&stream)))
}

/// The sheets must be known to be apart.
fn looks(stream: &[u8]) -> Looks {
    let is_biff_8 = word(stream, 4) == Some(BIFF_8);
    let of_kind = |wanted| {
        let globals = records(stream).take_while(|(_, kind, _)| *kind != EOF);
        globals.filter(move |(_, kind, _)| *kind == wanted).map(|(.., data)| data)
    };
    let formats: HashMap<_, _> = of_kind(FORMAT).filter_map(|it| format(it, is_biff_8)).collect();
    let styles: Vec<_> = of_kind(XF).map(|data| formats.get(&word(data, 2)?).cloned()).collect();
    let sheet = |data| sheet_start(data).and_then(|start| stream.get(start..)).unwrap_or_default();
    of_kind(BOUND_SHEET).map(|data| sheet_looks(sheet(data), &styles)).collect()
}

/// A format's id and its text. No format that Excel has built in pads a number.
fn format(data: &[u8], is_biff_8: bool) -> Option<(u16, Rc<str>)> {
    let (encoding, text) = match is_biff_8 {
        true if data.get(4)? & 1 == 1 => (UTF_16LE, data.get(5..)?),
        true => (WINDOWS_1252, data.get(5..)?),
        // Its code page is the workbook's, and all of those agree on ASCII.
        false => (WINDOWS_1252, data.get(3..).filter(|text| text.is_ascii())?),
    };
    Some((word(data, 0)?, encoding.decode_without_bom_handling(text).0.into()))
}

/// `styles` has the format of each.
fn sheet_looks(sheet: &[u8], styles: &[Option<Rc<str>>]) -> SheetLooks {
    const BYTES_A_CELL: usize = 6;
    let mut looks = SheetLooks::new();
    for (_, kind, data) in records(sheet).take_while(|(_, kind, _)| *kind != EOF) {
        let count = match kind {
            NUMBER | RK | FORMULA => 1,
            MUL_RK => data.len().saturating_sub(6) / BYTES_A_CELL,
            _ => 0,
        };
        let cell = |nth: usize| {
            let place = (word(data, 0)?.into(), usize::from(word(data, 2)?) + nth);
            let style = usize::from(word(data, 4 + nth * BYTES_A_CELL)?);
            Some((place, Look::Format(styles.get(style)?.clone()?)))
        };
        looks.extend((0..count).filter_map(cell));
    }
    looks
}

fn word(data: &[u8], offset: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*data.get(offset..)?.first_chunk()?))
}

fn sheet_start(bound_sheet: &[u8]) -> Option<usize> {
    Some(u32::from_le_bytes(*bound_sheet.first_chunk()?) as usize)
}

/// Each record's offset, kind and data.
fn records(stream: &[u8]) -> impl Iterator<Item = (usize, u16, &[u8])> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let offset = next;
        let &[a, b, c, d] = stream.get(offset..)?.first_chunk()?;
        next = offset + 4 + usize::from(u16::from_le_bytes([c, d]));
        Some((offset, u16::from_le_bytes([a, b]), stream.get(offset + 4..next)?))
    })
}

/// Sheets that shared their records would be loaded once for each, and weighed only once.
fn check_sheets_are_apart(stream: &[u8]) -> Result<(), Message> {
    let mut starts = HashSet::new();
    let mut depth = 0_usize;
    for (offset, kind, _) in records(stream) {
        if kind == BOF && depth == 0 {
            starts.insert(offset);
        }
        depth = (depth + usize::from(kind == BOF)).saturating_sub(usize::from(kind == EOF));
    }
    for (.., data) in records(stream).filter(|(_, kind, _)| *kind == BOUND_SHEET) {
        if !sheet_start(data).is_some_and(|start| starts.remove(&start)) {
            return Err(damaged(()));
        }
    }
    Ok(())
}

fn copied_bytes(stream: &[u8]) -> u64 {
    let sizes = |kinds: &'static [u16]| {
        let wanted = records(stream).filter(move |(_, kind, _)| kinds.contains(kind));
        wanted.map(|(.., data)| data.len() as u64)
    };
    // No string is copied more often than the most used one.
    let mut uses = HashMap::<_, u64>::new();
    for (.., data) in records(stream).filter(|(_, kind, _)| *kind == LABEL_SST) {
        *uses.entry(data.get(6..10)).or_default() += 1;
    }
    let most_uses = uses.into_values().max().unwrap_or(0);
    let strings = most_uses * sizes(&[SST, CONTINUE]).sum::<u64>();

    // A formula is turned into text, in which a few bytes can become a name.
    let longest_shared = sizes(&[SHR_FMLA, ARRAY]).max().unwrap_or(0);
    let longest_name = sizes(&[BOUND_SHEET, LBL]).max().unwrap_or(0);
    let formulas: u64 = sizes(&[FORMULA, LBL]).map(|size| size + longest_shared).sum();
    strings + formulas * longest_name
}
