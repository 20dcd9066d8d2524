use std::io::{Cursor, Read, Write};

use rust_xlsxwriter::{Format, Workbook, Worksheet};
use zip::write::SimpleFileOptions;

use super::{Dice, assert_refused, pupils, read};

fn with_number(number: f64, format: &str) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.write_row(1, 1, ["学号", "姓名"]).unwrap().write_row(2, 1, ["007", "张伟"]).unwrap();
    sheet.write_number_with_format(3, 1, number, &Format::new().set_num_format(format)).unwrap();
    sheet.write(3, 2, "Ada").unwrap();
    sheet
}

fn saved(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer().unwrap()
}

pub fn zipped(parts: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn numbers_are_read_as_the_teacher_sees_them() {
    assert_eq!(
        pupils(saved([with_number(202401010001.0, "General")])),
        "007 张伟|202401010001 Ada"
    );
    assert_eq!(pupils(saved([with_number(8.0, "000")])), "007 张伟|008 Ada");
    for (format, shown) in [
        ("0000_ ", "0008"),
        ("000;@", "008"),
        ("\"S\"000", "S008"),
        ("[Red]\\A0-00", "A0-08"),
        ("#,##0.00", "8"),
    ] {
        assert_eq!(pupils(saved([with_number(8.0, format)])), format!("007 张伟|{shown} Ada"));
    }
    assert_eq!(pupils(saved([with_number(12345.0, "0-00")])), "007 张伟|123-45 Ada");
    assert_refused(saved([with_number(1.1e17, "0")]), "row 4: the number has lost digits");
    assert_refused(saved([with_number(45000.0, "d-mmm")]), "row 4: the number has become a date");
}

#[test]
fn hidden_empty_and_cover_sheets_are_passed_over_with_a_note() {
    let (mut cover, mut hidden) = (Worksheet::new(), with_number(1.0, "0"));
    cover.write(0, 0, "Fill in the next sheet").unwrap();
    hidden.set_hidden(true);
    let file =
        saved([cover, hidden, Worksheet::new(), with_number(2.0, "0"), with_number(3.0, "0")]);
    assert_eq!(pupils(&file), "007 张伟|2 Ada");
    let roster = read(&file).unwrap();
    assert_eq!((roster.encoding, roster.notes.len()), (None, 4));
}

#[test]
fn the_last_cell_of_a_sheet_is_cheap() {
    let mut sheet = with_number(8.0, "0");
    sheet.write(1_048_575, 16_383, "x").unwrap();
    assert_eq!(pupils(saved([sheet])), "007 张伟|8 Ada");
}

#[test]
fn a_zip_bomb_is_refused_whatever_size_it_declares() {
    let mut bomb = zipped(&[("xl/sharedStrings.xml", vec![b' '; 17 << 20])]);
    assert_refused(&bomb, "unzips to more than 16 MiB");
    let declared = (17u32 << 20).to_le_bytes();
    while let Some(at) = bomb.windows(4).position(|bytes| bytes == declared) {
        bomb[at..at + 4].copy_from_slice(&100u32.to_le_bytes());
    }
    assert!(read(&bomb).is_err());
}

#[test]
fn a_workbook_that_makes_the_parser_panic_is_called_damaged() {
    // calamine counts open brackets in a byte, which panics where overflow is checked.
    let file = saved([with_number(8.0, &"[".repeat(256))]);
    if cfg!(debug_assertions) {
        assert_refused(file, "the file is damaged");
    } else {
        assert_eq!(pupils(file), "007 张伟|8 Ada");
    }
}

#[test]
fn other_archives_are_named() {
    assert_refused(zipped(&[("word/document.xml", Vec::new())]), "a Word document");
    assert_refused(zipped(&[("a.txt", Vec::new())]), "not an xlsx workbook");
}

#[test]
fn mutated_workbooks_never_panic() {
    let file = saved([with_number(8.0, "000")]);
    let mut archive = zip::ZipArchive::new(Cursor::new(&file)).unwrap();
    let parts = [
        "_rels/.rels",
        "xl/_rels/workbook.xml.rels",
        "xl/workbook.xml",
        "xl/styles.xml",
        "xl/sharedStrings.xml",
        "xl/worksheets/sheet1.xml",
    ]
    .map(|name| {
        let mut bytes = Vec::new();
        archive.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        (name, bytes)
    });
    assert_eq!(pupils(zipped(&parts)), pupils(&file));
    let mut dice = Dice(3);
    for round in 0..150 {
        let _ = read(dice.mutate(&file));
        // Checksums stop most of those before the XML is read.
        let mut mutated = parts.clone();
        let part = &mut mutated[round % parts.len()].1;
        *part = dice.mutate(part);
        let _ = read(zipped(&mutated));
    }
}

/// A workbook of one sheet, in which the cell that held 8 has these attributes and children.
fn with_cell(cell: &str) -> Vec<u8> {
    let file = saved([with_number(8.0, "General")]);
    let mut archive = zip::ZipArchive::new(Cursor::new(&file)).unwrap();
    let names = [
        "_rels/.rels",
        "xl/_rels/workbook.xml.rels",
        "xl/workbook.xml",
        "xl/sharedStrings.xml",
        "xl/worksheets/sheet1.xml",
    ];
    zipped(&names.map(|name| {
        let xml = std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
        (name, xml.replace("><v>8</v>", cell).into_bytes())
    }))
}

#[test]
fn a_formula_gives_its_stored_value_and_is_refused_without_one() {
    assert_eq!(pupils(with_cell("><f>4+5</f><v>9</v>")), "007 张伟|9 Ada");
    assert_eq!(pupils(with_cell(r#" t="str"><f>T(1)</f><v></v>"#)), "007 张伟|Ada");
    for cell in ["><f>4+5</f>", "><f>4+5</f><v/>"] {
        assert_refused(with_cell(cell), "row 4: the number is a formula with no stored value");
    }
}
