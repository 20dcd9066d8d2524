//! Spreadsheets: the class lists that teachers bring, and the tables that they take away.
//!
//! A text file goes through `decode` and `delimited`, and a workbook through `workbook`, to become
//! the rows of `grid`. `headings` finds the headings by their `vocabulary`. `layout`, or without
//! headings `unheaded`, says which columns hold what. `pupils` reads them, less the `non_pupils`.
//! A tournament's `entry_list` has more columns, and its results can leave as `trf`.

mod choices;
mod decode;
mod delimited;
mod entry_list;
mod escape;
mod export;
mod format;
mod grid;
mod headings;
mod layout;
mod message;
mod names;
mod non_pupils;
mod one_line;
mod pupils;
#[cfg(test)]
mod tests;
mod trf;
mod unheaded;
mod vocabulary;
mod wording;
mod workbook;

pub use choices::RosterChoices;
use choices::Selection;
pub use decode::{ENCODINGS, plain_text};
pub use export::{Cell, Sheet};
use format::Format;
pub use message::Message;
pub(crate) use message::message;
pub use trf::{Trf, TrfPlayer, TrfRound, TrfScore};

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
    /// Only in an entry list.
    pub rating: Option<u32>,
    /// Only in an entry list. It is valid as a name.
    pub club: Option<String>,
}

/// Something in the column of names, which the teacher can tick or untick.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// Such as `B4`.
    pub cell: String,
    pub name: String,
    pub number: Option<String>,
    pub rating: Option<u32>,
    pub club: Option<String>,
    pub included: bool,
}

/// A filled column, which the teacher can choose.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub letters: String,
    /// Its heading, or else its first cell.
    pub label: String,
}

/// A class list, and how it was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RosterFile {
    /// The pupils.
    pub rows: Vec<RosterRow>,
    pub candidates: Vec<Candidate>,
    /// The WHATWG name of the encoding, or `None` for a workbook.
    pub encoding: Option<&'static str>,
    /// Encodings that also decode the file, differently.
    pub other_encodings: Vec<&'static str>,
    pub sheets: Vec<String>,
    /// The one that was read.
    pub sheet: Option<String>,
    pub columns: Vec<Column>,
    /// The letters of the columns that were read: those of the first list, if there are several.
    pub name_column: Option<String>,
    pub surname_column: Option<String>,
    pub number_column: Option<String>,
    /// What was passed over or guessed, so that nothing is silent.
    pub notes: Vec<Message>,
    /// The first fault.
    refusal: Option<Message>,
}

impl RosterFile {
    fn refused(refusal: Message) -> Self {
        Self { refusal: Some(refusal), ..Self::default() }
    }
}

/// Reads a class list from a workbook, CSV, TSV or a bare list of names. It has at least one pupil.
pub fn read_roster(file: &[u8], choices: &RosterChoices) -> Result<RosterFile, Message> {
    let roster = read_despite_faults(file, choices)?;
    if let Some(refusal) = roster.refusal {
        return Err(refusal);
    }
    if roster.rows.is_empty() {
        let start = message!("the file has no pupils", "文件里没有学生");
        let notes = roster.notes.into_iter().take(3);
        return Err(notes.fold(start, |all, note| note.after(&message!("; ", "；").after(&all))));
    }
    Ok(roster)
}

/// What there is to choose from, even in a list that `read_roster` refuses. It has no pupils.
pub fn outline_roster(file: &[u8], choices: &RosterChoices) -> Result<RosterFile, Message> {
    Ok(RosterFile { rows: Vec::new(), ..read_despite_faults(file, choices)? })
}

/// Fails only where no other choice of encoding, sheet, columns or rows could help.
fn read_despite_faults(file: &[u8], choices: &RosterChoices) -> Result<RosterFile, Message> {
    if file.len() > LARGEST_ROSTER {
        let most = LARGEST_ROSTER >> 20;
        return Err(message!(
            "the file is larger than {most} MiB; copy the names and numbers into a new file",
            "文件超过 {most} MiB；请把姓名和学号复制到新文件里"
        ));
    }
    let selection = Selection::new(choices)?;
    match Format::of(file)? {
        Format::Workbook(kind) => workbook::read(file, kind, choices.sheet.as_deref(), &selection),
        Format::Text => {
            let decoded = decode::decode(file, choices)?;
            let mut roster = match decoded.text.and_then(|text| delimited::rows(&text)) {
                Ok(rows) => pupils::read(&rows, &selection),
                Err(refusal) => RosterFile::refused(refusal),
            };
            roster.encoding = Some(decoded.encoding);
            roster.other_encodings = decoded.others;
            roster.notes.extend(decoded.note);
            Ok(roster)
        }
    }
}
