//! Rematches and forks.

use actix_web::{HttpRequest, HttpResponse, post};

use super::games::created;
use super::{GamePath, IdempotencyKey, LinkQuery, Nothing};
use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{Body, GameId, Query, idempotency_key};
use crate::service::Result;
use crate::service::games::{Game, NewFork};

/// Ask for a rematch
///
/// The same game with a new seed and every seat moved up one; the other players are invited. A game
/// has one rematch, so when another player asks too, they get the same one and take their seat.
#[utoipa::path(
    tag = "games",
    security(("token" = [])),
    params(GamePath),
    responses((status = 201, description = "The rematch.", body = Game)),
)]
#[post("/v1/games/{id}/rematch")]
pub async fn create_rematch(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<Nothing>>,
) -> Result<HttpResponse> {
    body?;
    Ok(created(&context.service.games.rematch(id?.0, &caller.0).await?))
}

/// Fork a finished game
///
/// Starts a practice game from any entry of a finished game that you may see. Its replay stands alone.
#[utoipa::path(
    tag = "games",
    security(("token" = [])),
    params(GamePath, LinkQuery, IdempotencyKey),
    request_body = NewFork,
    responses((status = 201, description = "The new game.", body = Game)),
)]
#[post("/v1/games/{id}/forks")]
pub async fn fork_game(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    id: Result<GameId>,
    query: Result<Query<LinkQuery>>,
    body: Result<Body<NewFork>>,
) -> Result<HttpResponse> {
    Ok(created(
        &context
            .service
            .games
            .fork(id?.0, &caller.0, query?.0.link, body?.0, idempotency_key(&request)?)
            .await?,
    ))
}
