//! The routes that only a signed game has.

use actix_web::{post, web};
use fupan_record::signing::Proof;
use serde::Deserialize;
use utoipa::ToSchema;

use super::GamePath;
use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{Body, GameId};
use crate::service::Result;
use crate::service::games::{Game, NewKey, SentProof};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct FirstLink {
    #[serde(default)]
    #[schema(value_type = Proof, required)]
    proof: SentProof,
}

/// Reveal your first link
///
/// In a signed game, once it is `revealing`. The last reveal deals the game. Safe to repeat.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    request_body = FirstLink,
    responses((status = 200, description = "The game.", body = Game)),
)]
#[post("/v1/games/{id}/reveal")]
pub async fn reveal_first_link(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<FirstLink>>,
) -> Result<web::Json<Game>> {
    Ok(web::Json(context.service.games.reveal(id?.0, caller.0.id, body?.0.proof).await?))
}

/// Change your key and chain
///
/// In a signed game that you have joined: when your chain runs out, or you have lost the device. The old
/// key signs, unless it is `lost`. Safe to repeat.
#[utoipa::path(
    tag = "play",
    security(("token" = [])),
    params(GamePath),
    request_body = NewKey,
    responses((status = 200, description = "The game.", body = Game)),
)]
#[post("/v1/games/{id}/keys")]
pub async fn change_seat_key(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<NewKey>>,
) -> Result<web::Json<Game>> {
    Ok(web::Json(context.service.games.change_key(id?.0, caller.0.id, body?.0).await?))
}
