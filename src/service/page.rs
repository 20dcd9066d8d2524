//! The shape of every list.

use serde::Serialize;

use super::{Code, Error, Result};

const USUAL_LENGTH: u32 = 100;
const LONGEST: u32 = 1000;

/// Part of a list.
#[derive(Serialize)]
pub struct Page<T, Cursor = String> {
    pub items: Vec<T>,
    pub next: Option<Cursor>,
}

impl<T, Cursor> Page<T, Cursor> {
    pub fn whole(items: Vec<T>) -> Self {
        Self { items, next: None }
    }

    /// The first `limit` of `items`. Pass at least one more than that if the list goes on.
    pub fn first(mut items: Vec<T>, limit: u32, cursor: impl FnOnce(&T) -> Cursor) -> Self {
        if items.len() <= limit as usize {
            return Self::whole(items);
        }
        items.truncate(limit as usize);
        Self { next: items.last().map(cursor), items }
    }
}

/// How many items to give a caller who asked for `limit`.
pub fn page_length(limit: Option<u32>) -> Result<u32> {
    match limit {
        Some(0) => Err(Code::MalformedRequest.because("`limit` must be at least 1")),
        limit => Ok(limit.unwrap_or(USUAL_LENGTH).min(LONGEST)),
    }
}

pub fn bad_cursor() -> Error {
    Code::MalformedRequest
        .because("`after` is no `next` of this list as it now stands; start again")
}
