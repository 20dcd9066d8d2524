//! One damaged game must not stop what a teacher does to many.

use crate::service::{Code, Result};

/// For a request about a game that is known to be stored. `None` if the game is damaged, which a
/// private one reports as not being found.
pub(super) fn unless_damaged<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) => match error.code {
            Code::RecordAltered | Code::RulesDrifted | Code::NotFound => Ok(None),
            _ => Err(error),
        },
    }
}
