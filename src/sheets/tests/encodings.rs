use encoding_rs::{
    BIG5, EUC_KR, GB18030, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254,
};

use super::{Dice, assert_refused, notes, pupils, pupils_with, read};
use crate::sheets::{ENCODINGS, RosterChoices, read_roster};

fn in_unicode(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    [text.into(), marked.into_bytes(), little, big]
}

fn chosen(encoding: &str) -> RosterChoices {
    RosterChoices { encoding: Some(encoding.into()), ..RosterChoices::default() }
}

#[test]
fn every_encoding_and_line_end_gives_the_same_pupils() {
    for (encoding, text) in [
        (GBK, "学号,姓名\n007,张伟\n8,欧阳娜娜\n"),
        (GB18030, "学号,姓名\n007,刘䶮\n8,王𠮷\n"),
        (BIG5, "學號,姓名\n007,許志豪\n8,陳怡君\n"),
        (WINDOWS_1252, "No.,Name\n007,Zoë Müller\n8,Seán O’Brien\n"),
        (WINDOWS_1252, "José\nÉmile\nFrançois\nBjörn Åström\nConceição"),
        (WINDOWS_1250, "Łukasz Wiśniewski\nMałgorzata Dąbrowska\nPaweł Woźniak"),
        (WINDOWS_1251, "Иван Петров\nМария Смирнова"),
        (WINDOWS_1254, "Ayşe Yılmaz\nÇağla Doğan\nBarış Aydın"),
        (SHIFT_JIS, "山田さくら\n佐藤太郎\n鈴木ゆうき"),
        (EUC_KR, "김민준\n이서연\n박지훈\n최수아"),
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
fn the_teachers_language_decides_a_short_chinese_list() {
    for (tag, encoding, name) in [
        ("zh", GBK, "张伟"),
        ("zh-CN", GBK, "李娜"),
        ("zh-TW", BIG5, "陳怡"),
        ("zh", BIG5, "許志豪"),
    ] {
        let choices = RosterChoices { language_tag: tag.into(), ..RosterChoices::default() };
        assert_eq!(pupils_with(encoding.encode(name).0, &choices), name);
        assert_eq!(pupils_with(name, &choices), name);
    }
}

#[test]
fn a_guess_is_noted_and_the_teacher_may_choose_any_encoding() {
    assert!(notes(GBK.encode("学号,姓名\n1,张伟").0).contains("guessed to be GBK"));
    // These bytes are valid UTF-8 too.
    let file = GBK.encode("郑伟").0;
    assert!(read(&file).unwrap().other_encodings.contains(&"GBK"));
    assert_eq!(pupils_with(&file, &chosen("gbk")), "郑伟");
    let unmarked: Vec<_> = "Ada\nBo".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(&unmarked, "UTF-16LE");
    assert_eq!(pupils_with(&unmarked, &chosen("UTF-16LE")), "Ada|Bo");
    for name in ENCODINGS.map(|encoding| encoding.name()) {
        assert_eq!(read_roster(b"Jojo", &chosen(name)).unwrap().encoding, Some(name));
    }
}

#[test]
fn a_name_that_starts_like_a_binary_file_is_a_name() {
    assert_eq!(pupils("MZWANDILE DUBE\nBo"), "MZWANDILE DUBE|Bo");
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
        ["\u{feff}张伟\n王芳\n李".as_bytes(), b"\xe5\xa8\n"].concat(),
        "row 3 is not valid UTF-8",
    );
    let refusal = |file: &[u8], label| read_roster(file, &chosen(label)).unwrap_err().english;
    assert!(refusal(b"Ada\nZo\xeb", "utf-8").starts_with("row 2"));
    assert!(refusal(b"Ada", "morse").contains("not an encoding"));
    assert_refused(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", "damaged");
    assert_refused(b"%PDF-1.7", "PDF");
    assert_refused(b"\x89PNG\r\n\x1a\n\0", "image");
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
                let _ = read(dice.mutate(&file));
            }
        }
    }
}
