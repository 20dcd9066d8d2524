//! Creating, listing and reading games.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, get, post, web};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::GamePath;
use crate::engine::Viewer;
use crate::http::auth::{Anybody, Caller};
use crate::http::input::{Body, GameId, Query, idempotency_key};
use crate::http::{Ctx, negotiate};
use crate::record::{Event, Status};
use crate::service::{Game, NewGame, Page, Result, Visitor};
use crate::store::{Filter, Listed};

/// Create a game
///
/// Play starts as soon as every seat is taken and, with `ready_check`, confirmed.
#[utoipa::path(
    tag = "games",
    security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header, nullable = false,
        description = "The same key and body get the first answer again, and make no second game.")),
    request_body = NewGame,
    responses((status = 201, description = "The new game.", body = Game)),
)]
#[post("/v1/games")]
pub async fn create_game(
    context: Ctx,
    request: HttpRequest,
    caller: Result<Caller>,
    body: Result<Body<NewGame>>,
) -> Result<HttpResponse> {
    Ok(created(
        &context.service.create_game(&caller?.0, body?.0, idempotency_key(&request)?).await?,
    ))
}

pub fn created(game: &Game) -> HttpResponse {
    HttpResponse::Created()
        .insert_header((header::LOCATION, format!("/v1/games/{}", game.id)))
        .json(game)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ListQuery {
    #[param(inline)]
    status: Option<Status>,
    ruleset: Option<String>,
    /// Only games that are, or are not, waiting for a move of yours.
    my_turn: Option<bool>,
    /// List your imported replays instead of your games.
    imported: Option<bool>,
    /// The `next` of the page before.
    after: Option<Uuid>,
    /// 100 by default, and never more than 1,000.
    #[param(minimum = 1)]
    limit: Option<u32>,
}

/// List my games
///
/// Those that you created or sit in, newest first.
#[utoipa::path(
    tag = "games",
    security(("token" = [])),
    params(ListQuery),
    responses((status = 200, description = "A page of games.", body = inline(Page<Listed, String>))),
)]
#[get("/v1/games")]
pub async fn list_games(
    context: Ctx,
    caller: Caller,
    query: Result<Query<ListQuery>>,
) -> Result<web::Json<Page<Listed>>> {
    let ListQuery { status, ruleset, my_turn, imported, after, limit } = query?.0;
    let filter = Filter { status, ruleset, my_turn, imported: imported.unwrap_or(false), after };
    Ok(web::Json(context.service.games_of(caller.0.id, &filter, limit).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct GameQuery {
    /// By default your seat (of several, the first that is awaited), else `public`.
    #[serde(rename = "as")]
    viewer: Option<Viewer>,
    /// Show the game just after this entry.
    at: Option<u32>,
    /// An invite, which shows a private game while its seat is open.
    invite: Option<String>,
    /// A viewing link.
    link: Option<String>,
}

/// Read a game
///
/// As one viewer sees it. With `Accept: text/plain` it is drawn, in English or Chinese by
/// `Accept-Language`.
#[utoipa::path(
    tag = "games",
    security((), ("token" = [])),
    params(GamePath, GameQuery),
    responses((status = 200, description = "The game.", content((Game = "application/json"), (String = "text/plain")))),
)]
#[get("/v1/games/{id}")]
pub async fn get_game(
    context: Ctx,
    request: HttpRequest,
    caller: Anybody,
    id: Result<GameId>,
    query: Result<Query<GameQuery>>,
) -> Result<HttpResponse> {
    let GameQuery { viewer, at, invite, link } = query?.0;
    let seen = context
        .service
        .look(id?.0, &Visitor { player: caller.0, invite, link }, viewer, at)
        .await?;
    Ok(match negotiate::text_language(&request) {
        Some(language) => negotiate::text(seen.drawing(language), language),
        None => HttpResponse::Ok().json(seen.game()),
    })
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct EventsQuery {
    /// By default your seat (of several, the first that is awaited), else `public`.
    #[serde(rename = "as")]
    viewer: Option<Viewer>,
    /// Start after this entry. By default, start with entry 0.
    after: Option<u32>,
    /// 100 by default, and never more than 1,000.
    #[param(minimum = 1)]
    limit: Option<u32>,
    /// A viewing link.
    link: Option<String>,
}

/// List a game's events
///
/// One for each entry of the log, masked for the viewer.
#[utoipa::path(
    tag = "games",
    security((), ("token" = [])),
    params(GamePath, EventsQuery),
    responses((status = 200, description = "A page of events.", body = inline(Page<Event, u32>))),
)]
#[get("/v1/games/{id}/events")]
pub async fn list_events(
    context: Ctx,
    caller: Anybody,
    id: Result<GameId>,
    query: Result<Query<EventsQuery>>,
) -> Result<web::Json<Page<Event, u32>>> {
    let EventsQuery { viewer, after, limit, link } = query?.0;
    let visitor = Visitor { player: caller.0, invite: None, link };
    Ok(web::Json(context.service.events(id?.0, &visitor, viewer, after, limit).await?))
}
