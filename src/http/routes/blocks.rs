//! Blocking and reporting.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, put, web};

use super::{IdempotencyKey, Nothing};
use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{Body, ListQuery, idempotency_key, path_id};
use crate::http::pages::{Paging, page_schema};
use crate::service::moderation::{Block, NewReport, OwnReport};
use crate::service::{Page, Result};

page_schema!(BlockPage, Block);

/// Block a player
///
/// Neither of you, nor a program of either, can then invite the other or be seated with them. Their
/// invitations to you go, and you leave any table with them that has not begun. They are not told.
#[utoipa::path(
    tag = "safety", security(("token" = [])),
    params(("player" = Uuid, Path, description = "The player.")),
    responses((status = 204, description = "They are blocked.")),
)]
#[put("/v1/players/me/blocks/{player}")]
pub async fn block_player(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<Nothing>>,
) -> Result<HttpResponse> {
    body?;
    context.service.moderation.block(&caller.0, path_id(&request, "player")?).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Unblock a player
#[utoipa::path(
    tag = "safety", security(("token" = [])),
    params(("player" = Uuid, Path, description = "The player.")),
    responses((status = 204, description = "They are not blocked.")),
)]
#[delete("/v1/players/me/blocks/{player}")]
pub async fn unblock_player(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
) -> Result<HttpResponse> {
    context.service.moderation.unblock(caller.0.id, path_id(&request, "player")?).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// List the players whom I have blocked
///
/// Newest first.
#[utoipa::path(
    tag = "safety", security(("token" = [])),
    params(Paging), responses((status = 200, description = "A page of them.", body = BlockPage)),
)]
#[get("/v1/players/me/blocks")]
pub async fn list_blocks(
    context: Ctx,
    caller: Caller,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<Block>>> {
    let ListQuery(_, paging) = query?;
    let blocks = context.service.moderation.blocks(caller.0.id).await?;
    Ok(web::Json(paging.of(blocks, |it| it.player)?))
}

/// Report a player, a game or a tournament
///
/// Only administrators see it. While you have one open about the same subject, this rewords that one.
#[utoipa::path(
    tag = "safety", security(("token" = [])), params(IdempotencyKey), request_body = NewReport,
    responses((status = 201, description = "The report.", body = OwnReport)),
)]
#[post("/v1/reports")]
pub async fn create_report(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<NewReport>>,
) -> Result<HttpResponse> {
    let key = idempotency_key(&request)?;
    let report = context.service.moderation.report(caller.0.id, body?.0, key).await?;
    Ok(HttpResponse::Created().json(report))
}
