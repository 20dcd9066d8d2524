//! What kind of file was sent, going by its first bytes.

use super::BadRoster;

const MARKUP: &str = "a web page or XML, whatever its name ends in";

pub enum Format {
    Workbook,
    Text,
}

const UNREADABLE: [(&[u8], &str); 19] = [
    (b"\xd0\xcf\x11\xe0", "an old .xls or .doc file, or a workbook with a password"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
    (b"GIF8", "an image"),
    (b"\x1f\x8b", "a compressed archive"),
    (b"Rar!", "a compressed archive"),
    (b"{\\rtf", "a word processor's document"),
    (b"<!", MARKUP),
    (b"<?", MARKUP),
    (b"<html", MARKUP),
    (b"<HTML", MARKUP),
    (b"<table", MARKUP),
    (b"<TABLE", MARKUP),
    (b"<meta", MARKUP),
    (b"[{", "JSON"),
    (b"[\"", "JSON"),
    (b"{\"", "JSON"),
    (b"\xff\xfe\0\0", "UTF-32 text"),
];

impl Format {
    pub fn of(file: &[u8]) -> Result<Self, BadRoster> {
        if file.starts_with(b"PK\x03\x04") {
            return Ok(Self::Workbook);
        }
        let unmarked = file.strip_prefix(b"\xef\xbb\xbf").unwrap_or(file);
        let start: Vec<u8> =
            unmarked.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).take(8).collect();
        match UNREADABLE.iter().find(|(signature, _)| start.starts_with(signature)) {
            Some((_, kind)) => Err(unreadable(kind)),
            None => Ok(Self::Text),
        }
    }
}

pub fn unreadable(kind: &str) -> BadRoster {
    BadRoster(format!("the file is {kind}; save the list as .xlsx or CSV, or paste the names"))
}
