//! A tournament as it stands, and who is asking.

use std::ops::Deref;
use std::sync::Arc;

use fupan_record::tournament::{LogEntry, Objection, Registration};
use uuid::Uuid;

use super::hall::Hall;
use super::{Tournaments, no_such_tournament};
use crate::service::{Code, Page, Result, page_length};

#[derive(Clone)]
pub struct TournamentReader {
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) hall: Arc<Hall>,
    pub(super) caller: Option<Uuid>,
}

impl Tournaments {
    /// The tournament, if `caller` may know that it exists.
    pub async fn visit(
        self: &Arc<Self>,
        id: Uuid,
        caller: Option<Uuid>,
    ) -> Result<TournamentReader> {
        let reader = self.read(id, caller).await?;
        if reader.people.is_unlisted {
            let caller = caller.ok_or_else(no_such_tournament)?;
            if self.list(caller).await?.items.iter().all(|own| own.id != id) {
                return Err(no_such_tournament());
            }
        }
        Ok(reader)
    }

    pub(in crate::service) async fn read(
        self: &Arc<Self>,
        id: Uuid,
        caller: Option<Uuid>,
    ) -> Result<TournamentReader> {
        Ok(TournamentReader { tournaments: self.clone(), hall: self.halls.get(id).await?, caller })
    }
}

impl TournamentReader {
    pub fn caller(&self) -> Option<Uuid> {
        self.caller
    }

    /// The chief or a co-organiser.
    pub(super) fn is_organiser(&self) -> bool {
        self.caller.is_some_and(|caller| self.state.is_organiser(caller))
    }

    pub(super) fn require_organiser(&self) -> Result<()> {
        if self.is_organiser() { Ok(()) } else { Err(Objection::NotTheirs.into()) }
    }

    /// For an entrant that the request's path names.
    pub(super) fn find_entrant(&self, id: Uuid) -> Result<&Registration> {
        self.state.registration(id).map_err(|why| Code::NotFound.because(why.to_string()))
    }

    pub fn log(&self, after: Option<u32>, limit: Option<u32>) -> Result<Page<LogEntry, u32>> {
        let limit = page_length(limit)?;
        let first = after.map_or(0, |seq| seq as usize + 1);
        let later = (first..).map_while(|seq| self.log.get(seq).cloned());
        Ok(Page::first(later.take(limit as usize + 1).collect(), limit, |entry| entry.seq))
    }
}

impl Deref for TournamentReader {
    type Target = Hall;

    fn deref(&self) -> &Hall {
        &self.hall
    }
}
