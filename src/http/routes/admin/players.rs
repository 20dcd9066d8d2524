//! What administrators do about players.

use actix_web::{HttpRequest, HttpResponse, delete, get, patch, post, put, web};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::http::input::{Body, ListQuery, path_id};
use crate::http::pages::{Paging, page_schema};
use crate::http::routes::Nothing;
use crate::service::moderation::{
    Administrator, FoundPlayer, NewBan, NewRescue, PlayerFile, Renaming,
};
use crate::service::safety::{Role, from_word};
use crate::service::{Code, Page, Result};

page_schema!(FoundPlayerPage, FoundPlayer);

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only documents what `player_in` reads")]
struct PlayerPath {
    /// The player.
    player_id: Uuid,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PlayerQuery {
    /// Part of a name or a username, or a whole id. By default, everybody is found.
    #[param(max_length = 100)]
    search: Option<String>,
    banned: Option<bool>,
}

fn player_in(request: &HttpRequest) -> Result<Uuid> {
    path_id(request, "player_id")
}

fn role_in(request: &HttpRequest) -> Result<Role> {
    from_word(request.match_info().query("role"))
        .ok_or_else(|| Code::NotFound.because("there is no such role"))
}

/// Find players
///
/// Newest first. A pupil is found only by their alias.
#[utoipa::path(
    tag = "admin", security(("token" = [])), params(PlayerQuery, Paging),
    responses((status = 200, description = "A page of them.", body = FoundPlayerPage)),
)]
#[get("/v1/admin/players")]
pub async fn find_players(
    administrator: Administrator,
    query: Result<ListQuery<PlayerQuery>>,
) -> Result<web::Json<Page<FoundPlayer>>> {
    let ListQuery(PlayerQuery { search, banned }, paging) = query?;
    let text = search.unwrap_or_default();
    Ok(web::Json(administrator.find_players(&text, banned, paging.cursor()?, paging.limit).await?))
}

/// Read a player's roles, ban and classes
#[utoipa::path(
    tag = "admin", security(("token" = [])), params(PlayerPath),
    responses((status = 200, description = "The player.", body = PlayerFile)),
)]
#[get("/v1/admin/players/{player_id}")]
pub async fn get_player_file(
    administrator: Administrator,
    request: HttpRequest,
) -> Result<web::Json<PlayerFile>> {
    Ok(web::Json(administrator.file_on(player_in(&request)?).await?))
}

/// Rename a player
///
/// Also in every tournament and on every seat that they have had. Bots that they named get the usual names.
#[utoipa::path(
    tag = "admin", security(("token" = [])), params(PlayerPath), request_body = Renaming,
    responses((status = 200, description = "The player.", body = PlayerFile)),
)]
#[patch("/v1/admin/players/{player_id}")]
pub async fn rename_player(
    administrator: Administrator,
    request: HttpRequest,
    body: Result<Body<Renaming>>,
) -> Result<web::Json<PlayerFile>> {
    Ok(web::Json(administrator.rename(player_in(&request)?, body?.0).await?))
}

/// Ban a player
///
/// Their tokens, their programs' and their signing in are refused at once. They resign their games in play,
/// leave those that have not begun, and withdraw from tournaments, and lifting the ban undoes none of that.
#[utoipa::path(
    tag = "admin", security(("token" = [])), params(PlayerPath), request_body = NewBan,
    responses((status = 200, description = "The player.", body = PlayerFile)),
)]
#[put("/v1/admin/players/{player_id}/ban")]
pub async fn ban_player(
    administrator: Administrator,
    request: HttpRequest,
    body: Result<Body<NewBan>>,
) -> Result<web::Json<PlayerFile>> {
    Ok(web::Json(administrator.ban(player_in(&request)?, body?.0).await?))
}

/// Lift a ban
///
/// For an account that has been deleted, it lets its linked log-ins sign up again.
#[utoipa::path(
    tag = "admin", security(("token" = [])), params(PlayerPath),
    responses((status = 204, description = "They are not banned.")),
)]
#[delete("/v1/admin/players/{player_id}/ban")]
pub async fn unban_player(
    administrator: Administrator,
    request: HttpRequest,
) -> Result<HttpResponse> {
    administrator.unban(player_in(&request)?).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Approve a teacher or an organiser
///
/// It matters only where `/v1/server` lists the role as restricted.
#[utoipa::path(
    tag = "admin", security(("token" = [])),
    params(PlayerPath, ("role" = String, Path, description = "`teacher` or `organiser`.", example = "teacher")),
    responses((status = 204, description = "They have the role.")),
)]
#[put("/v1/admin/players/{player_id}/roles/{role}")]
pub async fn grant_role(
    administrator: Administrator,
    request: HttpRequest,
    body: Result<Body<Nothing>>,
) -> Result<HttpResponse> {
    body?;
    administrator.approve(player_in(&request)?, role_in(&request)?, true).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Withdraw an approval
///
/// They keep the classes and tournaments that they have.
#[utoipa::path(
    tag = "admin", security(("token" = [])),
    params(PlayerPath, ("role" = String, Path, description = "`teacher` or `organiser`.", example = "teacher")),
    responses((status = 204, description = "They do not have the role.")),
)]
#[delete("/v1/admin/players/{player_id}/roles/{role}")]
pub async fn revoke_role(
    administrator: Administrator,
    request: HttpRequest,
) -> Result<HttpResponse> {
    administrator.approve(player_in(&request)?, role_in(&request)?, false).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Rescue a class
///
/// Makes somebody its teacher, such as the new account of one who is locked out. It cannot be an
/// administrator or banned, and the class shows every rescue to its teachers and pupils for as long as it exists.
#[utoipa::path(
    tag = "admin", security(("token" = [])), request_body = NewRescue,
    responses((status = 204, description = "They teach it.")),
)]
#[post("/v1/admin/rescues")]
pub async fn rescue_class(
    administrator: Administrator,
    body: Result<Body<NewRescue>>,
) -> Result<HttpResponse> {
    administrator.rescue(body?.0).await?;
    Ok(HttpResponse::NoContent().finish())
}
