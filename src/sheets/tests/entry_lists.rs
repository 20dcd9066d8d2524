use crate::sheets::{RosterChoices, RosterFile, RosterRow, read_roster};

fn read(file: impl AsRef<[u8]>) -> RosterFile {
    let choices = RosterChoices { is_entry_list: true, ..RosterChoices::default() };
    read_roster(file.as_ref(), &choices).unwrap()
}

/// Each as `name/number/rating/club`, joined by `|`.
fn entrants(file: impl AsRef<[u8]>) -> String {
    let entrant = |RosterRow { name, number, rating, club, .. }| {
        let rating = rating.map(|it| it.to_string());
        [Some(name), number, rating, club].map(Option::unwrap_or_default).join("/")
    };
    read(file).rows.into_iter().map(entrant).collect::<Vec<_>>().join("|")
}

#[test]
fn ratings_clubs_and_ids_are_read_under_the_headings_that_lists_have() {
    for headings in [
        "Name,FIDE ID,Rating,Club",
        "Name,FideID,Rtg,Club/City",
        "Player,ID,Elo,Team",
        "Name,ID,Rating (optional),School",
        "姓名,棋协编号,等级分,代表队",
        "姓名,编号,积分,单位",
        "姓名,會員編號,等級分,俱樂部",
        "姓名 Name,ID,等级分 Rating,俱乐部 Club",
    ] {
        let file = format!("{headings}\nAda Li,8603677,1850,Rooks\nBo Ek,1503014,,\n");
        assert_eq!(entrants(file), "Ada Li/8603677/1850/Rooks|Bo Ek/1503014//", "{headings}");
    }
}

#[test]
fn a_pairing_programs_list_has_ids_of_nought_and_a_count_of_rows() {
    let file = "No.;Name;FideID;FED;Rtg+/-;RtgN;RtgI\n1;Li, Ada;8603677;CHN;12;1700;1850\n\
                2;Ek, Bo;0;SWE;3;1500;0\n3;Oh, Cy;0;KOR;4;0;0\n";
    assert_eq!(entrants(file), "Li, Ada/8603677/1850/|Ek, Bo///|Oh, Cy///");
    assert_eq!(entrants("No.,Name,Elo\n1,Ada,1850\n2,Bo,1700\n"), "Ada//1850/|Bo//1700/");
    assert_eq!(entrants("No.,Name\n507,Ada\n212,Bo\n"), "Ada/507//|Bo/212//");
}

#[test]
fn a_rating_is_read_however_it_is_spelled_and_a_bad_one_is_a_note() {
    let read_one = |text: &str| {
        let list = read(format!("Name\tRating\nAda\t{text}\nBo\t1500\n"));
        (list.rows[0].rating, list.notes.iter().any(|it| it.english.starts_with("row 2: ")))
    };
    for text in
        ["1850", "1850.0", "1850,00", "1,850", "1 850", "1.850,0", "１８５０", "1850P", "1849.6"]
    {
        assert_eq!(read_one(text), (Some(1850), false), "{text}");
    }
    for text in ["", "0", "0.0", "-", "Unrated", "UNR", "n/a", "无", "未定级"] {
        assert_eq!(read_one(text), (None, false), "{text}");
    }
    for text in ["strong", "-5", "18500", "1e3", "4.5", "4.125", "5段", "1800-1900", "18 50"] {
        assert_eq!(read_one(text), (None, true), "{text}");
    }
}

#[test]
fn a_workbook_and_lists_side_by_side_keep_each_rating_with_its_name() {
    use crate::sheets::Cell::{Number, Text};
    let headings = ["Name", "Rtg", "Name", "Rtg"].map(String::from).to_vec();
    let row = vec![Text("Ada".into()), Number(1850.0), Text("Bo".into()), Number(1700.0)];
    let workbook = crate::sheets::Sheet { headings, rows: vec![row] }.to_xlsx();
    assert_eq!(entrants(workbook), "Ada//1850/|Bo//1700/");
}

#[test]
fn ratings_do_not_become_ids_where_the_heading_for_names_is_not_known() {
    for headings in ["Competitor,ID,Rating,Club", "Spieler,FIDE ID,Elo,Verein", ",ID,Rtg,Team"] {
        let file = format!("Spring Open\n{headings}\nAda Li,8603677,1850,Rooks\nBo Ek,1503014,,\n");
        assert_eq!(entrants(file), "Ada Li/8603677/1850/Rooks|Bo Ek/1503014//", "{headings}");
    }
    let with = |file: &str, name_column: Option<&str>| {
        let name_column = name_column.map(String::from);
        let choices =
            RosterChoices { is_entry_list: true, name_column, ..RosterChoices::default() };
        read_roster(file.as_bytes(), &choices)
    };
    let two_of_words = "Joueur,Ville,Elo\nAda Li,Lyon,1850\n";
    for file in [two_of_words, "FIDE ID,Rating,Club\n8603677,1850,Rooks\n"] {
        assert!(with(file, None).unwrap_err().english.contains("which column has the names"));
    }
    let chosen = with(two_of_words, Some("A")).unwrap().rows.remove(0);
    assert_eq!((chosen.name.as_str(), chosen.number, chosen.rating), ("Ada Li", None, Some(1850)));
    assert_eq!(entrants("Gor\nAda Li\nElo\n"), "Gor///|Ada Li///|Elo///");
}

#[test]
fn a_class_list_has_neither() {
    let list = super::read("No.,Name,FIDE ID,Rating,Club\n1,Ada,8603677,strong,Rooks\n").unwrap();
    let RosterRow { number, rating, club, .. } = &list.rows[0];
    assert_eq!((number.as_deref(), rating, club), (Some("1"), &None, &None));
    assert!(list.notes.iter().all(|note| !note.english.contains("rating")));
}
