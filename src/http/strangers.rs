//! The limit on what one address may ask of the API without a token.

use actix_web::HttpRequest;
use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::Next;

use super::address::client_address;
use super::auth::bearer_token;
use super::document::is_document;
use super::input::context;

pub async fn limit(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let limits = &context(request.request()).limits;
    if limits.limits_strangers()
        && is_counted(request.request()).await
        && let Err(refusal) = limits.admit_stranger(client_address(request.request()))
    {
        return Ok(request.error_response(refusal));
    }
    next.call(request).await
}

/// Players share a hall's address with its spectators, so nothing that a player needs is counted.
async fn is_counted(request: &HttpRequest) -> bool {
    // As the router sees it, with its escapes undone.
    let path = request.match_info().as_str();
    let is_read = request.method() == Method::GET;
    let is_api = path.starts_with("/v1/") || is_document(path);
    let has_own_limit =
        !is_read && matches!(path, "/v1/players" | "/v1/sessions" | "/v1/sessions/id-token");
    if !is_api || has_own_limit || is_stream_with_ticket(path, request.query_string()) {
        return false;
    }
    let Ok(token) = bearer_token(request) else { return true };
    let context = context(request);
    // Other routes refuse a wrong token themselves. At these, any text would pass for one.
    is_read
        && context.document.get_ignores_token(path)
        && context.service.accounts.authenticate(token).await.is_err()
}

/// Those routes refuse a wrong ticket before they do anything else.
fn is_stream_with_ticket(path: &str, query: &str) -> bool {
    let is_of_a_game = path.starts_with("/v1/games/") && path.ends_with("/stream");
    (is_of_a_game || path == "/v1/notices")
        && form_urlencoded::parse(query.as_bytes()).any(|(name, _)| name == "ticket")
}
