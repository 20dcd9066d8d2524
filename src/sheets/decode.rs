//! Bytes to text, in the encoding that the file declares, the teacher chose or reads best.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::BadRoster;
use super::format::unreadable;
use super::plausibility::{is_garbage, surprise};

/// The detector has made up its mind long before this many bytes.
const DETECTOR_SAMPLE: usize = 16 * 1024;
/// UTF-16 has a zero byte in every line end, so a file with none is at most one short name.
const ONE_NAME_IN_UTF_16: usize = 8;

pub struct Decoded {
    pub text: String,
    pub encoding: &'static str,
    pub others: Vec<&'static str>,
}

struct Reading {
    encoding: &'static Encoding,
    text: String,
    malformed: bool,
}

pub fn decode(file: &[u8], label: Option<&str>) -> Result<Decoded, BadRoster> {
    let chosen = label.filter(|label| !label.trim().is_empty()).map(labelled).transpose()?;
    if let Some((encoding, mark)) = Encoding::for_bom(file) {
        return Reading::new(&file[mark..], encoding).accept(&[]);
    }
    let readings = likeliest_first(file);
    let likeliest = readings.first().map_or(UTF_8, |reading| reading.encoding);
    Reading::new(file, chosen.unwrap_or(likeliest)).accept(&readings)
}

fn labelled(label: &str) -> Result<&'static Encoding, BadRoster> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let label = super::grid::quoted(label);
        BadRoster(format!("{label} is not an encoding; try utf-8, gbk, big5 or windows-1252"))
    })
}

/// Malformed readings compete too: damaged UTF-8 must be refused, not read as Windows-1252.
fn likeliest_first(file: &[u8]) -> Vec<Reading> {
    if file.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()) {
        return Vec::new();
    }
    let mut encodings = vec![UTF_8, GBK, BIG5, WINDOWS_1252];
    if file.contains(&0) || file.len() <= ONE_NAME_IN_UTF_16 {
        encodings.extend([UTF_16LE, UTF_16BE]);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&file[..file.len().min(DETECTOR_SAMPLE)], file.len() <= DETECTOR_SAMPLE);
    let detected = detector.guess(None, Utf8Detection::Allow);

    let mut readings: Vec<_> = encodings.into_iter().map(|e| Reading::new(file, e)).collect();
    readings.sort_by_cached_key(|reading| {
        surprise(&reading.text) - reading.head_start() - 3 * i64::from(reading.encoding == detected)
    });
    readings
}

impl Reading {
    fn new(file: &[u8], encoding: &'static Encoding) -> Self {
        let (text, malformed) = encoding.decode_without_bom_handling(file);
        // Old programs pad a file, or end it with Ctrl-Z.
        Self { encoding, text: text.trim_end_matches(['\0', '\u{1a}']).into(), malformed }
    }

    /// In bits. Two bytes are often valid UTF-8 by chance, but three seldom are.
    fn head_start(&self) -> i64 {
        if self.encoding == UTF_8 && !self.malformed {
            4 + 6 * self.text.chars().filter(|c| c.len_utf8() > 2).count() as i64
        } else if self.encoding == UTF_16LE || self.encoding == UTF_16BE {
            -6
        } else {
            0
        }
    }

    fn accept(self, rivals: &[Reading]) -> Result<Decoded, BadRoster> {
        let controls = self.text.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace());
        if self.text.contains('\0') || controls.count() > 2 + self.text.len() / 50 {
            return Err(unreadable("not text, or not in the chosen encoding"));
        }
        let encoding = self.encoding.name();
        if self.malformed {
            let before = self.text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            let row = 1 + before.matches('\n').count().max(before.matches('\r').count());
            return Err(BadRoster(format!(
                "row {row} is not valid {encoding}; choose another encoding, or save the list as .xlsx"
            )));
        }
        let others = rivals
            .iter()
            .filter(|rival| rival.text != self.text && !rival.text.contains(is_garbage))
            .map(|rival| rival.encoding.name())
            .collect();
        Ok(Decoded { text: self.text, encoding, others })
    }
}
