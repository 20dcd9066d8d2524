use super::pupils;
use crate::sheets::{Cell, Sheet};

#[test]
fn csv_guards_text_and_leaves_numbers_alone() {
    let text = |text: &str| Cell::Text(text.into());
    for (cell, written) in [
        (text("=1+1"), "\"'=1+1\""),
        (text("  @a"), "\"'  @a\""),
        (text("\tx"), "\"'\tx\""),
        (text("x;=1"), "\"x;=1\""),
        (text("007"), "\"007\t\""),
        (text("110101201203071234"), "\"110101201203071234\t\""),
        (text("1-2"), "\"1-2\t\""),
        (text("1E5"), "\"1E5\t\""),
        (text("Mar 3"), "\"Mar 3\t\""),
        (text("Ada 2"), "\"Ada 2\""),
        (text("12"), "12"),
        (Cell::Number(-1.5), "-1.5"),
        (Cell::Number(3.0), "3"),
        (Cell::Number(f64::NAN), "\"\""),
    ] {
        let sheet = Sheet { headings: vec!["a".into()], rows: vec![vec![cell]] };
        assert_eq!(
            String::from_utf8(sheet.to_csv()).unwrap(),
            format!("\u{feff}\"a\"\r\n{written}\r\n")
        );
    }
}

#[test]
fn exports_read_back_as_the_same_pupils() {
    let class = [
        ("007", "张伟"),
        ("110101201203071234", "=SUM(A1:A2)"),
        ("1-2", "Smith, \"Jo\"; Jr"),
        ("1E+5", "'=x"),
        ("-3", "'t Hart"),
        ("12", "Name"),
    ];
    let row = |(number, name): (&str, &str)| {
        vec![Cell::Text(name.into()), Cell::Text(number.into()), Cell::Number(-0.5), Cell::Empty]
    };
    let headings = ["Name", "Number", "Points", "Note"].map(String::from).into();
    let sheet = Sheet { headings, rows: class.map(row).into() };
    let expected = class.map(|(number, name)| format!("{number} {name}")).join("|");
    assert_eq!(pupils(sheet.to_csv()), expected);
    assert_eq!(pupils(sheet.to_xlsx()), expected);
}

#[test]
fn text_beyond_excels_limit_still_makes_a_workbook() {
    let rows = vec![vec![Cell::Text("名".repeat(40_000)), Cell::Number(f64::INFINITY)]];
    assert!(Sheet { headings: Vec::new(), rows }.to_xlsx().starts_with(b"PK"));
}
