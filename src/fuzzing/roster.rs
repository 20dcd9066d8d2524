//! Class lists and entry lists. Input that begins with `<` is a workbook's XML, and is zipped first, since
//! checksums stop nearly every change to a real file. A first line that begins with `?` has a teacher's choices.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use fupan_record::{Name, likeness, steers_display};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::sheets::{Message, RosterChoices, RosterRow, read_roster};

const ENCODINGS: [&str; 5] = ["utf-8", "gbk", "big5", "utf-16le", "windows-1252"];
const ODS: &str = "application/vnd.oasis.opendocument.spreadsheet";
/// An xlsx file's, in the order of the input, where a blank line divides them.
const PARTS: [&str; 6] = [
    "xl/worksheets/sheet1.xml",
    "xl/sharedStrings.xml",
    "xl/styles.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "_rels/.rels",
];

/// Whether the input had pupils.
pub fn roster(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    if text.starts_with("<table:") {
        let parts = [("mimetype", ODS), ("META-INF/manifest.xml", ""), ("content.xml", &text)];
        return pupils(&zipped(parts), None).is_some();
    }
    if text.starts_with('<') {
        return pupils(&zipped(PARTS.into_iter().zip(text.split("\n\n"))), None).is_some();
    }
    if let Some((choices, file)) = text.strip_prefix('?').and_then(|it| it.split_once('\n')) {
        return read(file.as_bytes(), &chosen(choices)).is_some();
    }
    pupils(input, Some(ENCODINGS[input.len() % ENCODINGS.len()]));
    if let Ok(text) = str::from_utf8(input) {
        let marked = format!("\u{feff}{text}");
        if let Some(pupils_in_utf_8) = pupils(marked.as_bytes(), None) {
            let utf_16: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            assert_eq!(pupils(&utf_16, None), Some(pupils_in_utf_8));
        }
    }
    read(input, &RosterChoices { is_entry_list: true, ..RosterChoices::default() });
    pupils(input, None).is_some()
}

fn chosen(line: &str) -> RosterChoices {
    let mut fields = line.split('|');
    let mut next = || fields.next().filter(|it| !it.is_empty()).map(String::from);
    RosterChoices {
        name_column: next(),
        surname_column: next(),
        number_column: next(),
        skip: next(),
        keep: next(),
        is_entry_list: next().is_some(),
        ..RosterChoices::default()
    }
}

fn zipped<'a>(parts: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, part) in parts {
        archive.start_file(name, stored).unwrap();
        archive.write_all(part.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn pupils(file: &[u8], encoding: Option<&str>) -> Option<Vec<RosterRow>> {
    read(file, &RosterChoices { encoding: encoding.map(Into::into), ..RosterChoices::default() })
}

fn read(file: &[u8], choices: &RosterChoices) -> Option<Vec<RosterRow>> {
    let assert_fit_to_show = |message: &Message| {
        for text in [&message.english, &message.chinese] {
            assert!(!text.contains(steers_display) && text.len() < 4000, "{text:?}");
        }
    };
    let roster = read_roster(file, choices).map_err(|why| assert_fit_to_show(&why)).ok()?;
    roster.notes.iter().for_each(assert_fit_to_show);
    assert!((1..=1000).contains(&roster.rows.len()));
    let mut numbers = HashSet::new();
    for RosterRow { row, name, number, club, .. } in &roster.rows {
        assert!(*row > 0);
        for text in number.iter().chain(club).chain([name]) {
            assert_eq!(Name::new(text).map(String::from).as_ref(), Ok(text));
        }
        assert!(number.as_ref().is_none_or(|it| numbers.insert(likeness(it))), "{number:?}");
    }
    Some(roster.rows)
}
