//! The operator's list of refused words. Whole words are matched, so that one inside a longer word does
//! not count. Chinese has no spaces, so there each character counts as a word.

use fupan_record::likeness;
use unicode_normalization::char::is_combining_mark;

use crate::sheets::plain_text;

const MOST_ENTRIES: usize = 20_000;
const SEPARATORS: [char; 8] = ['\n', '\r', '\t', ',', ';', '，', '；', '、'];

const TITLES: [&str; 8] =
    ["admin", "administrator", "moderator", "sysop", "管理员", "管理員", "版主", "网管"];
const WORDS_FOR_A_BOT: [&str; 5] = ["bot", "电脑", "電腦", "机器人", "機器人"];
const LEVELS: [&str; 8] = ["random", "easy", "normal", "hard", "随机", "简单", "普通", "困难"];
const STAND_INS: [&str; 2] = ["erased", "已删除"];

/// Each entry is its words, with a space at each end that must be the edge of a word.
pub struct RefusedWords {
    refused: Vec<String>,
    allowed: Vec<String>,
}

impl RefusedWords {
    /// One entry a line, or divided by commas. `*` at an end stands for any letters, `!` begins an
    /// exception, and `#` a line of comment.
    pub fn read(file: &[u8]) -> Result<Self, String> {
        let text = plain_text(file).ok_or("it is not plain text; save it as UTF-8")?;
        let lines = text.split(['\n', '\r']).filter(|line| !likeness(line).starts_with('#'));
        let mut words = Self { refused: Vec::new(), allowed: Vec::new() };
        for entry in lines.flat_map(|line| line.split(SEPARATORS)).map(likeness) {
            let entry = entry.trim_matches(['"', ' ']);
            match entry.strip_prefix('!') {
                Some(exception) => words.allowed.extend(pattern_of(exception)),
                None => words.refused.extend(pattern_of(entry)),
            }
        }
        if words.refused.len() + words.allowed.len() > MOST_ENTRIES {
            return Err(format!("it has over {MOST_ENTRIES} entries"));
        }
        Ok(words)
    }

    pub fn are_in(&self, text: &str) -> bool {
        readings(text).into_iter().any(|mut reading| {
            for exception in &self.allowed {
                // Twice, since two that stand side by side share the space between them.
                reading = reading.replace(exception, " | ").replace(exception, " | ");
            }
            self.refused.iter().any(|pattern| reading.contains(pattern))
        })
    }
}

/// Whether a player of this name could be taken for one of the server's bots, for an administrator, or
/// for a stand-in such as `#3` or `(erased)`.
pub fn poses_as_the_server(name: &str) -> bool {
    let has_title = |reading: &String| {
        TITLES.iter().filter_map(|it| pattern_of(it)).any(|title| reading.contains(&title))
    };
    let letters: String = words_of(name).concat().chars().filter(|it| !it.is_numeric()).collect();
    let is_bots = WORDS_FOR_A_BOT.iter().filter_map(|bot| letters.strip_prefix(bot)).any(|rest| {
        let is_seat_letter = rest.len() == 1 && words_of(name).len() > 1;
        rest.is_empty() || is_seat_letter || LEVELS.contains(&rest)
    });
    let is_a_number = letters.is_empty() && likeness(name).starts_with('#');
    is_bots || is_a_number || STAND_INS.contains(&&*letters) || readings(name).iter().any(has_title)
}

fn pattern_of(entry: &str) -> Option<String> {
    let words = words_of(entry).join(" ");
    let edge = |is_open: bool| if is_open { "" } else { " " };
    let before = edge(entry.starts_with('*'));
    let after = edge(entry.ends_with('*'));
    (!words.is_empty()).then(|| format!("{before}{words}{after}"))
}

/// The ways in which a reader could divide and spell the text. Each has a space on both sides of each word.
fn readings(text: &str) -> Vec<String> {
    let plain = words_of(text);
    let ways = [
        words_of(&divided_at_capitals(text)),
        words_of(&with_digits_as_letters(&likeness(text))),
        with_single_letters_joined(&plain),
        plain,
    ];
    let mut readings = Vec::from(ways.map(|words| format!(" {} ", words.join(" "))));
    readings.sort();
    readings.dedup();
    readings
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Letter,
    Digit,
    /// Of a script that is written without spaces.
    Unspaced,
    Gap,
}

