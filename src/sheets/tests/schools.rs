//! Lists as schools and their systems export them.

use serde_json::{Map, Value};

use super::{fixture, notes, pupils, read};

#[test]
fn each_export_gives_the_right_pupils() {
    let right: Map<String, Value> = serde_json::from_slice(&fixture("right.json")).unwrap();
    assert_eq!(right.len(), 34);
    for (file, expected) in right {
        let rows = read(fixture(&file)).unwrap_or_else(|why| panic!("{file}: {why:?}")).rows;
        let expected = expected.as_array().unwrap();
        assert_eq!(rows.len(), expected.len(), "{file}: {rows:?}");
        for (row, pupil) in rows.iter().zip(expected) {
            assert_eq!(row.name, pupil["name"], "{file}");
            if let Some(number) = pupil.get("number") {
                assert_eq!(row.number.as_deref(), number.as_str(), "{file}");
            }
        }
    }
}

#[test]
fn whatever_is_dropped_or_guessed_is_noted() {
    for (file, mentions) in [
        (fixture("canvas-gradebook.csv"), &["row 2", "Points Possible", "Student, Test"][..]),
        (fixture("google-classroom-grades.csv"), &["\"Date\"", "\"Points\""]),
        (fixture("boys-and-girls.txt"), &["Boys", "Girls"]),
        (fixture("oneroster-users.csv"), &["Jo Marsh", "Bisi Okoro", "identifier"]),
        (fixture("parents-under-two-headings.xlsx"), &["父亲 姓名", "母亲 姓名"]),
        (fixture("name-beside-first-name.csv"), &["read as surnames"]),
        (fixture("no-chinese-name.csv"), &["SINGH AMAR"]),
        (fixture("one-line-with-spaces.txt"), &["4 names"]),
        ("Surname,Rufname\nOkoro,Nia".into(), &["only part of each name"]),
        ("First name,Surname\nNia,Okoro\n,Varga".into(), &["\"Varga\" may be only part"]),
        ("Name,Kennung\nNia,20931\nTom,20940".into(), &["Kennung"]),
        ("No,Name,Kennung\n1,Nia,20931\n2,Tom,20940".into(), &["Kennung"]),
        (fixture("leavers-among-pupils.csv"), &["\"Sam Reed\" is marked \"Left\""]),
        (fixture("transfers-among-pupils.csv"), &["已转出", "it is a total"]),
        (fixture("one-row-for-each-contact.csv"), &["row 2 has the same name and number"]),
        (fixture("group-chat-chain.txt"), &["may be a parent"]),
        (fixture("dingtalk-contacts.csv"), &["it is an example"]),
        ("Vorname,Nachname\nNia,Okoro\nTom,Varga".into(), &["\"Vorname,Nachname\"", "its comma"]),
        ("Alumno,Correo\nNia Okoro,n@example.org\nTom Varga,t@example.org".into(), &["\"Alumno\""]),
        ("Schüler\nNia\nTom".into(), &["untick it if it is a heading"]),
        ("Nia, Tom".into(), &["one name"]),
        ("Nia Okoro Tom Varga Eva Varga".into(), &["one name"]),
    ] {
        let notes = notes(file);
        assert!(mentions.iter().all(|it| notes.contains(it)), "{mentions:?} in {notes}");
    }
}

