//! The shape of every list.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Code, Result};

const USUAL_LENGTH: u32 = 100;
const LONGEST: u32 = 1000;

/// Part of a list.
#[derive(Serialize, ToSchema)]
pub struct Page<T, Cursor = String> {
    pub items: Vec<T>,
    /// Send this as `after` for the next part. Null at the end.
    #[schema(required, inline)]
    pub next: Option<Cursor>,
}

impl<T, Cursor> Page<T, Cursor> {
    pub fn whole(items: Vec<T>) -> Self {
        Self { items, next: None }
    }

    /// The first `limit` of `items`. One more must be there, if there are more.
    pub fn first(mut items: Vec<T>, limit: u32, cursor: impl FnOnce(&T) -> Cursor) -> Self {
        let more = items.len() > limit as usize;
        items.truncate(limit as usize);
        Self { next: items.last().filter(|_| more).map(cursor), items }
    }
}

/// How many items to give a caller who asked for `limit`.
pub fn length(limit: Option<u32>) -> Result<u32> {
    match limit {
        Some(0) => Err(Code::MalformedRequest.because("`limit` must be at least 1")),
        limit => Ok(limit.unwrap_or(USUAL_LENGTH).min(LONGEST)),
    }
}
