//! All that a program's token may do. A route that is not listed here refuses it, before any handler runs.

use std::sync::LazyLock;

use actix_web::body::BoxBody;
use actix_web::dev::{ResourceDef, ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::Next;

use super::auth::{authenticate, bearer_token};
use crate::service::Code;
use crate::service::accounts::marks::is_program_token;

static MAY_GET: LazyLock<ResourceDef> = LazyLock::new(|| {
    ResourceDef::new([
        "/v1/players/me",
        "/v1/notices",
        // Each of its requests stands for a route that is listed here.
        "/v1/socket",
        "/v1/games",
        "/v1/games/{id}",
        "/v1/games/{id}/events",
        "/v1/games/{id}/stream",
        "/v1/rulesets",
        "/v1/rulesets/{ruleset}/catalogue",
        "/v1/tournaments",
        "/v1/tournaments/{id}",
        "/v1/tournaments/{id}/games",
        "/v1/tournaments/{id}/standings",
        "/v1/tournaments/{id}/stream",
    ])
});

static MAY_POST: LazyLock<ResourceDef> = LazyLock::new(|| {
    ResourceDef::new([
        "/v1/games/{id}/join",
        "/v1/games/{id}/reveal",
        "/v1/games/{id}/keys",
        "/v1/games/{id}/moves",
        "/v1/games/{id}/resign",
        "/v1/games/{id}/draw-offers",
        "/v1/tournaments/{id}/entrants/{entrant_id}/key",
    ])
});

pub async fn confine_programs(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let is_program = bearer_token(request.request()).is_ok_and(is_program_token);
    if !is_program || is_for_playing(&request) {
        return next.call(request).await;
    }
    let refusal = match Box::pin(authenticate(request.request())).await {
        Ok(_) => {
            Code::Forbidden.because("a program's token can only play; use its owner's for this")
        }
        Err(refusal) => refusal,
    };
    Ok(request.error_response(refusal))
}

fn is_for_playing(request: &ServiceRequest) -> bool {
    // The path as the router reads it, with its escapes decoded.
    let path = request.match_info().as_str();
    match *request.method() {
        Method::GET => MAY_GET.is_match(path),
        Method::POST => MAY_POST.is_match(path),
        _ => false,
    }
}
