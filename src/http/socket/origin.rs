//! Which web pages may open a socket. A browser applies no CORS to one, so the server does.

use actix_web::HttpRequest;
use actix_web::http::header::{self, HeaderName};

use crate::http::cors;
use crate::http::input::context;
use crate::service::{Code, Result};

pub fn require_allowed_origin(request: &HttpRequest) -> Result<()> {
    let Some(origin) = request.headers().get(header::ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().unwrap_or_default();
    if is_our_own(origin, request) || cors::is_allowed(origin, &context(request).cors_origins) {
        return Ok(());
    }
    let why = "a page at this origin may not open a socket; the operator lists origins with \
        --cors-origin, and a proxy must pass `Host` on";
    Err(Code::Forbidden.because(why))
}

/// A page can set none of these headers, so they are believed whoever sends them.
fn is_our_own(origin: &str, request: &HttpRequest) -> bool {
    let value_of = |name: HeaderName| request.headers().get(name)?.to_str().ok();
    if value_of(HeaderName::from_static("sec-fetch-site")) == Some("same-origin") {
        return true;
    }
    let Some((_scheme, host)) = origin.split_once("://") else { return false };
    let is_ours = |ours: &str| ours.eq_ignore_ascii_case(host);
    // The second is what `Forwarded` or `X-Forwarded-Host` says.
    value_of(header::HOST).is_some_and(is_ours) || is_ours(request.connection_info().host())
}
