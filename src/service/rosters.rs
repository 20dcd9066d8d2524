//! Lists of people, uploaded for a class or a tournament.

use serde::Serialize;
use utoipa::ToSchema;

use super::runtime::BlockingPool;
use super::{Code, Result};
use crate::sheets::{RosterFile, read_roster};

#[derive(Serialize, ToSchema)]
pub struct RosterImport {
    /// Everybody in the file.
    people: Vec<RosterPerson>,
    /// How many of them are new to the class or the tournament.
    added: usize,
    /// How the text was read. Null for xlsx.
    #[schema(required)]
    encoding: Option<&'static str>,
    /// Others that would read it too, and differently. Send one as `?encoding=` if the names look wrong.
    other_encodings: Vec<&'static str>,
    /// What was passed over, or is in doubt.
    notes: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct RosterPerson {
    name: String,
    /// A tournament does not keep it.
    #[schema(required)]
    number: Option<String>,
}

impl RosterImport {
    pub(super) fn of(read: RosterFile, added: usize, doubts: Vec<String>) -> Self {
        let people =
            read.rows.into_iter().map(|row| RosterPerson { name: row.name, number: row.number });
        Self {
            people: people.collect(),
            added,
            encoding: read.encoding,
            other_encodings: read.other_encodings,
            notes: [doubts, read.notes].concat(),
        }
    }
}

pub async fn parse_roster(
    blocking: &BlockingPool,
    file: Vec<u8>,
    encoding: Option<String>,
) -> Result<RosterFile> {
    let read = blocking.run_blocking(move || read_roster(&file, encoding.as_deref())).await?;
    read.map_err(|bad| Code::InvalidRoster.because(bad.0))
}
