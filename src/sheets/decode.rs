//! Bytes to text, in the encoding that the file declares, the teacher chose or chardetng guesses.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::format::unreadable;
use super::grid::quoted;
use super::{Message, RosterChoices, message};

/// Every encoding of text in the WHATWG standard.
pub static ENCODINGS: [&Encoding; 38] = [
    UTF_8,
    encoding_rs::GBK,
    encoding_rs::GB18030,
    encoding_rs::BIG5,
    encoding_rs::UTF_16LE,
    encoding_rs::UTF_16BE,
    encoding_rs::WINDOWS_1252,
    encoding_rs::SHIFT_JIS,
    encoding_rs::EUC_JP,
    encoding_rs::ISO_2022_JP,
    encoding_rs::EUC_KR,
    encoding_rs::WINDOWS_874,
    encoding_rs::WINDOWS_1250,
    encoding_rs::WINDOWS_1251,
    encoding_rs::WINDOWS_1253,
    encoding_rs::WINDOWS_1254,
    encoding_rs::WINDOWS_1255,
    encoding_rs::WINDOWS_1256,
    encoding_rs::WINDOWS_1257,
    encoding_rs::WINDOWS_1258,
    encoding_rs::ISO_8859_2,
    encoding_rs::ISO_8859_3,
    encoding_rs::ISO_8859_4,
    encoding_rs::ISO_8859_5,
    encoding_rs::ISO_8859_6,
    encoding_rs::ISO_8859_7,
    encoding_rs::ISO_8859_8,
    encoding_rs::ISO_8859_8_I,
    encoding_rs::ISO_8859_10,
    encoding_rs::ISO_8859_13,
    encoding_rs::ISO_8859_14,
    encoding_rs::ISO_8859_15,
    encoding_rs::ISO_8859_16,
    encoding_rs::KOI8_R,
    encoding_rs::KOI8_U,
    encoding_rs::IBM866,
    encoding_rs::MACINTOSH,
    encoding_rs::X_MAC_CYRILLIC,
];

/// So many bytes after the first that is not ASCII are enough to tell encodings apart.
const SAMPLE: usize = 64 * 1024;

pub struct Decoded {
    pub text: Result<String, Message>,
    pub encoding: &'static str,
    pub others: Vec<&'static str>,
    pub note: Option<Message>,
}

pub fn decode(file: &[u8], choices: &RosterChoices) -> Result<Decoded, Message> {
    let label = choices.encoding.as_deref().filter(|label| !label.trim().is_empty());
    let chosen = label.map(labelled).transpose()?;
    let asked = chosen.unwrap_or_else(|| guess(file, &choices.language_tag));
    let (text, used, malformed) = asked.decode(file);

    let encoding = used.name();
    let is_certain = Encoding::for_bom(file).is_some() || (file.is_ascii() && used == UTF_8);
    let is_guess = !is_certain && chosen.is_none() && used != UTF_8;
    let note = is_guess.then(|| {
        message!(
            "the encoding was guessed to be {encoding}; choose another if the names look wrong",
            "编码是推测的（{encoding}）；如果姓名是乱码，请换一种编码"
        )
    });
    let others = if is_certain { Vec::new() } else { other_readings(file, &text) };
    Ok(Decoded { text: checked(&text, encoding, malformed), encoding, others, note })
}

/// For a file that is no class list, and may well be in Chinese. `None` if it is not text.
pub fn plain_text(file: &[u8]) -> Option<String> {
    let (text, used, malformed) = guess(file, "zh").decode(file);
    checked(&text, used.name(), malformed).ok()
}

fn labelled(label: &str) -> Result<&'static Encoding, Message> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let label = quoted(label);
        message!(
            "{label} is not an encoding; try utf-8, gbk, big5 or windows-1252",
            "{label} 不是编码名称；可以试试 utf-8、gbk、big5 或 windows-1252"
        )
    })
}

fn guess(file: &[u8], language_tag: &str) -> &'static Encoding {
    let sample = &file[..file.len().min(Encoding::ascii_valid_up_to(file) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == file.len());
    detector.guess(domain(language_tag).map(str::as_bytes), Utf8Detection::Allow)
}

/// chardetng takes its hint as the top-level domain of a country that writes the language.
fn domain(language_tag: &str) -> Option<&'static str> {
    let tag = language_tag.to_ascii_lowercase();
    match tag.split('-').collect::<Vec<_>>()[..] {
        ["zh", "tw" | "hk" | "mo" | "hant", ..] => Some("tw"),
        // The web app sends this whichever script its user writes. Singapore's hint allows both.
        ["zh"] => Some("sg"),
        ["zh", ..] => Some("cn"),
        ["ja", ..] => Some("jp"),
        ["ko", ..] => Some("kr"),
        _ => None,
    }
}

fn other_readings(file: &[u8], text: &str) -> Vec<&'static str> {
    let reads_differently = |encoding: &&&'static Encoding| {
        let other = encoding.decode_without_bom_handling_and_without_replacement(file);
        other.is_some_and(|other| other != text)
    };
    ENCODINGS.iter().filter(reads_differently).map(|encoding| encoding.name()).collect()
}

fn checked(text: &str, encoding: &str, malformed: bool) -> Result<String, Message> {
    // Old programs pad a file, or end it with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let controls = text.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace());
    if text.contains('\0') || controls.count() > 2 + text.len() / 50 {
        return Err(unreadable(message!(
            "not text, or is in another encoding, such as UTF-16LE",
            "不是文本，或者用了别的编码（如 UTF-16LE）"
        )));
    }
    if malformed {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let row = 1 + before.matches('\n').count().max(before.matches('\r').count());
        return Err(message!(
            "row {row} is not valid {encoding}; choose another encoding, or save the list as .xlsx",
            "第 {row} 行不是有效的 {encoding}；请换一种编码，或把名单另存为 .xlsx"
        ));
    }
    Ok(text.into())
}
