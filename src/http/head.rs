//! `HEAD`, which monitors use to see whether a site is up.

use actix_web::dev::ServiceRequest;
use actix_web::http::Method;

/// Routes a `HEAD` as a `GET`. actix has already noted the true method, and leaves the body out.
pub fn route_as_get(request: &mut ServiceRequest) {
    if request.method() != Method::HEAD {
        return;
    }
    // A stream never ends, so its connection could not be used again.
    let is_stream = request.path().ends_with("/stream")
        || matches!(request.path(), "/v1/notices" | "/v1/socket");
    if !is_stream {
        request.head_mut().method = Method::GET;
    }
}
