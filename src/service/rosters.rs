//! Lists of people, uploaded for a class or a tournament.

use fupan_engine::Language;
use serde::Serialize;
use utoipa::ToSchema;

use super::runtime::BlockingPool;
use super::{Code, Result};
use crate::sheets::{
    Candidate, Column, ENCODINGS, Message, RosterChoices, RosterFile, outline_roster, read_roster,
};

/// How an uploaded list is to be read.
#[derive(Clone, Default)]
pub struct RosterOptions {
    /// Write nothing.
    pub preview: bool,
    /// Only say what there is to choose from, and find nobody.
    pub outline: bool,
    /// Of the notes and refusals.
    pub language: Language,
    pub choices: RosterChoices,
}

#[derive(Serialize, ToSchema)]
pub struct RosterImport {
    /// Everybody in the file.
    people: Vec<RosterPerson>,
    /// How many of them are new to the class or the tournament.
    added: usize,
    /// How the text was read. Null for a workbook.
    #[schema(required)]
    encoding: Option<&'static str>,
    /// Others that would read it too, and differently. Send one as `?encoding=` if the names look wrong.
    other_encodings: Vec<&'static str>,
    /// What was passed over, or is in doubt.
    notes: Vec<String>,
    /// Every value that `?encoding=` can usefully have. Empty for a workbook.
    encodings: Vec<&'static str>,
    /// The names of a workbook's sheets, for `?sheet=`.
    sheets: Vec<String>,
    /// The one that was read.
    #[schema(required)]
    sheet: Option<String>,
    /// The filled columns.
    columns: Vec<RosterColumn>,
    /// Where the names, or the given names, were read. Of several lists, this is the first's.
    #[schema(required)]
    name_column: Option<String>,
    #[schema(required)]
    surname_column: Option<String>,
    #[schema(required)]
    number_column: Option<String>,
    /// The people, and what was passed over among them, for `?skip=` and `?keep=`.
    candidates: Vec<RosterCandidate>,
}

#[derive(Serialize, ToSchema)]
struct RosterColumn {
    /// Such as `B`.
    letters: String,
    /// Its heading, or else its first cell.
    label: String,
}

#[derive(Serialize, ToSchema)]
struct RosterCandidate {
    /// Such as `B4`.
    cell: String,
    name: String,
    #[schema(required)]
    number: Option<String>,
    /// Only where a tournament's list gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    rating: Option<u32>,
    /// Only where a tournament's list gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    club: Option<String>,
    /// False if it was passed over.
    included: bool,
}

#[derive(Serialize, ToSchema)]
struct RosterPerson {
    name: String,
    #[schema(required)]
    number: Option<String>,
    /// Only where a tournament's list gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    rating: Option<u32>,
    /// Only where a tournament's list gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    club: Option<String>,
}

impl RosterImport {
    pub(super) fn of(
        read: RosterFile,
        added: usize,
        doubts: Vec<Message>,
        language: Language,
    ) -> Self {
        let people = read.rows.into_iter().map(|row| RosterPerson {
            name: row.name,
            number: row.number,
            rating: row.rating,
            club: row.club,
        });
        let notes = doubts.into_iter().chain(read.notes).map(|note| note.in_language(language));
        let encodings = if read.encoding.is_some() { &ENCODINGS[..] } else { &[] };
        let column = |Column { letters, label }| RosterColumn { letters, label };
        let candidate = |Candidate { cell, name, number, rating, club, included }| {
            RosterCandidate { cell, name, number, rating, club, included }
        };
        Self {
            people: people.collect(),
            added,
            encoding: read.encoding,
            other_encodings: read.other_encodings,
            notes: notes.collect(),
            encodings: encodings.iter().map(|encoding| encoding.name()).collect(),
            sheets: read.sheets,
            sheet: read.sheet,
            columns: read.columns.into_iter().map(column).collect(),
            name_column: read.name_column,
            surname_column: read.surname_column,
            number_column: read.number_column,
            candidates: read.candidates.into_iter().map(candidate).collect(),
        }
    }
}

pub async fn parse_roster(
    blocking: &BlockingPool,
    file: Vec<u8>,
    options: &RosterOptions,
) -> Result<RosterFile> {
    let reader = if options.outline { outline_roster } else { read_roster };
    let choices = options.choices.clone();
    let read = blocking.run_blocking(move || reader(&file, &choices)).await?;
    read.map_err(|refusal| Code::InvalidRoster.because(refusal.in_language(options.language)))
}
