//! The shape of every list.

use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::{Code, Error, Result};

const USUAL_LENGTH: u32 = 100;
const LONGEST: u32 = 1000;

/// Part of a list.
#[derive(Serialize)]
pub struct Page<T, Cursor = String> {
    pub items: Vec<T>,
    pub next: Option<Cursor>,
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next` of the page before.
    pub after: Option<String>,
    /// 100 by default, and never more than 1,000.
    #[param(minimum = 1)]
    pub limit: Option<u32>,
}

impl Paging {
    pub fn cursor<C: std::str::FromStr>(&self) -> Result<Option<C>> {
        self.after.as_ref().map(|after| after.parse().map_err(|_| bad_cursor())).transpose()
    }

    /// The page that was asked for, of a list that is all in memory. `key` tells its items apart.
    pub fn of<T, Key: ToString>(&self, whole: Page<T>, key: impl Fn(&T) -> Key) -> Result<Page<T>> {
        let (limit, mut items, key) =
            (length(self.limit)?, whole.items, |item: &T| key(item).to_string());
        if let Some(after) = &self.after {
            items.drain(
                ..=items.iter().position(|item| key(item) == *after).ok_or_else(bad_cursor)?,
            );
        }
        Ok(Page::first(items, limit, key))
    }
}

fn bad_cursor() -> Error {
    Code::MalformedRequest
        .because("`after` is no `next` of this list as it now stands; start again")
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
