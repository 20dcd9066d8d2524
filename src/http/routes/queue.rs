//! The queue.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, web};
use fupan_engine::Level;
use serde::Deserialize;
use utoipa::ToSchema;

use super::IdempotencyKey;
use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{Body, idempotency_key};
use crate::service::Result;
use crate::service::queue::{NewSearch, QueueState};

/// Search for a game
///
/// You are seated with others who ask for the same. A player has one search, so other terms replace it.
/// The same terms again change nothing, until you have played the game that they found.
#[utoipa::path(
    tag = "queue",
    security(("token" = [])),
    params(IdempotencyKey),
    request_body = NewSearch,
    responses((status = 200, description = "How your search stands.", body = QueueState)),
)]
#[post("/v1/queue")]
pub async fn enter_queue(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<NewSearch>>,
) -> Result<web::Json<QueueState>> {
    Ok(web::Json(
        context.service.queue.enter(&caller.0, body?.0, idempotency_key(&request)?).await?,
    ))
}

/// Ask how my search stands
///
/// Ask every two seconds. For a timed game you are matched only within 10 seconds of asking, and the
/// answer that gives you the game confirms your seat. A search ends after 10 minutes with no asking.
#[utoipa::path(
    tag = "queue",
    security(("token" = [])),
    responses((status = 200, description = "How your search stands.", body = QueueState)),
)]
#[get("/v1/queue")]
pub async fn get_queue(context: Ctx, caller: Caller) -> Result<web::Json<QueueState>> {
    Ok(web::Json(context.service.queue.ask(&caller.0).await?))
}

/// Leave the queue
///
/// A game that it has found is called off, unless it has begun. Safe to repeat.
#[utoipa::path(
    tag = "queue",
    security(("token" = [])),
    responses((status = 204, description = "You have no search.")),
)]
#[delete("/v1/queue")]
pub async fn leave_queue(context: Ctx, caller: Caller) -> Result<HttpResponse> {
    context.service.queue.leave(caller.0.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct QueueBots {
    /// `normal` by default.
    level: Option<Level>,
}

/// Play bots instead
///
/// Ends your search with a game of the same terms against bots, which is not rated. If the search has
/// found a game already, you get that. Safe to repeat.
#[utoipa::path(
    tag = "queue",
    security(("token" = [])),
    request_body = Option<QueueBots>,
    responses((status = 200, description = "How your search stands.", body = QueueState)),
)]
#[post("/v1/queue/bots")]
pub async fn accept_bots(
    context: Ctx,
    caller: Caller,
    body: Result<Body<QueueBots>>,
) -> Result<web::Json<QueueState>> {
    Ok(web::Json(context.service.queue.settle_for_bots(&caller.0, body?.0.level).await?))
}
