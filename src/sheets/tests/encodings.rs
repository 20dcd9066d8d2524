use encoding_rs::{BIG5, GB18030, GBK, WINDOWS_1252};

use super::{Dice, assert_refused, pupils, read_roster};

fn in_unicode(text: &str) -> Vec<Vec<u8>> {
    let forms = |text: String| {
        let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        [text.into_bytes(), little, big]
    };
    [forms(text.into()), forms(format!("\u{feff}{text}"))].concat()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_pupils() {
    for (encoding, text) in [
        (GBK, "学号,姓名\n007,张伟\n8,欧阳娜娜\n"),
        (GB18030, "学号,姓名\n007,刘䶮\n8,王𠮷\n"),
        (BIG5, "學號,姓名\n007,許志豪\n8,陳怡君\n"),
        (WINDOWS_1252, "No.,Name\n007,Zoë Müller\n8,Seán O’Brien\n"),
        (WINDOWS_1252, "Jürgen"),
        (WINDOWS_1252, "José\nÉmile\nFrançois\nBjörn Åström\nConceição"),
        (GBK, "张伟"),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let ended = text.replace('\n', end);
            for file in in_unicode(&ended).into_iter().chain([encoding.encode(&ended).0.into()]) {
                assert_eq!(pupils(file), pupils(format!("\u{feff}{text}")));
            }
        }
    }
}

#[test]
fn short_chinese_lists_are_told_apart() {
    let mut dice = Dice(1);
    for (encoding, surnames, given) in [
        (GBK, "王李张刘陈郑谢卢毛钱叶萧欧虞", "伟英芳娜敏静强磊霖婧骏楠帆坤露硕茜远"),
        (BIG5, "王李張劉陳鄭謝盧毛錢葉蕭歐虞", "偉英芳娜敏靜強磊霖婕駿楠帆坤露碩茜遠"),
    ] {
        let [surnames, given] = [surnames, given].map(|s| s.chars().collect::<Vec<_>>());
        for round in 0..500 {
            let mut name = || {
                let mut name = surnames[dice.below(surnames.len())].to_string();
                name.extend((0..=dice.below(2)).map(|_| given[dice.below(given.len())]));
                name
            };
            let names: Vec<_> = (0..=round % 5).map(|_| name()).collect();
            let text = names.join("\n");
            assert_eq!(pupils(encoding.encode(&text).0), names.join("|"));
            assert_eq!(pupils(&text), names.join("|"));
        }
    }
}

#[test]
fn gbk_that_is_valid_utf_8_is_gbk_and_the_teacher_may_overrule() {
    for name in ["郑伟", "谢英"] {
        let file = GBK.encode(name).0;
        let roster = read_roster(&file, None).unwrap();
        assert_eq!((&*roster.rows[0].name, roster.encoding), (name, Some("GBK")));
        assert!(roster.other_encodings.contains(&"UTF-8"));
        assert_eq!(read_roster(&file, Some("utf8")).unwrap().encoding, Some("UTF-8"));
    }
}

#[test]
fn other_scripts_in_utf_8_stay_utf_8() {
    for name in ["Иван", "Νίκος", "محمد", "שרה", "김민준", "さくら", "Łukasz", "Nguyễn", "Ada 🙂"]
    {
        assert_eq!(pupils(name), name);
    }
}

#[test]
fn bytes_that_are_not_the_text_they_should_be_are_refused() {
    assert_refused(
        ["张伟\n王芳\n李".as_bytes(), b"\xe5\xa8\n"].concat(),
        "row 3 is not valid UTF-8",
    );
    assert!(read_roster(b"Ada\nZo\xeb", Some("utf-8")).unwrap_err().0.starts_with("row 2"));
    assert!(read_roster(b"Ada", Some("morse")).unwrap_err().0.contains("not an encoding"));
    assert_refused(b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls");
    assert_refused(b"%PDF-1.7", "PDF");
    assert_refused(b"\x89PNG\r\n", "image");
    assert_refused(b"\n<html><table>", "web page");
    assert_refused(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0", "not text");
    assert_refused(vec![b'a'; crate::sheets::LARGEST_ROSTER + 1], "larger than 2 MiB");
}

#[test]
fn mutated_text_never_panics() {
    let mut dice = Dice(2);
    for text in
        ["名单\n学号,姓,名\n1,张,伟\n2,\"王\",芳\n合计,2", "1. Ada\n2) 王芳 女\nSmith, John"]
    {
        for file in in_unicode(text) {
            for _ in 0..100 {
                let _ = read_roster(&dice.mutate(&file), None);
            }
        }
    }
}