#[test]
fn english_headings_are_known_in_other_words() {
    for file in [
        "Parent/Carer 1,,Pupil,,\nForename,Surname,Forename,Surname,UPN\nBisi,Ade,Nia,Okoro,31\nPal,Kis,Tom,Varga,40",
        "Student ID,Name,Mother,,Father,\n,,Name,Phone,Name,Phone\n31,Nia Okoro,Bisi,1,Al,2\n40,Tom Varga,Ida,3,Pal,4",
        "ID,Name,Relationship,Name\n31,Nia Okoro,Mother,Bisi\n40,Tom Varga,Father,Pal",
        "Person ID,中文姓名,英文姓名\n31,-,Nia Okoro\n40,无,Tom Varga",
        "ID,Name,\n,First,Last\n31,Nia,Okoro\n40,Tom,Varga",
        "Class,7B,Teacher,Ms Li\nSex,Name,ID\nF,Nia Okoro,31\nM,Tom Varga,40",
        "Legal Surname,Chosen Forename,Enrolment No.\nOkoro,Nia,31\nVarga,Tom,40",
        "Forename and surname,School ID,Local ID\nNia Okoro,7,31\nTom Varga,7,40",
        "Student ID,Name,First name,Reg No\n,Nia Okoro,Nia,31\n,Tom Varga,Tom,40",
        "Name;Given name;Student code\nOkoro;Nia;31\nVarga;Tom;40",
        "ID,Name,Type\n31,Nia Okoro,Student\n9,Jo Marsh,Non-editing teacher\n40,Tom Varga,Student",
        "ID,Name,Quiz\n,Max points,10\n31,Nia Okoro,9\n40,Tom Varga,7\n5,Test Student,\n,Class average,8",
        "ID,Your full name,Your child's full name\n31,Bisi Okoro,Nia Okoro\n40,Pal Varga,Tom Varga",
        "31,Nia Okoro,Student,No\n40,Tom Varga,Student,No",
        "ID,Name\nGroup A\n31,Nia Okoro\nRed team\n40,\"Tom\nVarga\"",
    ] {
        assert_eq!(pupils(file), "31 Nia Okoro|40 Tom Varga", "{file}");
    }
}

#[test]
fn chinese_headings_are_known_in_other_words() {
    for file in [
        "學生資料,,監護人資料,\n學號,姓名,姓名,關係\n31,林小雨,林建国,父\n40,周子涵,周海,父",
        "序号,幼儿姓名,全国学籍号\n1,林小雨,31\n2,周子涵,40",
        "班号,考生姓名,准考证号\n2,林小雨,31\n2,周子涵,40",
        "学号,您的姓名,请填写您孩子的姓名\n31,林建国,林小雨\n40,周海,周子涵",
        "学号,姓名,身份\n31,林小雨,学生\n1,王芳,班主任\n40,周子涵,学生",
        "学号,姓名\n女生（1人）\n31,林小雨\n第二组\n40,周子涵\n,满分",
    ] {
        assert_eq!(pupils(file), "31 林小雨|40 周子涵", "{file}");
    }
}

#[test]
fn one_line_of_names_is_a_list_whatever_divides_them() {
    for (line, names) in [
        ("林小雨、周子涵，吴　桐 郑好。", "林小雨|周子涵|吴桐|郑好"),
        ("Class 7B\nNia, Tom, Eva and Sam\n", "Nia|Tom|Eva|Sam"),
        ("Okoro, Nia; Varga, Tom", "Okoro, Nia|Varga, Tom"),
        ("Nia Okoro\tTom Varga", "Nia Okoro|Tom Varga"),
        ("Nia Okoro / Tom Varga", "Nia Okoro|Tom Varga"),
        ("Okoro, Nia", "Okoro, Nia"),
        ("Nia Okoro, Tom Varga", "Nia Okoro|Tom Varga"),
        ("Nia, Tom and Eva", "Nia|Tom|Eva"),
        ("名单：林小雨、周子涵", "林小雨|周子涵"),
        ("吴 桐", "吴桐"),
    ] {
        assert_eq!(pupils(line), names);
    }
    assert_eq!(read("林小雨 ".repeat(45)).unwrap().rows.len(), 45);
}

#[test]
fn names_that_are_like_labels_stay_pupils() {
    let file = "Last name,First name\nDate,Ken\nHouse,Greg\nMale,Ann\nParent,Luc";
    assert_eq!(pupils(file), "Ken Date|Greg House|Ann Male|Luc Parent");
    assert_eq!(pupils("First name,Surname\nTom,Last"), "Tom Last");
    assert_eq!(pupils("Name,Relationship,Name\nNia,Mother,Bisi"), "Nia");
    assert_eq!(pupils("Boys,Girls\nTom,Nia\nSam,"), "Tom|Sam|Nia");
}