fn kind_of(character: char) -> Kind {
    match character {
        // Thai and Lao, kana, and Chinese characters.
        '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{30ff}' => Kind::Unspaced,
        '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}' => Kind::Unspaced,
        _ if character.is_numeric() => Kind::Digit,
        _ if character.is_alphabetic() || is_combining_mark(character) => Kind::Letter,
        _ => Kind::Gap,
    }
}

/// Without case, width, accents, punctuation or invisible characters.
fn words_of(text: &str) -> Vec<String> {
    let is_accent = |character: &char| ('\u{300}'..='\u{36f}').contains(character);
    let mut words = Vec::<String>::new();
    let mut previous = Kind::Gap;
    for character in likeness(text).chars().filter(|it| !is_accent(it)) {
        let kind = kind_of(character);
        match (kind, words.last_mut()) {
            (Kind::Gap, _) => {}
            (Kind::Letter | Kind::Digit, Some(word)) if kind == previous => word.push(character),
            _ => words.push(character.into()),
        }
        previous = kind;
    }
    words
}

/// `BigToad` as `Big Toad`.
fn divided_at_capitals(text: &str) -> String {
    let mut divided = String::new();
    for character in text.chars() {
        if character.is_uppercase() && divided.ends_with(char::is_lowercase) {
            divided.push(' ');
        }
        divided.push(character);
    }
    divided
}

/// `t0@d` as `toad`. A number that stands alone stays as it is.
fn with_digits_as_letters(text: &str) -> String {
    let as_letter = |character| match character {
        '0' => 'o',
        '1' => 'i',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        '7' => 't',
        other => other,
    };
    let respell = |word: &str| -> String {
        let has_letters = word.contains(|it: char| it.is_ascii_alphabetic());
        if has_letters { word.chars().map(as_letter).collect() } else { word.into() }
    };
    Vec::from_iter(text.split(' ').map(respell)).join(" ")
}

/// `t.o.a.d` as `toad`.
fn with_single_letters_joined(words: &[String]) -> Vec<String> {
    let is_single = |word: &String| {
        word.chars().count() == 1 && word.chars().all(|it| kind_of(it) == Kind::Letter)
    };
    words.chunk_by(|one, next| is_single(one) && is_single(next)).map(<[String]>::concat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str =
        "# Rude, and worse\n toad \n\nnewt*, \"pond scum\"\n笨蛋、操\n!曹操\n！操作\n";

    #[test]
    fn a_word_is_found_however_it_is_dressed_up_but_not_inside_another() {
        let words = RefusedWords::read(LIST.as_bytes()).unwrap();
        let refused = "TOAD|ｔｏａｄ|tóad|to\u{200b}ad|big_toad9|BigToad|t.o.a.d|t0@d|Newts|Pond-Scum|\
                       大笨蛋|笨 蛋|笨*蛋|我是toad|曹操，操";
        for text in refused.split('|') {
            assert!(words.are_in(text), "{text}");
        }
        for text in "Toadstool|To Adam|Minewt|pond|worse|曹操曹操|操作|笨鸟下蛋|7040".split('|')
        {
            assert!(!words.are_in(text), "{text}");
        }
    }

    #[test]
    fn a_list_reads_the_same_however_it_was_saved() {
        let list = "# 不允许使用的词语，每行一个\r\ntoad\r\n笨蛋\r\n傻瓜\r\n";
        let utf_16 = |to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{list}").encode_utf16().flat_map(to_bytes).collect()
        };
        for file in [
            format!("\u{feff}{list}").into_bytes(),
            list.replace('\n', "").into_bytes(),
            utf_16(u16::to_le_bytes),
            utf_16(u16::to_be_bytes),
            encoding_rs::GBK.encode(list).0.into_owned(),
        ] {
            let words = RefusedWords::read(&file).unwrap();
            assert_eq!(words.refused, [" toad ", " 笨 蛋 ", " 傻 瓜 "]);
        }
        assert!(RefusedWords::read(b"PK\x03\x04\x14\0\0\0toad").is_err());
    }

    #[test]
    fn only_a_name_that_could_mislead_poses_as_the_server() {
        let posing = "Admin|ＡＤＭＩＮ 2|SiteAdmin|adm1n|Bot (hard)|bot b|Bot|电脑（困难）|系统管理员|#3|(erased)";
        for name in posing.split('|') {
            assert!(poses_as_the_server(name), "{name}");
        }
        for name in "Badminton|Abbot|Both|Botha|Ada's bot|Bot Wrangler|电脑迷|#1 fan|42".split('|')
        {
            assert!(!poses_as_the_server(name), "{name}");
        }
    }
}
