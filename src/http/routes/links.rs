//! Viewing links.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, web};
use uuid::Uuid;

use super::{GamePath, Nothing};
use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{Body, GameId, ListQuery};
use crate::http::pages::{Paging, page_schema};
use crate::service::games::Link;
use crate::service::{Code, Page, Result};

page_schema!(ViewingLinkPage, Link);

/// Make a viewing link
///
/// Its holder sees a private game as the public would. You have at most one for a game, so asking
/// again gives the same link until it is revoked.
#[utoipa::path(
    tag = "links",
    security(("token" = [])),
    params(GamePath),
    responses((status = 201, description = "Your link.", body = Link)),
)]
#[post("/v1/games/{id}/links")]
pub async fn create_link(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    body: Result<Body<Nothing>>,
) -> Result<HttpResponse> {
    body?;
    Ok(HttpResponse::Created().json(context.service.links.create(id?.0, caller.0.id).await?))
}

/// List a game's viewing links
#[utoipa::path(
    tag = "links",
    security(("token" = [])),
    params(GamePath, Paging),
    responses((status = 200, description = "Every member's link.", body = ViewingLinkPage)),
)]
#[get("/v1/games/{id}/links")]
pub async fn list_links(
    context: Ctx,
    caller: Caller,
    id: Result<GameId>,
    query: Result<ListQuery>,
) -> Result<web::Json<Page<Link>>> {
    let ListQuery(_, paging) = query?;
    Ok(web::Json(paging.of(context.service.links.list(id?.0, caller.0.id).await?, |it| it.id)?))
}

/// Revoke a viewing link
///
/// The creator and any player may revoke any link. Safe to repeat.
#[utoipa::path(
    tag = "links",
    security(("token" = [])),
    params(GamePath, ("link_id" = Uuid, Path, description = "The link's `id`, not its secret.")),
    responses((status = 204, description = "The link no longer works.")),
)]
#[delete("/v1/games/{id}/links/{link_id}")]
pub async fn revoke_link(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    id: Result<GameId>,
) -> Result<HttpResponse> {
    // The secret is 32 hex digits too, and deleting by it must not seem to succeed.
    let link =
        request.match_info().query("link_id").parse::<uuid::fmt::Hyphenated>().map(Uuid::from);
    let link = link.map_err(|_| Code::NotFound.because("that is not the `id` of a link"))?;
    context.service.links.revoke(id?.0, caller.0.id, link).await?;
    Ok(HttpResponse::NoContent().finish())
}
