//! The Sanguosha campaign.

use actix_web::{HttpRequest, HttpResponse, get, post, web};

use super::games::created;
use super::{IdempotencyKey, Nothing};
use crate::http::auth::Caller;
use crate::http::input::{Body, idempotency_key};
use crate::http::{Ctx, negotiate};
use crate::service::Result;
use crate::service::games::{Campaign, Game};

/// Read my campaign
///
/// A win opens the next level. Only games started below count. In English or Chinese by
/// `Accept-Language`.
#[utoipa::path(
    tag = "campaign", security(("token" = [])),
    responses((status = 200, description = "Every level, and how far you are.", body = Campaign)),
)]
#[get("/v1/campaign")]
pub async fn get_campaign(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
) -> Result<web::Json<Campaign>> {
    Ok(web::Json(context.service.campaigns.read(caller.0.id, negotiate::language(&request)).await?))
}

/// Play a level of the campaign
///
/// You take the level's `seat`, which is 0 unless you lead a team of three, and bots take the rest.
/// A level that is not open to you is a 403.
#[utoipa::path(
    tag = "campaign", security(("token" = [])),
    params(("level" = u8, Path, minimum = 1, maximum = 17, example = 1), IdempotencyKey),
    responses((status = 201, description = "The new game.", body = Game)),
)]
#[post("/v1/campaign/{level}/games")]
pub async fn start_campaign_game(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
    body: Result<Body<Nothing>>,
) -> Result<HttpResponse> {
    body?;
    let (level, key) =
        (request.match_info().query("level").parse().ok(), idempotency_key(&request)?);
    Ok(created(&context.service.campaigns.start_game(&caller.0, level, key).await?))
}
