//! Secrets that people pass on: the short codes on cards, invites and viewing links.

use fupan_engine::Draw;
use fupan_record::{Hex, likeness};
use subtle::ConstantTimeEq;

/// No two of these look alike. Eight of them make 5 x 10^11 codes.
const ALPHABET: &[u8] = b"0123456789ACDEFGHJKMNPQRTVWXY";
const CODE_LENGTH: usize = 8;

pub fn as_printed(code: &str) -> String {
    let (first, second) = code.split_at_checked(CODE_LENGTH / 2).unwrap_or_default();
    format!("{first}-{second}")
}

pub fn new_code(draw: &mut Draw) -> String {
    (0..CODE_LENGTH).map(|_| char::from(ALPHABET[draw.below(ALPHABET.len())])).collect()
}

/// Forgives case, width, punctuation and look-alikes.
pub fn as_stored(typed: &str) -> String {
    let mend = |letter: char| match letter {
        'o' => '0',
        'i' | 'l' => '1',
        'z' => '2',
        's' => '5',
        'b' => '8',
        'u' => 'V',
        other => other.to_ascii_uppercase(),
    };
    likeness(typed).chars().filter(char::is_ascii_alphanumeric).map(mend).collect()
}

/// Whether `shown` spells an invite or a link. The time taken tells nothing of the secret.
pub fn matches_secret(secret: Hex<16>, shown: &str) -> bool {
    shown.trim().parse::<Hex<16>>().is_ok_and(|shown| shown.0.ct_eq(&secret.0).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_forgives_case_width_and_look_alikes_and_is_never_changed_itself() {
        assert_eq!(as_stored(" oIlZ-ｓｂuq "), "011258VQ");
        let alphabet = str::from_utf8(ALPHABET).unwrap();
        assert_eq!(as_stored(alphabet), alphabet);
    }
}
