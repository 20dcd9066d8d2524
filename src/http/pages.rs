//! Names for pages in the OpenAPI document, where a generic type would have its items copied in.

/// Describes a `Page` of `$item`. Only a log's cursor, which is a `seq`, is not opaque.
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
