//! Which web pages may call the API. Tokens travel in a header and never in a cookie, so a page
//! can only ever act with a token that it was given.

use std::sync::Arc;

use actix_cors::Cors;
use actix_web::http::Uri;

const PREFLIGHT_CACHE_SECONDS: usize = 7200;

/// Allows `origins`, or with none listed, development servers on this machine.
pub fn middleware(origins: Arc<[String]>) -> Cors {
    Cors::default()
        .allowed_origin_fn(move |origin, _| {
            origin.to_str().is_ok_and(|origin| is_allowed(origin, &origins))
        })
        .allow_any_method()
        .allow_any_header()
        .expose_headers([
            "etag",
            "location",
            "retry-after",
            "content-disposition",
            "content-language",
            "x-request-id",
            "preference-applied",
        ])
        .max_age(PREFLIGHT_CACHE_SECONDS)
}

pub fn is_allowed(origin: &str, listed: &[String]) -> bool {
    if listed.is_empty() {
        let is_local = |host: &str| {
            matches!(host, "localhost" | "127.0.0.1" | "[::1]") || host.ends_with(".localhost")
        };
        return origin.parse::<Uri>().is_ok_and(|uri| uri.host().is_some_and(is_local));
    }
    listed
        .iter()
        .any(|allowed| allowed == "*" || allowed.trim_end_matches('/').eq_ignore_ascii_case(origin))
}
