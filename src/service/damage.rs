//! One damaged game must not stop what is being done to many.

use crate::service::Result;

/// For a request about a game that is known to be stored. `None` if the game is damaged.
pub(super) fn unless_damaged<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.means_damage() => Ok(None),
        Err(error) => Err(error),
    }
}
