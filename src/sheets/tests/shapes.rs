use super::{assert_refused, pupils, read};

#[test]
fn every_shape_gives_the_same_pupils() {
    for file in [
        "number,name\n007,张伟\n8,张伟\n9,Ada King",
        "sep=;\nNAME;No.\n张伟;007\n张伟;8\nAda King;9\n",
        "Class 7B, autumn\n\nStudent ID\tFull Name\n007\t张伟\n\t\n8\t张伟\n9\tAda King\nTotal\t3",
        "序号,家长姓名,姓 名,學號\n1,张三,张　伟,007\n2,张四,张伟,8\n3,Al,Ada King,9\n4,,,\n合计,,3人,",
        "id,last name,first_name\n007,张,伟\n8,张,伟\n9,King,Ada",
        "座号,姓,名\n007,张,伟\n8,张,伟\n9,King,Ada\n班主任：王老师",
        "学号 ID,姓名（必填）\n=\"007\",张伟\n8, \"张伟\"\n学号 ID,姓名（必填）\n9,Ada King",
        "学号,姓名,,学号,姓名\n007,张伟,,9,Ada King\n8,张伟,,,",
        "007,张伟,9,Ada King\n8,张伟",
        "007,张伟,男,7B\n8,张伟,女,7B\n9,Ada King,F,7B",
        "Class 7B,007,张伟\nClass 7B,8,张伟\nClass 7B,9,Ada King",
        "Pupils\n007;张伟\n8;张伟\n9;Ada King",
        "Nummer;Schüler\n007;张伟\n8;张伟\n9;Ada King",
        "张伟\t007\n张伟\t8\nAda King\t9",
        "007，张伟\n8，张伟\n9，Ada King\n共3人",
        "学号 姓名\n007 张伟\n8.张伟\n9) Ada King",
    ] {
        assert_eq!(pupils(file), "007 张伟|8 张伟|9 Ada King", "{file}");
    }
}

#[test]
fn a_bare_list_keeps_its_names_whole() {
    for title in ["", "Name\n", "Class 7B, autumn\n\n", "三年级二班\n"] {
        let names = "Smith, John\nAnna Page\nAl Prosterman\n班超\nKing, Martin, Jr.";
        assert_eq!(pupils(format!("{title}{names}")), names.replace('\n', "|"));
    }
    assert_eq!(pupils("\"Smith, John\"\n\"Doe, Jo\""), "Smith, John|Doe, Jo");
    assert_eq!(pupils("1;Smith, John\n2;Doe, Jo"), "1 Smith, John|2 Doe, Jo");
    assert_eq!(pupils("Ada,\nBo,"), "Ada|Bo");
}

#[test]
fn rows_are_counted_as_a_spreadsheet_shows_them_and_none_is_lost_silently() {
    let file = "Roster\r\n\r\nname,note\r\nAda,\"two\r\nlines\"\r\n\r\nBo,\r\n,absent\r\nTotal,2";
    let roster = read(file).unwrap();
    assert_eq!(roster.rows.iter().map(|pupil| pupil.row).collect::<Vec<_>>(), [4, 6]);
    assert_eq!(
        roster.notes.iter().map(|n| &n.english[..5]).collect::<Vec<_>>(),
        ["row 1", "row 7", "row 8"]
    );
}

#[test]
fn errors_name_the_row_and_the_cause() {
    for (file, cause) in [
        ("", "no pupils"),
        ("name,id\n", "no pupils"),
        ("id,name\n1,Ada\n\n1,Bo", "rows 2 and 4 have the same number"),
        ("1,Ada\n1,Bo", "rows 1 and 2 have the same number"),
        ("id,name,id,name\n1,Ada,1,Bo", "row 2 has the number \"1\" twice"),
        ("id,name\n1,Ada\n2,", "row 3: the number \"2\" has no name"),
        ("id,name\n1,Smith, John", "row 2 has more cells"),
        ("name,note\nAda,\"late\nBo,", "row 2 opens a quote"),
        ("id,name\n1,A\u{202e}da", "row 2: a name cannot hold"),
        ("id,name\n1\u{7}2,Ada", "row 2: a number cannot hold"),
        ("id,name\n1.10101E+17,Ada", "row 2: the number has lost digits"),
        ("id,parent name\n1,Al\n2,Bo", "row 1: \"parent name\" is not the pupil's"),
        ("1,Ada,King\n2,Bo,Lee", "row 1: columns B and C"),
        ("1\n2", "row 1: no column holds names"),
        (&format!("id,name\n{},Ada", "1".repeat(41)), "row 2: a number has at most 40"),
        (&"a".repeat(101), "row 1: a name has at most"),
        (&"Ada\n".repeat(1001), "row 1001: a class list has at most 1000"),
        (&"Ada\n".repeat(9000), "a class list has at most 1000"),
        (&"name,".repeat(31), "row 1: more than 30 lists"),
    ] {
        assert_refused(file, cause);
    }
}

#[test]
fn a_formatted_whole_number_is_its_digits() {
    for number in ["2024001.0", "2,024,001", "2.024.001", "2 024 001", "2.024001E+06", "２024001"]
    {
        assert_eq!(pupils(format!("id;name\n{number};Ada")), "2024001 Ada");
    }
    assert_eq!(pupils("id;name\n7.10;Ada\n1.234;Bo"), "7.10 Ada|1.234 Bo");
}
