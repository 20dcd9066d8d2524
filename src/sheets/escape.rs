//! Keeps a spreadsheet from running or rewriting the text in a CSV file, and undoes that.

use unicode_normalization::UnicodeNormalization;

use super::grid::{Field, Flaw};

const DATE_WORDS: &str = "january february march april may june july august september october \
    november december";
/// Excel shows a longer number with an exponent.
const LONGEST_PLAIN_NUMBER: usize = 11;

pub fn protect(text: &str) -> String {
    if is_formula(text) {
        format!("'{text}")
    } else if would_be_rewritten(text) {
        format!("{text}\t")
    } else {
        text.into()
    }
}

pub fn unprotect(cell: &str) -> Field {
    // A trailing tab marks text, which is kept as it is.
    if !cell.ends_with('\t')
        && let Some(text) = whole_number(cell.trim())
    {
        return Field { text, flaw: None };
    }
    let unguarded = cell.strip_prefix('\'').filter(|text| is_formula(text));
    // How other programs keep 007.
    let as_formula = || cell.trim().strip_prefix("=\"")?.strip_suffix('"');
    let text = unguarded.or_else(as_formula).unwrap_or(cell);
    Field { text: text.into(), flaw: is_rounded(cell).then_some(Flaw::LostDigits) }
}

/// Looks past apostrophes too, so that taking one off always gives the text back.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || (c.is_whitespace() && !"\t\r".contains(c)))
        .starts_with(['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'])
}

fn would_be_rewritten(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.len() > LONGEST_PLAIN_NUMBER || (text.len() > 1 && text.starts_with('0'));
    }
    let is_notation = |word: &str| {
        matches!(word, "" | "e" | "t" | "a" | "p" | "am" | "pm" | "年" | "月" | "日")
            || (word.len() >= 3 && DATE_WORDS.split(' ').any(|month| month.starts_with(word)))
    };
    matches!(text.as_str(), "true" | "false")
        || (text.contains(char::is_numeric)
            && text.split(|c: char| !c.is_alphabetic()).all(is_notation))
}

/// Such as `1.10101E+17`, which is what Excel saves of a long id.
fn is_rounded(cell: &str) -> bool {
    cell.split_once("E+").or_else(|| cell.split_once("e+")).is_some_and(|(digits, exponent)| {
        digits.replace(',', ".").parse::<f64>().is_ok() && exponent.parse::<u8>().is_ok()
    })
}

/// The digits of a whole number that was formatted: `12.0`, `2,024,001`, `2.024001E+06` or `１２`.
fn whole_number(cell: &str) -> Option<String> {
    if !cell.starts_with(char::is_numeric) {
        return None;
    }
    let cell: String = cell.nfkc().collect();
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((mantissa, exponent)) = cell.split_once("E+").or_else(|| cell.split_once("e+")) {
        let (unit, fraction) = mantissa.split_once(['.', ','])?;
        let (kept, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
        let is_exact = is_digits(unit) && is_digits(kept) && rest.bytes().all(|byte| byte == b'0');
        return is_exact.then(|| format!("{unit}{kept}"));
    }
    let whole = [".0", ".00"].iter().find_map(|end| cell.strip_suffix(end)).unwrap_or(&cell);
    // With a single point, 1.234 could as well be a class and a seat.
    let separator = if whole.matches('.').count() > 1 { '.' } else { ',' };
    let groups: Vec<_> = whole.split([separator, ' ']).collect();
    let (first, thousands) = groups.split_first()?;
    let is_grouped = first.len() <= 3 && thousands.iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    (is_digits(&digits) && (thousands.is_empty() || is_grouped)).then_some(digits)
}
