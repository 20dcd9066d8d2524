//! xls and ods, which calamine loads whole.

use super::workbooks::zipped;
use super::{Dice, assert_refused, fixture, notes, pupils, pupils_with, read};
use crate::sheets::RosterChoices;

#[test]
fn xls_and_ods_are_read_and_another_sheet_can_be_chosen() {
    let second = RosterChoices { sheet: Some("7B".into()), ..RosterChoices::default() };
    for file in ["two-classes.xls", "two-classes.ods"].map(fixture) {
        assert_eq!(pupils(&file), "31 林小雨|007 Nia Okoro");
        assert!(notes(&file).contains("sheet \"7B\" was passed over"));
        assert_eq!(pupils_with(&file, &second), "40 Tom Varga");
        let roster = read(&file).unwrap();
        assert_eq!(roster.sheets, ["7A", "7B"]);
        assert_eq!(roster.candidates[0].cell, "C3");
    }
}

#[test]
fn numbers_are_read_as_the_teacher_sees_them() {
    let second = RosterChoices { sheet: Some("7B".into()), ..RosterChoices::default() };
    for file in ["number-formats.xls", "number-formats.ods"].map(fixture) {
        assert_eq!(pupils(&file), "007 Nia|S008 Tom|学09 Eva|2024001 Sam|020240000001 Jo|12 Al");
        assert_eq!(pupils_with(&file, &second), "0040 Bo");
    }
}

#[test]
fn a_formula_with_no_value_in_an_ods_is_refused_unless_it_gave_nothing() {
    let file = |formula_text: &str| {
        let name = r#"<table:table-cell office:value-type="string"><text:p>Ada</text:p></table:table-cell>"#;
        let formula = format!(
            r#"<table:table-cell table:formula="of:=[.Z9]">{formula_text}</table:table-cell>"#
        );
        let rows =
            [name, name, &formula].map(|it| format!("<table:table-row>{it}</table:table-row>"));
        with_content(format!(r#"<table:table table:name="7A">{}</table:table>"#, rows.concat()))
    };
    assert_refused(file(""), "row 3: the name is a formula with no stored value");
    assert_eq!(pupils(file("<text:p/>")), "Ada|Ada");
}

#[test]
fn a_small_xls_that_would_fill_the_memory_is_refused() {
    for file in ["far-corners.xls", "one-long-string-everywhere.xls"] {
        assert_refused(fixture(file), "holds too much");
    }
}

fn ods(rows: usize, columns: usize, text: &str) -> Vec<u8> {
    let content = format!(
        r#"<table:table table:name="7A"><table:table-row table:number-rows-repeated="{rows}"><table:table-cell office:value-type="string" table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell><table:table-cell table:number-columns-repeated="16000"/></table:table-row><table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>"#
    );
    with_content(content)
}

fn with_content(content: String) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml", Vec::new()),
        ("content.xml", content.into()),
    ])
}

#[test]
fn an_ods_may_repeat_empty_cells_freely_but_not_filled_ones() {
    assert_eq!(pupils(ods(2, 1, "Ada")), "Ada|Ada");
    assert_refused(ods(9000, 9000, "Ada"), "holds too much");
    assert_refused(ods(400, 400, &"a".repeat(1000)), "holds too much");
    assert_refused(ods(400, 400, r#"<text:s text:c="30000"/>"#), "holds too much");
}

#[test]
fn a_mutated_xls_is_read_or_refused_with_a_reason() {
    let file = fixture("two-classes.xls");
    let mut dice = Dice(4);
    for _ in 0..300 {
        let mut mutated = file.clone();
        mutated[dice.below(file.len())] = dice.below(256) as u8;
        match read(mutated) {
            Ok(roster) => assert!(!roster.rows.is_empty()),
            Err(why) => assert_ne!(why.english, why.chinese),
        }
    }
}
