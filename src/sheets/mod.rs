//! Spreadsheets: the class lists that teachers bring, and the tables that they take away.
//!
//! A text file goes through `decode` and `delimited`, and an xlsx file through `workbook`, to
//! become the rows of `grid`. `headings`, or failing that `unheaded`, says which columns hold
//! what, and `pupils` reads them.

mod decode;
mod delimited;
mod escape;
mod export;
mod format;
mod grid;
mod headings;
mod plausibility;
mod pupils;
#[cfg(test)]
mod tests;
mod unheaded;
mod wording;
mod workbook;

pub use export::{Cell, Sheet};
use format::Format;

/// The most bytes that a class list may have.
pub const LARGEST_ROSTER: usize = 2 * 1024 * 1024;

/// One pupil of a class list.
#[derive(Clone, Debug, PartialEq)]
pub struct RosterRow {
    /// From 1, as the spreadsheet shows it.
    pub row: usize,
    /// A valid name, which another pupil may share.
    pub name: String,
    /// The school's number for the pupil, which no other pupil in the file has.
    pub number: Option<String>,
}

/// A class list, and how it was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RosterFile {
    /// The pupils: at least one.
    pub rows: Vec<RosterRow>,
    /// The WHATWG name of the encoding, or `None` for xlsx.
    pub encoding: Option<&'static str>,
    /// Encodings that also decode the file, differently, the likeliest first.
    pub other_encodings: Vec<&'static str>,
    /// What was passed over or guessed, so that nothing is silent.
    pub notes: Vec<String>,
}

/// Why a file cannot be read as a class list.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadRoster(pub String);

/// Reads a class list from xlsx, CSV, TSV or a bare list of names.
///
/// `encoding` is the teacher's choice, a WHATWG label. A byte-order mark outranks it.
pub fn read_roster(file: &[u8], encoding: Option<&str>) -> Result<RosterFile, BadRoster> {
    if file.len() > LARGEST_ROSTER {
        return Err(BadRoster(format!(
            "the file is larger than {} MiB; copy the names and numbers into a new file",
            LARGEST_ROSTER >> 20
        )));
    }
    let roster = match Format::of(file)? {
        Format::Workbook => workbook::read(file)?,
        Format::Text => {
            let decoded = decode::decode(file, encoding)?;
            RosterFile {
                encoding: Some(decoded.encoding),
                other_encodings: decoded.others,
                ..pupils::read(&delimited::rows(&decoded.text)?)?
            }
        }
    };
    if roster.rows.is_empty() {
        let passed_over: String = roster.notes.iter().take(3).map(|n| format!("; {n}")).collect();
        return Err(BadRoster(format!("the file has no pupils{passed_over}")));
    }
    Ok(roster)
}
