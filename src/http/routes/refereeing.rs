//! Rulings and takebacks.

use actix_web::{HttpRequest, post, web};

use super::GamePath;
use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{Body, GameId, idempotency_key};
use crate::service::Result;
use crate::service::games::{Game, NewRuling, Takeback};

/// Make a ruling
///
/// For a declared referee: pause, resume, add time, rule the result, or in a practice game take
/// moves back. Each is an entry, with who and why.
#[utoipa::path(
    tag = "referees",
    security(("token" = [])),
    params(GamePath, ("Idempotency-Key" = Option<String>, Header, nullable = false, min_length = 1, max_length = 255,
        description = "A repeat with the same key is logged once. Without one, a repeated `add_time` adds again.")),
    request_body = NewRuling,
    responses((status = 200, description = "The game.", body = Game)),
)]
#[post("/v1/games/{id}/rulings")]
pub async fn make_ruling(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<NewRuling>>,
) -> Result<web::Json<Game>> {
    Ok(web::Json(
        context.service.games.rule(id?.0, caller.0.id, body?.0, idempotency_key(&request)?).await?,
    ))
}

/// Ask for, agree to or decline a takeback
///
/// In a practice game. Once every seat in play has agreed, the move in entry `seq` and all later
/// ones are undone, by a new entry. Any move in between cancels the request. Safe to repeat.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    request_body = Takeback,
    responses((status = 200, description = "The game.", body = Game)),
)]
#[post("/v1/games/{id}/takebacks")]
pub async fn take_back(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<Takeback>>,
) -> Result<web::Json<Game>> {
    Ok(web::Json(context.service.games.take_back(id?.0, caller.0.id, body?.0).await?))
}
