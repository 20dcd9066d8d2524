//! Other players' profiles.

use actix_web::{HttpRequest, get, web};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::http::Ctx;
use crate::http::auth::Caller;
use crate::http::input::{ListQuery, path_id};
use crate::http::pages::{Paging, page_schema};
use crate::service::accounts::PublicProfile;
use crate::service::{Page, Result};

page_schema!(PublicProfilePage, PublicProfile);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct SearchQuery {
    /// The whole of it. Case and Unicode form are ignored.
    username: String,
}

/// Find a player by username
///
/// It gives one player or none, and never a pupil. A pupil whose class is in safe mode finds only its teachers.
#[utoipa::path(
    tag = "players", security(("token" = [])), params(SearchQuery, Paging),
    responses((status = 200, description = "Whoever has that username.", body = PublicProfilePage)),
)]
#[get("/v1/players")]
pub async fn search_players(
    context: Ctx,
    caller: Caller,
    query: Result<ListQuery<SearchQuery>>,
) -> Result<web::Json<Page<PublicProfile>>> {
    let ListQuery(SearchQuery { username }, paging) = query?;
    context.limits.admit_search(caller.0.id)?;
    let found = context.service.accounts.search(&username, caller.0.id).await?;
    Ok(web::Json(paging.of(found, |it| it.id)?))
}

/// Read a player's profile
///
/// It has no username, and counts no private game. `GET /v1/games?opponent=` lists your games with them.
#[utoipa::path(
    tag = "players", security(("token" = [])),
    params(("player_id" = Uuid, Path, description = "The player.")),
    responses((status = 200, description = "The profile.", body = PublicProfile)),
)]
#[get("/v1/players/{player_id}")]
pub async fn get_player(
    context: Ctx,
    request: HttpRequest,
    caller: Caller,
) -> Result<web::Json<PublicProfile>> {
    let player = path_id(&request, "player_id")?;
    Ok(web::Json(context.service.accounts.public_profile(player, caller.0.id).await?))
}
