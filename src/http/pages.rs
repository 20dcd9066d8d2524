//! Paging: the query that every list takes, and each page's schema.

use serde::Deserialize;
use utoipa::IntoParams;

use crate::service::{Page, Result, bad_cursor, page_length};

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
        let Some(after) = &self.after else { return Ok(None) };
        after.parse().map(Some).map_err(|_| bad_cursor())
    }

    /// The page that was asked for, of a list that is all in memory. `key` tells its items apart.
    pub fn of<T, Key: ToString>(&self, whole: Page<T>, key: impl Fn(&T) -> Key) -> Result<Page<T>> {
        let limit = page_length(self.limit)?;
        let key = |item: &T| key(item).to_string();
        let mut items = whole.items;
        if let Some(after) = &self.after {
            let last_seen =
                items.iter().position(|item| key(item) == *after).ok_or_else(bad_cursor)?;
            items.drain(..=last_seen);
        }
        Ok(Page::first(items, limit, key))
    }
}

/// Names a `Page` of `$item` in the OpenAPI document, where a generic type would have its items copied
/// in. The cursor is opaque text, unless it is a log's `seq`.
macro_rules! page_schema {
    ($name:ident, $item:ident) => {
        page_schema!($name, $item, String);
    };
    ($name:ident, $item:ident, $cursor:ident) => {
        /// Part of a list.
        #[derive(utoipa::ToSchema)]
        #[allow(dead_code, reason = "it only describes a `Page`")]
        struct $name {
            items: Vec<$item>,
            /// Send this as `after` for the next part. Null at the end.
            #[schema(required)]
            next: Option<$cursor>,
        }
    };
}
pub(super) use page_schema;
