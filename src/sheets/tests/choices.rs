//! The teacher puts a wrong guess right.

use super::{fixture, pupils_with};
use crate::sheets::{RosterChoices, outline_roster, read_roster};

fn columns(name: &str, surname: &str, number: &str) -> RosterChoices {
    let given = |letters: &str| (!letters.is_empty()).then(|| letters.into());
    RosterChoices {
        name_column: given(name),
        surname_column: given(surname),
        number_column: given(number),
        ..RosterChoices::default()
    }
}

fn ticks(skip: &str, keep: &str) -> RosterChoices {
    RosterChoices { skip: Some(skip.into()), keep: Some(keep.into()), ..RosterChoices::default() }
}

#[test]
fn chosen_columns_are_read_even_where_the_guess_is_refused() {
    assert_eq!(pupils_with("1,Ada,King\n2,Bo,Lee", &columns("B", "c", "A")), "1 Ada King|2 Bo Lee");
    let file = "No,Name,Rufname,Kennung\n1,Okoro,Nia,31\n1,Varga,Tom,40";
    assert_eq!(pupils_with(file, &columns("", "", "none")), "Okoro|Varga");
    assert_eq!(pupils_with(file, &columns("C", "B", "D")), "31 Nia Okoro|40 Tom Varga");
}

#[test]
fn rows_and_cells_are_unticked_and_ticked() {
    let file = fixture("boys-and-girls.txt");
    assert_eq!(pupils_with(&file, &ticks("2,A7", "A5")), "Sam Reed|Girls|Nia Okoro");
    assert_eq!(pupils_with("Ada, Bo, Cy", &ticks("B1", "")), "Ada|Cy");
    assert_eq!(pupils_with("id,name\n1,Ada\n1,Bo\n2,", &ticks("B3,B4", "")), "1 Ada");
}

#[test]
fn a_refused_list_still_has_an_outline() {
    let outline = outline_roster(b"id,name\n1,\n2,Bo", &RosterChoices::default()).unwrap();
    let cells: Vec<_> = outline.candidates.iter().map(|it| &it.cell).collect();
    assert_eq!(cells, ["B2", "B3"]);
    assert_eq!(outline.columns[1].label, "name");
    assert_eq!(outline.rows, []);
}

#[test]
fn a_choice_that_names_nothing_is_refused_in_both_languages() {
    let sheet = RosterChoices { sheet: Some("7Z".into()), ..RosterChoices::default() };
    for (choices, english, chinese) in [
        (columns("2", "", ""), "not a column", "不是列标"),
        (columns("ZZ", "", "none"), "no pupils", "没有学生"),
        (ticks("B", ""), "not a row", "不是行号"),
        (ticks("", "0"), "not a row", "不是行号"),
        (sheet, "no sheet \"7Z\"", "没有工作表"),
    ] {
        let why = read_roster(&fixture("line-break-in-a-name.xlsx"), &choices).unwrap_err();
        assert!(why.english.contains(english) && why.chinese.contains(chinese), "{why:?}");
    }
}
